package dev.seedkit.bootstrap.history;

import dev.seedkit.core.git.Commit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The commits that change the compiler between a seed and a goal. Numbered parents first; the goal comes last. */
final class CommitGraph {
    private final List<Commit> commits = new ArrayList<>();
    private final List<String> hashes = new ArrayList<>();
    private final List<List<Integer>> parents = new ArrayList<>();

    /** {@code starts} wrote the seed, and {@code tips} are the goal's parents. */
    CommitGraph(Past past, List<Commit> starts, List<Commit> tips) throws IOException {
        Map<Commit, Integer> numbers = new HashMap<>();
        List<Commit> all = new ArrayList<>(starts);
        all.addAll(past.history().between(starts, tips));
        for (Commit commit : all) {
            List<Integer> before = numbered(past.history().parents(commit), numbers);
            String hash = past.compilerHash(commit);
            if (before.size() == 1 && hash.equals(hashes.get(before.getFirst()))) {
                numbers.put(commit, before.getFirst());
            } else {
                numbers.put(commit, commits.size());
                commits.add(commit);
                hashes.add(hash);
                parents.add(before);
            }
        }
        parents.add(numbered(tips, numbers));
    }

    private static List<Integer> numbered(List<Commit> some, Map<Commit, Integer> numbers) {
        return some.stream()
                .map(numbers::get)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    int goal() {
        return commits.size();
    }

    Commit commit(int node) {
        return commits.get(node);
    }

    /** Equal for commits that give the same compiler. */
    String hash(int node) {
        return hashes.get(node);
    }

    List<Integer> parents(int node) {
        return parents.get(node);
    }

    /** The node and all that lead to it. */
    BitSet upTo(int node) {
        BitSet found = new BitSet();
        found.set(node);
        for (int next = node; next >= 0; next = found.previousSetBit(next - 1)) {
            parents.get(next).forEach(found::set);
        }
        return found;
    }

    int numberOf(Commit commit) {
        return commits.indexOf(commit);
    }

    /** The commit and all that follow from it, without the goal. */
    List<Integer> onwardsFrom(int node) {
        BitSet found = new BitSet();
        found.set(node);
        for (int next = node + 1; next < goal(); next++) {
            found.set(next, parents.get(next).stream().anyMatch(found::get));
        }
        return found.stream().boxed().toList();
    }
}
