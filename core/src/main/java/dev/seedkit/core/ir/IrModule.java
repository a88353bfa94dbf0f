package dev.seedkit.core.ir;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The index of a module: its top-level entities and the symbols each mentions. Reading checks the structure (brackets,
 * strings, every symbol defined once), not the instructions. Safe to share between threads.
 */
public final class IrModule {
    private final IrText text;
    private final List<Entity> entities;
    private final Namespaces namespaces;

    IrModule(IrText text, List<Entity> entities, Namespaces namespaces) {
        this.text = text;
        this.entities = entities;
        this.namespaces = namespaces;
    }

    /** A large file is mapped, so it must not be rewritten in place while the module is in use. */
    public static IrModule read(Path file) throws IOException, MalformedIrException {
        return new Indexer(IrText.of(file), Indexer.WINDOW).index();
    }

    public static IrModule parse(byte[] text) throws MalformedIrException {
        return new Indexer(new IrText(ByteBuffer.wrap(text)), Indexer.WINDOW).index();
    }

    /** In the order written. */
    public List<Entity> entities() {
        return entities;
    }

    /** The function, variable or alias called {@code name}, which has no {@code @}. */
    public Optional<Entity> symbol(String name) {
        byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
        return Optional.ofNullable(namespaces.symbols.find(bytes, 0, bytes.length));
    }

    /** The symbol, type, comdat, attribute group or metadata node that the lexer's token names, if any. */
    public @Nullable Entity resolve(IrLexer lexer) {
        Namespace namespace = namespaces.of(lexer.token());
        return namespace == null ? null : namespace.find(lexer.source(), lexer.start() + 1, lexer.end());
    }

    /** The type whose name, without the {@code %}, is written at {@code text[from, to)}, if any. */
    public @Nullable Entity type(byte[] text, int from, int to) {
        return namespaces.types.find(text, from, to);
    }

    public Optional<String> targetTriple() {
        String triple = null;
        for (Entity entity : entities) {
            if (entity.kind() == Entity.Kind.TARGET && entity.name().equals("triple")) {
                triple = new String(contents(entity, Token.STRING).getFirst(), StandardCharsets.UTF_8);
            }
        }
        return Optional.ofNullable(triple);
    }

    /** The decoded content of each {@code c"text"} in the entity, with any final NUL. */
    public List<byte[]> byteStrings(Entity entity) {
        return contents(entity, Token.BYTES);
    }

    private List<byte[]> contents(Entity entity, Token kind) {
        List<byte[]> contents = new ArrayList<>();
        for (IrLexer lexer = lexer(entity); lexer.token() != Token.END; lexer.next()) {
            if (lexer.token() == kind) {
                contents.add(lexer.decoded());
            }
        }
        return contents;
    }

    /** A lexer on the entity's first token. Its offsets count from {@link Entity#start}. */
    public IrLexer lexer(Entity entity) {
        return lexer(entity.start(), entity.end());
    }

    /** A lexer on the first token between two file offsets. Its own offsets count from {@code from}. */
    public IrLexer lexer(int from, int to) {
        IrLexer lexer = new IrLexer(bytes(from, to));
        lexer.next();
        return lexer;
    }

    /** A copy of the file's bytes between two offsets. */
    public byte[] bytes(int from, int to) {
        return text.copy(from, to);
    }

    public int length() {
        return text.length();
    }

    /** The line of a file offset, from 1. It counts from the start each time, so keep it for messages. */
    public int lineAt(int offset) {
        return text.lineAt(offset);
    }
}
