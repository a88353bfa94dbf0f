package dev.seedkit.bootstrap.embedding;

import dev.seedkit.core.ir.IrLexer;
import dev.seedkit.core.ir.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** Orders a function's blocks as written, except that none comes before the first one that jumps to it. */
final class IrBlocks {
    /** {@code [from, to)} are its instructions, and {@code targets} the labels that they name. */
    private record Block(int from, int to, List<String> targets) {}

    private IrBlocks() {}

    /** Reads a function's body to its end, and returns a lexer on the first token of each block. */
    static List<IrLexer> inOrder(IrLexer body) {
        List<Block> written = new ArrayList<>();
        Map<String, Integer> numbers = new HashMap<>();
        List<String> targets = new ArrayList<>();
        int from = body.start();
        for (; body.token() != Token.END; body.next()) {
            if (body.token() == Token.LABEL) {
                if (body.start() > from) {
                    written.add(new Block(from, body.start(), targets));
                    targets = new ArrayList<>();
                }
                numbers.put(body.text().substring(0, body.text().length() - 1), written.size());
                from = body.end();
            } else if (body.is("label") && body.next() == Token.LOCAL) {
                targets.add(body.text().substring(1));
            }
        }
        written.add(new Block(from, body.source().length, targets));

        List<IrLexer> ordered = new ArrayList<>();
        BitSet seen = new BitSet();
        Queue<Integer> reached = new PriorityQueue<>();
        int unreached = 0;
        while (ordered.size() < written.size()) {
            if (reached.isEmpty()) {
                unreached = seen.nextClearBit(unreached);
                seen.set(unreached);
                reached.add(unreached);
            }
            Block block = written.get(reached.remove());
            IrLexer lexer = new IrLexer(Arrays.copyOfRange(body.source(), block.from, block.to));
            lexer.next();
            ordered.add(lexer);
            for (String label : block.targets) {
                Integer target = numbers.get(label);
                if (target != null && !seen.get(target)) {
                    seen.set(target);
                    reached.add(target);
                }
            }
        }
        return ordered;
    }
}
