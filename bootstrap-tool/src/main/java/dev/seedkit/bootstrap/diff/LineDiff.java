package dev.seedkit.bootstrap.diff;

import com.github.difflib.algorithm.Change;
import com.github.difflib.algorithm.DiffAlgorithmListener;
import com.github.difflib.algorithm.myers.MyersDiff;
import dev.seedkit.bootstrap.seed.LfText;
import dev.seedkit.core.report.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The lines that differ between two texts of any size.
 *
 * @param exact false if so many lines moved that some are counted which did not change
 * @param shown the first few removed lines, then the first few added ones
 */
public record LineDiff(int removed, int added, boolean exact, List<Line> shown) {
    private static final int SHOWN_LINES = 20;
    private static final int SHOWN_COLUMNS = 200;
    /** The shortest edit takes time in proportion to its length times the input's, so its search is cut off. */
    private static final long MOST_STEPS = 200_000_000;

    private static final int MOST_EDITS = 2000;

    /** A line of the old text if it was removed, else of the new one. */
    public record Line(boolean added, int number, String text) {}

    private static final class TooManyEdits extends RuntimeException {}

    static LineDiff of(Path before, Path after) throws IOException {
        long[] old = hashes(before);
        long[] now = hashes(after);
        int start = Arrays.mismatch(old, now);
        if (start < 0) {
            return new LineDiff(0, 0, true, List.of());
        }
        int end = 0;
        while (end < Math.min(old.length, now.length) - start
                && old[old.length - 1 - end] == now[now.length - 1 - end]) {
            end++;
        }
        Side left = new Side(Arrays.copyOfRange(old, start, old.length - end));
        Side right = new Side(Arrays.copyOfRange(now, start, now.length - end));
        left.markAbsentFrom(right);
        right.markAbsentFrom(left);
        boolean exact = alignRest(left, right);
        List<Line> shown = new ArrayList<>(first(before, start, left.changed, false));
        shown.addAll(first(after, start, right.changed, true));
        return new LineDiff(left.changed.cardinality(), right.changed.cardinality(), exact, shown);
    }

    String summary() {
        return (exact ? "" : "at most ") + Words.count(removed, "line") + " removed, " + added + " added";
    }

    List<String> details() {
        List<String> details = new ArrayList<>();
        shown.forEach(line -> details.add((line.added ? "+ " : "- ") + line.number + ": " + line.text));
        int hidden = removed + added - shown.size();
        if (hidden > 0) {
            details.add("and " + Words.count(hidden, "more line"));
        }
        return details;
    }

    /** One text's lines between the common start and end. */
    private static final class Side {
        final long[] lines;
        final BitSet changed = new BitSet();

        Side(long[] lines) {
            this.lines = lines;
        }

        /** A line that the other text lacks has changed, and need not be aligned. */
        void markAbsentFrom(Side other) {
            long[] sorted = other.lines.clone();
            Arrays.sort(sorted);
            for (int i = 0; i < lines.length; i++) {
                changed.set(i, Arrays.binarySearch(sorted, lines[i]) < 0);
            }
        }

        int[] unmarked() {
            return IntStream.range(0, lines.length).filter(i -> !changed.get(i)).toArray();
        }

        List<Long> at(int[] indexes) {
            return Arrays.stream(indexes).mapToObj(i -> lines[i]).toList();
        }

        void mark(int[] indexes, int from, int to) {
            Arrays.stream(indexes, from, to).forEach(changed::set);
        }
    }

    private static boolean alignRest(Side left, Side right) {
        int[] old = left.unmarked();
        int[] now = right.unmarked();
        long mostEdits = Math.min(MOST_EDITS, MOST_STEPS / (old.length + now.length + 1));
        try {
            for (Change change : new MyersDiff<Long>().computeDiff(left.at(old), right.at(now), stopAfter(mostEdits))) {
                left.mark(old, change.startOriginal, change.endOriginal);
                right.mark(now, change.startRevised, change.endRevised);
            }
            return true;
        } catch (TooManyEdits _) {
            left.mark(old, 0, old.length);
            right.mark(now, 0, now.length);
            return false;
        }
    }

    private static DiffAlgorithmListener stopAfter(long edits) {
        return new DiffAlgorithmListener() {
            @Override
            public void diffStart() {}

            @Override
            public void diffStep(int value, int max) {
                if (value > edits) {
                    throw new TooManyEdits();
                }
            }

            @Override
            public void diffEnd() {}
        };
    }

    /** FNV-1a, at 64 bits. */
    private static long[] hashes(Path file) throws IOException {
        LongStream.Builder hashes = LongStream.builder();
        try (LfText text = new LfText(file)) {
            for (String line; !(line = text.nextLine()).isEmpty(); ) {
                long hash = 0xcbf29ce484222325L;
                for (int i = 0; i < line.length(); i++) {
                    hash = (hash ^ line.charAt(i)) * 0x100000001b3L;
                }
                hashes.add(hash);
            }
        }
        return hashes.build().toArray();
    }

    private static List<Line> first(Path file, int start, BitSet changed, boolean added) throws IOException {
        List<Line> lines = new ArrayList<>();
        try (LfText text = new LfText(file)) {
            for (int i = 0; i < start + changed.length() && lines.size() < SHOWN_LINES; i++) {
                String line = text.nextLine();
                if (i >= start && changed.get(i - start)) {
                    lines.add(new Line(added, i + 1, Words.shortened(LfText.decode(line), SHOWN_COLUMNS)));
                }
            }
        }
        return lines;
    }
}
