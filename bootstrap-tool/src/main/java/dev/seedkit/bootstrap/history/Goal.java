package dev.seedkit.bootstrap.history;

import dev.seedkit.bootstrap.generations.Policy;
import dev.seedkit.core.git.Commit;
import dev.seedkit.core.git.GitRepository;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The source to bootstrap: a commit's or, if {@code commit} is null, the working tree's. */
record Goal(Workspace workspace, Policy policy, @Nullable Commit commit) {
    /** The latest commits that may serve as stepping stones: during a merge, those of both sides. */
    List<Commit> parents(Past past) throws IOException {
        if (commit != null) {
            return past.history().parents(commit);
        }
        GitRepository repository = past.repository();
        return Stream.concat(repository.head().stream(), repository.mergeHeads().stream())
                .toList();
    }
}
