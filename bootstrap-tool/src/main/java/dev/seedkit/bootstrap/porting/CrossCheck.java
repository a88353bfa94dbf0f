package dev.seedkit.bootstrap.porting;

import dev.seedkit.bootstrap.build.Binary;
import dev.seedkit.bootstrap.build.BuildFault;
import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.bootstrap.build.CrossTargets;
import dev.seedkit.bootstrap.build.LinkSources;
import dev.seedkit.bootstrap.build.NativeCompiler;
import dev.seedkit.bootstrap.build.Optimisation;
import dev.seedkit.bootstrap.build.ProgramBuilder;
import dev.seedkit.bootstrap.build.Target;
import dev.seedkit.bootstrap.porting.calls.Unit;
import dev.seedkit.bootstrap.shims.NativeSource;
import dev.seedkit.core.binary.BinaryFile;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.process.Parallel;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.report.Words;
import dev.seedkit.core.toolchain.CodeFormat;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.function.IORunnable;

/** Compiles every shim and links the seed for other platforms. It goes on after a fault, and runs nothing. */
public final class CrossCheck {
    /** The systems whose binaries core.binary can tell apart. */
    private static final Set<String> KNOWN_FORMATS = Set.of("linux", "macos", "windows", "freebsd", "netbsd");

    /** How one step ended. */
    public enum Status {
        OK,
        FAILED,
        NOT_RUN
    }

    /** One platform's results. {@code shims} holds the files that it takes. */
    public record Column(
            String platform, Map<String, Status> shims, Status link, Status format, List<Failure> faults) {}

    private final Workspace workspace;
    private final CrossTargets targets;
    private final Map<Path, SharedSeed> seeds = new ConcurrentHashMap<>();

    public CrossCheck(Workspace workspace) {
        this.workspace = workspace;
        targets = new CrossTargets(workspace);
    }

    public List<Column> check(List<PlatformSettings> platforms) throws IOException {
        targets.requireZigFor(platforms);
        // All start at once, or the last would end with cores idle. The runner still limits the programs.
        int threads = workspace.invocation().options().jobs() == 1 ? 1 : platforms.size();
        return new Parallel(threads).map(platforms, settings -> {
            try (Progress.Step step =
                    workspace.progress().step(settings.platform().name())) {
                Column column = check(settings, step);
                step.done(column.faults.isEmpty() ? "linked" : Words.count(column.faults.size(), "fault"));
                return column;
            }
        });
    }

    PlatformSeed seedOf(PlatformSettings settings) {
        Path file = workspace.manifest().seedFor(settings);
        return new PlatformSeed(workspace, settings, seeds.computeIfAbsent(file, _ -> new SharedSeed(workspace, file)));
    }

    Column check(PlatformSettings settings, Progress.Step progress) throws IOException {
        Attempt attempt = new Attempt(settings, progress);
        attempt.step(attempt::build);
        if (!attempt.faults.isEmpty()) {
            // If zig cannot build for the platform at all, no file is at fault.
            Attempt probe = new Attempt(settings, progress);
            attempt = probe.step(() -> targets.forChecking(settings)) == Status.OK ? attempt : probe;
        }
        return new Column(settings.platform().name(), attempt.shims, attempt.link, attempt.format, attempt.faults);
    }

    private final class Attempt {
        private final PlatformSettings settings;
        private final Progress.Step progress;
        private final PlatformSeed seed;
        private final Map<String, Status> shims = new LinkedHashMap<>();
        private final List<Failure> faults = new ArrayList<>();
        private Status link = Status.NOT_RUN;
        private Status format = Status.NOT_RUN;

        Attempt(PlatformSettings settings, Progress.Step progress) {
            this.settings = settings;
            this.progress = progress;
            seed = seedOf(settings);
        }

        void build() throws IOException {
            Target target = targets.forCheckingOnTrust(settings);
            List<Path> objects = compileShims(target);
            if (step(seed::requireSound) != Status.OK) {
                link = Status.FAILED;
            } else if (shims.values().stream().allMatch(Status.OK::equals)) {
                link = step(() -> link(ProgramBuilder.withObjects(target, objects)));
            } else if (step(this::requireSeedSymbols) == Status.FAILED) {
                link = Status.FAILED;
            }
        }

