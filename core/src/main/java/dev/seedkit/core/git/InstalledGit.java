package dev.seedkit.core.git;

import dev.seedkit.core.files.Text;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.process.Run;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Repository;

/** The user's own git, which follows settings that JGit does not, such as {@code includeIf}. */
public final class InstalledGit {
    private static final int STATUS_COLUMNS = 3;

    /** How a program is run. */
    public interface Commands {
        Run run(Command command) throws IOException;
    }

    private InstalledGit() {}

    /** Empty if git is missing or fails. */
    static Optional<List<String>> dirtyFiles(Store store, Commands commands) throws IOException {
        Repository repository = store.repository();
        // These keep git from refreshing the index, and from starting a daemon.
        Command status = Command.of(store.workTree(), "git", "--no-optional-locks", "-c", "core.fsmonitor=")
                .plus("status", "--porcelain", "--no-renames", "-z")
                // In a hook, the inherited values may name another repository.
                .withEnvironment(Map.of(
                        "GIT_DIR", repository.getDirectory().getPath(),
                        "GIT_WORK_TREE", repository.getWorkTree().getPath(),
                        "GIT_INDEX_FILE", repository.getIndexFile().getPath()));
        Run run = commands.run(status);
        if (!run.succeeded()) {
            return Optional.empty();
        }
        return Optional.of(Stream.of(Text.read(run.stdout()).split("\0"))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> entry.substring(STATUS_COLUMNS))
                .distinct()
                .sorted()
                .toList());
    }
}
