package dev.seedkit.core.manifest;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.platform.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;

/** Finds and reads the manifest. Whatever is wrong is reported with its file, line and key. */
public final class ManifestReader {
    private static final int MOST_BYTES = 1 << 20;

    private ManifestReader() {}

    /** The manifest in this folder or the nearest one above. */
    public static Optional<Path> find(Path start) {
        for (Path folder = start; folder != null; folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve(Manifest.FILE_NAME))) {
                return Optional.of(folder.resolve(Manifest.FILE_NAME));
            }
        }
        return Optional.empty();
    }

    public static Manifest read(Path file) throws IOException {
        return read(file, FileTree.folderOf(file));
    }

    /** Reads a manifest as if it lay in {@code root}. */
    public static Manifest read(Path file, Path root) throws IOException {
        return read(file, reading(root.toRealPath()));
    }

    static Reading reading(Path root) {
        return new Reading(root, new TreeSet<>(), Platform.wellKnownTags(), new HashSet<>());
    }

    static Manifest read(Path file, Reading reading) throws IOException {
        Place start = new Place(file.toString(), 1, "");
        if (Files.size(file) > MOST_BYTES) {
            throw start.wrong("is larger than 1 MB").next("name many files with a pattern, not one by one");
        }
        TomlParseResult toml = parse(Text.readExactly(file, () -> start.wrong("is not UTF-8")), start);
        if (toml.hasErrors()) {
            throw syntaxError(file, toml.errors().getFirst());
        }
        Manifest manifest = new Table(toml, start, reading).read(table -> manifest(file, table, reading));
        List<PlatformSettings> platforms = new ArrayList<>(manifest.platforms());
        platforms.add(manifest.host());
        for (PlatformSettings settings : platforms) {
            manifest.shims().forEach(folder -> folder.requireDistinctDefines(settings.platform()));
        }
        return manifest;
    }

    /** The parser can break down while it recovers from a syntax error in an inline table. */
    private static TomlParseResult parse(String text, Place start) {
        try {
            return Toml.parse(text);
        } catch (RuntimeException brokeDown) {
            throw start.wrong("is not valid TOML")
                    .next("look for a { ... } that is unclosed, or has a stray character");
        }
    }

    private static Failure syntaxError(Path file, TomlParseError error) throws IOException {
        int line = error.position().line();
        return new Place(file.toString(), line, "")
                .wrong(String.valueOf(error.getMessage()))
                .details(Text.read(file).lines().skip(line - 1L).limit(1).toList())
                .next("correct the line; a manifest is TOML, saved as UTF-8");
    }

    private static Manifest manifest(Path file, Table top, Reading reading) {
        // Lists and platforms come first, because other tables name them.
        Map<String, FileList> lists =
                top.or("lists", value -> value.entries((_, list) -> list.table(FileList::read)), Map.of());
        reading.lists().addAll(lists.keySet());
        List<PlatformSettings> platforms = top.or("platforms", ManifestReader::platforms, List.of());
        platforms.forEach(settings ->
                settings.platform().tags().forEach(tag -> reading.tags().add(tag.name())));
        DerivedTags tags = top.or("tags", DerivedTags::read, DerivedTags.NONE);
        return new Manifest(
                file,
                reading.root(),
                top.required("project").table(Manifest.Project::read),
                top.required("seed").table(SeedSettings::read),
                top.required("compiler").table(CompilerSettings::read),
                top.tables("shims", ShimFolder::read),
                top.table("embed", EmbedSettings::read),
                top.table("link", LinkSettings::read),
                top.table("toolchain", table -> table.or("min-llvm", ManifestReader::version, Version.NONE)),
                top.tables("fixtures", FixtureGroup::read),
                top.table("release", ReleaseSettings::read),
                top.table("publish", PublishSettings::read),
                top.table("ci", CiSettings::read),
                top.table("gates", GateSettings::read),
                lists,
                tags,
                platforms.stream().map(tags::addTo).toList());
    }

    private static List<PlatformSettings> platforms(Value all) {
        Set<String> names = new HashSet<>();
        return List.copyOf(all.entries((name, value) -> {
                    PlatformSettings settings = value.table(table -> PlatformSettings.read(name, table));
                    if (!names.add(settings.platform().name())) {
                        throw value.place()
                                .wrong("declares " + settings.platform() + " a second time")
                                .next("merge the two tables");
                    }
                    return settings;
                })
                .values());
    }

    private static Version version(Value value) {
        return Version.parse(String.valueOf(value.raw()))
                .orElseThrow(() -> value.place().wrong("is not a version").next("write a number such as 15"));
    }

    static PlatformSettings defaultsFor(String platform, Path root) {
        Place place = new Place(root.resolve(Manifest.FILE_NAME).toString(), 1, "platforms." + platform);
        return PlatformSettings.read(platform, new Table(MutableTomlTable.create(), place, reading(root)));
    }
}
