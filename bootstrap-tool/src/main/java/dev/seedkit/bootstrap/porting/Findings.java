package dev.seedkit.bootstrap.porting;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Collects findings, and joins those that differ only in their place. */
final class Findings {
    private static final int MOST_PLACES = 8;

    private final Map<Finding, Set<String>> places = new LinkedHashMap<>();

    void add(Finding finding) {
        placesOf(finding);
        finding.places().forEach(place -> add(finding, () -> place));
    }

    /** Finding a line in a large seed is slow, so a place is asked for only if it will be shown. */
    void add(Finding finding, Supplier<String> place) {
        Set<String> known = placesOf(finding);
        if (known.size() < MOST_PLACES) {
            known.add(place.get());
        }
    }

    private Set<String> placesOf(Finding finding) {
        return places.computeIfAbsent(finding.at(List.of()), _ -> new LinkedHashSet<>());
    }

    Set<String> subjects(Finding.Kind kind) {
        return places.keySet().stream()
                .filter(finding -> finding.kind() == kind)
                .map(Finding::subject)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Blockers first. */
    List<Finding> list() {
        return places.entrySet().stream()
                .map(entry -> entry.getKey().at(List.copyOf(entry.getValue())))
                .sorted(Comparator.comparing((Finding finding) -> !finding.blocker())
                        .thenComparing(Finding::kind)
                        .thenComparing(Finding::next))
                .toList();
    }
}
