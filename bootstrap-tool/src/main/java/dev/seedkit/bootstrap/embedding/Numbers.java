package dev.seedkit.bootstrap.embedding;

/** Integer literals of IR and C. */
final class Numbers {
    private Numbers() {}

    /** A decimal, hexadecimal or octal number; {@code otherwise} for any other word. */
    static int parse(String word, int otherwise) {
        if (word.isEmpty() || (word.charAt(0) != '-' && !Character.isDigit(word.charAt(0)))) {
            return otherwise;
        }
        try {
            return Integer.decode(word);
        } catch (NumberFormatException _) {
            return otherwise;
        }
    }
}
