package dev.seedkit.bootstrap.embedding;

import dev.seedkit.core.files.ByteText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A file's bytes, one character each, without what makes no difference: a byte order mark, the CR of CRLF, and
 * newlines at the end.
 *
 * @param weight how many characters the {@code distinct} lines have, indentation aside
 */
record Content(String text, List<String> lines, Set<String> distinct, int weight) {

    static Content read(Path file) throws IOException {
        return of(ByteText.read(file));
    }

    static Content of(String raw) {
        String text = normalised(raw);
        List<String> lines = text.isEmpty() ? List.of() : Arrays.asList(text.split("\n", -1));
        Set<String> distinct = new HashSet<>(lines);
        return new Content(text, lines, distinct, weigh(distinct, distinct));
    }

    static String normalised(String raw) {
        int end = raw.length();
        while (end > 0 && (raw.charAt(end - 1) == '\n' || raw.charAt(end - 1) == '\r')) {
            end--;
        }
        return raw.substring(raw.startsWith(ByteText.BYTE_ORDER_MARK) ? ByteText.BYTE_ORDER_MARK.length() : 0, end)
                .replace("\r\n", "\n");
    }

    /** The weight of the lines that both have. */
    int shared(Content other) {
        return distinct.size() < other.distinct.size()
                ? weigh(distinct, other.distinct)
                : weigh(other.distinct, distinct);
    }

    /** From 0, for no line in common, to 1. */
    double likeness(Content other) {
        return 2.0 * shared(other) / Math.max(1, weight + other.weight);
    }

    /** Whether this could be an older copy of the shim, which may since have grown or shrunk a lot. */
    boolean resembles(Content shim) {
        int shared = shared(shim);
        return shared > 0 && (3L * shared >= shim.weight || (lines.size() > 2 && 2L * shared >= weight));
    }

    /** Even one line of C has a declaration's end, a directive or a comment. */
    boolean mayBeSource() {
        return lines.size() > 1 || text.chars().anyMatch(c -> ";}#/".indexOf(c) >= 0);
    }

    static int weigh(Set<String> lines, Set<String> within) {
        int weight = 0;
        for (String line : lines) {
            weight += within.contains(line) ? line.trim().length() : 0;
        }
        return weight;
    }
}
