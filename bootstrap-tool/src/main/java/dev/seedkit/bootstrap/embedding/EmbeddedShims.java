package dev.seedkit.bootstrap.embedding;

import dev.seedkit.bootstrap.seedtext.SeedText;
import dev.seedkit.bootstrap.shims.ShimFiles;
import dev.seedkit.bootstrap.shimsource.ShimSource;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.MalformedIrException;
import dev.seedkit.core.manifest.CommandTemplate;
import dev.seedkit.core.manifest.EmbedSettings;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.process.Run;
import dev.seedkit.core.toolchain.Disassembly;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Proves that a seed embeds every shim, for every platform, at its current content. */
public final class EmbeddedShims {
    /** The check has passed if there is no failure. One whose exit is {@code NOT_RUN} is a shim left undecided. */
    public record Result(int proved, List<Failure> failures) {}

    private EmbeddedShims() {}

    /** Checks a platform's seed, which must be sound. */
    public static Result check(Workspace workspace, PlatformSettings platform, SeedText seed) throws IOException {
        try {
            List<Shim> shims = new ArrayList<>();
            for (Path file : ShimFiles.embedded(workspace.manifest())) {
                shims.add(Shim.of(workspace.manifest(), file));
            }
            List<ShimFinding> findings = shims.isEmpty() ? List.of() : findings(workspace, platform, seed, shims);
            return new Result(shims.size() - findings.size(), explain(workspace, seed, findings, shims.size()));
        } catch (Failure failure) {
            return new Result(0, List.of(failure));
        }
    }

    private static List<ShimFinding> findings(
            Workspace workspace, PlatformSettings platform, SeedText seed, List<Shim> shims) throws IOException {
        CommandTemplate extract = workspace.manifest().embed().extract();
        if (extract != null && platform.platform().isHost()) {
            return Extraction.compare(workspace, seed.file(), extract, shims);
        }
        Pairing pairing = new Pairing(shims, Inventory.of(symbols(workspace, seed), shims));
        List<ShimFinding> findings = pairing.findings();
        if (!pairing.goesByNames() && findings.isEmpty()) {
            findings = Swaps.find(workspace.manifest(), workspace.manifest().seedFor(platform), seed.file(), shims);
        }
        if (extract != null && !findings.isEmpty() && (isUnreadable(findings, shims.size()) || !isStale(findings))) {
            throw Failure.notRun(
                            "shim-ambiguous", "the shims in the seed for " + platform.platform() + " cannot be read")
                    .detail("[embed] extract needs the seed's binary, which does not run here")
                    .next("run check-seed on " + platform.platform());
        }
        return findings;
    }

    private static Symbols symbols(Workspace workspace, SeedText seed) throws IOException {
        String name = workspace.manifest().relative(seed.file());
        try {
            return switch (seed.format()) {
                case IR -> new IrSymbols(seed.module());
                case BITCODE -> new IrSymbols(IrModule.read(disassembled(workspace, seed.file())));
                case C -> new CSymbols(seed.bytes());
                case ASSEMBLY, OTHER ->
                    throw Failure.notRun(
                                    "shim-ambiguous", "cannot read the shims in " + name + ", which is not IR or C")
                            .next(Explanation.SET_EXTRACT);
            };
        } catch (MalformedIrException e) {
            throw Failure.failed("seed-malformed", "the seed " + name + " cannot be read")
                    .detail(e.getMessage())
                    .at(name, e.line())
                    .next("restore it from git");
        }
    }

    private static Path disassembled(Workspace workspace, Path bitcode) throws IOException {
        while (true) {
            Disassembly disassembly = Disassembly.of(workspace.toolchains().current(), bitcode, workspace.scratch());
            Run run = workspace.run(disassembly.command());
            if (run.succeeded()) {
                return disassembly.text();
            }
            if (!workspace.toolchains().advance()) {
                throw Failure.notRun("missing-tool", "no toolchain here can read the seed's bitcode")
                        .details(run.evidence())
                        .next("install a clang as new as the one that wrote it");
            }
        }
    }

    /** The project's own generator is run only to advise on a stale seed; a template is always compared. */
    private static List<Failure> explain(Workspace workspace, SeedText seed, List<ShimFinding> findings, int shims)
            throws IOException {
        EmbedSettings embed = workspace.manifest().embed();
        String next = "update the compiler's source that embeds the shims, then bootstrap gen-seed";
        List<Failure> failures = new ArrayList<>();
        Optional<Failure> drift = Optional.empty();
        if (embed.template() != null || (embed.generate() != null && isStale(findings))) {
            try {
                drift = ShimSource.generate(workspace).drift();
            } catch (Failure cannotGenerate) {
                drift = Optional.of(cannotGenerate);
            }
            next = drift.isPresent() ? "bootstrap gen-shims && bootstrap gen-seed" : "bootstrap gen-seed";
        }
        Explanation explanation = new Explanation(workspace.manifest().relative(seed.file()), next);
        for (ShimFinding finding : findings) {
            failures.add(explanation.of(finding));
        }
        if (isUnreadable(findings, shims) && embed.extract() == null) {
            failures.getFirst()
                    .detail("if the compiler encodes its shims, set [embed] extract")
                    .detail("if it does not embed them, set embedded = false in [shims]");
        }
        drift.ifPresent(failures::add);
        return failures;
    }

    private static boolean isStale(List<ShimFinding> findings) {
        return !findings.isEmpty() && !findings.stream().allMatch(ShimFinding.Ambiguous.class::isInstance);
    }

    private static boolean isUnreadable(List<ShimFinding> findings, int shims) {
        return shims > 0
                && findings.size() == shims
                && findings.stream().allMatch(ShimFinding.Missing.class::isInstance);
    }
}
