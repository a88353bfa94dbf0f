package dev.seedkit.bootstrap.embedding;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions and variables of a seed, by number. Texts have one character for each byte, and no final NUL. */
interface Symbols {
    int count();

    /** The text that the symbol stands for, if it is one string, bare or wrapped. */
    @Nullable
    String constant(int symbol);

    /** The texts written inside a symbol that is not one string. */
    List<String> literals(int symbol);

    int[] mentions(int symbol);

    boolean areStructsOfOneType(int symbol, int other);

    boolean isEntry(int symbol);

    boolean isExported(int symbol);

    List<Step> steps(int symbol);

    static String withoutFinalNuls(String text) {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == 0) {
            end--;
        }
        return text.substring(0, end);
    }
}
