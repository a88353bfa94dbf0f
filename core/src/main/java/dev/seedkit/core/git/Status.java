package dev.seedkit.core.git;

import dev.seedkit.core.failure.Failure;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.errors.CorruptObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.IndexDiff;
import org.eclipse.jgit.submodule.SubmoduleWalk;
import org.eclipse.jgit.submodule.SubmoduleWalk.IgnoreSubmoduleMode;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.util.StringUtils;

/** The paths that {@code git status --porcelain} lists. */
final class Status {
    private Status() {}

    static List<String> dirtyFiles(Store store) throws IOException {
        return dirtyFiles(store, true);
    }

    private static List<String> dirtyFiles(Store store, boolean untrackedMayCount) throws IOException {
        String shown = Objects.requireNonNullElse(store.config().getString("status", null, "showUntrackedFiles"), "");
        boolean untrackedCount = untrackedMayCount && !Boolean.FALSE.equals(StringUtils.toBooleanOrNull(shown));
        DirCache index = readIndex(store);
        IndexDiff diff = new IndexDiff(store.repository(), Constants.HEAD, new FileTreeIterator(store.repository()));
        IndexOversights oversights = new IndexOversights(store);
        diff.setFilter(oversights);
        // JGit then compares only a submodule's commit. Inside one it would use no filter, and overlook conflicts.
        diff.setIgnoreSubmoduleMode(IgnoreSubmoduleMode.DIRTY);
        diff.diff();
        Set<String> dirty = new TreeSet<>(diff.getModified());
        applySubmodules(store, index, untrackedCount, dirty);
        List.of(diff.getAdded(), diff.getChanged(), diff.getRemoved(), diff.getConflicting(), oversights.changed())
                .forEach(dirty::addAll);
        for (String path : diff.getMissing()) {
            DirCacheEntry entry = index.getEntry(path);
            if (entry == null) {
                throw notUtf8(path);
            }
            // The empty folder of a submodule that is not checked out.
            boolean unpopulated = FileMode.GITLINK.equals(entry.getRawMode())
                    && Files.isDirectory(store.workTree().resolve(path));
            if (!unpopulated) {
                dirty.add(path);
            }
        }
        if (untrackedCount) {
            dirty.addAll(untracked(store, index, diff.getUntracked(), shown.equalsIgnoreCase("all")));
        }
        return List.copyOf(dirty);
    }

    /** Adds the submodules that have changes inside, and drops those that git is told to ignore. */
    private static void applySubmodules(Store store, DirCache index, boolean untrackedCount, Set<String> modified)
            throws IOException {
        try (SubmoduleWalk walk = new SubmoduleWalk(store.repository())) {
            walk.setTree(new DirCacheIterator(index));
            while (walk.next()) {
                Path folder = walk.getDirectory().toPath();
                if (!GitRepository.isTop(folder)) {
                    continue;
                }
                IgnoreSubmoduleMode ignored = walk.getModulesIgnore();
                if (ignored == IgnoreSubmoduleMode.ALL) {
                    modified.remove(walk.getPath());
                } else if (ignored != IgnoreSubmoduleMode.DIRTY
                        && isDirty(folder, untrackedCount && ignored != IgnoreSubmoduleMode.UNTRACKED)) {
                    modified.add(walk.getPath());
                }
            }
        } catch (ConfigInvalidException e) {
            throw Store.unreadable(store.workTree(), e);
        }
    }

    private static boolean isDirty(Path submodule, boolean untrackedCount) throws IOException {
        try (Store store = Store.open(submodule)) {
            return !store.read(_ -> dirtyFiles(store, untrackedCount)).isEmpty();
        }
    }

    private static List<String> untracked(Store store, DirCache index, Set<String> paths, boolean eachFile)
            throws IOException {
        List<String> names = new ArrayList<>();
        for (String path : paths) {
            BasicFileAttributes file;
            try {
                file = Files.readAttributes(
                        store.workTree().resolve(path), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            } catch (NoSuchFileException e) {
                if (path.contains("\uFFFD")) {
                    throw notUtf8(path);
                }
                throw e;
            }
            // A folder here is another repository.
            String name = file.isDirectory() ? path + "/" : path;
            name = eachFile ? name : outermostUntracked(index, name);
            boolean replacesFile = name.endsWith("/") && index.findEntry(name.substring(0, name.length() - 1)) >= 0;
            if (!file.isOther() && !replacesFile) {
                names.add(name);
            }
        }
        return names;
    }

    /** Git names a folder that holds nothing tracked, instead of its files. */
    private static String outermostUntracked(DirCache index, String path) {
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            String folder = path.substring(0, slash + 1);
            int next = -index.findEntry(folder) - 1;
            if (next == index.getEntryCount()
                    || !index.getEntry(next).getPathString().startsWith(folder)) {
                return folder;
            }
        }
        return path;
    }

    /** Java cannot open a file of such a name. */
    private static Failure notUtf8(String path) {
        return Failure.notRun("git-unsupported", "Seedkit cannot compare a file whose name is not UTF-8")
                .detail(path)
                .next("rename it");
    }

    private static DirCache readIndex(Store store) throws IOException {
        try {
            return store.repository().readDirCache();
        } catch (CorruptObjectException | EOFException e) {
            // A sparse index has entries for folders, and a split one has entries without a name.
            throw Failure.notRun("git-unsupported", "Seedkit cannot read git's index: it is sparse, split or damaged")
                    .detail(store.workTree() + ": " + e.getMessage())
                    .next("git sparse-checkout reapply --no-sparse-index, or git update-index --no-split-index");
        }
    }
}
