package dev.seedkit.bootstrap.embedding;

import dev.seedkit.core.ir.Entity;
import dev.seedkit.core.ir.IrLexer;
import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.Token;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Follows texts through one IR function, to the calls and stores that take them. */
final class IrBody {
    private static final Set<String> CALL_PREFIXES = Set.of("tail", "musttail", "notail");
    private static final Set<String> BRANCHES = Set.of("br", "switch", "indirectbr", "to");

    /** An operand: the texts that it stands for, or the value that it derives from and how far into that it points. */
    private static final class Value {
        List<String> texts = List.of();
        String root = "";
        int place;
        int number = -1;
        /** The function that returned it, if that is known. */
        String maker = "";
    }

    /** A step that put a text into a slot, and where in the slot. */
    private record Spill(int step, int place) {}

    private final IrModule module;
    private final IrSymbols symbols;
    private final List<Step> steps = new ArrayList<>();
    private final Map<String, Value> locals = new HashMap<>();
    private final Set<String> slots = new HashSet<>();
    /** For each slot, the step that last put a text into it. */
    private final Map<String, Spill> spills = new HashMap<>();
    /** For each slot, the maker of what was last put into it. */
    private final Map<String, String> makers = new HashMap<>();
    /** The steps that only parked a text in a slot, from which it was loaded again. */
    private final BitSet reloaded = new BitSet();

    /** What the present call mentions after a text, such as a table after its file's name. */
    private final List<Step> laterMentions = new ArrayList<>();

    private IrLexer lexer;
    private String callee = "";

    IrBody(IrModule module, IrSymbols symbols, Entity function) {
        this.module = module;
        this.symbols = symbols;
        lexer = module.lexer(function.bodyStart() + 1, function.end() - 1);
    }

    List<Step> steps() {
        for (IrLexer block : IrBlocks.inOrder(lexer)) {
            lexer = block;
            while (lexer.token() != Token.END) {
                instruction();
            }
        }
        for (int at = reloaded.nextSetBit(0); at >= 0; at = reloaded.nextSetBit(at + 1)) {
            steps.set(at, Step.of(Step.Kind.WORK, "store"));
        }
        return steps;
    }

    private void instruction() {
        String result = "";
        if (lexer.token() == Token.LOCAL && lexer.peek() == '=') {
            result = lexer.text();
            lexer.next();
            lexer.next();
        }
        if (CALL_PREFIXES.contains(lexer.text())) {
            lexer.next();
        }
        String opcode = lexer.text();
        boolean call = opcode.equals("call") || opcode.equals("invoke");
        lexer.next();
        List<Value> operands = operands(call);
        if (call) {
            call(result, operands);
        } else if (opcode.equals("store") && operands.size() > 1) {
            store(operands.get(0), operands.get(1));
        } else if (opcode.equals("ret")) {
            addAlternatives(operands);
        } else if (BRANCHES.contains(opcode)) {
            steps.add(Step.of(Step.Kind.BRANCH, "branch"));
        } else if (opcode.equals("alloca")) {
            slots.add(result);
        } else if (!result.isEmpty()) {
            derive(result, opcode, operands);
        }
    }

    /** Reads to the end of the instruction. A call's operands are its arguments. */
    private List<Value> operands(boolean call) {
        List<Value> operands = new ArrayList<>();
        Value operand = new Value();
        int depth = 0;
        int listDepth = call ? -1 : 0;
        boolean afterText = false;
        callee = "";
        for (; lexer.token() != Token.END && (depth > 0 || !lexer.startsLine()); lexer.next()) {
            Token token = lexer.token();
            boolean named = token == Token.GLOBAL || token == Token.LOCAL;
            if (token == Token.OPEN) {
                depth++;
            } else if (token == Token.CLOSE) {
                listDepth = call && depth == listDepth ? -1 : listDepth;
                depth--;
            } else if (call && named && depth == 0 && lexer.peek() == '(') {
                callee = token == Token.GLOBAL ? lexer.text().substring(1) : "a pointer";
                mentionCallee();
                listDepth = 1;
                operands.clear();
                operand = new Value();
            } else if (depth == listDepth && lexer.is(',')) {
                afterText |= !operand.texts.isEmpty();
                operands.add(operand);
                operand = new Value();
            } else if (named) {
                absorb(operand, call && afterText ? laterMentions : steps);
            } else if (token == Token.WORD && depth == listDepth) {
                operand.number = Numbers.parse(lexer.text(), -1);
                operand.root = lexer.is("null") ? "null" : operand.root;
            }
        }
        operands.add(operand);
        return operands;
    }

