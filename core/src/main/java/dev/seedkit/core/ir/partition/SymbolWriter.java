package dev.seedkit.core.ir.partition;

import dev.seedkit.core.ir.Entity;
import dev.seedkit.core.ir.IrLexer;
import dev.seedkit.core.ir.Linkage;
import dev.seedkit.core.ir.Token;
import dev.seedkit.core.ir.canonical.CanonicalWriter;

/** Writes a definition in one of three forms: for its own part, as a copy to inline, or as a declaration. */
final class SymbolWriter {
    /** LLVM assumes that a declared {@code malloc} or {@code atoi} behaves as the C library's does. */
    private static final String NOT_THE_LIBRARYS = " nobuiltin ";

    private final Plan plan;
    private final CanonicalWriter out;

    SymbolWriter(Plan plan, CanonicalWriter out) {
        this.plan = plan;
        this.out = out;
    }

    void define(Entity symbol) {
        Linkage linkage = switch (symbol.linkage()) {
            // LLVM would discard these when only other parts use them.
            case LINKONCE -> Linkage.WEAK;
            case LINKONCE_ODR -> Linkage.WEAK_ODR;
            default -> plan.isPromoted(symbol) ? Linkage.EXTERNAL : symbol.linkage();
        };
        IrLexer lexer = plan.module().lexer(symbol);
        open(symbol, lexer, "define", linkage == Linkage.EXTERNAL ? "" : " " + linkage.keyword());
        writeRest(symbol, lexer);
    }

    /** The copy emits no code or data, so the symbol keeps its one address. */
    void copy(Entity symbol) {
        IrLexer lexer = plan.module().lexer(symbol);
        open(symbol, lexer, "define", " available_externally");
        writeRest(symbol, lexer);
    }

    private void writeRest(Entity symbol, IrLexer lexer) {
        if (plan.isAlwaysInlined(symbol)) {
            out.until(lexer, symbol.bodyStart() - symbol.start());
            out.text(" alwaysinline ");
        }
        out.rest(lexer);
    }

    void declare(Entity symbol) {
        IrLexer lexer = Header.lexer(plan.module(), symbol);
        if (symbol.hasBody()) {
            open(symbol, lexer, "declare", "");
            writeSignature(lexer);
        } else if (symbol.kind() == Entity.Kind.ALIAS) {
            declareAlias(lexer);
        } else {
            open(symbol, lexer, "", " external");
            while (lexer.token() != Token.END && !lexer.is("global") && !lexer.is("constant")) {
                out.token(lexer);
            }
            out.token(lexer);
            writeType(lexer);
            writeAlignment(lexer);
        }
        out.text("\n");
    }

    /** Writes the start of a function or variable, up to its visibility, with a new linkage. */
    private void open(Entity symbol, IrLexer lexer, String functionKeyword, String linkage) {
        out.beginEntity();
        if (symbol.hasBody()) {
            out.text(functionKeyword);
            lexer.next();
        } else {
            out.token(lexer);
            out.token(lexer);
        }
        out.text(linkage);
        if (Linkage.at(lexer) != null) {
            lexer.next();
        }
        boolean promoted = plan.isPromoted(symbol);
        // Nothing can override an executable's own definition, so it needs no indirection.
        if (promoted || symbol.linkage() == Linkage.EXTERNAL) {
            if (lexer.is("dso_local") || lexer.is("dso_preemptable")) {
                lexer.next();
            }
            if (lexer.is("default")) {
                lexer.next();
            }
            out.text(promoted ? " hidden" : " dso_local");
        }
    }

    /** Everything up to the first clause that only a definition may have. */
    private void writeSignature(IrLexer lexer) {
        while (lexer.token() != Token.END && lexer.token() != Token.GLOBAL) {
            out.token(lexer);
        }
        out.token(lexer);
        int parameters = lexer.start();
        lexer.skipGroup();
        lexer.next();
        if (lexer.is("unnamed_addr") || lexer.is("local_unnamed_addr")) {
            lexer.next();
        }
        int attributes = lexer.start();
        for (; lexer.token() != Token.END && !endsSignature(lexer); lexer.next()) {
            if (lexer.token() == Token.OPEN) {
                lexer.skipGroup();
            }
        }
        int end = lexer.start();
        lexer.seek(parameters);
        out.until(lexer, attributes);
        out.text(NOT_THE_LIBRARYS);
        out.until(lexer, end);
    }

    private static boolean endsSignature(IrLexer lexer) {
        return lexer.token() == Token.METADATA_NAME
                || lexer.is("section")
                || lexer.is("comdat")
                || lexer.is("prefix")
                || lexer.is("prologue")
                || lexer.is("personality");
    }

    private void writeType(IrLexer lexer) {
        int start = lexer.start();
        Header.skipType(lexer);
        int end = lexer.start();
        lexer.seek(start);
        out.until(lexer, end);
    }

    /** Without it a user would assume the type's natural alignment, which may be more than the variable has. */
    private void writeAlignment(IrLexer lexer) {
        for (; lexer.token() != Token.END; lexer.next()) {
            if (lexer.is("align")) {
                out.text(", ");
                out.token(lexer);
                out.token(lexer);
                return;
            }
        }
    }

    /** An alias cannot be declared, so it appears as the function or variable that its type describes. */
    private void declareAlias(IrLexer lexer) {
        out.beginEntity();
        String threadLocal = "";
        while (lexer.next() != Token.END && !lexer.is("alias")) {
            threadLocal = lexer.is("thread_local") ? " thread_local" : threadLocal;
        }
        lexer.next();
        int type = lexer.start();
        int parameters = Header.skipType(lexer);
        int end = lexer.start();
        if (parameters >= 0) {
            out.text("declare ");
            lexer.seek(type);
            out.until(lexer, parameters);
            out.text(" ");
        }
        lexer.seek(0);
        out.token(lexer);
        out.text(parameters >= 0 ? "" : " = external" + threadLocal + " global ");
        lexer.seek(parameters >= 0 ? parameters : type);
        out.until(lexer, end);
        out.text(parameters >= 0 ? NOT_THE_LIBRARYS : ", align 1");
    }
}
