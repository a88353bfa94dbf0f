package dev.seedkit.bootstrap.porting;

import dev.seedkit.bootstrap.build.CrossTargets;
import dev.seedkit.bootstrap.porting.calls.Unit;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.Work;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.IORunnable;

/** Lists what a platform still needs. Every check runs, whatever the others find. */
public final class Port {
    /**
     * All that was found.
     *
     * @param selected the platform's files, by shims folder or list
     * @param seedRead false for a seed that is neither IR nor C
     * @param notChecked why some checks could not run
     */
    public record Result(
            String platform,
            boolean seedRead,
            List<Symbol> symbols,
            List<Finding> findings,
            Map<String, List<String>> selected,
            List<Failure> notChecked) {
        public long blockers() {
            return findings.stream().filter(Finding::blocker).count();
        }
    }

    private final Workspace workspace;
    private final PlatformSettings settings;
    private final PlatformSettings home;
    private final CrossCheck crossCheck;
    private final PlatformSeed seed;
    private final CrossTargets targets;
    private final Findings findings = new Findings();
    private final Map<String, Failure> notChecked = new LinkedHashMap<>();

    public Port(Workspace workspace, PlatformSettings settings) {
        this.workspace = workspace;
        this.settings = settings;
        // A platform's own seed holds its own constants; a shared one is taken to hold this machine's.
        home = settings.seed() != null && CrossTargets.zigKnows(settings)
                ? settings
                : workspace.manifest().host();
        crossCheck = new CrossCheck(workspace);
        seed = crossCheck.seedOf(settings);
        targets = new CrossTargets(workspace);
    }

    public Result run() throws IOException {
        Manifest manifest = workspace.manifest();
        Map<String, List<String>> selected = new FileSelection(manifest, settings.platform(), findings).select();
        List<Symbol> symbols = List.of();
        if (seed.isReadable() || !manifest.shims().isEmpty()) {
            try (Progress.Step step = workspace.progress().step("port " + settings.platform())) {
                step.update("asking the toolchain, whose first use of a target is slow");
                symbols = examineCode(step);
                step.done(notChecked.isEmpty() ? "examined" : "partly examined");
            }
        }
        return new Result(
                settings.platform().name(),
                seed.isReadable(),
                symbols,
                findings.list(),
                selected,
                List.copyOf(notChecked.values()));
    }

    private List<Symbol> examineCode(Progress.Step step) throws IOException {
        boolean sound = seed.isReadable() && passes(seed::requireSound);
        Optional<Survey> there = surveyTarget(step);
        Optional<Survey> atHome = home.equals(settings) ? there : attempt(() -> Survey.of(targets.withClang(home)));
        Optional<Unit> ownSeed = readSeed(there, true);
        Optional<Unit> anySeed = ownSeed.isPresent() ? ownSeed : readSeed(atHome, false);

        List<Unit> shims = there.map(Survey::shims).orElse(List.of());
        List<Unit> homeShims = atHome.map(Survey::shims).orElse(List.of());
        new StringCheck(settings.platform(), home.platform(), with(anySeed, shims), homeShims).run(findings);
        if (anySeed.isEmpty()) {
            return List.of();
        }
        SymbolCheck symbols =
                new SymbolCheck(anySeed.get(), atHome.map(Survey::exports).orElse(Set.of()));
        if (there.isEmpty()) {
            return symbols.unverified();
        }
        if (seed.format().isLlvm() && sound) {
            passes(() -> seed.requireCompiles(there.get().target()));
        }
        if (seed.format().isLlvm() && atHome.isPresent()) {
            passes(() -> new ConstantCheck(anySeed.get(), atHome.get().target(), there.get()).run(findings));
        }
        List<Symbol> verified = attempt(() -> symbols.verify(there.get(), with(ownSeed, shims), findings))
                .orElseGet(symbols::unverified);
        // The symbols of C that compiles only at home are that platform's, and would mislead.
        return ownSeed.isPresent() ? verified : List.of();
    }

    /** Empty if clang cannot stand for the platform. Its own tools, if it has some, can only try the build. */
    private Optional<Survey> surveyTarget(Progress.Step step) throws IOException {
        if (CrossTargets.hasOwnTools(settings)) {
            crossCheck.check(settings, step).faults().forEach(this::record);
            return Optional.empty();
        }
        Optional<Survey> survey = attempt(() -> Survey.of(targets.withClang(settings)));
        survey.ifPresent(found -> found.findings().forEach(findings::add));
        return survey;
    }

    private Optional<Unit> readSeed(Optional<Survey> survey, boolean reportsFindings) throws IOException {
        if (survey.isEmpty() || !seed.isReadable()) {
            return Optional.empty();
        }
        Optional<CFrontEnd.Translation> translation =
                attempt(() -> seed.translate(survey.get().target()));
        translation
                .filter(_ -> reportsFindings)
                .ifPresent(found -> found.findings().forEach(findings::add));
        return translation.flatMap(CFrontEnd.Translation::unit);
    }

    private static List<Unit> with(Optional<Unit> seed, List<Unit> shims) {
        return Stream.concat(seed.stream(), shims.stream()).toList();
    }

    private <T> Optional<T> attempt(Work<T> question) throws IOException {
        try {
            return Optional.of(question.run());
        } catch (Failure failure) {
            record(failure);
            return Optional.empty();
        }
    }

    private boolean passes(IORunnable check) throws IOException {
        return attempt(() -> {
                    check.run();
                    return check;
                })
                .isPresent();
    }

    private void record(Failure failure) {
        switch (failure.exit()) {
            case NOT_RUN -> notChecked.putIfAbsent(failure.summary(), failure);
            case FAILED -> findings.add(Finding.of(failure));
            default -> throw failure;
        }
    }
}