    private void mentionCallee() {
        Entity target = lexer.token() == Token.GLOBAL ? module.resolve(lexer) : null;
        if (target != null) {
            steps.add(Step.mention(target.index()));
        }
    }

    private void absorb(Value operand, List<Step> mentions) {
        String name = lexer.text();
        Entity target = module.resolve(lexer);
        Value local = locals.get(name);
        List<String> texts = local == null ? List.of() : local.texts;
        if (lexer.token() == Token.GLOBAL && target != null) {
            String text = symbols.constant(target.index());
            if (text == null) {
                mentions.add(Step.mention(target.index()));
            } else {
                texts = List.of(text);
            }
        } else if (target != null && local == null && !slots.contains(name)) {
            return; // A type.
        }
        if (!texts.isEmpty()) {
            operand.texts = new ArrayList<>(operand.texts);
            operand.texts.addAll(texts);
        }
        operand.root = local == null ? name : local.root;
        operand.place = local == null ? 0 : local.place;
        operand.maker = local == null ? "" : local.maker;
    }

    private void call(String result, List<Value> operands) {
        List<Calls.Argument> arguments = new ArrayList<>();
        boolean takesText = false;
        for (Value operand : operands) {
            if (operand.texts.isEmpty()) {
                String value = operand.root.isEmpty() && operand.number >= 0
                        ? Integer.toString(operand.number)
                        : operand.place == 0 ? operand.root : operand.root + operand.place;
                arguments.add(new Calls.Argument(null, value, operand.maker));
            }
            for (String text : operand.texts) {
                arguments.add(Calls.Argument.of(text));
                takesText = true;
            }
        }
        Calls.add(callee, arguments, steps);
        steps.addAll(laterMentions);
        laterMentions.clear();
        if (!result.isEmpty() && !callee.equals("fopen")) {
            // In `b = append(a, text)`, b continues a.
            Value returned = new Value();
            String receiver = takesText ? Calls.receiver(arguments) : "";
            returned.root = receiver.isEmpty() ? result : receiver;
            returned.maker = callee;
            locals.put(result, returned);
        }
    }

    private void store(Value value, Value address) {
        Spill spill = spills.get(address.root);
        // A length may be stored beside the text. A second text or a null makes the slot an array.
        boolean listed = !value.texts.isEmpty() || value.root.equals("null");
        if (spill != null && (listed || spill.place == address.place)) {
            spills.remove(address.root);
        }
        makers.put(address.root, value.maker);
        if (value.texts.isEmpty()) {
            steps.add(Step.of(value.root.equals("null") ? Step.Kind.END : Step.Kind.WORK, "store"));
        } else if (slots.contains(address.root)) {
            spills.put(address.root, new Spill(steps.size(), address.place));
        }
        for (String text : value.texts) {
            steps.add(Step.stored(text, address.root, value.texts.size() == 1 ? address.place : -1));
        }
    }

    /** An address, a cast, a load or a choice. */
    private void derive(String result, String opcode, List<Value> operands) {
        if (opcode.equals("phi") || opcode.equals("select")) {
            addAlternatives(operands);
            return;
        }
        Value derived = new Value();
        for (Value operand : operands) {
            if (derived.root.isEmpty() || (derived.texts.isEmpty() && !operand.texts.isEmpty())) {
                derived.texts = operand.texts;
                derived.root = operand.root;
                derived.place = operand.place;
                derived.maker = operand.maker;
            } else if (operand.number > 0 && (opcode.equals("getelementptr") || opcode.equals("add"))) {
                derived.place += operand.number;
            }
        }
        if (opcode.equals("load")) {
            Spill spill = spills.get(derived.root);
            if (spill != null && spill.place == derived.place) {
                derived.texts = List.of(steps.get(spill.step).text());
                reloaded.set(spill.step);
            }
            derived.maker = makers.getOrDefault(derived.root, "");
            // A long chain of loads starts afresh, which keeps names short.
            derived.root = derived.root.startsWith("**") ? result : "*" + derived.root + derived.place;
            derived.place = 0;
        }
        locals.put(result, derived);
    }

    private void addAlternatives(List<Value> operands) {
        for (Value operand : operands) {
            for (String text : operand.texts) {
                steps.add(Step.text(text, "choice ".concat(Integer.toString(steps.size()))));
            }
        }
    }
}
