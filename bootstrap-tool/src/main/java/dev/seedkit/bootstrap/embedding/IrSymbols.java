package dev.seedkit.bootstrap.embedding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.seedkit.core.ir.Entity;
import dev.seedkit.core.ir.IrLexer;
import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.Reference;
import dev.seedkit.core.ir.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The symbols of a seed in LLVM IR, numbered as the module's entities. */
final class IrSymbols implements Symbols {
    private static final int[] NONE = {};

    private final IrModule module;
    private final int[][] mentions;
    private final Map<Integer, String> structTypes = new HashMap<>();

    IrSymbols(IrModule module) {
        this.module = module;
        mentions = new int[module.entities().size()][];
        for (Entity entity : module.entities()) {
            List<Reference> references = entity.references();
            int[] targets = references.isEmpty() ? NONE : new int[references.size()];
            for (int i = 0; i < targets.length; i++) {
                targets[i] = references.get(i).target().index();
            }
            mentions[entity.index()] = targets;
        }
    }

    @Override
    public int count() {
        return mentions.length;
    }

    @Override
    public @Nullable String constant(int symbol) {
        // A string object points to its bytes, and a variable may point to the object.
        int target = symbol;
        for (int hops = 0; hops < 2 && isVariable(target) && mentions[target].length == 1; hops++) {
            if (!texts(target).isEmpty()) {
                return null;
            }
            target = mentions[target][0];
        }
        if (!isVariable(target) || mentions[target].length > 0) {
            return null;
        }
        List<String> texts = texts(target);
        return texts.size() == 1 ? texts.getFirst() : texts.isEmpty() && isEmptyString(target) ? "" : null;
    }

    /** One byte, or none, is all the room that the empty string takes. */
    private boolean isEmptyString(int symbol) {
        boolean bytes = false;
        for (IrLexer lexer = module.lexer(entity(symbol)); lexer.token() != Token.END; lexer.next()) {
            if (lexer.is('[') && lexer.next() == Token.WORD && !lexer.is("i8")) {
                boolean tiny = lexer.is("0") || lexer.is("1");
                lexer.next();
                lexer.next();
                if (!tiny || !lexer.is("i8")) {
                    return false;
                }
                bytes = true;
            }
        }
        return bytes;
    }

    @Override
    public List<String> literals(int symbol) {
        return isVariable(symbol) ? texts(symbol) : List.of();
    }

    private List<String> texts(int symbol) {
        // Most variables have just one quoted text, and their types need not be read.
        byte[] source = module.bytes(entity(symbol).start(), entity(symbol).end());
        String written = new String(source, ISO_8859_1);
        int opening = written.indexOf('"');
        if (entity(symbol).isStringConstant() && written.indexOf('"', opening + 1) == written.lastIndexOf('"')) {
            IrLexer lexer = new IrLexer(source);
            lexer.seek(opening - 1);
            return List.of(Objects.requireNonNull(textAt(lexer)));
        }
        List<String> texts = new ArrayList<>(1);
        for (IrLexer lexer = module.lexer(entity(symbol)); lexer.token() != Token.END; lexer.next()) {
            String text = textAt(lexer);
            if (text != null) {
                texts.add(text);
            }
        }
        return List.copyOf(texts);
    }

    /** Reads {@code c"text"} or {@code [i8 116, i8 101]}, and leaves the lexer on its last token. */
    private static @Nullable String textAt(IrLexer lexer) {
        if (lexer.token() == Token.BYTES) {
            return Symbols.withoutFinalNuls(new String(lexer.decoded(), ISO_8859_1));
        }
        if (!lexer.is('[') || lexer.peek() != 'i') {
            return null;
        }
        int opening = lexer.start();
        StringBuilder text = new StringBuilder();
        while (lexer.next() == Token.WORD && lexer.is("i8") && lexer.next() == Token.WORD) {
            text.append((char) (Numbers.parse(lexer.text(), 0) & 0xff));
            if (lexer.next() == Token.CLOSE) {
                return Symbols.withoutFinalNuls(text.toString());
            }
        }
        lexer.seek(opening);
        return null;
    }

