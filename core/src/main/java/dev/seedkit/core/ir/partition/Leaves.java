package dev.seedkit.core.ir.partition;

import dev.seedkit.core.ir.Entity;
import dev.seedkit.core.ir.IrLexer;
import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.Reference;
import dev.seedkit.core.ir.Token;
import java.util.BitSet;

/**
 * The tiny functions that even a throwaway build inlines. Unoptimised code spends much of its time calling them, and
 * inlining them costs less than that.
 */
final class Leaves {
    /** About twelve instructions. */
    private static final int LARGEST = 24;

    private final BitSet chosen = new BitSet();

    Leaves(IrModule module) {
        for (Entity entity : module.entities()) {
            if (entity.hasBody() && entity.size() <= LARGEST && callsNothing(entity) && isPlain(module, entity)) {
                chosen.set(entity.index());
            }
        }
    }

    boolean contains(Entity symbol) {
        return chosen.get(symbol.index());
    }

    private static boolean callsNothing(Entity function) {
        for (Reference reference : function.references()) {
            if (reference.call()) {
                return false;
            }
        }
        return !function.hasQuotedText() && !function.hasBlockAddress();
    }

    /** Any attribute may speak against inlining, as {@code noinline} and {@code "target-features"} do. */
    private static boolean isPlain(IrModule module, Entity function) {
        IrLexer lexer = Header.lexer(module, function);
        while (lexer.token() != Token.END && lexer.token() != Token.GLOBAL) {
            lexer.next();
        }
        lexer.next();
        lexer.skipGroup();
        return Imports.isExact(function) && lexer.next() == Token.END;
    }
}
