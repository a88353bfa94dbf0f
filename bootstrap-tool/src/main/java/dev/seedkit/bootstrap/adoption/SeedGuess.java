package dev.seedkit.bootstrap.adoption;

import dev.seedkit.core.ir.Entity;
import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.MalformedIrException;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.platform.Tag;
import dev.seedkit.core.toolchain.CodeFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The file that is most likely the seed, the other platforms' seeds beside it, and the symbols that it needs. */
record SeedGuess(String path, Map<String, String> byPlatform, Set<String> externals) {
    private static final Pattern SEED_WORDS = Pattern.compile("(?i)seed|boot|stage.?0");

    static Optional<SeedGuess> of(ProjectTree tree) throws IOException {
        List<String> candidates = tree.files().stream()
                .filter(file -> isCandidate(file))
                .sorted(Comparator.comparing(
                                (String file) -> !SEED_WORDS.matcher(file).find())
                        .thenComparing(file -> !CodeFormat.byName(Path.of(file)).isLlvm())
                        .thenComparing(file -> platforms(file).stream()
                                        .noneMatch(name ->
                                                name.equals(Platform.host().name()))
                                && !platforms(file).isEmpty())
                        .thenComparingLong(file -> -tree.size(file)))
                .toList();
        if (candidates.isEmpty()) {
            return Optional.empty();
        }
        String seed = candidates.getFirst();
        Map<String, String> byPlatform = new TreeMap<>();
        for (String other : candidates) {
            if (!other.equals(seed)
                    && ProjectTree.folder(other).equals(ProjectTree.folder(seed))
                    && !other.contains("msvc")) {
                platforms(other).forEach(platform -> byPlatform.putIfAbsent(platform, other));
            }
        }
        return Optional.of(new SeedGuess(seed, byPlatform, externals(tree.root().resolve(seed))));
    }

    /** Any project has C files, so one counts only if its path speaks of a seed. */
    private static boolean isCandidate(String file) {
        CodeFormat format = CodeFormat.byName(Path.of(file));
        return !ProjectTree.TESTS.matcher(ProjectTree.folder(file)).find()
                && (format.isLlvm()
                        || (format != CodeFormat.OTHER
                                && SEED_WORDS.matcher(file).find()));
    }

    /** The built-in platform that a name such as {@code cc_macos.ll} is for. */
    private static List<String> platforms(String file) {
        List<String> words = Arrays.stream(
                        ProjectTree.name(file).replace("x86_64", "x64").split("[^A-Za-z0-9]"))
                .map(Tag::canonical)
                .toList();
        boolean namesArch = words.contains("x86_64") || words.contains("arm64");
        return Platform.BUILT_IN.stream()
                .filter(name ->
                        words.contains(name.split("-")[1]) && (!namesArch || words.contains(name.split("-")[0])))
                .limit(1)
                .toList();
    }

    private static Set<String> externals(Path seed) throws IOException {
        try {
            return CodeFormat.byName(seed) != CodeFormat.IR
                    ? Set.of()
                    : IrModule.read(seed).entities().stream()
                            .filter(Entity::isDeclaration)
                            .map(Entity::name)
                            .collect(Collectors.toSet());
        } catch (MalformedIrException _) {
            // check-seed says what is wrong with it.
            return Set.of();
        }
    }
}
