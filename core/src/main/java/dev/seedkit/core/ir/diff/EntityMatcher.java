package dev.seedkit.core.ir.diff;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Pairs the entities of two modules, surest pairs first, and reports what is left over or unequal. */
final class EntityMatcher {
    private enum Round {
        UNCHANGED,
        /** A numbered string whose rank shifted, or that moved to another function. */
        MOVED,
        CHANGED
    }

    private final List<Fingerprint> before;
    private final List<Fingerprint> after;
    private final BitSet pairedBefore = new BitSet();
    private final Fingerprint[] partners;

    private EntityMatcher(List<Fingerprint> before, List<Fingerprint> after) {
        this.before = before;
        this.after = after;
        partners = new Fingerprint[after.size()];
    }

    static Changes match(CanonicalModule a, CanonicalModule b, Category category) {
        EntityMatcher matcher = new EntityMatcher(a.fingerprints(category), b.fingerprints(category));
        for (Round round : Round.values()) {
            matcher.pair(round);
        }
        return matcher.changes(a, b);
    }

    private void pair(Round round) {
        Map<Long, Deque<Integer>> waiting = new HashMap<>();
        for (int i = pairedBefore.nextClearBit(0); i < before.size(); i = pairedBefore.nextClearBit(i + 1)) {
            waiting.computeIfAbsent(key(before.get(i), round), _ -> new ArrayDeque<>(1))
                    .add(i);
        }
        for (int i = 0; i < partners.length; i++) {
            Deque<Integer> candidates = partners[i] == null ? waiting.get(key(after.get(i), round)) : null;
            if (candidates != null && !candidates.isEmpty()) {
                int partner = candidates.remove();
                pairedBefore.set(partner);
                partners[i] = before.get(partner);
            }
        }
    }

    private static long key(Fingerprint fingerprint, Round round) {
        if (round == Round.CHANGED) {
            return fingerprint.identity();
        }
        return fingerprint.content() + (round == Round.MOVED && fingerprint.anonymous() ? 0 : fingerprint.identity());
    }

    private Changes changes(CanonicalModule a, CanonicalModule b) {
        List<Changes.Item> added = new ArrayList<>();
        List<Changes.Item> removed = new ArrayList<>();
        List<Changes.Changed> changed = new ArrayList<>();
        for (int i = 0; i < partners.length; i++) {
            if (partners[i] == null) {
                added.add(b.item(after.get(i)));
            } else if (partners[i].content() != after.get(i).content()) {
                changed.add(new Changes.Changed(a.item(partners[i]), b.item(after.get(i))));
            }
        }
        for (int i = pairedBefore.nextClearBit(0); i < before.size(); i = pairedBefore.nextClearBit(i + 1)) {
            removed.add(a.item(before.get(i)));
        }
        return new Changes(added, removed, changed);
    }
}
