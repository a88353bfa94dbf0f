package dev.seedkit.core.platform;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Files grouped by name, of which a platform takes the variant {@code name+tag-tag.ext} that suits it best. */
public final class Variants {
    private static final Comparator<Variant> FIT = Comparator.comparingInt((Variant variant) -> variant.tags.size())
            .thenComparing(Variant::versions, Arrays::compare);

    private final Map<Path, List<Variant>> groups = new LinkedHashMap<>();

    private record Variant(Path file, String stem, String suffix, List<Tag> tags) {
        static Variant of(Path file, Set<String> osSuffixes) {
            String name = FileTree.name(file);
            int dot = name.lastIndexOf('.') < 0 ? name.length() : name.lastIndexOf('.');
            String stem = name.substring(0, dot);
            int cut = stem.indexOf('+');
            List<Tag> tags = cut > 0 ? parseTags(stem.substring(cut + 1)) : List.of();
            if (tags.isEmpty()) {
                cut = stem.lastIndexOf('-');
                String system = Tag.canonical(stem.substring(cut + 1));
                tags = cut > 0 && osSuffixes.contains(system) ? List.of(Tag.of(system)) : List.of();
            }
            return new Variant(file, tags.isEmpty() ? stem : stem.substring(0, cut), name.substring(dot), tags);
        }

        Path base() {
            return file.resolveSibling(stem);
        }

        Path plainName() {
            return file.resolveSibling(stem + suffix);
        }

        boolean isAssembly() {
            return suffix.equalsIgnoreCase(".s");
        }

        /** Latest first. A variant that fits asks for no more than the platform has, so later is nearer. */
        Version[] versions() {
            return tags.stream()
                    .map(Tag::version)
                    .sorted(Comparator.reverseOrder())
                    .toArray(Version[]::new);
        }
    }

    /** {@code osSuffixes} holds the systems that the older form {@code name-<os>.ext} may name; empty turns it off. */
    public Variants(List<Path> files, Set<String> osSuffixes) {
        List<Variant> variants =
                files.stream().map(file -> Variant.of(file, osSuffixes)).toList();
        // Tagged assembly stands in for the source of the same name: copy+x64.s for copy.c.
        Map<Path, Path> replaceable = new HashMap<>();
        for (Variant variant : variants) {
            if (variant.isAssembly() && variant.tags.isEmpty()) {
                replaceable.put(variant.base(), variant.plainName());
            } else if (!variant.isAssembly() && !variant.suffix.equalsIgnoreCase(".h")) {
                replaceable.putIfAbsent(variant.base(), variant.plainName());
            }
        }
        for (Variant variant : variants) {
            Path group = variant.isAssembly()
                    ? replaceable.getOrDefault(variant.base(), variant.plainName())
                    : variant.plainName();
            groups.computeIfAbsent(group, _ -> new ArrayList<>()).add(variant);
        }
    }

    /** The file's path without its tags. */
    public static Path plainName(Path file, Set<String> osSuffixes) {
        return Variant.of(file, osSuffixes).plainName();
    }

    /** The files of every platform. */
    public List<Path> all() {
        return groups.values().stream().flatMap(List::stream).map(Variant::file).toList();
    }

    /** No tags unless every word is one, so that {@code c++.c} is a plain name. */
    private static List<Tag> parseTags(String text) {
        List<Tag> tags = new ArrayList<>();
        for (String word : text.split("-", -1)) {
            Optional<Tag> tag = Tag.parse(word);
            if (tag.isEmpty()) {
                return List.of();
            }
            tags.add(tag.get());
        }
        return tags.stream().distinct().toList();
    }

    /** The platform's files by their untagged path, in the order given. A group with nothing for it is left out. */
    public Map<Path, Path> select(Platform platform) {
        Map<Path, Path> chosen = new LinkedHashMap<>();
        groups.forEach((group, variants) -> best(variants, platform).ifPresent(file -> chosen.put(group, file)));
        return chosen;
    }

    /** The groups with no variant for the platform, each with the variants that it does have. */
    public Map<Path, List<Path>> missing(Platform platform) {
        Map<Path, List<Path>> missing = new LinkedHashMap<>();
        groups.forEach((group, variants) -> {
            if (best(variants, platform).isEmpty()) {
                missing.put(group, variants.stream().map(Variant::file).toList());
            }
        });
        return missing;
    }

    private static Optional<Path> best(List<Variant> variants, Platform platform) {
        List<Variant> fitting = variants.stream()
                .filter(variant -> variant.tags.stream().allMatch(platform::has))
                .sorted(FIT.reversed())
                .toList();
        if (fitting.size() > 1 && FIT.compare(fitting.get(0), fitting.get(1)) == 0) {
            throw Failure.failed("variant-tie", "two files suit " + platform + " equally well")
                    .detail(fitting.get(0).file.toString())
                    .detail(fitting.get(1).file.toString())
                    .next("add a tag to the name of the one that should win, or remove the other");
        }
        return fitting.stream().findFirst().map(Variant::file);
    }
}
