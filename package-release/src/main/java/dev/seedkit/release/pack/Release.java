package dev.seedkit.release.pack;

import dev.seedkit.core.files.AtomicFile;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.files.TemporarySibling;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.process.Background;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.report.Words;
import dev.seedkit.core.workspace.Workspace;
import dev.seedkit.release.archive.ArchiveName;
import dev.seedkit.release.archive.Entry;
import dev.seedkit.release.archive.GrowingFile;
import dev.seedkit.release.archive.Packer;
import dev.seedkit.release.provenance.Provenance;
import dev.seedkit.release.verify.Machine;
import dev.seedkit.release.verify.Unpacked;
import dev.seedkit.release.verify.Unpacking;
import dev.seedkit.release.verify.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One platform's finished archive. */
public record Release(Path archive, Provenance provenance, Verification verification) {

    /** Gates, packs, unpacks and uses the archive, and only then gives it its name. */
    public static Release make(Workspace workspace, Request request) throws IOException {
        Manifest manifest = workspace.manifest();
        workspace.toolchains().searchInBackground();
        Dist dist = new Dist(workspace, request.output());
        Origin origin = request.snapshot()
                ? Origin.ofSnapshot(workspace, request.tag())
                : Origin.ofRelease(workspace, request.tag(), dist);
        Machine machine = new Machine(workspace, request.platform());
        Candidate candidate = new Gates(workspace, request, origin, dist, machine).pass();

        ArchiveName name = new ArchiveName(
                manifest.name(),
                candidate.version(),
                request.platform().platform().name(),
                request.format());
        Path archive = dist.folder().resolve(name.fileName());
        dist.requireReplaceable(archive, request.snapshot());
        List<Entry> entries = entries(workspace, request, origin, dist, candidate, name);
        try (TemporarySibling draft = TemporarySibling.of(archive);
                Unpacking unpacking =
                        new Unpacking(workspace.invocation(), GrowingFile.create(draft.path()), request.format())) {
            String sha256 = pack(workspace, request, entries, origin, draft.path());
            Background<Path> stored = Background.start(() -> AtomicFile.store(draft.path()));
            Verification verification = Verification.of(machine, unpacking.finish(), name.version());
            Provenance provenance = provenance(workspace, request, origin, candidate, name, sha256, verification);
            dist.commit(stored.result(), archive, provenance);
            return new Release(archive, provenance, verification);
        }
    }

    private static List<Entry> entries(
            Workspace workspace, Request request, Origin origin, Dist dist, Candidate candidate, ArchiveName name)
            throws IOException {
        Manifest manifest = workspace.manifest();
        Platform platform = request.platform().platform();
        String top = name.folder() + "/";
        List<Entry> entries = new ArrayList<>();
        List<Path> uncommitted = new ArrayList<>();
        entries.add(Entry.of(top + Unpacked.compilerPath(manifest, platform), candidate.binary())
                .withExecutable(true));
        for (Entry entry : PackingList.of(workspace, platform, dist)) {
            Boolean inGit = origin.committed().get(entry.source());
            entries.add((inGit == null ? entry : entry.withExecutable(inGit)).at(top + entry.path()));
            if (inGit == null && !request.snapshot() && !Files.isDirectory(entry.source())) {
                uncommitted.add(entry.source());
            }
        }
        if (!uncommitted.isEmpty()) {
            workspace
                    .progress()
                    .note("packing " + Words.count(uncommitted.size(), "file")
                            + " that the commit does not hold, such as " + manifest.relative(uncommitted.getFirst()));
        }
        return entries;
    }

    private static String pack(Workspace workspace, Request request, List<Entry> entries, Origin origin, Path draft)
            throws IOException {
        try (Progress.Step step = workspace.progress().step("pack")) {
            Packer packer = new Packer(
                    request.format(), workspace.invocation().options().jobs());
            String sha256 = packer.pack(entries, origin.time(), draft);
            step.done(Math.ceilDiv(Files.size(draft), 1024) + " KB");
            return sha256;
        }
    }

    private static Provenance provenance(
            Workspace workspace,
            Request request,
            Origin origin,
            Candidate candidate,
            ArchiveName name,
            String sha256,
            Verification verification)
            throws IOException {
        boolean namesCheckout = candidate.namesCheckout()
                || Text.occursIn(
                        candidate.binary(),
                        workspace.root() + workspace.root().getFileSystem().getSeparator());
        if (namesCheckout) {
            workspace
                    .progress()
                    .note("the compiler holds this checkout's path, so another folder gives other bytes,"
                            + " and the smoke fixture may have found files there");
        }
        return new Provenance(
                new Provenance.Artifact(name.fileName(), sha256),
                name.project(),
                name.version(),
                name.platform(),
                request.snapshot(),
                !namesCheckout,
                origin.checkout() == null ? null : origin.checkout().head().id(),
                request.snapshot() || origin.tag() == null ? null : origin.tag().name(),
                candidate.bootstrap(),
                new Provenance.Compiler(
                        verification.compiler(),
                        Sha256.of(candidate.binary()),
                        verification.linkage().libraries(),
                        verification.linkage().leastSystem()),
                new Provenance.Checks(
                        verification.ran(),
                        Platform.host().name(),
                        candidate.tier(),
                        candidate.fixtures(),
                        verification.smoke()));
    }
}
