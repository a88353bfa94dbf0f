package dev.seedkit.core.ir;

import dev.seedkit.core.ir.Entity.Kind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the entities in one window of a module. An entity runs until the next one starts, whatever the line breaks. */
final class EntityScanner {
    private static final int[] NO_MENTIONS = {};

    private final IrText text;
    private final int base;
    private final boolean lastWindow;
    private final Namespaces namespaces;
    private final IrLexer lexer;

    private int[] mentions = new int[256];
    private int mentionCount;
    private int[] openBrackets = new int[16];
    private @Nullable Namespace namespace;
    private int nameNumber;
    /** Set on meeting the window's edge: the entity must be read again from a later window. */
    private boolean cutOff;

    EntityScanner(IrText text, int from, int to, Namespaces namespaces) {
        this.text = text;
        this.base = from;
        this.lastWindow = to == text.length();
        this.namespaces = namespaces;
        this.lexer = new IrLexer(text.copy(from, to));
    }

    /** The next entity, or null when the window holds no more whole ones. */
    @Nullable
    Entity next() throws MalformedIrException {
        if (lexer.end() == 0) {
            checked(lexer.next());
        }
        if (cutOff || lexer.token() == Token.END) {
            return null;
        }
        Entity entity = new Entity();
        entity.start = base + lexer.start();
        mentionCount = 0;
        namespace = null;
        int localsBefore = lexer.localsSkipped();
        if (!startsEntity() && !cutOff) {
            throw malformed(lexer.start(), "expected a definition or a declaration, found " + excerpt());
        }
        EntityHead head = new EntityHead(entity, lexer);
        if (lexer.token() != Token.WORD) {
            takeName();
        }
        scanRest(entity, head);
        if (cutOff) {
            return null;
        }
        if (!head.isComplete()) {
            throw malformed(entity.start - base, "this definition is incomplete; the text may be cut short");
        }
        entity.size = lexer.localsSkipped() - localsBefore + mentionCount / 2;
        return entity;
    }

    /** The last entity's mentions of symbols, in pairs: twice the name's number, plus one for a call; the offset. */
    int[] mentions() {
        return mentionCount == 0 ? NO_MENTIONS : Arrays.copyOf(mentions, mentionCount);
    }

    /** Where the last entity's name belongs, if it has one. */
    @Nullable
    Namespace namespace() {
        return namespace;
    }

    int nameNumber() {
        return nameNumber;
    }

    private void scanRest(Entity entity, EntityHead head) throws MalformedIrException {
        entity.end = base + lexer.end();
        while (checked(lexer.next()) != Token.END && !startsEntity() && !cutOff) {
            Token token = lexer.token();
            if (head.isClosed()) {
                throw malformed(lexer.start(), "expected a definition or a declaration, found " + excerpt());
            }
            head.accept(lexer, base);
            boolean names = entity.kind == Kind.FUNCTION
                    ? token == Token.GLOBAL
                    : entity.kind == Kind.ATTRIBUTE_GROUP && token == Token.ATTRIBUTE_GROUP;
            if (names && namespace == null) {
                takeName();
            } else if (token == Token.OPEN) {
                scanGroup(entity);
            } else if (token == Token.CLOSE) {
                throw malformed(lexer.start(), excerpt() + " closes nothing");
            } else {
                note(entity, token);
            }
            entity.end = base + lexer.end();
        }
    }

    private void takeName() {
        namespace = namespaces.of(lexer.token());
        if (namespace != null) {
            nameNumber = namespace.intern(lexer, base + lexer.start());
        }
    }

    private void scanGroup(Entity entity) throws MalformedIrException {
        int depth = 0;
        Token token = Token.OPEN;
        while (token != Token.END) {
            if (token == Token.OPEN) {
                open(depth++);
            } else if (token == Token.CLOSE) {
                close(openBrackets[--depth]);
                if (depth == 0) {
                    return;
                }
            } else {
                note(entity, token);
            }
            // Every operand starts with its type, except in blockaddress(@function, %block).
            entity.hasBlockAddress |= lexer.is('(') && lexer.peek() == '@';
            token = checked(lexer.nextLandmark());
        }
        if (!cutOff) {
            throw malformed(openBrackets[0], "a bracket opened here is never closed; the text may be cut short");
        }
    }

    private void open(int depth) throws MalformedIrException {
        if (lexer.is('<') && lexer.peek() == '<') {
            throw malformed(lexer.start(), "found a merge conflict marker");
        }
        if (depth == openBrackets.length) {
            openBrackets = Arrays.copyOf(openBrackets, depth * 2);
        }
        openBrackets[depth] = lexer.start();
    }

    private void close(int opening) throws MalformedIrException {
        char bracket = (char) lexer.source()[opening];
        if (!lexer.is((char) (bracket == '(' ? ')' : bracket + 2))) {
            throw malformed(
                    lexer.start(),
                    excerpt() + " does not close the '" + bracket + "' on line " + text.lineAt(base + opening));
        }
    }

    private void note(Entity entity, Token token) {
        switch (token) {
            case GLOBAL -> {
                if (mentionCount == mentions.length) {
                    mentions = Arrays.copyOf(mentions, mentionCount * 2);
                }
                int offset = base + lexer.start();
                mentions[mentionCount++] =
                        namespaces.symbols.intern(lexer, offset) << 1 | (lexer.peek() == '(' ? 1 : 0);
                mentions[mentionCount++] = offset;
            }
            case METADATA_NODE -> namespaces.metadata.intern(lexer, base + lexer.start());
            case BYTES -> entity.hasBytes = true;
            case STRING, LABEL -> entity.hasString = true;
            default -> {}
        }
    }

    private boolean startsEntity() {
        Token token = lexer.token();
        int following = lexer.peek();
        cutOff |= following < 0 && !lastWindow;
        if (token == Token.WORD) {
            return EntityHead.isKeyword(lexer) || (following == '=' && lexer.source()[lexer.start()] == '^');
        }
        return following == '='
                && token != Token.ATTRIBUTE_GROUP
                && (token == Token.METADATA_NAME || namespaces.of(token) != null);
    }

    /** Rejects an invalid token, and gives {@link Token#END} for one that the window's edge may have cut. */
    private Token checked(Token token) throws MalformedIrException {
        if (!lastWindow && lexer.end() == lexer.source().length) {
            cutOff = true;
            return Token.END;
        }
        if (token == Token.INVALID) {
            throw malformed(
                    lexer.start(),
                    lexer.end() - lexer.start() > 1 || lexer.is('"')
                            ? "a string opened here is never closed; the text may be cut short"
                            : String.format("the byte 0x%02X is not LLVM IR text", lexer.source()[lexer.start()]));
        }
        return token;
    }

    private String excerpt() {
        if (lexer.is('<') && lexer.peek() == '<') {
            return "a merge conflict marker";
        }
        String token = lexer.text().lines().findFirst().orElse("");
        return "'" + token.substring(0, Math.min(token.length(), 40)) + "'";
    }

    private MalformedIrException malformed(int windowOffset, String reason) {
        return new MalformedIrException(text.lineAt(base + windowOffset), reason);
    }
}
