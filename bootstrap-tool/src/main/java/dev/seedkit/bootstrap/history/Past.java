package dev.seedkit.bootstrap.history;

import dev.seedkit.bootstrap.history.SeedHistory.Version;
import dev.seedkit.bootstrap.seed.LfText;
import dev.seedkit.bootstrap.soundness.SeedSoundness;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.git.Commit;
import dev.seedkit.core.git.Export;
import dev.seedkit.core.git.GitRepository;
import dev.seedkit.core.git.History;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.ManifestReader;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The project as each commit has it: with its own manifest, or today's if it has none. */
final class Past {
    private final Workspace today;
    private final GitRepository repository;
    private final History history;
    private final String projectFolder;
    private final String manifestName;
    private final Map<String, Optional<Manifest>> manifests = new HashMap<>();

    private Past(Workspace today, GitRepository repository) {
        this.today = today;
        this.repository = repository;
        history = repository.history();
        projectFolder = repository.nameOf(today.root());
        manifestName = repository.nameOf(today.root().resolve(Manifest.FILE_NAME));
    }

    /** Empty if the project is in no repository. */
    static Optional<Past> of(Workspace today) throws IOException {
        return today.openRepository().map(repository -> new Past(today, repository));
    }

    Workspace today() {
        return today;
    }

    GitRepository repository() {
        return repository;
    }

    History history() {
        return history;
    }

    Export newExport() throws IOException {
        return repository.exportTo(today.scratch().folder("commit"));
    }

    /** Valid until the export moves again. */
    Workspace checkOut(Export export, Commit commit) throws IOException {
        Path root = export.checkOut(commit).resolve(folderIn(commit)).normalize();
        if (!Files.isDirectory(root)) {
            throw Failure.failed("no-project", "commit " + commit.shortId() + " has no folder " + projectFolder);
        }
        Path own = root.resolve(Manifest.FILE_NAME);
        return today.at(ManifestReader.read(
                Files.isRegularFile(own) ? own : today.manifest().file(), root));
    }

    /** The seed that the commit's own manifest names. */
    Optional<String> declaredSeed(Commit commit, Platform platform) throws IOException {
        return ownManifest(commit).map(own -> repository.nameOf(own.seedFor(own.platformOrDefault(platform))));
    }

    /** The same for two commits that give the same compiler. Only {@code sources} promises which files those are. */
    String compilerHash(Commit commit) throws IOException {
        Manifest manifest = ownManifest(commit).orElse(today.manifest());
        Set<String> names = new TreeSet<>(Set.of(manifestName));
        if (manifest.compiler().sources().isEmpty()
                || history.hashOf(commit, projectFolder).isEmpty()) {
            names.add(".");
        }
        Stream.concat(manifest.compiler().sources().stream(), manifest.link().sources().stream())
                .forEach(pattern -> names.add(repository.nameOf(pattern.start(manifest.root()))));
        manifest.shims().forEach(shims -> names.add(repository.nameOf(shims.dir())));
        StringBuilder hashes = new StringBuilder();
        for (String name : names) {
            if (!Path.of(name).isAbsolute()) {
                hashes.append(history.hashOf(commit, name).orElse("-"));
            }
        }
        return hashes.toString();
    }

    private Optional<Path> copy(Commit commit, String name) throws IOException {
        return repository.copy(commit, name, today.scratch());
    }

    /** Unlike git's hash, it ignores line ends and a byte order mark. Empty if the seed is no plain file. */
    Optional<String> textHash(Version seed) throws IOException {
        Optional<Path> file = copy(seed.commit(), seed.name());
        if (file.isEmpty()) {
            return Optional.empty();
        }
        String hash = LfText.sha256(file.get());
        Files.delete(file.get());
        return Optional.of(hash);
    }

    /** As {@link #copy}, but an LFS pointer does not pass for the seed. */
    Optional<Path> seed(Commit commit, String name) throws IOException {
        Optional<Path> file = copy(commit, name);
        if (file.isPresent() && SeedSoundness.isLfsPointer(file.get())) {
            throw Failure.notRun("git-incomplete", "Git LFS has not fetched the seed of " + commit.shortId())
                    .next("git lfs fetch --all");
        }
        return file;
    }

    /** Today's folder or, before that existed, the folder that the manifest was moved from. */
    private String folderIn(Commit commit) throws IOException {
        Optional<Commit> head = history.hashOf(commit, projectFolder).isEmpty() ? repository.head() : Optional.empty();
        Optional<String> former =
                head.isEmpty() ? Optional.empty() : history.formerName(commit, head.get(), manifestName);
        return former.filter(name -> FilenameUtils.getName(name).equals(Manifest.FILE_NAME))
                .map(FilenameUtils::getPath)
                .orElse(projectFolder);
    }

    /** Read as if it lay in today's folder. Empty if there is none, or it is wrong. */
    private Optional<Manifest> ownManifest(Commit commit) throws IOException {
        Optional<String> hash = history.hashOf(commit, manifestName);
        if (hash.isEmpty()) {
            return Optional.empty();
        }
        Optional<Manifest> manifest = manifests.get(hash.get());
        if (manifest == null) {
            Optional<Path> file = copy(commit, manifestName);
            try {
                manifest =
                        file.isEmpty() ? Optional.empty() : Optional.of(ManifestReader.read(file.get(), today.root()));
            } catch (Failure wrong) {
                manifest = Optional.empty();
            }
            manifests.put(hash.get(), manifest);
        }
        return manifest;
    }
}
