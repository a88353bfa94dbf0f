package dev.seedkit.bootstrap.embedding;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells quickly which constants have to do with the shims, so that only the code around those is read. */
final class Sieve {
    private static final int GRAM = 4;
    private static final int PROBED_BYTES = 32;
    private static final int HASH_BITS = 22;

    private final List<Shim> shims;
    private final Set<String> lines = new HashSet<>();
    /** A hash of every four bytes in a row, which finds a chunk that holds no whole line. */
    private final long[] grams = new long[1 << (HASH_BITS - 6)];

    private int enough = 24;

    Sieve(List<Shim> shims) {
        this.shims = shims;
        for (Shim shim : shims) {
            String text = shim.text();
            enough = text.isEmpty() ? enough : Math.min(enough, 1 + text.length() / GRAM);
            admitLines(shim.content());
            for (int at = 0; at + GRAM <= text.length(); at++) {
                int hash = hash(text, at);
                grams[hash >> 6] |= 1L << hash;
            }
        }
    }

    /** Short lines match by chance, so they count only in a shim that has little else. */
    private void admitLines(Content shim) {
        long telling = 0;
        for (String line : shim.lines()) {
            if (line.trim().length() >= GRAM) {
                lines.add(line);
                telling += line.length();
            }
        }
        if (2 * telling < shim.text().length()) {
            lines.addAll(shim.distinct());
        }
    }

    /** How much of the shims the constant may be. A shim's name is {@link #enough} by itself. */
    int weigh(String constant) {
        String text = Content.normalised(constant);
        return isShimName(text) ? enough : startsLikeChunk(text) || hasShimLine(text) ? text.length() : 0;
    }

    /** The weight below which a function's texts are chance matches. */
    int enough() {
        return enough;
    }

    private boolean hasShimLine(String text) {
        for (int from = 0, to; from < text.length(); from = to + 1) {
            to = text.indexOf('\n', from);
            to = to < 0 ? text.length() : to;
            if (lines.contains(text.substring(from, to))) {
                return true;
            }
        }
        return false;
    }

    private boolean startsLikeChunk(String text) {
        for (int at = 0; at + GRAM <= Math.min(text.length(), PROBED_BYTES); at++) {
            int hash = hash(text, at);
            if ((grams[hash >> 6] & (1L << hash)) == 0) {
                return false;
            }
        }
        return text.length() >= 2 * GRAM;
    }

    private boolean isShimName(String text) {
        String name = fileName(text);
        if (name != null) {
            for (Shim shim : shims) {
                if (shim.goesBy(name)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The last part of the text, if all of it is the path of a file that could be a shim, now or in the past. */
    @Nullable
    String fileName(String text) {
        int length = text.length();
        if (length < 3 || text.charAt(length - 2) != '.' || "chsCHS".indexOf(text.charAt(length - 1)) < 0) {
            return null;
        }
        String name = text.substring(text.lastIndexOf('/') + 1);
        boolean plain = text.indexOf(' ') < 0 && text.indexOf('\n') < 0 && !text.startsWith("//");
        for (Shim shim : shims) {
            plain |= text.equals(shim.name());
        }
        return plain ? name : null;
    }

    private static int hash(String text, int at) {
        int packed = text.charAt(at) << 24 | text.charAt(at + 1) << 16 | text.charAt(at + 2) << 8 | text.charAt(at + 3);
        return (packed * 0x9E3779B1) >>> (32 - HASH_BITS);
    }
}
