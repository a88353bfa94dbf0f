package dev.seedkit.bootstrap.history;

import dev.seedkit.bootstrap.history.Link.Status;
import dev.seedkit.bootstrap.history.SeedHistory.Version;
import dev.seedkit.bootstrap.seed.Seed;
import dev.seedkit.bootstrap.seed.SeedFiles;
import dev.seedkit.bootstrap.soundness.SeedSoundness;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.git.Commit;
import dev.seedkit.core.git.GitRepository;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows that the seed came from the source, one link of its history at a time. */
public final class Audit {
    private final Workspace today;
    private final @Nullable Past past;
    private final @Nullable Path independent;
    private final Rebuilder rebuilder;
    private final Map<Version, Link> verdicts = new LinkedHashMap<>();
    private final Map<Version, String> texts = new HashMap<>();

    private Audit(Workspace today, @Nullable Path independent) throws IOException {
        this.today = today;
        this.independent = independent;
        past = Past.of(today).orElse(null);
        rebuilder = new Rebuilder(today, past);
    }

    /** This machine's seeds, oldest first, then each other platform's. */
    public static List<Link> of(Workspace workspace, @Nullable Path independent) throws IOException {
        Manifest manifest = workspace.manifest();
        SeedFiles.require(manifest, manifest.hostSeed());
        for (Seed seed : Seed.all(manifest)) {
            SeedSoundness.requireNoLfsPointer(manifest, seed.file());
        }
        Audit audit = new Audit(workspace, independent);
        List<Link> links = new ArrayList<>();
        for (Seed seed : Seed.all(manifest)) {
            for (Written written : audit.history(seed)) {
                Link link = audit.judge(written);
                if (written.version() != null) {
                    audit.verdicts.put(written.version(), link);
                }
                links.add(link);
            }
        }
        return links;
    }

    private List<Written> history(Seed seed) throws IOException {
        return past == null ? List.of(new Written(seed, null, List.of())) : Written.upTo(past, seed);
    }

    private Link judge(Written seed) throws IOException {
        Version version = seed.version();
        if (version != null && past != null && past.history().isCutOff(version.commit())) {
            return Link.of(seed, Status.NOT_RUN, GitRepository.shallow("the commit that wrote " + seed.describe()));
        }
        Link link = restored(seed).orElse(null);
        if (link == null && !seed.predecessors().isEmpty()) {
            link = fromEarlierSeeds(seed);
        }
        // The independent compiler starts the chain, and starts it anew wherever it is broken.
        boolean settled = link != null && (link.restsOn() != null || link.status() == Status.FAILED);
        if (independent != null && !settled) {
            Link direct = rebuilder.fromCompiler(seed, independent);
            return link == null || direct.status() != Status.NOT_RUN ? direct : link;
        }
        if (link != null) {
            return link;
        }
        return version != null
                ? Link.of(seed, Status.TRUSTED, null)
                : Link.of(
                        seed,
                        Status.NOT_RUN,
                        Failure.notRun("no-history", "git has no history of " + seed.name() + " here")
                                .next("run this in a clone of the project, or name a compiler with --with"));
    }

    /** A seed that a revert brought back, or that was only saved anew, need not fit the source beside it. */
    private Optional<Link> restored(Written seed) throws IOException {
        Version version = seed.version();
        for (Map.Entry<Version, Link> earlier : verdicts.entrySet()) {
            Link verdict = earlier.getValue();
            if (version != null
                    && verdict.restsOn() != null
                    && text(earlier.getKey()).equals(text(version))) {
                return Optional.of(Link.of(seed, verdict.status(), null)
                        .sameAs(earlier.getKey().commit(), verdict));
            }
        }
        return Optional.empty();
    }

    /** Equal for two seeds with the same text. */
    private String text(Version version) throws IOException {
        String hash = texts.get(version);
        if (hash == null) {
            hash = Objects.requireNonNull(version.hash());
            try {
                hash = Objects.requireNonNull(past).textHash(version).orElse(hash);
            } catch (Failure notInThisClone) {
                // The link that needs this seed will say so, and the others can still be audited.
            }
            texts.put(version, hash);
        }
        return hash;
    }

    /** A merge has a predecessor on each side, and either may serve. */
    private @Nullable Link fromEarlierSeeds(Written seed) throws IOException {
        Link best = null;
        for (Version earlier : builders(seed)) {
            Link known = verdicts.get(earlier);
            Link link = rebuilder.fromSeed(seed, earlier, known == null ? null : known.restsOn());
            if (link.restsOn() != null) {
                return link;
            }
            best = best == null || link.status().compareTo(best.status()) > 0 ? link : best;
        }
        return best == null
                ? Link.of(
                        seed,
                        Status.NOT_RUN,
                        Failure.notRun("foreign-seed", "this machine has no seed as old as " + seed.describe())
                                .next("audit it on " + seed.today().platform().platform()))
                : best;
    }

    /** Another platform's seed cannot run here, so this machine's seed of the same time emits it. */
    private List<Version> builders(Written seed) throws IOException {
        Platform host = today.manifest().host().platform();
        if (past == null || seed.today().platform().platform().equals(host)) {
            return seed.predecessors();
        }
        Commit commit = seed.commit();
        return new SeedHistory(past, host)
                .writtenFor(commit != null ? commit : past.repository().head().orElseThrow());
    }
}
