package dev.seedkit.bootstrap.history;

import dev.seedkit.bootstrap.history.SeedHistory.Version;
import dev.seedkit.bootstrap.seed.LfText;
import dev.seedkit.bootstrap.seed.Seed;
import dev.seedkit.core.git.Commit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A seed where it was written: in a commit or, if {@code version} is null, in the working tree. */
record Written(Seed today, @Nullable Version version, List<Version> predecessors) {
    /** Every seed that led to today's, each after its predecessors. */
    static List<Written> upTo(Past past, Seed today) throws IOException {
        SeedHistory history = new SeedHistory(past, today.platform().platform());
        Optional<Commit> head = past.repository().head();
        List<Version> latest = head.isEmpty() ? List.of() : history.writtenFor(head.get());
        Map<Commit, Written> found = new HashMap<>();
        for (Deque<Version> open = new ArrayDeque<>(latest); !open.isEmpty(); ) {
            Version version = open.pop();
            if (!found.containsKey(version.commit())) {
                Written seed = new Written(today, version, history.predecessors(version));
                found.put(version.commit(), seed);
                open.addAll(seed.predecessors);
            }
        }
        List<Written> seeds =
                new ArrayList<>(past.history().between(List.of(), head.stream().toList()).stream()
                        .map(found::get)
                        .filter(Objects::nonNull)
                        .toList());
        if (latest.size() != 1 || !isCheckedOut(past, latest.getFirst(), today.file())) {
            seeds.add(new Written(today, null, latest));
        }
        return seeds;
    }

    private static boolean isCheckedOut(Past past, Version version, Path file) throws IOException {
        return Files.isRegularFile(file) && past.textHash(version).equals(Optional.of(LfText.sha256(file)));
    }

    @Nullable
    Commit commit() {
        return version == null ? null : version.commit();
    }

    String name() {
        return version == null ? today.name() : version.name();
    }

    String describe() {
        return version == null
                ? "the uncommitted seed"
                : "the seed of " + version.commit().shortId();
    }
}
