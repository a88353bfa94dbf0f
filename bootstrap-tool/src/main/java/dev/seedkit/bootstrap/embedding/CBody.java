package dev.seedkit.bootstrap.embedding;

import dev.seedkit.bootstrap.seedtext.CLexer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows texts through one C function or initializer, to the calls, arrays and assignments that take them. */
final class CBody {
    private static final Set<String> BRANCHES = Set.of("if", "else", "for", "while", "do", "switch", "case", "goto");
    private static final int VALUE_CHARACTERS = 80;

    /** An open call or initializer, and the depth of brackets at which it opened. A call has its arguments so far. */
    private static final class Enclosure {
        final String carrier;
        final boolean call;
        final int depth;
        final List<Calls.Argument> arguments = new ArrayList<>();
        final StringBuilder value = new StringBuilder();
        /** What a call mentions after a text, such as a table after its file's name. */
        final List<Step> laterMentions = new ArrayList<>(0);

        boolean hasText;
        String maker = "";

        Enclosure(String carrier, boolean call, int depth) {
            this.carrier = carrier;
            this.call = call;
            this.depth = depth;
        }

        void endArgument() {
            if (!value.isEmpty()) {
                arguments.add(new Calls.Argument(null, value.toString(), maker));
            }
            value.setLength(0);
            maker = "";
        }
    }

    private final CSymbols symbols;
    private final CLexer lexer;
    private final List<Step> steps = new ArrayList<>();
    private final Deque<Enclosure> open = new ArrayDeque<>();
    /** The two tokens before this one. */
    private String previous = "";

    private String earlier = "";
    private boolean afterWord;
    private boolean argumentHasText;
    /** What the statement assigns to, with any index left out, and that index. */
    private final StringBuilder target = new StringBuilder();

    private int place = -1;
    private boolean assigns;
    /** The variable that the statement assigns to, if it is a plain one; else empty. */
    private String variable = "";
    /** For each variable, the step that last put a text into it. */
    private final Map<String, Integer> parked = new HashMap<>();
    /** For each variable, the function whose result it was last given. */
    private final Map<String, String> makers = new HashMap<>();

    CBody(CSymbols symbols, CLexer lexer) {
        this.symbols = symbols;
        this.lexer = lexer;
    }

    List<Step> steps(boolean initializer) {
        if (initializer) {
            open.push(new Enclosure("initializer", false, -1));
        }
        while (lexer.next() != CLexer.Kind.END) {
            String text = CSymbols.textAt(lexer);
            if (text == null && lexer.kind() == CLexer.Kind.WORD) {
                text = word();
            }
            if (lexer.kind() == CLexer.Kind.DIRECTIVE) {
                steps.add(Step.of(Step.Kind.BRANCH, "directive"));
            } else if (lexer.inDirective()) {
                continue;
            } else if (text != null) {
                take(text);
            } else {
                token();
            }
            earlier = previous;
            previous = text == null ? lexer.text() : "";
            afterWord = lexer.kind() == CLexer.Kind.WORD && !BRANCHES.contains(previous) && !lexer.is("return");
        }
        return steps;
    }

    /** The text that the word names, if it names one. */
    private @Nullable String word() {
        Enclosure inner = open.peek();
        if (inner != null
                && inner.call
                && parked.containsKey(lexer.text())
                && !lexer.following().is('[')) {
            // The assignment only parked the text for this call.
            int step = parked.remove(lexer.text());
            return steps.set(step, Step.of(Step.Kind.WORK, "store")).text();
        }
        List<Integer> named = symbols.named(lexer.text());
        String text = null;
        for (int symbol : named) {
            text = symbols.constant(symbol);
            if (text == null) {
                (inner != null && inner.hasText ? inner.laterMentions : steps).add(Step.mention(symbol));
            } else if (named.size() > 1) {
                steps.add(Step.text(text, "choice " + steps.size()));
                text = null;
            }
        }
        return text;
    }

    private void take(String text) {
        Enclosure inner = open.peek();
        if (inner != null && inner.call) {
            inner.value.setLength(0);
            inner.arguments.add(Calls.Argument.of(text));
            inner.hasText = true;
            argumentHasText = true;
        } else if (previous.equals("?") || (previous.equals(":") && inner == null) || (inner == null && !assigns)) {
            steps.add(Step.text(text, "choice " + steps.size()));
        } else if (inner != null) {
            steps.add(Step.text(text, inner.carrier));
        } else {
            if (!variable.isEmpty() && previous.equals("=")) {
                parked.put(variable, steps.size());
            }
            steps.add(Step.stored(text, target.toString(), place));
        }
    }

    private void token() {
        Enclosure inner = open.peek();
        boolean inList = inner != null && !inner.call;
        if (lexer.is('(') && afterWord) {
            open.push(new Enclosure(previous, true, lexer.depth()));
            argumentHasText = false;
        } else if (lexer.is('{')
                && !inList
                && (previous.equals("=") || (earlier.equals("]") && previous.equals(")")))) {
            open.push(new Enclosure("list " + lexer.start(), false, lexer.depth()));
        } else if (inner != null && lexer.closes() && lexer.depth() == inner.depth) {
            open.pop();
            if (inner.call) {
                inner.endArgument();
                Calls.add(inner.carrier, inner.arguments, steps);
                steps.addAll(inner.laterMentions);
                returned(inner);
            }
            argumentHasText = false;
        } else if (inner != null && inner.call) {
            argument(inner);
        } else if (lexer.is("NULL") || (inList && lexer.is("0") && lexer.depth() <= 1)) {
            steps.add(Step.of(Step.Kind.END, "end"));
        } else if (inList && lexer.is('}')) {
            steps.add(Step.of(Step.Kind.WORK, Integer.toString(lexer.depth())));
        } else if (inner == null) {
            statement();
        }
    }

    private void returned(Enclosure call) {
        Enclosure outer = open.peek();
        if (outer != null) {
            outer.maker = call.carrier;
        } else if (!variable.isEmpty()) {
            makers.put(variable, call.carrier);
        }
    }

    private void argument(Enclosure call) {
        if (lexer.is(',') && lexer.depth() == call.depth + 1) {
            call.endArgument();
            argumentHasText = false;
        } else if (!argumentHasText && call.value.length() < VALUE_CHARACTERS) {
            call.maker = makers.getOrDefault(lexer.text(), call.maker);
            call.value.append(lexer.kind() == CLexer.Kind.CHARACTER ? CSymbols.number(lexer) : lexer.text());
        }
    }

    private void statement() {
        if (lexer.is(';') || lexer.is('{') || lexer.is('}')) {
            target.setLength(0);
            place = -1;
            assigns = false;
            variable = "";
        } else if (BRANCHES.contains(lexer.text())) {
            steps.add(Step.of(Step.Kind.BRANCH, "branch"));
        } else if (lexer.is('=')) {
            variable = afterWord && !earlier.equals(".") && !earlier.equals(">") ? previous : "";
            parked.remove(variable);
            assigns = true;
        } else if (!assigns && previous.equals("[") && CSymbols.number(lexer) >= 0) {
            place = CSymbols.number(lexer);
        } else if (!assigns && target.length() < VALUE_CHARACTERS) {
            target.append(lexer.text());
        }
    }
}
