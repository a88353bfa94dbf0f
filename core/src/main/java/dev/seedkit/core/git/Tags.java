package dev.seedkit.core.git;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevSort;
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
        Map<ObjectId, List<String>> tags = byCommit();
        return store.read(walk -> {
            RevCommit start = walk.parseCommit(commit.objectId());
            walk.sort(RevSort.TOPO);
            walk.markStart(start);
            Optional<String> previous = Optional.empty();
            RevCommit tagged = null;
            while (previous.isEmpty() && (tagged = walk.next()) != null) {
                if (!tagged.equals(start)) {
                    previous = tags.getOrDefault(tagged, List.of()).stream()
                            .filter(counts)
                            .findFirst();
                }
            }
            if (tagged == null && store.isShallow()) {
                throw GitRepository.shallow("the previous tag");
            }
            return new Changes(previous, subjects(commit, tagged));
        });
    }

    private List<String> subjects(Commit newest, @Nullable ObjectId excluded) throws IOException {
        return store.read(walk -> {
            walk.sort(RevSort.TOPO);
            walk.markStart(walk.parseCommit(newest.objectId()));
            if (excluded != null) {
                walk.markUninteresting(walk.parseCommit(excluded));
            }
            List<String> subjects = new ArrayList<>();
            for (RevCommit next = walk.next(); next != null; next = walk.next()) {
                if (next.getParentCount() < 2) {
                    subjects.add(next.getShortMessage());
                }
            }
            return subjects;
        });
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
