package dev.seedkit.bootstrap.history;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.git.Commit;
import dev.seedkit.core.report.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names the change that no earlier compiler can build, and explains the two steps. */
final class NoPath {
    static final String KIND = "no-path";

    private NoPath() {}

    /** {@code commit} is null for the uncommitted edits. */
    static Failure at(@Nullable Commit commit, Failure refusal) {
        String change = commit == null ? "the uncommitted edits" : "commit " + commit.describe();
        return Failure.failed(KIND, "no path through history: no earlier compiler can build " + change)
                .detail(refusal.summary())
                .details(refusal.details())
                .detail("unless that is a plain error, this change both adds a feature and uses it")
                .detail("a compiler cannot use a feature until a compiler that has it exists")
                .next("take two steps: commit the feature without any use of it in the compiler, then use it");
    }

    /** Each side of a merge may have taken its two steps, and still no compiler knows the features of both. */
    static Failure ofMerge(Failure failure) {
        return failure.detail("it is a merge: each side may use a feature that the other side's compiler lacks")
                .detail("if so, first merge only the commit that adds the other side's feature, and then the rest");
    }

    /** {@code commits} are the one that was refused and those behind it. */
    static Failure from(List<Commit> commits, Failure refusal, Samples samples) {
        Failure failure = at(commits.getFirst(), refusal);
        if (commits.size() > 1) {
            failure.detail("tried " + samples.tried() + " of " + Words.count(commits.size() - 1L, "later commit")
                    + ", and none builds");
        }
        if (samples.startOfLastError() > 0) {
            failure.detail("the latest commits fail with another error, which begins at "
                    + commits.get(samples.startOfLastError()).describe());
        }
        return failure;
    }
}
