package dev.seedkit.bootstrap.embedding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What is mentioned beside the names of files. An empty shim has no text by which to find its old copy otherwise. */
final class Neighbourhood {
    /** The symbols that a holder mentions on one side of a name, the nearest first, up to the next name. */
    private record Stretch(String name, int direction, Holder.Reach reach, List<Integer> mentioned) {}

    private final List<Stretch> stretches = new ArrayList<>();

    /** {@code names} are by their place among the holder's steps. */
    void add(Holder holder, Map<Integer, String> names) {
        List<Step> steps = holder.steps();
        for (Map.Entry<Integer, String> name : names.entrySet()) {
            for (int direction = -1; direction <= 1; direction += 2) {
                List<Integer> mentioned = new ArrayList<>();
                int at = name.getKey() + direction;
                for (; at >= 0 && at < steps.size() && !names.containsKey(at); at += direction) {
                    if (steps.get(at).kind() == Step.Kind.MENTION) {
                        mentioned.add(steps.get(at).number());
                    }
                }
                stretches.add(new Stretch(name.getValue(), direction, holder.reach(), mentioned));
            }
        }
    }

    /**
     * The nearest symbols that are mentioned beside the shim's name and no other, on a side where other names have the
     * holders of their copies.
     */
    List<Holder> beside(Shim shim, Set<Integer> copyHolders, Symbols symbols) {
        Map<Integer, Set<Integer>> besideOthers = new HashMap<>();
        for (Stretch stretch : stretches) {
            if (!shim.goesBy(stretch.name)) {
                besideOthers
                        .computeIfAbsent(stretch.direction, _ -> new HashSet<>())
                        .addAll(stretch.mentioned);
            }
        }
        List<Holder> beside = new ArrayList<>();
        for (Stretch stretch : stretches) {
            Set<Integer> taken = besideOthers.getOrDefault(stretch.direction, Set.of());
            if (shim.goesBy(stretch.name) && taken.stream().anyMatch(copyHolders::contains)) {
                stretch.mentioned.stream()
                        .filter(symbol -> !taken.contains(symbol))
                        .findFirst()
                        .ifPresent(symbol -> beside.add(new Holder(symbol, stretch.reach, symbols.steps(symbol))));
            }
        }
        return beside;
    }
}
