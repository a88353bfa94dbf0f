package dev.seedkit.core.git;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.jspecify.annotations.Nullable;

/** A git checkout. Names of files are relative to its top, with forward slashes: see {@link #nameOf}. */
public final class GitRepository implements AutoCloseable {
    private final Store store;
    private final Path folder;
    private final Path realFolder;
    private final InstalledGit.@Nullable Commands commands;

    private GitRepository(Store store, Path folder, Path realFolder, InstalledGit.@Nullable Commands commands) {
        this.store = store;
        this.folder = folder;
        this.realFolder = realFolder;
        this.commands = commands;
    }

    /** The repository at or above the folder. Where there is none, JGit is not even loaded. */
    public static Optional<GitRepository> containing(Path folder) throws IOException {
        return containing(folder, null);
    }

    /** With {@code commands}, {@link #dirtyFiles} asks the installed git first. */
    public static Optional<GitRepository> containing(Path folder, InstalledGit.@Nullable Commands commands)
            throws IOException {
        Path real = folder.toRealPath();
        for (Path top = real; top != null; top = top.getParent()) {
            if (isTop(top)) {
                return Optional.of(new GitRepository(Store.open(top), folder.toAbsolutePath(), real, commands));
            }
        }
        return Optional.empty();
    }

    static boolean isTop(Path folder) {
        return Files.isRegularFile(folder.resolve(".git")) || Files.exists(folder.resolve(".git/HEAD"));
    }

    public Path top() {
        return store.workTree();
    }

    /** Git's name for a path of the checkout, which need not exist; {@code .} for the top. */
    public String nameOf(Path path) {
        return FileTree.relative(
                top(),
                realFolder.resolve(folder.relativize(path.toAbsolutePath())).normalize());
    }

    /** Empty before the first commit. */
    public Optional<Commit> head() throws IOException {
        return resolve(Constants.HEAD);
    }

    /** The commits that an unfinished merge brings in. */
    public List<Commit> mergeHeads() throws IOException {
        List<Commit> commits = new ArrayList<>();
        List<ObjectId> ids = store.repository().readMergeHeads();
        for (ObjectId id : ids == null ? List.<ObjectId>of() : ids) {
            resolve(id.name()).ifPresent(commits::add);
        }
        return commits;
    }

    /** The commit that a branch, a tag, an id or an expression such as {@code HEAD~2} names. */
    public Optional<Commit> resolve(String revision) throws IOException {
        return store.read(walk -> {
            try {
                return commit(walk, store.repository().resolve(revision));
            } catch (AmbiguousObjectException _) {
                throw Failure.usage("ambiguous-revision", "several objects have an id that starts with " + revision)
                        .next("give more of the id");
            } catch (RevisionSyntaxException | IncorrectObjectTypeException _) {
                return Optional.empty();
            }
        });
    }

    /** Where the tag points. A branch of that name does not count. */
    public Optional<Commit> tag(String name) throws IOException {
        return store.read(walk -> {
            String full = Constants.R_TAGS + name;
            Ref ref = Repository.isValidRefName(full) ? store.repository().exactRef(full) : null;
            return commit(walk, ref == null ? null : ref.getObjectId());
        });
    }

    /** Annotated and light tags, in name order. */
    public List<String> tagsAt(Commit commit) throws IOException {
        return tags().byCommit().getOrDefault(commit.objectId(), List.of());
    }

    public Tags tags() {
        return new Tags(store);
    }

    /** The paths that {@code git status --porcelain} lists, in name order; a rename gives both. */
    public List<String> dirtyFiles() throws IOException {
        Optional<List<String>> dirty = commands == null ? Optional.empty() : InstalledGit.dirtyFiles(store, commands);
        return dirty.isPresent() ? dirty.get() : store.read(_ -> Status.dirtyFiles(store));
    }

    /** Whether an ignore rule covers this file, which must exist. */
    public boolean ignores(String name) throws IOException {
        return store.read(_ -> {
            try (TreeWalk files = new TreeWalk(store.repository())) {
                FileTreeIterator tree = new FileTreeIterator(store.repository());
                tree.setWalkIgnoredDirectories(true);
                files.addTree(tree);
                files.setFilter(PathFilter.create(name));
                files.setRecursive(true);
                return files.next() && files.getTree(0, FileTreeIterator.class).isEntryIgnored();
            }
        });
    }

    /** A file's content as committed. Empty if the commit has no such file. */
    public Optional<InputStream> open(Commit commit, String name) throws IOException {
        Optional<Entry> file = store.read(walk -> Entry.find(store, walk, commit.objectId(), name));
        return file.isPresent() && file.get().type() == FileMode.TYPE_FILE
                ? Optional.of(file.get().content())
                : Optional.empty();
    }

    /** A committed file as a scratch file of the same base name. */
    public Optional<Path> copy(Commit commit, String name, Scratch scratch) throws IOException {
        Optional<InputStream> content = open(commit, name);
        if (content.isEmpty()) {
            return Optional.empty();
        }
        try (InputStream in = content.get()) {
            Path file = scratch.folder("committed").resolve(FileTree.name(Path.of(name)));
            Files.copy(in, file);
            return Optional.of(file);
        }
    }

    public History history() {
        return new History(store);
    }

    /** Every file of the commit, and whether git has it as executable. */
    public Map<String, Boolean> executableBits(Commit commit) throws IOException {
        return store.read(walk -> {
            Map<String, Boolean> bits = new HashMap<>();
            try (TreeWalk files = new TreeWalk(walk.getObjectReader())) {
                files.addTree(walk.parseTree(commit.objectId()));
                files.setRecursive(true);
                while (files.next()) {
                    bits.put(files.getPathString(), FileMode.EXECUTABLE_FILE.equals(files.getRawMode(0)));
                }
            }
            return bits;
        });
    }

    /** Takes over a scratch folder for the files of commits. */
    public Export exportTo(Path scratchFolder) {
        return new Export(store, scratchFolder.toAbsolutePath().normalize());
    }

    /** As configured, so it may hold a password. */
    public Optional<String> originUrl() {
        return Optional.ofNullable(store.config().getString("remote", "origin", "url"));
    }

    public boolean isShallow() throws IOException {
        return store.isShallow();
    }

    /** Says that a shallow clone ends before {@code what}, and how to get the rest. */
    public static Failure shallow(String what) {
        return Failure.notRun("git-incomplete", "this shallow clone's history ends before " + what)
                .next("git fetch --unshallow --tags (in GitHub Actions, check out with fetch-depth: 0)");
    }

    private Optional<Commit> commit(RevWalk walk, @Nullable ObjectId id) throws IOException {
        return id != null
                        && store.repository().getObjectDatabase().has(id)
                        && walk.peel(walk.parseAny(id)) instanceof RevCommit commit
                ? Optional.of(Commit.of(commit))
                : Optional.empty();
    }

    @Override
    public void close() {
        store.close();
    }
}
