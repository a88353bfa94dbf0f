package dev.seedkit.bootstrap.embedding;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The ways in which a seed could hold a shim's current text although no copy equals it. */
final class Doubts {
    static final String OPEN_END = "nothing shows where its copy ends and the text next to it starts";
    static final String SCATTERED = "its text lies in several places, and their order cannot be read";

    /** An optimiser turns a text of up to this many bytes into a number. */
    private static final int REGISTER_BYTES = 16;

    private static final int TELLING_LENGTH = 24;
    private static final int FEWEST_SHUFFLED_LINES = 8;
    /** With fewer, a small edit may reverse them all. */
    private static final int FEWEST_REVERSED_PIECES = 4;

    private final Shim shim;
    private final List<String> lines;
    private final List<Copy> copies;
    private final Collection<Copy> proved;

    /** {@code copies} are those that equal no shim, and {@code proved} those that other shims have taken. */
    Doubts(Shim shim, List<Copy> copies, Collection<Copy> proved) {
        this.proved = proved;
        this.shim = shim;
        this.copies = copies;
        lines = shim.content().lines();
    }

    /** Why the copy may not be the whole story, or null. {@code sharing} are the other shims that it is nearest to. */
    @Nullable
    String about(Copy copy, List<Shim> sharing, Set<String> explained, boolean named) {
        if (copy.otherwiseJoined().equals(shim.text())) {
            return "nothing shows whether a newline stands between its constants";
        }
        if (copy.backwards().equals(shim.text())
                && (copy.pieces.size() >= FEWEST_REVERSED_PIECES || !othersRunForwards())) {
            return "its constants are used from the last to the first, and nothing shows that they are turned round";
        }
        if (sharing.stream().anyMatch(other -> holdsBoth(copy, other))
                || (!named && isOneOfItsPieces(copy))
                || followsALabel(copy)) {
            return OPEN_END;
        }
        if (isPool(copy)
                || (copy.pieces.size() == 1 && copy.content.lines().size() == 1 && hasAllLinesElsewhere())
                || copies.stream().anyMatch(other -> !explained.contains(other.text()) && continues(copy, other))) {
            return SCATTERED;
        }
        boolean lostShortLines = copy.inlined
                && copy.content.lines().size() < lines.size()
                && longLines(copy.content.lines()).equals(longLines(lines));
        return lostShortLines ? "an optimiser may have turned its short lines into code" : null;
    }

    private boolean othersRunForwards() {
        return proved.stream().anyMatch(other -> !other.backwards().equals(other.text()));
    }

    /** Where the nodes of a list differ in type, the first may be no node but a record with a label. */
    private boolean followsALabel(Copy copy) {
        return copy.carrier().equals(LinkedLists.OF_UNLIKE_NODES)
                && copy.withoutFirstPiece().equals(shim.text());
    }

    /** As in a tree of lines, each node of which looks like a copy. */
    private boolean hasAllLinesElsewhere() {
        Set<String> pieces = pieces();
        return lines.size() > 2
                && 4L * Content.weigh(shim.content().distinct(), pieces)
                        >= 3L * shim.content().weight();
    }

    private boolean holdsBoth(Copy copy, Shim other) {
        return 4L * copy.content.shared(other.content()) >= 3L * other.content().weight()
                && 4L * copy.text().length()
                        >= 3L * (shim.text().length() + other.text().length());
    }

    private boolean isOneOfItsPieces(Copy copy) {
        return lines.size() > 1 && copy.pieces.stream().map(Content::normalised).anyMatch(shim.text()::equals);
    }

    /** A table of lines that something else puts in order has each line once, or has them in no order at all. */
    private boolean isPool(Copy copy) {
        List<String> pooled = copy.content.lines();
        if (shim.content().weight() != copy.content.shared(shim.content())) {
            return false;
        }
        boolean eachOnce = pooled.size() == copy.content.distinct().size();
        Set<List<String>> pairs = pairs(lines);
        int all = pairs.size();
        pairs.retainAll(pairs(pooled));
        return (eachOnce && lines.size() > pooled.size() + 1)
                || (all >= FEWEST_SHUFFLED_LINES && 2 * pairs.size() < all);
    }

    private static Set<List<String>> pairs(List<String> lines) {
        Set<List<String>> pairs = new HashSet<>();
        for (int i = 1; i < lines.size(); i++) {
            pairs.add(List.of(lines.get(i - 1), lines.get(i)));
        }
        return pairs;
    }

    private boolean continues(Copy copy, Copy other) {
        String text = other.text();
        if (text.isBlank() || other.compareReach(copy) < 0 || !shim.text().contains(text)) {
            return false;
        }
        boolean together = other.holder.symbol() == copy.holder.symbol();
        String joined = shim.text().replace("\n", "");
        String own = copy.text().replace("\n", "");
        String flat = text.replace("\n", "");
        boolean adjoins = joined.contains(own + flat) || joined.contains(flat + own);
        boolean telling = text.length() >= TELLING_LENGTH || text.indexOf('\n') >= 0;
        return (together && adjoins) || (telling && !copy.text().contains(text));
    }

    private static List<String> longLines(List<String> lines) {
        return lines.stream().filter(line -> line.length() > REGISTER_BYTES).toList();
    }

    /** Whether half of the shim is in the seed, in whatever pieces. */
    boolean isScattered() {
        Set<String> pieces = pieces();
        long chunked = pieces.stream()
                .filter(piece -> piece.length() > 2 && shim.text().contains(piece))
                .mapToLong(String::length)
                .sum();
        return 2 * chunked > shim.content().weight() || hasAllLinesElsewhere();
    }

    /** Whatever the order, a shim that is kept a line to a constant is stale if one of its lines is nowhere. */
    ShimFinding settle(String reason) {
        Set<String> pieces = pieces();
        int present = Content.weigh(shim.content().distinct(), pieces);
        if (4L * present >= 3L * shim.content().weight()) {
            for (int i = 0; i < lines.size(); i++) {
                String line = lines.get(i);
                if (line.length() > REGISTER_BYTES && !pieces.contains(line) && !isPartOfPieces(line, pieces)) {
                    return new ShimFinding.LacksLine(shim, i);
                }
            }
        }
        return new ShimFinding.Ambiguous(shim, reason);
    }

    /** A long line may be cut in two, and short ones may share a constant. */
    private boolean isPartOfPieces(String line, Set<String> pieces) {
        return pieces.stream()
                .anyMatch(piece -> piece.contains(line)
                        || (line.startsWith(piece) && pieces.contains(line.substring(piece.length()))));
    }

    private Set<String> pieces() {
        return copies.stream()
                .flatMap(copy -> copy.pieces.stream())
                .map(Content::normalised)
                .collect(Collectors.toSet());
    }
}
