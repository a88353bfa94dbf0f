package dev.seedkit.bootstrap.history;

import dev.seedkit.core.git.Commit;
import dev.seedkit.core.git.GitRepository;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.platform.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows one platform's seed back through merges, moves, and commits that lack it. */
record SeedHistory(Past past, Platform platform) {
    /** The seed as a commit has it. {@code hash} is git's, and null if the file is not there. */
    record Version(Commit commit, String name, @Nullable String hash) {}

    /** Where the seed of this commit was written: the commit itself, or, if it has none, the latest before it. */
    List<Version> writtenFor(Commit commit) throws IOException {
        return origins(List.of(declared(commit)));
    }

    /** A commit with no manifest may have the seed under an earlier name, which is traced back from HEAD. */
    String nameIn(Commit commit) throws IOException {
        Version declared = declared(commit);
        Optional<Commit> head = past.repository().head();
        if (declared.hash == null && head.isPresent()) {
            Set<Commit> seen = new HashSet<>();
            for (Deque<Version> open = new ArrayDeque<>(List.of(declared(head.get()))); !open.isEmpty(); ) {
                Version version = open.removeFirst();
                if (version.commit.equals(commit)) {
                    return version.name;
                } else if (seen.add(version.commit)) {
                    open.addAll(inParents(version));
                }
            }
        }
        return declared.name;
    }

    private Version declared(Commit commit) throws IOException {
        Manifest manifest = past.today().manifest();
        String today = past.repository().nameOf(manifest.seedFor(manifest.platformOrDefault(platform)));
        return at(commit, past.declaredSeed(commit, platform).orElse(today));
    }

    /** The seeds that this one replaced: none for the oldest, and two if a merge wrote it. */
    List<Version> predecessors(Version seed) throws IOException {
        return origins(inParents(seed));
    }

    private List<Version> origins(List<Version> starts) throws IOException {
        Set<Version> found = new LinkedHashSet<>();
        Set<Commit> seen = new HashSet<>();
        Deque<Version> open = new ArrayDeque<>(starts);
        while (!open.isEmpty()) {
            Version version = open.removeFirst();
            if (!seen.add(version.commit)) {
                continue;
            }
            List<Version> parents = inParents(version);
            Optional<Version> same = parents.stream()
                    .filter(parent -> Objects.equals(parent.hash, version.hash))
                    .findFirst();
            if (version.hash == null) {
                // Removing the seed and adding another must not make that one the oldest.
                if (past.history().isCutOff(version.commit)) {
                    throw GitRepository.shallow("the last commit that may have had a seed");
                }
                open.addAll(parents);
            } else if (same.isPresent()) {
                open.addFirst(same.get());
            } else {
                found.add(version);
            }
        }
        return List.copyOf(found);
    }

    private List<Version> inParents(Version child) throws IOException {
        List<Version> versions = new ArrayList<>();
        for (Commit parent : past.history().parents(child.commit)) {
            Version version = at(parent, past.declaredSeed(parent, platform).orElse(child.name));
            if (version.hash == null && child.hash != null) {
                Optional<String> former = past.history().formerName(parent, child.commit, child.name);
                version = at(parent, former.orElse(child.name));
                // A link of today's name may have pointed elsewhere.
                Version linked = version.hash == null ? declared(parent) : version;
                version = linked.hash == null ? version : linked;
            }
            versions.add(version);
        }
        return versions;
    }

    private Version at(Commit commit, String name) throws IOException {
        if (Path.of(name).isAbsolute()) {
            return new Version(commit, name, null);
        }
        String file = past.history().followLinks(commit, name);
        return new Version(commit, file, past.history().hashOf(commit, file).orElse(null));
    }
}
