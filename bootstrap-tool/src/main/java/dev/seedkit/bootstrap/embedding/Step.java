package dev.seedkit.bootstrap.embedding;

/**
 * One thing that a function or an initializer does, as far as it bears on the order of texts.
 *
 * @param carrier what takes a text (a callee, an array), or what kind of step this is
 * @param receiver the other operands of a call, which say where its text goes
 * @param number the place in its array that a text is stored to, or the symbol that is mentioned; else -1
 * @param inFront whether the text goes before those that its carrier took earlier, as in {@code cons(text, rest)}
 */
record Step(Kind kind, String text, String carrier, String receiver, int number, boolean inFront) {
    enum Kind {
        TEXT,
        /** Work that may or may not separate two texts. */
        WORK,
        BRANCH,
        /** What ends any list of texts: a null, the end of an array, a closed file. */
        END,
        MENTION
    }

    static Step text(String text, String carrier) {
        return new Step(Kind.TEXT, text, carrier, "", -1, false);
    }

    static Step stored(String text, String array, int place) {
        return new Step(Kind.TEXT, text, "store ".concat(array), "", place, false);
    }

    static Step of(Kind kind, String what) {
        return new Step(kind, "", what, "", -1, false);
    }

    static Step mention(int symbol) {
        return new Step(Kind.MENTION, "", "mention", "", symbol, false);
    }
}
