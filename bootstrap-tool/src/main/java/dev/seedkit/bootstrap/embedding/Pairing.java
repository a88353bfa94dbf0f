package dev.seedkit.bootstrap.embedding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Pairs each shim with a copy of its own, and says where that is no proof. */
final class Pairing {
    private static final String EMPTY = "it is empty, and nothing shows which of the seed's texts stands for it";
    private static final String MERGED =
            "another shim has the same text, and nothing shows whether the seed's copy stands for both";
    private static final double RIVAL = 0.6;
    /** Beside a name, shorter texts are modes and separators. */
    private static final int SHORTEST_NAMED_TEXT = 5;

    private final List<Shim> shims;
    private final Inventory inventory;
    private final Map<String, List<Copy>> byText = new HashMap<>();
    /** Where the seed puts each shim's name; null if it does not name them all. */
    private final Copy.@Nullable Side side;

    private final Map<String, Copy> exact = new HashMap<>();
    private final Map<String, Copy> nearest = new HashMap<>();
    private final Set<String> current = new HashSet<>();
    private final Set<String> explained = new HashSet<>();

    Pairing(List<Shim> shims, Inventory inventory) {
        this.shims = shims;
        this.inventory = inventory;
        for (Copy copy : inventory.copies()) {
            index(copy.text(), copy);
            // Blocks of lines may lack their last newline. Two chunks in a row do not end like that by chance.
            if (copy.pieces.size() > 2 && copy.content.lines().size() > copy.pieces.size()) {
                index(copy.otherwiseJoined(), copy);
            }
        }
        int before = support(Copy.Side.BEFORE);
        int after = support(Copy.Side.AFTER);
        side = Math.max(before, after) == 0 ? null : before >= after ? Copy.Side.BEFORE : Copy.Side.AFTER;
    }

    private void index(String text, Copy copy) {
        byText.putIfAbsent(text, new ArrayList<>(1));
        copiesOf(text).add(copy);
    }

    private List<Copy> copiesOf(String text) {
        return byText.getOrDefault(text, List.of());
    }

    /** How well the names on one side fit the copies; 0 if a shim's copy has none there. */
    private int support(Copy.Side candidate) {
        int fitting = 0;
        int crossed = 0;
        for (Shim shim : shims) {
            boolean named = false;
            int fit = 0;
            for (Copy copy : inventory.copies()) {
                boolean same = copy.text().equals(shim.text());
                named |= same && !copy.names(candidate).isEmpty();
                if (copy.isNamedFor(shim, candidate) && copy.content.resembles(shim.content())) {
                    fit = Math.max(fit, same ? 3 : 2);
                }
                for (Shim other : same ? shims : List.<Shim>of()) {
                    crossed += copy.isNamedFor(other, candidate) ? 1 : 0;
                }
            }
            if (!named && !shim.text().isEmpty() && !copiesOf(shim.text()).isEmpty()) {
                return 0;
            }
            fitting += fit;
        }
        return fitting + (crossed > 1 ? 1 : 0);
    }

    /** If not, a shim takes any copy with its text. */
    boolean goesByNames() {
        return side != null;
    }

    List<ShimFinding> findings() {
        Set<Copy> claimed = new HashSet<>();
        for (Shim shim : shims) {
            Copy best = null;
            for (Copy copy : copiesOf(shim.text())) {
                current.add(copy.text());
                boolean free = side == null ? !claimed.contains(copy) : copy.isNamedFor(shim, side);
                best = free && (best == null || copy.compareReach(best) > 0) ? copy : best;
            }
            if (best != null) {
                claimed.add(best);
                exact.put(shim.path(), best);
            }
        }
        explained.addAll(current);
        for (Shim shim : shims) {
            Copy copy = exact.containsKey(shim.path()) ? null : nearestCopy(shim, claimed);
            if (copy != null) {
                nearest.put(shim.path(), copy);
                explained.add(copy.text());
            }
        }
        List<ShimFinding> findings = new ArrayList<>();
        for (Shim shim : shims) {
            Copy copy = exact.get(shim.path());
            ShimFinding finding = copy == null ? withoutExactCopy(shim) : despiteExactCopy(shim, copy);
            if (finding != null) {
                findings.add(finding);
            }
        }
        return findings;
    }

    private @Nullable Copy nearestCopy(Shim shim, Set<Copy> claimed) {
        Copy best = null;
        double bestScore = 0;
        for (Copy copy : inventory.copies()) {
            boolean resembles = copy.content.resembles(shim.content());
            boolean named = side != null && copy.isNamedFor(shim, side);
            boolean eligible = named
                    ? !claimed.contains(copy) && (resembles || copy.text().length() >= SHORTEST_NAMED_TEXT)
                    : resembles && !current.contains(copy.text()) && !isNamedForAnother(copy, shim);
            double score = copy.content.likeness(shim.content())
                    + (named ? 1 : 0)
                    + (resembles ? 2 : 0)
                    + (resembles && copy.holder.reach() == Holder.Reach.FROM_MAIN ? 2 : 0);
            // The text after an empty shim's name is often just the program's next message.
            eligible &= !shim.text().isEmpty() || copy.content.mayBeSource() || isCarriedAsShimsAre(copy);
            if (eligible && score > bestScore) {
                best = copy;
                bestScore = score;
            }
        }
        return best;
    }

