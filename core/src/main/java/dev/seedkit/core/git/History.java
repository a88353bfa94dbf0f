package dev.seedkit.core.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevSort;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;

/** Answers many small questions about commits from one cache. For one thread. */
public final class History {
    private static final int MOST_LINKS = 40;

    private final Store store;
    private final RevWalk cached;

    History(Store store) {
        this.store = store;
        cached = new RevWalk(store.repository());
    }

    public List<Commit> parents(Commit commit) throws IOException {
        return store.read(cached, walk -> {
            List<Commit> parents = new ArrayList<>();
            for (RevCommit parent : walk.parseCommit(commit.objectId()).getParents()) {
                parents.add(Commit.of(walk.parseCommit(parent)));
            }
            return parents;
        });
    }

    /** Whether the commit has parents that a shallow clone left out. */
    public boolean isCutOff(Commit commit) throws IOException {
        return store.read(
                cached,
                walk -> walk.getObjectReader().getShallowCommits().contains(commit.objectId())
                        && RevCommit.parse(walk.getObjectReader()
                                                .open(commit.objectId())
                                                .getBytes())
                                        .getParentCount()
                                > 0);
    }

    /** The commits that lead to {@code tips} and not to {@code excluded}, parents first. */
    public List<Commit> between(List<Commit> excluded, List<Commit> tips) throws IOException {
        return store.read(walk -> {
            walk.sort(RevSort.TOPO);
            walk.sort(RevSort.REVERSE, true);
            for (Commit tip : tips) {
                walk.markStart(walk.parseCommit(tip.objectId()));
            }
            for (Commit commit : excluded) {
                walk.markUninteresting(walk.parseCommit(commit.objectId()));
            }
            List<Commit> commits = new ArrayList<>();
            for (RevCommit next = walk.next(); next != null; next = walk.next()) {
                commits.add(Commit.of(next));
            }
            return commits;
        });
    }

    /** Git's hash of a file or folder in a commit; {@code .} is the top. */
    public Optional<String> hashOf(Commit commit, String name) throws IOException {
        return name.equals(".")
                ? Optional.of(store.read(
                        cached, walk -> walk.parseTree(commit.objectId()).name()))
                : entry(commit, name).map(found -> found.id().name());
    }

    /** The name that remains once the commit's symbolic links, to files or folders, are followed. */
    public String followLinks(Commit commit, String name) throws IOException {
        String path = name;
        int links = 0;
        for (int end = 0; end < path.length() && links < MOST_LINKS; ) {
            int slash = path.indexOf('/', end + 1);
            end = slash < 0 ? path.length() : slash;
            String start = path.substring(0, end);
            Entry found = entry(commit, start).orElse(null);
            if (found != null && found.type() == FileMode.TYPE_SYMLINK) {
                String target;
                try (InputStream content = found.content()) {
                    target = new String(content.readAllBytes(), UTF_8);
                }
                String followed = FilenameUtils.normalizeNoEndSeparator(
                        start.substring(0, start.lastIndexOf('/') + 1) + target + path.substring(end), true);
                if (target.startsWith("/") || followed == null || followed.isEmpty()) {
                    return path; // It leads out of the repository.
                }
                path = followed;
                end = 0;
                links++;
            }
        }
        return path;
    }

    /**
     * The file of the parent that became {@code name}, among those that the child removes: one with the same content,
     * else the same base name, else the same extension and about the same size. Git's own measure, shared lines, does
     * not suit generated files.
     */
    public Optional<String> formerName(Commit parent, Commit child, String name) throws IOException {
        Optional<Entry> content = entry(child, name);
        if (content.isEmpty()) {
            return Optional.empty();
        }
        String base = name.substring(name.lastIndexOf('/') + 1);
        String extension = base.substring(Math.max(0, base.lastIndexOf('.')));
        return store.read(cached, walk -> {
            try (TreeWalk files = new TreeWalk(walk.getObjectReader())) {
                files.reset(walk.parseTree(parent.objectId()), walk.parseTree(child.objectId()));
                files.setRecursive(true);
                files.setFilter(TreeFilter.ANY_DIFF);
                String best = null;
                double bestScore = 0.5;
                while (files.next()) {
                    if (files.getRawMode(1) != FileMode.TYPE_MISSING
                            || (files.getRawMode(0) & FileMode.TYPE_MASK) != FileMode.TYPE_FILE) {
                        continue;
                    }
                    double score = 0;
                    if (files.getObjectId(0).equals(content.get().id())) {
                        return Optional.of(files.getPathString());
                    } else if (files.getNameString().equals(base)) {
                        score = 2;
                    } else if (files.getNameString().endsWith(extension)) {
                        score = sizeRatio(new Entry(store, files.getObjectId(0), FileMode.TYPE_FILE), content.get());
                    }
                    if (score > bestScore) {
                        best = files.getPathString();
                        bestScore = score;
                    }
                }
                return Optional.ofNullable(best);
            }
        });
    }

    private Optional<Entry> entry(Commit commit, String name) throws IOException {
        return store.read(cached, walk -> Entry.find(store, walk, commit.objectId(), name));
    }

    private static double sizeRatio(Entry one, Entry other) throws IOException {
        double first = (double) one.size();
        double second = (double) other.size();
        return Math.min(first, second) / Math.max(first, second);
    }
}
