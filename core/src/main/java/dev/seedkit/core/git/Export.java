package dev.seedkit.core.git;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jgit.errors.CorruptObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/** A folder that holds one commit's files at a time. Moving to another commit writes only what differs. */
public final class Export {
    private static final int BEFORE = 0;
    private static final int AFTER = 1;

    private final Store store;
    private final Path folder;
    private @Nullable ObjectId current;

    Export(Store store, Path folder) {
        this.store = store;
        this.folder = folder;
    }

    /** Stands for the repository's top. */
    public Path folder() {
        return folder;
    }

    /** Returns the folder. */
    public Path moveTo(Commit commit) throws IOException {
        return moveTo(commit.objectId());
    }

    /**
     * Like {@link #moveTo}, for a build that asks git for the commit or the nearest tag. The folder gets a repository of
     * its own that borrows the objects, so nothing done there reaches the real one.
     */
    public Path checkOut(Commit commit) throws IOException {
        Path git = moveTo(commit).resolve(Constants.DOT_GIT);
        if (!Files.isDirectory(git)) {
            Path real = store.repository().getCommonDirectory().toPath();
            Files.createDirectories(git.resolve("refs"));
            Files.createDirectories(git.resolve("objects/info"));
            Files.writeString(git.resolve("objects/info/alternates"), real.resolve("objects") + "\n");
            if (Files.exists(real.resolve(Constants.SHALLOW))) {
                Files.copy(real.resolve(Constants.SHALLOW), git.resolve(Constants.SHALLOW));
            }
            StringBuilder tags = new StringBuilder();
            for (Ref tag : store.repository().getRefDatabase().getRefsByPrefix(Constants.R_TAGS)) {
                tags.append(ObjectId.toString(tag.getObjectId()) + " " + tag.getName() + "\n");
            }
            Files.writeString(git.resolve(Constants.PACKED_REFS), tags);
        }
        Files.writeString(git.resolve(Constants.HEAD), commit.id() + "\n");
        return folder;
    }

    private Path moveTo(ObjectId commit) throws IOException {
        ObjectId from = current;
        // After a failure half way, the next move starts afresh.
        current = null;
        if (from == null && Files.isDirectory(folder)) {
            for (Path entry : FileTree.list(folder)) {
                FileTree.delete(entry);
            }
        }
        Files.createDirectories(folder);
        current = store.read(walk -> {
            // Removing comes first, because a name may turn from a folder into a file.
            visit(walk, from, commit, BEFORE);
            visit(walk, from, commit, AFTER);
            return commit;
        });
        return folder;
    }

    private void visit(RevWalk walk, @Nullable ObjectId from, ObjectId to, int side) throws IOException {
        try (TreeWalk files = new TreeWalk(store.repository(), walk.getObjectReader())) {
            if (from == null) {
                files.addTree(new EmptyTreeIterator());
            } else {
                files.addTree(walk.parseTree(from));
            }
            files.addTree(walk.parseTree(to));
            files.setFilter(TreeFilter.ANY_DIFF);
            while (files.next()) {
                if (files.getRawMode(side) == FileMode.TYPE_MISSING) {
                    continue;
                }
                Path path = place(files.getPathString(), to);
                if (side == AFTER) {
                    write(files, path);
                } else if (files.getRawMode(BEFORE) != FileMode.TYPE_TREE
                        || files.getRawMode(AFTER) != FileMode.TYPE_TREE) {
                    FileTree.delete(path);
                    continue;
                }
                if (files.isSubtree()) {
                    files.enterSubtree();
                }
            }
        }
    }

    /** Refuses names such as {@code ..}, and any way through a link. */
    private Path place(String name, ObjectId commit) {
        try {
            SystemReader.getInstance().checkPath(name);
        } catch (CorruptObjectException _) {
            throw unsafe(name, commit);
        }
        Path path = FileTree.resolve(folder, name).orElseThrow(() -> unsafe(name, commit));
        for (Path above = FileTree.folderOf(path); !above.equals(folder); above = FileTree.folderOf(above)) {
            if (Files.isSymbolicLink(above)) {
                throw unsafe(name, commit);
            }
        }
        return path;
    }

    private static Failure unsafe(String name, ObjectId commit) {
        return Failure.notRun(
                        "git-unsafe-path", "commit " + commit.name() + " has a file that cannot be written safely")
                .detail(name)
                .next("see what git fsck says");
    }

    private void write(TreeWalk files, Path path) throws IOException {
        if (files.isSubtree() && Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        // A build may have left something under this name.
        FileTree.delete(path);
        ObjectId id = files.getObjectId(AFTER);
        switch (files.getRawMode(AFTER) & FileMode.TYPE_MASK) {
            case FileMode.TYPE_TREE -> Files.createDirectory(path);
            case FileMode.TYPE_GITLINK -> writeSubmodule(files.getPathString(), id, Files.createDirectory(path));
            default -> writeBlob(id, files.getRawMode(AFTER), path);
        }
    }

    private void writeBlob(ObjectId id, int mode, Path path) throws IOException {
        try (InputStream content = store.content(id)) {
            if (FileMode.SYMLINK.equals(mode) && store.config().getBoolean("core", "symlinks", true)) {
                Files.createSymbolicLink(path, Path.of(new String(content.readAllBytes(), StandardCharsets.UTF_8)));
            } else {
                Files.copy(content, path);
            }
        }
        if (FileMode.EXECUTABLE_FILE.equals(mode)) {
            FileTree.makeExecutable(path);
        }
    }

    /** A submodule that is not checked out stays an empty folder, as in a clone. */
    private void writeSubmodule(String name, ObjectId commit, Path path) throws IOException {
        Optional<Store> submodule = store.submodule(name, commit);
        if (submodule.isPresent()) {
            new Export(submodule.get(), path).moveTo(commit);
        }
    }
}