    @Override
    public int[] mentions(int symbol) {
        return mentions[symbol];
    }

    @Override
    public boolean areStructsOfOneType(int symbol, int other) {
        return isVariable(symbol)
                && isVariable(other)
                && !structType(other).isEmpty()
                && structType(other).equals(structType(symbol));
    }

    /** A variable's type without the lengths of arrays in it, or nothing if it is no struct. */
    private String structType(int symbol) {
        String known = structTypes.get(symbol);
        if (known != null) {
            return known;
        }
        IrLexer lexer = module.lexer(entity(symbol));
        while (lexer.token() != Token.END && !lexer.is("global") && !lexer.is("constant")) {
            lexer.next();
        }
        StringBuilder type = new StringBuilder();
        if (lexer.next() == Token.LOCAL) {
            type.append(lexer.text());
        } else if (lexer.is('{') || lexer.is('<')) {
            int opening = lexer.start();
            lexer.skipGroup();
            int closing = lexer.start();
            for (lexer.seek(opening); lexer.start() < closing; lexer.next()) {
                type.append(lexer.peek() == 'x' ? "" : lexer.text());
            }
        }
        structTypes.put(symbol, type.toString());
        return type.toString();
    }

    @Override
    public boolean isEntry(int symbol) {
        String name = entity(symbol).name();
        return name.equals("main") || name.equals("llvm.global_ctors");
    }

    @Override
    public boolean isExported(int symbol) {
        Entity entity = entity(symbol);
        return entity.isDefinition() && !entity.linkage().isLocal();
    }

    @Override
    public List<Step> steps(int symbol) {
        Entity entity = entity(symbol);
        return entity.hasBody() ? new IrBody(module, this, entity).steps() : initializer(entity);
    }

    private List<Step> initializer(Entity variable) {
        List<Step> steps = new ArrayList<>();
        int depth = 0;
        for (IrLexer lexer = module.lexer(variable); lexer.token() != Token.END; lexer.next()) {
            String text = textAt(lexer);
            Entity target = lexer.token() == Token.GLOBAL ? module.resolve(lexer) : null;
            if (target != null && !target.equals(variable)) {
                text = constant(target.index());
                if (text == null) {
                    steps.add(Step.mention(target.index()));
                }
            }
            if (lexer.is('[') && Character.isDigit(lexer.peek())) {
                text = zeroedRow(lexer) ? "" : null;
            } else if (lexer.is('{')) {
                depth++;
            } else if (lexer.is('}') && lexer.peek() != '{' && lexer.peek() != '*') {
                steps.add(Step.of(Step.Kind.WORK, Integer.toString(--depth)));
            } else if (lexer.is('}')) {
                depth--;
            } else if (text == null && (lexer.is(']') || lexer.is("null") || lexer.is("zeroinitializer"))) {
                steps.add(Step.of(Step.Kind.END, "end"));
            }
            if (text != null) {
                steps.add(Step.text(text, "initializer"));
            }
        }
        return steps;
    }

    /** Passes over an array's type, and over its value too if that is bytes that are all zero. */
    private static boolean zeroedRow(IrLexer lexer) {
        int opening = lexer.start();
        lexer.next();
        lexer.next();
        lexer.next();
        boolean bytes = lexer.is("i8") && lexer.peek() == ']';
        lexer.seek(opening);
        lexer.skipGroup();
        return bytes && lexer.peek() == 'z' && lexer.next() == Token.WORD;
    }

    private boolean isVariable(int symbol) {
        return entity(symbol).kind() == Entity.Kind.VARIABLE && !entity(symbol).isDeclaration();
    }

    private Entity entity(int symbol) {
        return module.entities().get(symbol);
    }
}
