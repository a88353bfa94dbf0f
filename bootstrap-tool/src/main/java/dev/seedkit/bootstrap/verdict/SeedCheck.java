package dev.seedkit.bootstrap.verdict;

import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.bootstrap.generations.Difference;
import dev.seedkit.bootstrap.generations.Emits;
import dev.seedkit.bootstrap.generations.Engine;
import dev.seedkit.bootstrap.generations.Faults;
import dev.seedkit.bootstrap.generations.FixedPoint;
import dev.seedkit.bootstrap.generations.Policy;
import dev.seedkit.bootstrap.seed.Seed;
import dev.seedkit.bootstrap.seed.SeedFiles;
import dev.seedkit.bootstrap.seed.SeedForm;
import dev.seedkit.bootstrap.verdict.Check.Name;
import dev.seedkit.bootstrap.verdict.Verdict.Standing;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.Work;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks a project's seeds, cheapest check first. It changes nothing in the tree. */
public final class SeedCheck {
    /** The faults of a bootstrap that make a seed stale. Output that varies between runs, for one, is not among them. */
    private static final Set<String> STALE_KINDS =
            Set.of(Faults.CANNOT_COMPILE_SOURCE, Faults.SEED_DOES_NOT_BUILD, Faults.NO_FIXED_POINT);

    private final Workspace workspace;
    private final List<Check> checks = new ArrayList<>();
    private final List<Verdict.Warning> warnings = new ArrayList<>();
    private final Map<Path, Code> codes = new HashMap<>();
    private @Nullable FixedPoint point;
    private boolean compared;
    private boolean behind;

    /** {@code exact}: a seed that is behind fails. {@code against}: a compiler that must emit the fixed point too. */
    public record Demands(boolean exact, @Nullable Path against) {}

    private SeedCheck(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Only reads the seeds. */
    public static Verdict statically(Workspace workspace) throws IOException {
        SeedCheck check = new SeedCheck(workspace);
        for (Seed seed : Seed.all(workspace.manifest())) {
            check.add(StaticChecks.of(workspace, seed));
            check.skip(seed, "--static", Name.FIXED_POINT, Name.AGE);
        }
        return check.verdict();
    }

    /** Also bootstraps this machine's seed under the policy. A seed that is behind passes. */
    public static Verdict run(Workspace workspace, Policy policy) throws IOException {
        return run(workspace, policy, new Demands(false, null));
    }

    public static Verdict run(Workspace workspace, Policy policy, Demands demands) throws IOException {
        SeedCheck check = new SeedCheck(workspace);
        Engine engine = Engine.prepare(workspace, policy);
        List<StaticChecks> seeds = new ArrayList<>();
        for (Seed seed : Seed.all(workspace.manifest())) {
            seeds.add(StaticChecks.of(workspace, seed));
        }
        check.ownSeed(seeds.getFirst(), engine, demands);
        for (StaticChecks other : seeds.subList(1, seeds.size())) {
            check.otherSeed(other, demands.exact);
        }
        return check.verdict();
    }

    private void ownSeed(StaticChecks read, Engine engine, Demands demands) throws IOException {
        Seed seed = read.seed();
        add(read);
        if (read.failed()) {
            skip(seed, "an earlier check failed", Name.FIXED_POINT);
        } else {
            attempt(Name.FIXED_POINT, seed, () -> bootstrap(seed, engine));
        }
        FixedPoint reached = point;
        Path against = demands.against;
        if (reached == null) {
            skip(seed, "it needs the fixed point", Name.AGE);
            if (against != null) {
                skip(seed, "it needs the fixed point", Name.AGAINST);
            }
            return;
        }
        attempt(Name.AGE, seed, () -> compare(seed, reached.code(), demands.exact));
        if (against != null) {
            attempt(Name.AGAINST, seed, () -> against(seed, reached, against));
        }
    }

    /** This machine cannot run it, but can emit what it should hold. */
    private void otherSeed(StaticChecks read, boolean exact) throws IOException {
        Seed seed = read.seed();
        FixedPoint reached = point;
        add(read);
        skip(seed, "it runs only on " + seed.platform().platform().name(), Name.FIXED_POINT);
        if (!exact) {
            skip(seed, "another platform's seed is compared only with --exact", Name.AGE);
        } else if (read.failed() || reached == null) {
            skip(seed, "an earlier check did not pass", Name.AGE);
        } else {
            attempt(Name.AGE, seed, () -> compare(seed, Emits.forPlatform(workspace, reached, seed.platform()), true));
        }
    }

    private Check bootstrap(Seed seed, Engine engine) throws IOException {
        point = engine.fromSound(code(seed));
        return Check.passed(Name.FIXED_POINT, seed, "reached at generation " + point.number());
    }

    private Check compare(Seed seed, Code fixedPoint, boolean exact) throws IOException {
        boolean current = new SeedForm(workspace).isCurrent(code(seed), fixedPoint);
        compared = true;
        behind |= !current;
        if (!current && exact) {
            throw Failure.failed(
                            "behind", "the seed " + seed.name() + " is behind, and --exact passes only a current one")
                    .detail("bootstrap diff shows what a refresh would change")
                    .at(seed.name(), 1)
                    .next("bootstrap gen-seed");
        }
        return Check.passed(
                Name.AGE,
                seed,
                current ? "current: it equals the fixed point" : "behind: it differs from the fixed point");
    }

    private Check against(Seed seed, FixedPoint reached, Path compiler) throws IOException {
        String name = workspace.manifest().relative(compiler);
        Code emitted = Emits.by(workspace, compiler, name);
        if (!emitted.sha256().equals(reached.code().sha256())) {
            throw Failure.failed("against-differs", "the seed's fixed point differs from what " + name + " emits")
                    .details(Difference.between(reached.code(), emitted))
                    .at(seed.name(), 1)
                    .next("if that compiler is older than the source, rebuild it; otherwise run bootstrap audit");
        }
        return Check.passed(Name.AGAINST, seed, name + " emits the same fixed point");
    }

    private Code code(Seed seed) throws IOException {
        Code code = codes.containsKey(seed.file())
                ? codes.get(seed.file())
                : SeedFiles.open(workspace.manifest(), seed.file());
        codes.put(seed.file(), code);
        return code;
    }

    private void add(StaticChecks read) {
        checks.add(read.sound());
        checks.add(read.shims());
        warnings.addAll(read.warnings());
    }

    private void attempt(Name name, Seed seed, Work<Check> work) throws IOException {
        checks.add(Check.attempt(name, seed, work));
    }

    private void skip(Seed seed, String why, Name... names) {
        for (Name name : names) {
            checks.add(Check.skipped(name, seed, why));
        }
    }

    private Verdict verdict() {
        boolean stale = checks.stream()
                .flatMap(check -> check.failures().stream())
                .anyMatch(failure -> SeedContent.isOldShim(failure) || STALE_KINDS.contains(failure.kind()));
        Standing known = behind ? Standing.BEHIND : Standing.CURRENT;
        return new Verdict(
                stale ? Standing.STALE : compared ? known : Standing.UNKNOWN,
                List.copyOf(checks),
                List.copyOf(warnings),
                point);
    }
}
