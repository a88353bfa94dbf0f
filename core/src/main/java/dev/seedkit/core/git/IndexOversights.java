package dev.seedkit.core.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashSet;
import java.util.Set;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.jspecify.annotations.Nullable;

/** Looks at each index entry before JGit's comparison does, for the kinds of change that git sees and JGit does not. */
final class IndexOversights extends TreeFilter {
    private static final int HEAD = 0;
    private static final int INDEX = 1;
    private static final int FILES = 2;

    private final Set<String> changed = new HashSet<>();
    private final boolean sparse;

    IndexOversights(Store store) throws IOException {
        Config config = store.worktreeConfig();
        sparse = config.getBoolean("core", "sparseCheckout", false)
                && !config.getBoolean("sparse", "expectFilesOutsideOfPatterns", false);
    }

    /** Changes to files that the index is told not to look at: staged, or written outside a sparse checkout. */
    Set<String> changed() {
        return changed;
    }

    @Override
    public boolean include(TreeWalk walk) throws IOException {
        // The walk for submodules uses the same filter, on the index alone.
        DirCacheIterator index = walk.getTreeCount() > FILES ? walk.getTree(INDEX, DirCacheIterator.class) : null;
        DirCacheEntry entry = index == null ? null : index.getDirCacheEntry();
        if (entry == null) {
            return true;
        }
        FileTreeIterator file = walk.getTree(FILES, FileTreeIterator.class);
        if (entry.isAssumeValid() || entry.isSkipWorkTree()) {
            boolean staged = !walk.idEqual(HEAD, INDEX) || walk.getRawMode(HEAD) != walk.getRawMode(INDEX);
            if (staged || (sparse && file != null && file.isModified(entry, true, walk.getObjectReader()))) {
                changed.add(walk.getPathString());
            }
        } else if (wasRewrittenInPlace(entry, file)) {
            // Only in memory: this makes JGit compare the content.
            entry.smudgeRacilyClean();
        }
        return true;
    }

    /** An edit may keep a file's size and modification time, but not its change time. */
    private static boolean wasRewrittenInPlace(DirCacheEntry entry, @Nullable FileTreeIterator file)
            throws IOException {
        if (file == null || file.getEntryLength() != entry.getLength()) {
            return false;
        }
        Path path = file.getEntryFile().toPath();
        return path.getFileSystem().supportedFileAttributeViews().contains("unix")
                && ((FileTime) Files.getAttribute(path, "unix:ctime", LinkOption.NOFOLLOW_LINKS)).toMillis()
                        != entry.getCreationTime();
    }

    @Override
    public boolean shouldBeRecursive() {
        return false;
    }

    @Override
    public TreeFilter clone() {
        return this;
    }
}
