package dev.seedkit.bootstrap.embedding;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A seed's symbols, with each static linked list read as a table that its first node holds. */
final class LinkedLists implements Symbols {
    /** The carrier of a list whose nodes differ in type. */
    static final String OF_UNLIKE_NODES = "unlike nodes";

    /** Lists may share nodes. Reading stops at this many visits for each node, which keeps it linear. */
    private static final int VISITS_PER_NODE = 16;

    /** {@code others} are the symbols that it mentions which are neither links nor texts. */
    private record Node(Set<Integer> links, Set<String> texts, List<Integer> others) {}

    private final Symbols symbols;
    private final Links links;
    private final Map<Integer, Node> nodes = new HashMap<>();
    /** The steps of each list by its first node, and none for its other nodes. */
    private final Map<Integer, List<Step>> lists = new HashMap<>();

    private long visits;

    LinkedLists(Symbols symbols) {
        this.symbols = symbols;
        links = new Links(symbols);
        BitSet linking = new BitSet();
        BitSet linked = new BitSet();
        BitSet entered = new BitSet();
        BitSet unlike = new BitSet();
        for (int symbol = 0; symbol < count(); symbol++) {
            for (int target : mentions(symbol)) {
                if (links.isLink(symbol, target)) {
                    linking.set(symbol);
                    linked.set(target);
                    unlike.set(target, !symbols.areStructsOfOneType(symbol, target));
                } else if (target != symbol) {
                    entered.set(target);
                }
            }
        }
        visits = (long) VISITS_PER_NODE * (linking.cardinality() + linked.cardinality());
        // A list starts where no link leads, and wherever something else points into it.
        entered.and(linking);
        entered.and(linked);
        unlike.and(linking);
        linking.andNot(linked);
        for (BitSet firsts : List.of(linking, entered)) {
            for (int first = firsts.nextSetBit(0); first >= 0; first = firsts.nextSetBit(first + 1)) {
                read(first);
            }
        }
        // What pointed to these was no part of a list after all.
        for (int first = unlike.nextSetBit(0); first >= 0; first = unlike.nextSetBit(first + 1)) {
            if (!lists.containsKey(first)) {
                read(first);
            }
        }
    }

    private void read(int first) {
        List<Step> steps = new ArrayList<>();
        Set<Integer> seen = new HashSet<>(Set.of(first));
        Deque<Integer> pending = new ArrayDeque<>(seen);
        boolean forks = false;
        int unlikeLinks = 0;
        boolean mayBeRecord = false;
        while (!pending.isEmpty()) {
            int symbol = pending.pop();
            Node node = node(symbol);
            visits -= 1 + node.links.size() + node.others.size();
            if (node.texts.size() > 1 || visits < 0) {
                return;
            }
            steps.add(
                    node.texts.isEmpty()
                            ? Step.of(Step.Kind.WORK, "node")
                            : Step.text(node.texts.iterator().next(), "list"));
            for (int other : node.others) {
                steps.add(Step.mention(other));
            }
            for (int link : node.links) {
                if (seen.add(link)) {
                    pending.push(link);
                    boolean alike = symbols.areStructsOfOneType(symbol, link);
                    unlikeLinks += alike ? 0 : 1;
                    mayBeRecord |= !alike && symbol == first;
                }
            }
            forks |= pending.size() > 1;
        }
        // A record that points to a list of one type is no node of it.
        if (mayBeRecord && unlikeLinks == 1) {
            return;
        }
        for (int at = 0; (forks || unlikeLinks > 0) && at < steps.size(); at++) {
            if (steps.get(at).kind() == Step.Kind.TEXT) {
                String carrier = forks ? "choice ".concat(Integer.toString(at)) : OF_UNLIKE_NODES;
                steps.set(at, Step.text(steps.get(at).text(), carrier));
            }
        }
        for (int member : seen) {
            lists.putIfAbsent(member, List.of());
        }
        lists.put(first, steps);
    }

    private Node node(int symbol) {
        Node node = nodes.get(symbol);
        if (node == null) {
            node = new Node(new LinkedHashSet<>(), new HashSet<>(symbols.literals(symbol)), new ArrayList<>(0));
            for (int target : mentions(symbol)) {
                String text = constant(target);
                if (links.isLink(symbol, target)) {
                    node.links.add(target);
                } else if (text != null) {
                    node.texts.add(text);
                } else {
                    node.others.add(target);
                }
            }
            // In IR, a blank line that the node itself holds is a row of zeros, not a literal.
            if (node.texts.isEmpty() && symbols.steps(symbol).stream().anyMatch(LinkedLists::isBlankLine)) {
                node.texts.add("");
            }
            nodes.put(symbol, node);
        }
        return node;
    }

    private static boolean isBlankLine(Step step) {
        return step.kind() == Step.Kind.TEXT && step.text().isEmpty();
    }

    @Override
    public List<Step> steps(int symbol) {
        List<Step> list = lists.get(symbol);
        return list == null ? symbols.steps(symbol) : list;
    }

    @Override
    public List<String> literals(int symbol) {
        List<Step> list = lists.get(symbol);
        if (list == null) {
            return symbols.literals(symbol);
        }
        List<String> texts = new ArrayList<>();
        for (Step step : list) {
            if (step.kind() == Step.Kind.TEXT) {
                texts.add(step.text());
            }
        }
        return texts;
    }

    @Override
    public @Nullable String constant(int symbol) {
        return symbols.constant(symbol);
    }

    @Override
    public int count() {
        return symbols.count();
    }

    @Override
    public int[] mentions(int symbol) {
        return symbols.mentions(symbol);
    }

    @Override
    public boolean areStructsOfOneType(int symbol, int other) {
        return symbols.areStructsOfOneType(symbol, other);
    }

    @Override
    public boolean isEntry(int symbol) {
        return symbols.isEntry(symbol);
    }

    @Override
    public boolean isExported(int symbol) {
        return symbols.isExported(symbol);
    }
}
