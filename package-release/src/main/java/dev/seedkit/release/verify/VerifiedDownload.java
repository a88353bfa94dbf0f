package dev.seedkit.release.verify;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.workspace.Invocation;
import dev.seedkit.core.workspace.Workspace;
import dev.seedkit.release.archive.ArchiveName;
import dev.seedkit.release.archive.Format;
import dev.seedkit.release.archive.Limits;
import dev.seedkit.release.archive.Member;
import dev.seedkit.release.checksum.Checksum;
import dev.seedkit.release.checksum.ChecksumList;
import dev.seedkit.release.checksum.FileCheck;
import dev.seedkit.release.provenance.Provenance;
import dev.seedkit.release.provenance.ProvenanceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An archive from anywhere, verified. Nothing is unpacked, let alone run, before its checksum matches. */
public record VerifiedDownload(String sha256, String platform, Verification verification) {

    /** {@code list} replaces the checksum files beside the archive. */
    public static VerifiedDownload verify(Invocation invocation, Path archive, @Nullable Path list) throws IOException {
        Format format = formatOf(archive);
        Limits.DEFAULT.checkArchive(Files.size(archive));
        Optional<Workspace> workspace = invocation.workspaceIfAny();
        workspace.ifPresent(project -> project.toolchains().searchInBackground());
        String sha256 = checkedHash(archive, list);
        Optional<Provenance> provenance = provenance(archive, sha256);
        Optional<Manifest> manifest = workspace.map(Workspace::manifest);

        Unpacked unpacked = Unpacked.from(invocation, archive, format);
        Optional<ArchiveName> name = name(archive, unpacked, format, manifest);
        if (manifest.isEmpty()) {
            Platform platform =
                    name.flatMap(known -> Platform.parse(known.platform())).orElseGet(Platform::host);
            String project = name.map(ArchiveName::project).orElse(unpacked.top());
            String compiler = provenance
                    .map(known -> known.compiler().path())
                    .orElseGet(() -> likelyCompiler(unpacked, platform.executable(project)));
            return new VerifiedDownload(sha256, platform.name(), withoutManifest(unpacked, compiler, platform));
        }
        PlatformSettings platform =
                name.map(known -> platform(manifest.get(), known.platform())).orElseGet(manifest.get()::host);
        String version = name.map(ArchiveName::version).orElse(null);
        return new VerifiedDownload(
                sha256,
                platform.platform().name(),
                Verification.of(new Machine(invocation.workspace(), platform), unpacked, version));
    }

    private static Format formatOf(Path archive) {
        if (!Files.isRegularFile(archive)) {
            throw Failure.usage("usage", "there is no archive at " + archive).next("name the archive's file");
        }
        return Format.ofFileName(FileTree.name(archive))
                .orElseThrow(() -> Failure.usage("unknown-format", FileTree.name(archive) + " is not a known archive")
                        .next("name a .tar.gz, .tar.xz, .tar.zst or .zip file"));
    }

    /** At least one list must name the archive, and every list that does must be right. */
    private static String checkedHash(Path archive, @Nullable Path named) throws IOException {
        String name = FileTree.name(archive);
        List<Path> lists = named != null
                ? List.of(named)
                : Stream.of(ArchiveName.checksumOf(archive), archive.resolveSibling("SHA256SUMS"))
                        .filter(Files::exists)
                        .toList();
        String actual = lists.isEmpty() ? "" : Sha256.of(archive);
        boolean listed = false;
        for (Path list : lists) {
            for (Checksum entry : ChecksumList.read(list).about(name).entries()) {
                if (!entry.sha256().equals(actual)) {
                    throw new FileCheck.Differs(entry, archive, actual)
                            .failure()
                            .orElseThrow()
                            .detail("list:   " + list);
                }
                listed = true;
            }
        }
        if (!listed) {
            throw Failure.failed("no-checksum", "the checksum of " + name + " is missing, so nothing was run")
                    .details(lists.stream()
                            .map(list -> list + " does not list it")
                            .toList())
                    .next("put its " + name + ".sha256 or SHA256SUMS beside it, or name a list with --sums");
        }
        return actual;
    }

    private static Optional<Provenance> provenance(Path archive, String sha256) throws IOException {
        Path file = ProvenanceFile.beside(archive);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        // An archive that was packed again by hand is still worth checking; only collect relies on the statement.
        return Optional.of(ProvenanceFile.read(file))
                .filter(provenance -> provenance.archive().sha256().equals(sha256));
    }

    /** By the top folder, or else by the file. Where both say what it is, they must say the same. */
    private static Optional<ArchiveName> name(
            Path archive, Unpacked unpacked, Format format, Optional<Manifest> manifest) {
        String file = FileTree.name(archive);
        String stem = file.substring(0, file.length() - format.extension().length() - 1);
        List<ArchiveName> names = new ArrayList<>();
        ArchiveName.ofFolder(unpacked.top(), format, manifest).ifPresent(names::add);
        ArchiveName.ofFolder(stem, format, manifest).ifPresent(names::add);
        if (names.size() == 2 && !names.get(0).folder().equals(names.get(1).folder())) {
            throw Failure.failed("wrong-name", file + " holds " + unpacked.top())
                    .next("download the right archive, or give it back its own name");
        }
        return names.stream().findFirst();
    }

    private static PlatformSettings platform(Manifest manifest, String name) {
        return Platform.parse(name).map(manifest::platformOrDefault).orElseGet(() -> manifest.platform(name));
    }

    private static String likelyCompiler(Unpacked unpacked, String program) {
        return unpacked.listing().members().stream()
                .filter(member ->
                        member.kind() != Member.Kind.FOLDER && member.path().endsWith("/" + program))
                .map(member -> member.path().substring(unpacked.top().length() + 1))
                .min(Comparator.comparingInt(String::length))
                .orElse(program);
    }

    private static Verification withoutManifest(Unpacked unpacked, String compiler, Platform platform)
            throws IOException {
        Linkage linkage = unpacked.inspect(compiler, platform);
        Failure notRun = Failure.notRun("no-manifest", "the compiler was not run: only its manifest says how")
                .details(linkage.foreign().stream()
                        .map(library -> "it needs " + library + ", which is neither the system's nor packed")
                        .toList())
                .next("run this in the project's checkout, or name that with -C");
        return new Verification(compiler, linkage, Provenance.Ran.NOT_RUN, null, null, notRun);
    }
}
