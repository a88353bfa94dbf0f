package dev.seedkit.bootstrap.embedding;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The copies that a seed holds, each with the names beside it, and all the names of files near them. */
record Inventory(List<Copy> copies, Set<String> names) {
    /** A name, or else a copy. */
    private record Item(String name, @Nullable Copy copy) {}

    static Inventory of(Symbols seed, List<Shim> shims) {
        Symbols symbols = new LinkedLists(seed);
        Sieve sieve = new Sieve(shims);
        List<Holder> holders = Holder.find(symbols, sieve);
        Inventory inventory = new Inventory(new ArrayList<>(), new HashSet<>());
        Map<Integer, Splitter> split = new HashMap<>();
        Neighbourhood neighbourhood = new Neighbourhood();
        for (Holder holder : holders) {
            Splitter splitter = new Splitter(holder, shims, sieve);
            split.put(holder.symbol(), splitter);
            inventory.copies.addAll(splitter.copies());
            inventory.names.addAll(splitter.names().values());
            neighbourhood.add(holder, splitter.names());
        }
        Set<Copy> likely = new HashSet<>();
        Map<Integer, Copy> soleCopies = new HashMap<>();
        Set<Integer> crowded = new HashSet<>();
        for (Copy copy : inventory.copies) {
            for (Shim shim : shims) {
                if (copy.content.resembles(shim.content())
                        && likely.add(copy)
                        && soleCopies.put(copy.holder.symbol(), copy) != null) {
                    crowded.add(copy.holder.symbol());
                }
            }
        }
        soleCopies.keySet().removeAll(crowded);
        for (Shim shim : shims) {
            if (shim.text().isEmpty()) {
                for (Holder beside : neighbourhood.beside(shim, soleCopies.keySet(), symbols)) {
                    if (!split.containsKey(beside.symbol())) {
                        Splitter splitter = new Splitter(beside, shims, sieve);
                        split.put(beside.symbol(), splitter);
                        inventory.copies.addAll(splitter.copies());
                    }
                    Objects.requireNonNull(split.get(beside.symbol())).copies().stream()
                            .max(Comparator.comparing((Copy copy) -> copy.content.mayBeSource())
                                    .thenComparingInt(copy -> copy.text().length()))
                            .ifPresent(longest -> soleCopies.putIfAbsent(beside.symbol(), longest));
                }
            }
        }
        for (Holder holder : holders) {
            Splitter splitter = Objects.requireNonNull(split.get(holder.symbol()));
            if (!splitter.names().isEmpty()) {
                List<Item> items = items(holder, splitter, soleCopies);
                label(items, Copy.Side.BEFORE, likely);
                label(items.reversed(), Copy.Side.AFTER, likely);
            }
        }
        return inventory;
    }

    /** A table or function that holds one copy stands for it where it is mentioned. */
    private static List<Item> items(Holder holder, Splitter splitter, Map<Integer, Copy> soleCopies) {
        Map<Integer, Item> items = new TreeMap<>();
        for (Map.Entry<Integer, String> name : splitter.names().entrySet()) {
            items.put(name.getKey(), new Item(name.getValue(), null));
        }
        for (Copy copy : splitter.copies()) {
            items.put(copy.position, new Item("", copy));
        }
        for (int at = 0; at < holder.steps().size(); at++) {
            Step step = holder.steps().get(at);
            Copy mentioned = step.kind() == Step.Kind.MENTION ? soleCopies.get(step.number()) : null;
            if (mentioned != null) {
                items.put(at, new Item("", mentioned));
            }
        }
        return new ArrayList<>(items.values());
    }

    /** A name covers what follows it, up to the first copy that looks like a shim. */
    private static void label(List<Item> items, Copy.Side side, Set<Copy> likely) {
        String name = "";
        for (Item item : items) {
            if (item.copy == null) {
                name = item.name;
            } else if (!name.isEmpty()) {
                item.copy.names(side).add(name);
                name = likely.contains(item.copy) ? "" : name;
            }
        }
    }

    boolean mentions(Shim shim) {
        for (String name : names) {
            if (shim.goesBy(name)) {
                return true;
            }
        }
        return false;
    }
}