        /** Returns what the seed links with, which is whole only if every file compiled. */
        private List<Path> compileShims(Target target) throws IOException {
            List<NativeSource> all = LinkSources.withShims(target);
            List<NativeSource> sources = all.stream()
                    .filter(source -> CodeFormat.byName(source.file()) != CodeFormat.OTHER)
                    .toList();
            Map<Path, Path> objects = new ConcurrentHashMap<>();
            NativeCompiler compiler = new NativeCompiler(target);
            List<Optional<Failure>> results = workspace
                    .invocation()
                    .parallel()
                    .map(sources, source -> faultOf(() -> objects.put(source.file(), compiler.compile(source))));
            for (int i = 0; i < sources.size(); i++) {
                shims.put(workspace.manifest().relative(sources.get(i).file()), note(results.get(i)));
            }
            return all.stream()
                    .map(source -> objects.getOrDefault(source.file(), source.file()))
                    .toList();
        }

        private void link(ProgramBuilder builder) throws IOException {
            Path binary = linked(builder).file();
            boolean recognisable = KNOWN_FORMATS.contains(settings.platform().os());
            if (recognisable || BinaryFile.readIfBinary(binary).isPresent()) {
                format = step(() -> requireFormat(BinaryFile.read(binary), recognisable));
            }
        }

        /** In one piece: parts repeat work to make a binary that runs faster, and this one never runs. */
        private Binary linked(ProgramBuilder builder) throws IOException {
            Code code = seed.shared().code();
            try {
                return builder.buildWhole(code, Optimisation.NONE);
            } catch (Failure failure) {
                if (!BuildFault.DOES_NOT_LINK.caused(failure) || !seed.mayLinkOptimised(builder.target(), failure)) {
                    throw failure;
                }
                return builder.build(code, Optimisation.FULL, progress);
            }
        }

        private void requireFormat(BinaryFile binary, boolean systemToo) {
            Platform platform = settings.platform();
            if (binary.slices().stream()
                    .noneMatch(slice -> slice.architecture().equals(platform.arch())
                            && (!systemToo || slice.operatingSystem().equals(platform.os())))) {
                throw Failure.failed(
                                "wrong-format",
                                "the linked compiler is for "
                                        + binary.slices().getFirst().platform())
                        .next("correct the platform's triple or tools; in [link] steps, write {cc} for the compiler");
            }
        }

        /** What the link would say of the seed, had the shims compiled. */
        private void requireSeedSymbols() throws IOException {
            if (!seed.format().isLlvm()
                    || CrossTargets.hasOwnTools(settings)
                    || settings.platform().isHost()) {
                return;
            }
            Survey survey = Survey.of(targets.withClang(settings));
            Survey home = Survey.of(targets.withClang(workspace.manifest().host()));
            Optional<Unit> unit = seed.translate(survey.target()).unit();
            Findings findings = new Findings();
            if (unit.isPresent() && (survey.whole() || home.whole())) {
                new SymbolCheck(unit.get(), home.exports()).verify(survey, List.of(unit.get()), findings);
            }
            Set<String> missing = findings.subjects(Finding.Kind.SYMBOL);
            if (!missing.isEmpty()) {
                throw Failure.failed(BuildFault.DOES_NOT_LINK.kind(), seed.name() + " will not link")
                        .detail("undefined: " + String.join(", ", missing));
            }
        }

        Status step(IORunnable step) throws IOException {
            return note(faultOf(step));
        }

        private static Optional<Failure> faultOf(IORunnable step) throws IOException {
            try {
                step.run();
                return Optional.empty();
            } catch (Failure failure) {
                if (failure.exit() == ExitCode.USAGE) {
                    throw failure;
                }
                return Optional.of(failure);
            }
        }

        private Status note(Optional<Failure> fault) {
            if (fault.isEmpty()) {
                return Status.OK;
            }
            faults.add(named(fault.get()));
            return fault.get().exit() == ExitCode.FAILED ? Status.FAILED : Status.NOT_RUN;
        }

        private Failure named(Failure failure) {
            Failure named = failure.retold(settings.platform() + ": " + failure.summary());
            boolean portHelps = !CrossTargets.hasOwnTools(settings)
                    && Stream.of(BuildFault.values()).anyMatch(fault -> fault.caused(failure));
            return portHelps ? named.next("bootstrap port " + settings.platform()) : named;
        }
    }
}
