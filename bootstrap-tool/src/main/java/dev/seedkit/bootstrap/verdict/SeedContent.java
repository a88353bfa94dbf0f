package dev.seedkit.bootstrap.verdict;

import dev.seedkit.bootstrap.embedding.EmbeddedShims;
import dev.seedkit.bootstrap.seed.Seed;
import dev.seedkit.bootstrap.seed.SeedFiles;
import dev.seedkit.bootstrap.seedtext.SeedText;
import dev.seedkit.bootstrap.soundness.SeedSoundness;
import dev.seedkit.bootstrap.verdict.Check.Name;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.report.Words;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A seed or its candidate, read once for both of the checks on what it holds. */
public final class SeedContent {
    private final Workspace workspace;
    private final Seed seed;
    private final SeedText text;

    public SeedContent(Workspace workspace, Seed seed, Path file) {
        this.workspace = workspace;
        this.seed = seed;
        text = new SeedText(file);
    }

    /** Throws a failure if it is missing or not sound. Returns warnings. */
    public List<String> requireSound() throws IOException {
        SeedFiles.require(workspace.manifest(), text.file());
        return SeedSoundness.check(workspace.manifest(), seed.platform(), text);
    }

    public Check checkShims() throws IOException {
        EmbeddedShims.Result result = EmbeddedShims.check(workspace, seed.platform(), text);
        if (result.failures().isEmpty()) {
            String proved = "it embeds " + Words.count(result.proved(), "shim") + ", as on disk";
            return Check.passed(Name.SHIMS, seed, result.proved() == 0 ? "the project embeds no shims" : proved);
        }
        Check check = Check.stopped(Name.SHIMS, seed, result.failures());
        boolean needsItsPlatform = check.status() == Check.Status.NOT_RUN
                && !seed.platform().platform().isHost()
                && workspace.manifest().embed().extract() != null;
        if (needsItsPlatform) {
            return Check.skipped(
                    Name.SHIMS,
                    seed,
                    "it writes them out only on " + seed.platform().platform().name());
        }
        Failure first = result.failures().getFirst();
        return isOldShim(first) ? check.withDetail(first.details().getFirst()) : check;
    }

    static boolean isOldShim(Failure failure) {
        return failure.kind().equals("shim-stale") || failure.kind().equals("shim-missing");
    }
}