    private boolean isCarriedAsShimsAre(Copy copy) {
        List<String> carriers = exact.values().stream()
                .filter(proven -> !proven.text().isEmpty())
                .map(Copy::carrier)
                .toList();
        return carriers.isEmpty() || carriers.contains(copy.carrier());
    }

    private boolean isNamedForAnother(Copy copy, Shim shim) {
        return side != null && !copy.names(side).isEmpty() && !copy.isNamedFor(shim, side);
    }

    private @Nullable ShimFinding despiteExactCopy(Shim shim, Copy copy) {
        if (shim.text().isEmpty()) {
            if (side == null && !standsAmongShims(copy)) {
                return new ShimFinding.Ambiguous(shim, EMPTY);
            }
            Copy old = nearestCopy(shim, new HashSet<>(exact.values()));
            if (old != null && isCarriedAsShimsAre(old)) {
                return new ShimFinding.Differs(shim, old.content);
            }
        }
        ShimFinding doubt = null;
        for (Copy rival : inventory.copies()) {
            if (current.contains(rival.text()) || rival.compareReach(copy) < 0 || isNamedForAnother(rival, shim)) {
                continue;
            }
            if (rival.compareReach(copy) > 0 && rival.content.resembles(shim.content())) {
                return new ShimFinding.Differs(shim, rival.content);
            }
            if (!explained.contains(rival.text()) && rival.content.likeness(shim.content()) >= RIVAL) {
                doubt = new ShimFinding.Ambiguous(
                        shim, "the seed uses both the current text and a different one like it");
            }
        }
        if (copy.holder.reach() == Holder.Reach.UNUSED) {
            return new ShimFinding.Missing(shim, "its text is there, but nothing uses it");
        }
        return doubt == null && hasOpenEnd(copy) ? new ShimFinding.Ambiguous(shim, Doubts.OPEN_END) : doubt;
    }

    /** Any program has empty texts. One counts beside other shims' copies, with no file's text left over. */
    private boolean standsAmongShims(Copy empty) {
        boolean accompanied = shims.size() == 1;
        for (Copy other : inventory.copies()) {
            if (other.holder.symbol() == empty.holder.symbol() && !other.text().isEmpty()) {
                if (!explained.contains(other.text()) && other.content.mayBeSource()) {
                    return false;
                }
                accompanied |= explained.contains(other.text());
            }
        }
        return accompanied;
    }

    private boolean hasOpenEnd(Copy copy) {
        for (Copy neighbour : copy.neighbours) {
            boolean blankLineBefore = neighbour.text().isEmpty() && neighbour.position < copy.position;
            if (blankLineBefore || !(neighbour.text().isEmpty() || explained.contains(neighbour.text()))) {
                return true;
            }
        }
        return false;
    }

    private @Nullable ShimFinding withoutExactCopy(Shim shim) {
        Copy copy = nearest.get(shim.path());
        List<Copy> others = inventory.copies().stream()
                .filter(other -> !current.contains(other.text()))
                .toList();
        Doubts doubts = new Doubts(shim, others, exact.values());
        if (copy != null) {
            List<Shim> sharing = shims.stream()
                    .filter(other -> !other.equals(shim) && copy.equals(nearest.get(other.path())))
                    .toList();
            String reason = hasOpenEnd(copy) ? Doubts.OPEN_END : doubts.about(copy, sharing, explained, side != null);
            return reason == null ? new ShimFinding.Differs(shim, copy.content) : doubts.settle(reason);
        }
        List<Copy> same = copiesOf(shim.text());
        // An empty shim may have no constant, and an optimiser may leave one use for two equal shims.
        if (inventory.mentions(shim) && (shim.text().isEmpty() ? side != null : side == null && !same.isEmpty())) {
            return null;
        }
        if (side == null && shim.text().isEmpty()) {
            return new ShimFinding.Ambiguous(shim, EMPTY);
        }
        if (!same.isEmpty()) {
            return side == null
                    ? new ShimFinding.Ambiguous(shim, MERGED)
                    : new ShimFinding.Missing(
                            shim,
                            "its text is there only as "
                                    + String.join(", ", same.getFirst().names(side)));
        }
        return (side == null || inventory.mentions(shim)) && doubts.isScattered()
                ? doubts.settle(Doubts.SCATTERED)
                : new ShimFinding.Missing(shim, "");
    }
}
