package dev.seedkit.release.pack;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.seedkit.core.cache.CacheFolder;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.AtomicFile;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.TemporarySibling;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.workspace.Workspace;
import dev.seedkit.release.archive.ArchiveName;
import dev.seedkit.release.archive.Format;
import dev.seedkit.release.checksum.Checksum;
import dev.seedkit.release.provenance.Provenance;
import dev.seedkit.release.provenance.ProvenanceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder that archives go to. */
final class Dist {
    private final Manifest manifest;
    private final Path folder;
    private final List<Path> ownFolders;

    Dist(Workspace workspace, @Nullable Path named) throws IOException {
        manifest = workspace.manifest();
        Path root = manifest.root();
        folder = named == null ? root.resolve("dist") : real(named);
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw Failure.usage("usage", folder + " is not a folder").next("give -o a folder for the archive");
        }
        Path cache = real(CacheFolder.of(root, workspace.invocation().host()).path());
        Path scratch = workspace.scratch().root();
        ownFolders = Stream.of(root.resolve("dist"), root.resolve(CacheFolder.STATE_FOLDER), folder, cache, scratch)
                .filter(own -> !root.startsWith(own))
                .toList();
    }

    /** Whether the path is Seedkit's output, cache or scratch, which is neither a change to the tree nor ever packed. */
    boolean owns(Path path) {
        for (Path own : ownFolders) {
            if (path.startsWith(own)) {
                return true;
            }
        }
        String name = FileTree.name(path);
        return name.startsWith(TemporarySibling.PREFIX) || (folder.equals(path.getParent()) && isOutput(name));
    }

    Path folder() {
        return folder;
    }

    /** Fails if a snapshot would replace an archive that is not known to be a snapshot itself. */
    void requireReplaceable(Path archive, boolean snapshot) throws IOException {
        for (Path file : List.of(archive, ArchiveName.checksumOf(archive), ProvenanceFile.beside(archive))) {
            if (Files.isDirectory(file)) {
                throw Failure.usage("usage", file + " is a folder").next("move it away, or choose another with -o");
            }
        }
        if (!snapshot || !Files.exists(archive)) {
            return;
        }
        String reason;
        try {
            Path statement = ProvenanceFile.beside(archive);
            if (!Files.exists(statement)) {
                reason = "it has no provenance, so it may be a release";
            } else if (ProvenanceFile.read(statement).snapshot()) {
                return;
            } else {
                reason = "it is a released archive";
            }
        } catch (Failure unreadable) {
            reason = "it may be a release: " + unreadable.summary();
        }
        throw Failure.failed("released-archive", "a snapshot may not replace " + manifest.relative(archive))
                .detail(reason)
                .next("give the snapshot another folder with -o, or delete that archive");
    }

    /**
     * Gives a checked and stored draft its name. The provenance goes first, so that whenever this is killed, a released archive is
     * marked as one, and a snapshot can be replaced.
     */
    void commit(Path draft, Path archive, Provenance provenance) throws IOException {
        requireReplaceable(archive, provenance.snapshot());
        AtomicFile.write(ProvenanceFile.beside(archive), ProvenanceFile.text(provenance));
        Files.move(draft, archive, ATOMIC_MOVE);
        Checksum checksum =
                new Checksum(provenance.archive().name(), provenance.archive().sha256());
        AtomicFile.write(ArchiveName.checksumOf(archive), checksum.line());
    }

    /** For an output folder that also holds the project. */
    private boolean isOutput(String name) {
        String archive = name.replaceFirst("(\\.sha256|\\.intoto\\.json)$", "");
        return name.startsWith(manifest.name() + "-")
                && Format.ofFileName(archive).isPresent();
    }

    /** The project's root has no links in it, so a path that is compared with it may have none either. */
    private static Path real(Path path) throws IOException {
        return Files.exists(path)
                ? path.toRealPath()
                : real(FileTree.folderOf(path)).resolve(FileTree.name(path));
    }
}
