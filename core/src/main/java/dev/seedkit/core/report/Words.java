package dev.seedkit.core.report;

import java.time.Duration;
import java.util.Locale;

/** Values as they read in a message. */
public final class Words {
    private Words() {}

    /** {@code NOT_RUN} as {@code not-run}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** {@code NOT_RUN} as {@code not run}. */
    public static String spaced(Enum<?> constant) {
        return of(constant).replace('-', ' ');
    }

    /** The text, with spaces after it up to this many columns. */
    public static String padded(String text, int columns) {
        return text + " ".repeat(Math.max(0, columns - text.length()));
    }

    /** The first columns of the text, and dots if there is more. */
    public static String shortened(String text, int columns) {
        return text.length() > columns ? text.substring(0, columns) + "..." : text;
    }

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    public static String seconds(Duration duration) {
        long tenths = (duration.toMillis() + 50) / 100;
        return tenths / 10 + "." + tenths % 10 + " s";
    }

    /** The text with control characters spelled out, so that it cannot drive a terminal, and no half of a pair. */
    public static String printable(String text) {
        if (isPlainAscii(text)) {
            return text;
        }
        StringBuilder result = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            if (Character.isISOControl(c) && c != '\t') {
                result.append(String.format("\\x%02x", c));
            } else {
                // A line that was cut short may end inside a character, which no encoder takes.
                result.appendCodePoint(Character.getType(c) == Character.SURROGATE ? 0xfffd : c);
            }
        }
        return result.toString();
    }

    private static boolean isPlainAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~') {
                return false;
            }
        }
        return true;
    }
}
