package dev.seedkit.bootstrap.embedding;

import dev.seedkit.bootstrap.seedtext.CLexer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The top-level definitions and the macros of a seed in C. */
final class CSymbols implements Symbols {
    /**
     * {@code [from, to)} is what follows the name: a body, an initializer or a macro's replacement.
     *
     * @param type the last word of a variable's type; empty for a pointer, an array or anything else
     */
    private record Definition(String name, String type, boolean exported, boolean function, int from, int to) {}

    private static final int SHORTEST_BYTE_LIST = 4;

    private final byte[] text;
    private final List<Definition> definitions = new ArrayList<>();
    /** Branches of an {@code #if} may each define a name. */
    private final Map<String, List<Integer>> byName = new HashMap<>();

    private final int[][] mentions;

    CSymbols(byte[] text) {
        this.text = text;
        index();
        mentions = new int[definitions.size()][];
        for (int symbol = 0; symbol < mentions.length; symbol++) {
            IntStream.Builder targets = IntStream.builder();
            CLexer lexer = lexer(symbol);
            while (lexer.next() != CLexer.Kind.END) {
                if (lexer.kind() == CLexer.Kind.WORD) {
                    for (int target : named(lexer.text())) {
                        targets.add(target);
                    }
                }
            }
            mentions[symbol] = targets.build().toArray();
        }
    }

    private void index() {
        CLexer lexer = new CLexer(text);
        String name = "";
        String type = "";
        boolean laterDeclarator = false;
        boolean plain = true;
        boolean isStatic = false;
        boolean function = false;
        int from = -1;
        while (lexer.next() != CLexer.Kind.END) {
            if (lexer.kind() == CLexer.Kind.DIRECTIVE && lexer.is("define")) {
                macro(lexer.end());
            }
            if (lexer.inDirective() || lexer.depth() > 0) {
                continue;
            }
            if (from < 0 && lexer.kind() == CLexer.Kind.WORD) {
                isStatic |= lexer.is("static");
                if (!lexer.text().startsWith("__attr") && !lexer.is("const")) {
                    type = laterDeclarator ? type : name;
                    name = lexer.text();
                }
            } else if (from < 0 && (lexer.is('*') || lexer.is('['))) {
                plain = false;
            } else if (from < 0 && (lexer.is('=') || lexer.is('{'))) {
                function = lexer.is('{');
                from = lexer.end();
            } else if (lexer.is(';') || lexer.is(',') || (function && lexer.is('}'))) {
                if (from >= 0) {
                    define(new Definition(
                            name, plain && !function ? type : "", !isStatic, function, from, lexer.start()));
                }
                // A struct's body looks like a function's, and its declaration goes on.
                isStatic &= lexer.is(',') || (lexer.is('}') && !hasParameters(from));
                laterDeclarator = lexer.is(',');
                plain = true;
                function = false;
                from = -1;
            }
        }
    }

    private boolean hasParameters(int body) {
        int at = body - 2;
        while (at > 0 && Character.isWhitespace(text[at])) {
            at--;
        }
        return at > 0 && text[at] == ')';
    }

    private void macro(int from) {
        CLexer lexer = new CLexer(text, from, text.length);
        lexer.next();
        String name = lexer.text();
        int start = lexer.end();
        define(new Definition(name, "", false, false, start, lexer.lineEnd()));
    }

    private void define(Definition definition) {
        byName.computeIfAbsent(definition.name, _ -> new ArrayList<>(1)).add(definitions.size());
        definitions.add(definition);
    }

    List<Integer> named(String name) {
        return byName.getOrDefault(name, List.of());
    }

    @Override
    public int count() {
        return definitions.size();
    }

    @Override
    public @Nullable String constant(int symbol) {
        int target = symbol;
        for (int hops = 0; hops < 3 && !definitions.get(target).function; hops++) {
            if (mentions[target].length == 0) {
                List<String> literals = literals(target);
                return literals.size() == 1 ? literals.getFirst() : null;
            }
            for (int other : mentions[target]) {
                if (other != mentions[target][0]) {
                    return null;
                }
            }
            if (!literals(target).isEmpty()) {
                return null;
            }
            target = mentions[target][0];
        }
        return null;
    }

    @Override
    public List<String> literals(int symbol) {
        List<String> literals = new ArrayList<>(1);
        CLexer lexer = lexer(symbol);
        while (lexer.next() != CLexer.Kind.END) {
            String literal = textAt(lexer);
            if (literal != null) {
                literals.add(literal);
            }
        }
        return literals;
    }

    /** Reads strings in a row, or a list of bytes in braces, and leaves the lexer on the last token of either. */
    static @Nullable String textAt(CLexer lexer) {
        if (lexer.kind() == CLexer.Kind.STRING) {
            StringBuilder joined = new StringBuilder(lexer.decoded());
            while (lexer.following().kind() == CLexer.Kind.STRING) {
                lexer.next();
                joined.append(lexer.decoded());
            }
            return Symbols.withoutFinalNuls(joined.toString());
        }
        if (!lexer.is('{')) {
            return null;
        }
        StringBuilder bytes = new StringBuilder();
        CLexer ahead = lexer.following();
        for (; !ahead.is('}'); ahead.next()) {
            boolean negative = ahead.is('-');
            if (negative) {
                ahead.next();
            }
            int value = number(ahead);
            if (value >= 0 && value <= 0xff) {
                bytes.append((char) ((negative ? -value : value) & 0xff));
            } else if (!ahead.is(',')) {
                return null;
            }
        }
        if (bytes.length() < SHORTEST_BYTE_LIST) {
            return null;
        }
        while (lexer.start() < ahead.start()) {
            lexer.next();
        }
        return Symbols.withoutFinalNuls(bytes.toString());
    }

    /** The value of a number or a character, or -1. */
    static int number(CLexer lexer) {
        if (lexer.kind() == CLexer.Kind.CHARACTER) {
            return lexer.decoded().length() == 1 ? lexer.decoded().charAt(0) : -1;
        }
        return lexer.kind() == CLexer.Kind.WORD ? Numbers.parse(lexer.text(), -1) : -1;
    }

    @Override
    public int[] mentions(int symbol) {
        return mentions[symbol];
    }

    @Override
    public boolean areStructsOfOneType(int symbol, int other) {
        String type = definitions.get(symbol).type;
        return !type.isEmpty() && type.equals(definitions.get(other).type);
    }

    @Override
    public boolean isEntry(int symbol) {
        return definitions.get(symbol).name.equals("main");
    }

    @Override
    public boolean isExported(int symbol) {
        return definitions.get(symbol).exported;
    }

    @Override
    public List<Step> steps(int symbol) {
        return new CBody(this, lexer(symbol)).steps(!definitions.get(symbol).function);
    }

    private CLexer lexer(int symbol) {
        return new CLexer(text, definitions.get(symbol).from, definitions.get(symbol).to);
    }
}
