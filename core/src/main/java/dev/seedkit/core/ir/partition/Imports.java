package dev.seedkit.core.ir.partition;

import dev.seedkit.core.ir.Entity;
import dev.seedkit.core.ir.IrLexer;
import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.Linkage;
import dev.seedkit.core.ir.Reference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Chooses the functions of other parts that a part gets a copy of. Inlining multiplies the code to compile, so it is
 * spent where a program is likely to spend its time.
 */
final class Imports {
    // Which functions to copy. An instruction has a size of about two.
    static final Predicate<Entity> SMALL = function -> function.size() <= 64;
    static final Predicate<Entity> TINY = function -> function.size() <= 8;
    static final Predicate<Entity> NONE = _ -> false;

    /** Larger recursive functions walk trees, and run little of their code at each call. */
    private static final int RECURSIVE_LOOP = 600;

    /** How many bytes of a call are read to find what follows it. */
    private static final int CALL_BYTES = 512;

    private final IrModule module;
    private final Ties ties;

    Imports(IrModule module, Ties ties) {
        this.module = module;
        this.ties = ties;
    }

    /** Whether the function is a small helper, or loops, if only by calling itself. */
    boolean repaysInlining(Entity function) {
        return SMALL.test(function)
                || (function.size() <= RECURSIVE_LOOP && callsItself(function))
                || Loops.in(module, function);
    }

    private static boolean callsItself(Entity function) {
        for (Reference reference : function.references()) {
            if (reference.target().index() == function.index()) {
                return true;
            }
        }
        return false;
    }

    List<Entity> of(List<Entity> members, Predicate<Entity> wanted) {
        List<Entity> present = new ArrayList<>(members);
        Set<Entity> seen = new HashSet<>(members);
        for (int next = 0; next < present.size(); next++) {
            for (Reference reference : present.get(next).references()) {
                Entity target = reference.target();
                boolean homeless = target.linkage() == Linkage.AVAILABLE_EXTERNALLY;
                boolean copyable = homeless || (wanted.test(target) && isCopyableCallee(reference));
                if (copyable && !seen.contains(target) && (homeless || !neverReturns(reference))) {
                    seen.add(target);
                    present.add(target);
                }
            }
        }
        return present.subList(members.size(), present.size());
    }

    private boolean isCopyableCallee(Reference reference) {
        Entity target = reference.target();
        return isExact(target)
                && target.hasBody()
                && reference.call()
                && ties.of(target).isEmpty();
    }

    /** The linker may choose another definition of a weak function. */
    static boolean isExact(Entity function) {
        return function.linkage().isLocal() || function.linkage() == Linkage.EXTERNAL;
    }

    /** Such a call reports a failure, and there is one after every checked operation. */
    private boolean neverReturns(Reference call) {
        IrLexer lexer = module.lexer(call.offset(), Math.min(module.length(), call.offset() + CALL_BYTES));
        lexer.next();
        lexer.skipGroup();
        lexer.next();
        return lexer.is("unreachable");
    }
}
