package dev.seedkit.core.git;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.TreeWalk;

/** What a commit has under a name, and the repository that holds it. {@code type} is one of {@link FileMode}'s. */
record Entry(Store store, ObjectId id, int type) {
    /** Also looks inside the submodules that are checked out, at the commit that they were pinned to. */
    static Optional<Entry> find(Store store, RevWalk walk, ObjectId commit, String name) throws IOException {
        try (TreeWalk found = TreeWalk.forPath(walk.getObjectReader(), name, walk.parseTree(commit))) {
            if (found != null) {
                return Optional.of(new Entry(store, found.getObjectId(0), found.getRawMode(0) & FileMode.TYPE_MASK));
            }
        }
        for (int slash = name.indexOf('/', 1); slash > 0; slash = name.indexOf('/', slash + 1)) {
            String folder = name.substring(0, slash);
            String rest = name.substring(slash + 1);
            try (TreeWalk found = TreeWalk.forPath(walk.getObjectReader(), folder, walk.parseTree(commit))) {
                if (found != null && FileMode.GITLINK.equals(found.getRawMode(0))) {
                    ObjectId pinned = found.getObjectId(0);
                    Store submodule = store.submodule(folder, pinned).orElse(null);
                    return submodule == null
                            ? Optional.empty()
                            : submodule.read(inner -> find(submodule, inner, pinned, rest));
                }
            }
        }
        return Optional.empty();
    }

    InputStream content() throws IOException {
        return store.read(_ -> store.content(id));
    }

    long size() throws IOException {
        return store.read(walk -> walk.getObjectReader().getObjectSize(id, Constants.OBJ_BLOB));
    }
}
