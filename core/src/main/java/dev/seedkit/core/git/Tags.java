package dev.seedkit.core.git;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevSort;
import org.eclipse.jgit.revwalk.RevWalk;
import org.jspecify.annotations.Nullable;

/** The commits that have tags, and those that lie between them. */
public final class Tags {
    private final Store store;

    /** The subjects of the commits after a tag, or of all if there is no such tag. Newest first, without merges. */
    public record Changes(Optional<String> previousTag, List<String> subjects) {}

    Tags(Store store) {
        this.store = store;
    }

    /** What led to the commit since the nearest earlier tag that {@code counts}. */
    public Changes changesUpTo(Commit commit, Predicate<String> counts) throws IOException {
        Map<ObjectId, String> earlier = new HashMap<>();
        byCommit()
                .forEach((id, names) ->
                        names.stream().filter(counts).findFirst().ifPresent(name -> earlier.put(id, name)));
        earlier.remove(commit.objectId());
        return store.read(walk -> {
            RevCommit start = walk.parseCommit(commit.objectId());
            RevCommit previous = nearest(walk, start, earlier.keySet());
            if (previous == null && store.isShallow()) {
                throw GitRepository.shallow("the previous tag");
            }
            return new Changes(
                    Optional.ofNullable(previous).map(earlier::get),
                    between(walk, previous, start).stream()
                            .filter(change -> change.getParentCount() < 2)
                            .map(RevCommit::getShortMessage)
                            .toList());
        });
    }

    /** Goes by date, because a walk in topological order reads the whole history before its first step. */
    private static @Nullable RevCommit nearest(RevWalk walk, RevCommit start, Set<ObjectId> tagged) throws IOException {
        walk.markStart(start);
        for (RevCommit newest = walk.next(); newest != null; newest = walk.next()) {
            if (tagged.contains(newest)) {
                // A clock that was behind makes a later tag look older.
                for (RevCommit later : between(walk, newest, start)) {
                    if (tagged.contains(later) && walk.isMergedInto(newest, later)) {
                        return later;
                    }
                }
                return newest;
            }
        }
        return null;
    }

    private static List<RevCommit> between(RevWalk walk, @Nullable RevCommit excluded, RevCommit newest)
            throws IOException {
        walk.reset();
        walk.sort(RevSort.TOPO);
        walk.markStart(newest);
        if (excluded != null) {
            walk.markUninteresting(excluded);
        }
        List<RevCommit> commits = new ArrayList<>();
        for (RevCommit next = walk.next(); next != null; next = walk.next()) {
            commits.add(next);
        }
        return commits;
    }

    Map<ObjectId, List<String>> byCommit() throws IOException {
        return store.read(_ -> {
            Map<ObjectId, List<String>> tags = new HashMap<>();
            var refs = store.repository().getRefDatabase();
            for (Ref tag : refs.getRefsByPrefix(Constants.R_TAGS)) {
                ObjectId peeled = refs.peel(tag).getPeeledObjectId();
                tags.computeIfAbsent(peeled == null ? tag.getObjectId() : peeled, _ -> new ArrayList<>())
                        .add(tag.getName().substring(Constants.R_TAGS.length()));
            }
            tags.values().forEach(names -> names.sort(null));
            return tags;
        });
    }
}
