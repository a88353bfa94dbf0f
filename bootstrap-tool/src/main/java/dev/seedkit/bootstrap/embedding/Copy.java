package dev.seedkit.bootstrap.embedding;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Texts that the seed uses in a row: perhaps one shim, as one constant, as chunks or as lines. */
final class Copy {
    /** The side of a copy on which its name stands. */
    enum Side {
        BEFORE,
        AFTER
    }

    final Holder holder;
    /** Where its first text stands among the holder's steps. */
    final int position;

    final List<String> pieces;
    /** Whether code was inlined between its texts, where an optimiser may turn a short one into a number. */
    final boolean inlined;

    final Content content;
    /** The copies next to it in the same carrier, where nothing shows that one ends and the other starts. */
    final List<Copy> neighbours = new ArrayList<>(0);

    private final boolean chunks;
    private final Set<String> before = new TreeSet<>();
    private final Set<String> after = new TreeSet<>();

    Copy(Holder holder, int position, List<String> pieces, boolean inlined) {
        this.holder = holder;
        this.position = position;
        this.pieces = pieces;
        this.inlined = inlined;
        // The seed alone decides the joint. Trying both would pass a shim in which two lines were joined.
        chunks = areChunks(pieces);
        content = Content.of(String.join(chunks ? "" : "\n", pieces));
    }

    static boolean areChunks(List<String> pieces) {
        for (String piece : pieces) {
            if (piece.indexOf('\n') >= 0) {
                return true;
            }
        }
        return false;
    }

    String text() {
        return content.text();
    }

    /** The text if the pieces are joined in the less likely way. */
    String otherwiseJoined() {
        return Content.normalised(String.join(chunks ? "\n" : "", pieces));
    }

    /** The text if the pieces are taken from the last to the first. */
    String backwards() {
        return joined(pieces.reversed());
    }

    String withoutFirstPiece() {
        return joined(pieces.subList(1, pieces.size()));
    }

    private static String joined(List<String> pieces) {
        return Content.normalised(String.join(areChunks(pieces) ? "" : "\n", pieces));
    }

    /** What takes its texts: a function, an array. */
    String carrier() {
        return holder.steps().get(position).carrier();
    }

    Set<String> names(Side side) {
        return side == Side.BEFORE ? before : after;
    }

    boolean isNamedFor(Shim shim, Side side) {
        for (String name : names(side)) {
            if (shim.goesBy(name)) {
                return true;
            }
        }
        return false;
    }

    /** Positive if this is more surely in use than the other. */
    int compareReach(Copy other) {
        return holder.reach().compareTo(other.holder.reach());
    }
}
