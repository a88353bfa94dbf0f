package dev.seedkit.bootstrap.embedding;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Cuts one holder's texts into copies. Texts belong together when one carrier takes them with the same work between
 * each two; a file's name, another receiver or the end of a list parts them.
 */
final class Splitter {
    private static final double WHOLE_SHIM = 0.5;

    /** Totals over the steps so far. The difference of two describes the gap between two texts. */
    private record Tally(int steps, int hash, int ends, int branches, int names) {
        Tally minus(Tally other) {
            return new Tally(
                    steps - other.steps,
                    hash - other.hash,
                    ends - other.ends,
                    branches - other.branches,
                    names - other.names);
        }
    }

    private final Holder holder;
    private final List<Shim> shims;
    private final List<Step> steps;
    private final Tally[] tallies;
    private final List<Copy> copies = new ArrayList<>();
    private final Map<Integer, String> names = new HashMap<>();

    Splitter(Holder holder, List<Shim> shims, Sieve sieve) {
        this.holder = holder;
        this.shims = shims;
        steps = holder.steps();
        tallies = new Tally[steps.size() + 1];
        Tally tally = new Tally(0, 0, 0, 0, 0);
        tallies[0] = tally;
        Map<String, List<Integer>> lanes = new LinkedHashMap<>();
        String lastName = "";
        String lastText = "";
        for (int at = 0; at < steps.size(); at++) {
            Step step = steps.get(at);
            boolean text = step.kind() == Step.Kind.TEXT;
            String name = text ? sieve.fileName(step.text()) : null;
            boolean newName = false;
            if (name != null && !isChunk(lastText, step.text())) {
                names.put(at, name);
                newName = !name.equals(lastName);
                lastName = name;
            } else if (text) {
                lanes.putIfAbsent(step.carrier(), new ArrayList<>(1));
                Objects.requireNonNull(lanes.get(step.carrier())).add(at);
                lastText = step.text();
            }
            tally = step.kind() == Step.Kind.MENTION
                    ? tally
                    : new Tally(
                            tally.steps + 1,
                            tally.hash + (text ? 1 : step.carrier().hashCode()),
                            tally.ends + (step.kind() == Step.Kind.END ? 1 : 0),
                            tally.branches + (step.kind() == Step.Kind.BRANCH ? 1 : 0),
                            tally.names + (newName ? 1 : 0));
            tallies[at + 1] = tally;
        }
        for (List<Integer> lane : lanes.values()) {
            split(lane);
        }
    }

    List<Copy> copies() {
        return copies;
    }

    /** The names of files, by their place among the holder's steps. */
    Map<Integer, String> names() {
        return names;
    }

    /** A chunk or a line can look like a name; then it follows the text before it in some shim. */
    private boolean isChunk(String before, String text) {
        for (Shim shim : shims) {
            boolean follows =
                    shim.text().contains(before.concat(text)) || shim.text().contains(String.join("\n", before, text));
            if (follows && before.length() > 1) {
                return true;
            }
        }
        return false;
    }

    private void split(List<Integer> lane) {
        List<String> texts = inOrder(lane);
        Tally usual = null;
        boolean keepsReceiver = false;
        for (int i = 1; i < lane.size(); i++) {
            Tally gap = gap(lane, i);
            if (gap.names == 0 && !startsChain(lane, i)) {
                usual = usual == null || gap.steps < usual.steps ? gap : usual;
                keepsReceiver |= sameReceiver(lane, i) && !receiver(lane, i).isEmpty();
            }
        }
        boolean chunks = Copy.areChunks(texts);
        Copy open = null;
        int from = 0;
        for (int i = 1; i <= lane.size(); i++) {
            boolean ends = i == lane.size() || usual == null;
            if (startsChain(lane, i)) {
                // An empty text that lines are added to may or may not be the first of them.
                if (!texts.get(i - 1).isEmpty() || chunks) {
                    continue;
                }
            } else if (usual != null && !ends) {
                Tally gap = gap(lane, i);
                ends = gap.names > 0
                        || gap.ends > usual.ends
                        || (keepsReceiver && changesReceiver(lane, i))
                        || (gap.branches > 0 && (isWholeShim(texts.get(i - 1)) || isWholeShim(texts.get(i))));
                if (!ends && gap.steps == usual.steps && gap.hash == usual.hash) {
                    continue;
                }
            }
            boolean inlined = (usual != null && usual.branches > 0)
                    || steps.get(lane.getFirst()).carrier().startsWith("llvm.mem");
            Copy copy = add(lane.subList(from, i), texts.subList(from, i), inlined);
            if (open != null && copy != null) {
                open.neighbours.add(copy);
                copy.neighbours.add(open);
            }
            open = ends ? null : copy;
            from = i;
        }
    }

