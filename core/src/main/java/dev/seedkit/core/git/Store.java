package dev.seedkit.core.git;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.process.Shell;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.errors.CorruptObjectException;
import org.eclipse.jgit.errors.LargeObjectException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.AnyObjectId;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.util.FS;

/**
 * JGit's handle on a repository. What JGit cannot read becomes a failure that says what to do.
 *
 * @param submodules those that have been opened, by their folder
 */
record Store(Repository repository, Map<String, Store> submodules) implements AutoCloseable {
    private static final int LARGEST_LFS_POINTER = 1024;
    private static final Pattern LFS_POINTER = Pattern.compile(
            "version https://git-lfs\\S+\\noid sha256:((\\p{XDigit}{2})(\\p{XDigit}{2})\\p{XDigit}{60})\\n");

    interface Reading<T> {
        T with(RevWalk walk) throws IOException;
    }

    static Store open(Path workTree) {
        JGitSetup.install();
        FileRepositoryBuilder builder =
                new FileRepositoryBuilder().setWorkTree(workTree.toFile()).setMustExist(true);
        Store store;
        try {
            store = new Store(builder.build(), new ConcurrentHashMap<>());
        } catch (IOException | IllegalArgumentException e) {
            // JGit does not even open a SHA-256 repository if its refs are in a reftable.
            throw namesBySha256(builder) ? sha256(workTree) : unreadable(workTree, e);
        }
        if (namesBySha256(store.config())) {
            store.close();
            throw sha256(workTree);
        }
        // JGit would take the main worktree's HEAD for this one's.
        if ("reftable".equalsIgnoreCase(store.config().getString("extensions", null, "refStorage"))
                && !store.repository.getDirectory().equals(store.repository.getCommonDirectory())) {
            store.close();
            throw Failure.notRun(
                            "git-unsupported", "Seedkit cannot read a linked worktree whose refs are in a reftable")
                    .detail(workTree.toString())
                    .next("run this command in the main worktree, or in a clone");
        }
        return store;
    }

    private static boolean namesBySha256(FileRepositoryBuilder failed) {
        if (failed.getGitCommonDir() == null) {
            return false;
        }
        FileBasedConfig config = new FileBasedConfig(new File(failed.getGitCommonDir(), Constants.CONFIG), FS.DETECTED);
        try {
            config.load();
            return namesBySha256(config);
        } catch (IOException | ConfigInvalidException unreadable) {
            return false;
        }
    }

    private static boolean namesBySha256(Config config) {
        String hash = config.getString("extensions", null, "objectformat");
        return hash != null && !hash.equalsIgnoreCase("sha1");
    }

    private static Failure sha256(Path workTree) {
        return Failure.notRun("git-unsupported", "Seedkit cannot read a git repository with SHA-256 object names")
                .detail(workTree.toString())
                .next("run this command in a SHA-1 copy (git fast-export --all, then git fast-import)");
    }

    Config config() {
        return repository.getConfig();
    }

    /** With the worktree's own settings, which JGit does not read. */
    Config worktreeConfig() throws IOException {
        if (!config().getBoolean("extensions", "worktreeConfig", false)) {
            return config();
        }
        FileBasedConfig own = new FileBasedConfig(
                config(), new File(repository.getDirectory(), "config.worktree"), repository.getFS());
        try {
            own.load();
        } catch (ConfigInvalidException e) {
            throw unreadable(workTree(), e);
        }
        return own;
    }

    Path workTree() {
        return repository.getWorkTree().toPath();
    }

    boolean isShallow() throws IOException {
        return !repository.getObjectDatabase().getShallowCommits().isEmpty();
    }

    /** The submodule in a folder, which must have the commit. Empty if it is not checked out. */
    Optional<Store> submodule(String folder, AnyObjectId commit) throws IOException {
        Path checkout = workTree().resolve(folder);
        if (!GitRepository.isTop(checkout)) {
            return Optional.empty();
        }
        Store submodule = submodules.computeIfAbsent(folder, _ -> open(checkout));
        if (!submodule.repository.getObjectDatabase().has(commit)) {
            throw Failure.notRun("git-incomplete", "the submodule " + folder + " lacks its commit " + commit.name())
                    .next("git -C " + Shell.quote(checkout.toString()) + " fetch "
                            + (submodule.isShallow() ? "--unshallow " : "") + "origin " + commit.name());
        }
        return Optional.of(submodule);
    }

    <T> T read(Reading<T> reading) throws IOException {
        try (RevWalk walk = new RevWalk(repository)) {
            return read(walk, reading);
        }
    }

    <T> T read(RevWalk walk, Reading<T> reading) throws IOException {
        try {
            return reading.with(walk);
        } catch (MissingObjectException e) {
            throw missing(e);
        } catch (CorruptObjectException e) {
            throw unreadable(workTree(), e);
        } catch (LargeObjectException _) {
            throw outOfMemory();
        }
    }

    /** A blob's content; for an LFS pointer, what it points to, if that has been fetched. */
    InputStream content(AnyObjectId blob) throws IOException {
        ObjectLoader loader = repository.open(blob, Constants.OBJ_BLOB);
        if (loader.getSize() <= LARGEST_LFS_POINTER) {
            Matcher pointer = LFS_POINTER.matcher(new String(loader.getCachedBytes(), StandardCharsets.ISO_8859_1));
            if (pointer.lookingAt()) {
                Path file = repository
                        .getCommonDirectory()
                        .toPath()
                        .resolve("lfs", "objects", pointer.group(2), pointer.group(3), pointer.group(1));
                if (Files.isRegularFile(file)) {
                    return Files.newInputStream(file);
                }
            }
        }
        return loader.openStream();
    }

    private static Failure outOfMemory() {
        return Failure.notRun("out-of-memory", "git keeps a file as a delta that does not fit in memory")
                .next("give Java more, as in SEEDKIT_JAVA_OPTIONS=-Xmx4g");
    }

    private Failure missing(MissingObjectException e) throws IOException {
        // JGit calls an object missing when there is no room for its delta's base.
        if (e.getObjectId() != null && repository.getObjectDatabase().has(e.getObjectId())) {
            return outOfMemory();
        }
        for (String remote : config().getSubsections("remote")) {
            if (config().getBoolean("remote", remote, "promisor", false)) {
                return Failure.notRun("git-incomplete", "this partial clone lacks files of past commits")
                        .detail(String.valueOf(e.getMessage()))
                        .next("git fetch --refetch --no-filter " + remote);
            }
        }
        return unreadable(workTree(), e);
    }

    static Failure unreadable(Path workTree, Exception e) {
        return Failure.notRun("git-unreadable", "cannot read the git repository in " + workTree)
                .detail(String.valueOf(e.getMessage()))
                .next("see what git status and git fsck say there");
    }

    @Override
    public void close() {
        submodules.values().forEach(Store::close);
        repository.close();
    }
}
