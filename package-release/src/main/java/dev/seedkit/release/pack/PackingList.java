package dev.seedkit.release.pack;

import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Glob;
import dev.seedkit.core.files.Utf8Paths;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.Place;
import dev.seedkit.core.manifest.ReleaseSettings;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.workspace.Workspace;
import dev.seedkit.release.archive.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The files that the manifest packs beside the compiler, each at its path below the top folder. */
final class PackingList {
    private final Manifest manifest;
    private final int jobs;
    private final Dist dist;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Entry> namedLinks = new ArrayList<>();

    private PackingList(Workspace workspace, Dist dist) {
        manifest = workspace.manifest();
        jobs = workspace.invocation().options().jobs();
        this.dist = dist;
    }

    static List<Entry> of(Workspace workspace, Platform platform, Dist dist) throws IOException {
        Manifest manifest = workspace.manifest();
        PackingList list = new PackingList(workspace, dist);
        ReleaseSettings settings = manifest.release();
        for (Glob pattern : settings.files()) {
            list.add(pattern, settings.place(), match -> list.ownPath(pattern, match));
        }
        for (ReleaseSettings.Placement rule : settings.layout()) {
            rule.platforms().forEach(manifest::platform);
            if (rule.platforms().isEmpty() || rule.platforms().contains(platform.name())) {
                list.add(rule.from(), rule.place(), match -> list.placedPath(rule, match));
            }
        }
        list.addNamedLinks();
        return list.entries;
    }

    private void add(Glob pattern, Place place, Function<Path, String> pathInArchive) throws IOException {
        List<Path> matches = pattern.find(manifest.root());
        if (matches.stream().allMatch(dist::owns)) {
            throw place.wrong(
                            matches.isEmpty()
                                    ? "no file matches \"" + pattern + "\""
                                    : "\"" + pattern + "\" lies in the output folder, which is never packed")
                    .next("correct the entry, or remove it");
        }
        for (Path match : matches) {
            if (isPacked(match) && Files.isSymbolicLink(match)) {
                namedLinks.add(Entry.of(pathInArchive.apply(match), match));
            } else {
                entries.addAll(Entry.tree(pathInArchive.apply(match), match, this::isPacked, jobs));
            }
        }
    }

    /** A link that a pattern names stays a link if it still leads to its target in the archive; else it is followed. */
    private void addNamedLinks() throws IOException {
        if (namedLinks.isEmpty()) {
            return;
        }
        Set<Path> places = new HashSet<>();
        for (List<Entry> known : List.of(entries, namedLinks)) {
            known.forEach(entry -> places.add(Utf8Paths.toPath(entry.path()).normalize()));
        }
        for (Entry link : namedLinks) {
            Path place = Utf8Paths.toPath(link.path()).normalize();
            Path target =
                    place.resolveSibling(Files.readSymbolicLink(link.source())).normalize();
            if (places.contains(target) && !target.equals(place)) {
                entries.add(link);
            } else {
                entries.addAll(Entry.tree(link.path(), link.source().toRealPath(), this::isPacked, jobs));
            }
        }
    }

    /** A file keeps its path in the project. One from outside it starts at the folder that the pattern names. */
    private String ownPath(Glob pattern, Path match) {
        Path root = manifest.root();
        Path base = match.startsWith(root) ? root : FileTree.folderOf(pattern.start(root));
        return match.equals(root) ? "." : Utf8Paths.toName(base.relativize(match));
    }

    private String placedPath(ReleaseSettings.Placement rule, Path match) {
        Path start = rule.from().start(manifest.root());
        if (match.equals(start) && !rule.to().endsWith("/")) {
            return rule.to();
        }
        Path base = match.equals(start) ? FileTree.folderOf(start) : start;
        return rule.to() + "/" + Utf8Paths.toName(base.relativize(match));
    }

    private boolean isPacked(Path path) {
        String name = FileTree.name(path);
        if (name.equals(".git") || name.equals(".seedkit")) {
            return false;
        }
        for (Glob pattern : manifest.release().exclude()) {
            if (pattern.covers(manifest.root(), path)) {
                return false;
            }
        }
        return !dist.owns(path);
    }
}