    /** In {@code add(add(first, second), third)}, one call takes two texts and each later call takes one. */
    private boolean startsChain(List<Integer> lane, int i) {
        return i + 1 < lane.size()
                && gap(lane, i).steps == 0
                && gap(lane, i + 1).names == 0
                && receiver(lane, i - 1).isEmpty()
                && receiver(lane, i).isEmpty()
                && !receiver(lane, i + 1).isEmpty();
    }

    /** Adds one copy and returns it, unless the texts are a list of whole shims. */
    private @Nullable Copy add(List<Integer> positions, List<String> texts, boolean inlined) {
        Deque<String> pieces = new ArrayDeque<>();
        for (int i = 0; i < texts.size(); i++) {
            if (steps.get(positions.get(i)).inFront()) {
                pieces.addFirst(texts.get(i));
            } else {
                pieces.addLast(texts.get(i));
            }
        }
        Copy copy = new Copy(holder, positions.getFirst(), List.copyOf(pieces), inlined);
        Set<String> files = new HashSet<>();
        boolean all = true;
        for (String text : texts) {
            files.add(wholeFile(text));
            all = all && isShim(Content.normalised(text));
        }
        files.remove("");
        if (texts.size() == 1 || (files.size() < 2 && !all) || isShim(copy.text())) {
            copies.add(copy);
            return copy;
        }
        for (int i = 0; i < texts.size(); i++) {
            copies.add(new Copy(holder, positions.get(i), texts.subList(i, i + 1), false));
        }
        return null;
    }

    private boolean isShim(String text) {
        for (Shim shim : shims) {
            if (shim.text().equals(text)) {
                return true;
            }
        }
        return false;
    }

    private boolean isWholeShim(String text) {
        return !wholeFile(text).isEmpty() && isShim(Content.normalised(text));
    }

    /** The path of the shim that a text of several lines is most like, now or in the past; else empty. */
    private String wholeFile(String text) {
        if (Content.normalised(text).indexOf('\n') < 0) {
            return "";
        }
        Content content = Content.of(text);
        String path = "";
        double best = WHOLE_SHIM;
        for (Shim shim : shims) {
            double likeness = content.likeness(shim.content());
            path = likeness > best ? shim.path() : path;
            best = Math.max(best, likeness);
        }
        return path;
    }

    /** Stores to known and different places of an array take effect in the order of those places. */
    private List<String> inOrder(List<Integer> lane) {
        List<String> written = new ArrayList<>();
        Map<Integer, String> placed = new TreeMap<>();
        for (int at : lane) {
            Step step = steps.get(at);
            written.add(step.text());
            if (step.number() >= 0) {
                placed.put(step.number(), step.text());
            }
        }
        return placed.size() == lane.size() ? new ArrayList<>(placed.values()) : written;
    }

    private Tally gap(List<Integer> lane, int i) {
        return tallies[lane.get(i)].minus(tallies[lane.get(i - 1) + 1]);
    }

    /** A chain of calls starts with one that has only texts, and so no receiver. */
    private boolean changesReceiver(List<Integer> lane, int i) {
        return !sameReceiver(lane, i) && !receiver(lane, i - 1).isEmpty();
    }

    private boolean sameReceiver(List<Integer> lane, int i) {
        return receiver(lane, i).equals(receiver(lane, i - 1));
    }

    private String receiver(List<Integer> lane, int i) {
        return steps.get(lane.get(i)).receiver();
    }
}
