package dev.seedkit.bootstrap.history;

import dev.seedkit.bootstrap.generations.Engine;
import dev.seedkit.bootstrap.generations.FixedPoint;
import dev.seedkit.bootstrap.history.Trials.Compiler;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.git.Commit;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Bisects for the first commit that a compiler cannot build, builds the commit before it, and goes on with that
 * compiler, until one bootstraps the goal.
 */
final class StoneSearch {
    private final Past past;
    private final Goal goal;
    private final CommitGraph graph;
    private final Trials trials;
    private final Set<String> triedOnGoal = new HashSet<>();
    /** The commits that the search has left behind. */
    private final BitSet passed = new BitSet();

    private Compiler current;
    private Depth depth;
    private Failure atGoal;
    private @Nullable FixedPoint reached;

    StoneSearch(Past past, Goal goal, CommitGraph graph, Trials trials, Compiler start, Failure plain) {
        this.past = past;
        this.goal = goal;
        this.graph = graph;
        this.trials = trials;
        current = start;
        atGoal = plain;
        depth = Depth.showing(plain).orElseThrow();
        if (start.stones().isEmpty()) {
            triedOnGoal.add(start.hash());
        }
    }

    FixedPoint run() throws IOException {
        tryGoal(current);
        while (reached == null) {
            int obstacle = firstRefused();
            if (!stepOver(obstacle)) {
                passed.or(graph.upTo(acceptedBehind(obstacle)));
            }
        }
        return reached;
    }

    /** A commit that the compiler cannot build, though it can build that commit's parents. */
    private int firstRefused() throws IOException {
        int refused = graph.goal();
        BitSet accepted = (BitSet) passed.clone();
        // The latest commit comes first: often only the edits after it use the new feature.
        for (boolean first = true; ; first = false) {
            BitSet open = graph.upTo(refused);
            open.andNot(accepted);
            open.clear(refused);
            if (open.isEmpty()) {
                return refused;
            }
            int[] nodes = open.stream().toArray();
            int node = nodes[first ? nodes.length - 1 : nodes.length / 2];
            if (trials.obstacle(current, node, depth).isEmpty()) {
                accepted.or(graph.upTo(node));
            } else {
                refused = node;
            }
        }
    }

    /** Builds the obstacle's parents. False if that leads nowhere. */
    private boolean stepOver(int obstacle) throws IOException {
        Compiler start = current;
        for (int parent : graph.parents(obstacle)) {
            Optional<Compiler> stone = trials.build(start, parent);
            if (stone.isPresent() && clears(stone.get(), obstacle)) {
                return true;
            }
            // Some changes reach the binary only in the second generation.
            Optional<Compiler> second = stone.isEmpty() ? stone : trials.build(stone.get(), parent);
            if (second.isPresent()) {
                if (clears(second.get(), obstacle)) {
                    return true;
                }
                // A commit on another branch may lack what the stones so far have brought.
                if (lastStone().stream().allMatch(graph.upTo(parent)::get)) {
                    current = second.get();
                }
            } else if (deepen(stone.isEmpty() ? Depth.BUILDS : Depth.RUNS)) {
                return true;
            }
        }
        return false;
    }

    private boolean clears(Compiler stone, int obstacle) throws IOException {
        tryGoal(stone);
        if (reached == null
                && (obstacle == graph.goal()
                        || trials.obstacle(stone, obstacle, depth).isPresent())) {
            return false;
        }
        current = stone;
        passed.or(graph.upTo(obstacle));
        return true;
    }

    /** A commit that passed for good is not, so the search begins again with a stricter test. */
    private boolean deepen(Depth needed) {
        if (needed.compareTo(depth) <= 0) {
            return false;
        }
        depth = needed;
        passed.clear();
        lastStone().ifPresent(stone -> passed.or(graph.upTo(stone)));
        return true;
    }

    private OptionalInt lastStone() {
        List<Commit> stones = current.stones();
        return stones.isEmpty() ? OptionalInt.empty() : OptionalInt.of(graph.numberOf(stones.getLast()));
    }

    private void tryGoal(Compiler compiler) throws IOException {
        if (triedOnGoal.add(compiler.hash())) {
            try {
                reached = Engine.fromBinary(
                                goal.workspace(),
                                goal.policy(),
                                compiler.binary().file())
                        .through(compiler.stones().stream()
                                .map(stone -> new FixedPoint.Stone(stone.id(), stone.subject()))
                                .toList());
            } catch (Failure failure) {
                if (Depth.showing(failure).isEmpty()) {
                    throw failure;
                }
                atGoal = failure;
            }
        }
    }

    /** The obstacle may be merely broken, and mended later. */
    private int acceptedBehind(int obstacle) throws IOException {
        if (obstacle == graph.goal()) {
            throw explained(obstacle, NoPath.at(goal.commit(), atGoal));
        }
        Failure refusal = trials.obstacle(current, obstacle, depth).orElse(null);
        if (refusal == null) {
            return obstacle;
        }
        List<Integer> nodes = graph.onwardsFrom(obstacle);
        List<Commit> commits = nodes.stream().map(graph::commit).toList();
        Optional<OffendingLine> line = OffendingLine.of(past, trials.folder(), commits.getFirst(), refusal);
        Samples samples = new Samples(
                nodes.size() - 1,
                refusal,
                line.isEmpty() ? List.of() : line.get().absentFrom(commits));
        for (OptionalInt sample = samples.next(); sample.isPresent(); sample = samples.next()) {
            int node = nodes.get(sample.getAsInt());
            Optional<Failure> failure = trials.obstacle(current, node, depth);
            if (failure.isEmpty()) {
                return node;
            }
            samples.refused(sample.getAsInt(), failure.get());
        }
        throw explained(obstacle, NoPath.from(commits, refusal, samples));
    }

    private Failure explained(int obstacle, Failure noPath) {
        return graph.parents(obstacle).size() > 1 ? NoPath.ofMerge(noPath) : noPath;
    }
}
