package dev.seedkit.bootstrap.embedding;

/**
 * Tells which pointers lead from one node of a list to the next: those between structs of one type, and those from a
 * struct with one text to a struct that nothing else points to.
 */
final class Links {
    private static final int MOST_FIELDS = 8;

    private final Symbols symbols;
    private final int[] timesMentioned;

    Links(Symbols symbols) {
        this.symbols = symbols;
        timesMentioned = new int[symbols.count()];
        for (int symbol = 0; symbol < timesMentioned.length; symbol++) {
            for (int target : symbols.mentions(symbol)) {
                timesMentioned[target]++;
            }
        }
    }

    boolean isLink(int symbol, int target) {
        return target != symbol && (symbols.areStructsOfOneType(symbol, target) || leadsOn(symbol, target));
    }

    /** A node has at most one text beside its link, and the last node lies deeper than that text. */
    private boolean leadsOn(int symbol, int target) {
        if (symbols.mentions(symbol).length > MOST_FIELDS || !isStruct(symbol) || !isUnsharedStruct(target)) {
            return false;
        }
        int texts = 0;
        for (int other : symbols.mentions(symbol)) {
            boolean rival = other != target && (symbols.constant(other) != null || isUnsharedStruct(other));
            if (rival && (++texts > 1 || depth(other) >= depth(target))) {
                return false;
            }
        }
        return symbols.constant(symbol) == null;
    }

    private boolean isUnsharedStruct(int symbol) {
        return timesMentioned[symbol] == 1 && isStruct(symbol);
    }

    private boolean isStruct(int symbol) {
        return symbols.areStructsOfOneType(symbol, symbol);
    }

    /** How many pointers lead from a symbol to the one string that it stands for. */
    private int depth(int symbol) {
        if (symbols.constant(symbol) == null) {
            return Integer.MAX_VALUE;
        }
        return symbols.mentions(symbol).length == 0 ? 0 : 1 + depth(symbols.mentions(symbol)[0]);
    }
}
