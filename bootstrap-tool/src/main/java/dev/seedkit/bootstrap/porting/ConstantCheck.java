package dev.seedkit.bootstrap.porting;

import dev.seedkit.bootstrap.build.Target;
import dev.seedkit.bootstrap.porting.calls.NumberFlow;
import dev.seedkit.bootstrap.porting.calls.StringFlow;
import dev.seedkit.bootstrap.porting.calls.Unit;
import dev.seedkit.core.platform.Platform;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Finds numbers in the seed's libc calls that mean one thing at {@code home} and another on the surveyed platform. */
record ConstantCheck(Unit seed, Target home, Survey survey) {
    private record Site(ConstantFamily family, StringFlow.Parameter parameter, int arity, long number, Unit.Use use) {}

    void run(Findings findings) throws IOException {
        List<Site> sites = sites();
        if (sites.isEmpty()) {
            return;
        }
        List<ConstantFamily> families =
                sites.stream().map(Site::family).distinct().toList();
        Map<String, Long> meant = ConstantFamily.values(home, families);
        Map<String, Long> there = ConstantFamily.values(survey.target(), families);
        for (Site site : sites) {
            List<String> changed = site.family.spell(site.number, meant).stream()
                    .filter(name -> !Objects.equals(meant.get(name), there.get(name)))
                    .toList();
            // A platform with none of the names lacks the function too, which is the finding that matters.
            if (!changed.isEmpty() && site.family.names().stream().anyMatch(there::containsKey)) {
                findings.add(finding(site, changed, meant, there), () -> seed.place(site.use));
            }
        }
    }

    private List<Site> sites() throws IOException {
        List<Site> sites = new ArrayList<>();
        for (ConstantFamily family : ConstantFamily.all()) {
            for (StringFlow.Parameter parameter : family.parameters()) {
                boolean translatedByShim = survey.exports().contains(parameter.function());
                List<Unit.Call> calls = translatedByShim ? List.of() : seed.callsOut(parameter.function());
                for (NumberFlow.Literal literal : NumberFlow.reaching(seed, calls, parameter.index())) {
                    int arity = calls.getFirst().instruction().operands().size();
                    sites.add(new Site(family, parameter, arity, literal.number(), literal.use()));
                }
            }
        }
        return sites;
    }

    private Finding finding(Site site, List<String> changed, Map<String, Long> meant, Map<String, Long> there) {
        Platform platform = survey.target().settings().platform();
        List<String> arguments = new ArrayList<>();
        for (int i = 0; i < site.arity; i++) {
            arguments.add(i == site.parameter.index() ? String.valueOf(site.number) : "...");
        }
        String values = changed.stream()
                .map(name -> name + (there.containsKey(name) ? " is " + there.get(name) : " does not exist"))
                .collect(Collectors.joining(" and "));
        List<String> misread = site.family.flags() ? List.of() : site.family.spell(site.number, there);
        return Finding.blocker(
                Finding.Kind.CONSTANT,
                site.parameter.function() + "(" + String.join(", ", arguments) + ")",
                site.number + " means " + String.join(" | ", site.family.spell(site.number, meant)) + " on "
                        + home.settings().platform() + "; on " + platform + ", " + values
                        + (misread.isEmpty() ? "" : " and " + site.number + " means " + misread.getFirst()),
                "have the compiler call a shim, which takes the constant from the platform's header");
    }
}
