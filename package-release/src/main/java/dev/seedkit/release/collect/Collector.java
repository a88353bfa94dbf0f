package dev.seedkit.release.collect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.AtomicFile;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.manifest.CommandTemplate;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.workspace.Workspace;
import dev.seedkit.release.checksum.Checksum;
import dev.seedkit.release.checksum.ChecksumList;
import dev.seedkit.release.installers.Download;
import dev.seedkit.release.installers.Installers;
import dev.seedkit.release.installers.Product;
import dev.seedkit.release.provenance.Provenance;
import dev.seedkit.release.provenance.ProvenanceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Gates every platform's archives, and lays out the release at the top of their folder. A refusal writes nothing. */
public final class Collector {
    private static final String SUMS = "SHA256SUMS";

    private Collector() {}

    public static Collected collect(Workspace workspace, Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw Failure.usage("usage", folder + " is not a folder").next("name the folder that holds the archives");
        }
        Manifest manifest = workspace.manifest();
        List<Archive> archives = new ArchiveGate(manifest, ArchiveSearch.in(folder, manifest.name()))
                .pass(workspace.invocation().parallel());
        Provenance first = archives.getFirst().provenance();
        String tag = Objects.requireNonNull(first.tag());
        String commit = Objects.requireNonNull(first.commit());

        Address address = Address.of(workspace, tag, first.version(), folder);
        Map<String, String> installers = Installers.of(product(manifest, address, archives));
        ReleaseNotes notes = ReleaseNotes.of(manifest, first.version(), commit);
        String support = SupportTable.of(archives);
        String sums = sums(archives, installers);
        CommandTemplate sign = manifest.publish().sign();
        List<Path> signatures = sign == null ? List.of() : Signer.sign(workspace, sign, SUMS, sums);

        Map<String, String> texts = new LinkedHashMap<>(installers);
        texts.put("RELEASE_NOTES.md", notes.text() + "\n\n" + support);
        texts.put("SUPPORT.md", support);
        texts.put(SUMS, sums);
        if (manifest.root().startsWith(folder.toRealPath())) {
            requireNothingReplaced(folder, texts);
        }
        Signer.removeOutdated(folder.resolve(SUMS), sums, signatures, workspace.progress());
        return new Collected(
                folder,
                first.version(),
                tag,
                commit,
                address.downloads(),
                notes.source(),
                archives.stream().map(Collector::support).toList(),
                write(folder, archives, texts, signatures),
                signatures.stream().map(FileTree::name).toList());
    }

    /** Beside the sources, a SUPPORT.md or an install.sh is likely to be the project's own. */
    private static void requireNothingReplaced(Path folder, Map<String, String> texts) throws IOException {
        for (Map.Entry<String, String> text : texts.entrySet()) {
            Path file = folder.resolve(text.getKey());
            if (Files.exists(file) && !Text.read(file).equals(text.getValue())) {
                throw Failure.usage("usage", "collecting in the project's own folder would replace " + file)
                        .next("name a folder that holds only the release, such as dist");
            }
        }
    }

    private static Product product(Manifest manifest, Address address, List<Archive> archives) {
        List<Download> downloads = archives.stream()
                .map(archive -> new Download(
                        manifest.platform(archive.provenance().platform()).platform(),
                        archive.format(),
                        archive.provenance()))
                .toList();
        return Product.of(manifest, address.homepage(), address.downloads(), downloads);
    }

    /** One signature of this list then covers the provenance and the installers too. */
    private static String sums(List<Archive> archives, Map<String, String> installers) throws IOException {
        List<Checksum> entries = new ArrayList<>();
        for (Archive archive : archives) {
            Path provenance = ProvenanceFile.beside(archive.file());
            entries.add(new Checksum(archive.name(), archive.sha256()));
            entries.add(new Checksum(FileTree.name(provenance), Sha256.of(provenance)));
        }
        installers.forEach((name, text) -> entries.add(new Checksum(name, Sha256.of(text.getBytes(UTF_8)))));
        return new ChecksumList(entries).text();
    }

    private static List<String> write(
            Path folder, List<Archive> archives, Map<String, String> texts, List<Path> signatures) throws IOException {
        List<Path> copies = new ArrayList<>();
        Map<String, String> all = new LinkedHashMap<>();
        for (Archive archive : archives) {
            copies.add(ProvenanceFile.beside(archive.file()));
            copies.add(archive.file());
            all.put(FileTree.name(archive.checksumFile()), new Checksum(archive.name(), archive.sha256()).line());
        }
        copies.addAll(signatures);
        all.putAll(texts);
        List<String> names = new ArrayList<>(all.keySet());
        for (Path file : copies) {
            AtomicFile.copy(file, folder.resolve(FileTree.name(file)));
            names.add(FileTree.name(file));
        }
        for (Map.Entry<String, String> text : all.entrySet()) {
            AtomicFile.write(folder.resolve(text.getKey()), text.getValue());
        }
        FileTree.makeExecutable(folder.resolve(Installers.SHELL_SCRIPT));
        return names.stream().sorted().toList();
    }

    private static Collected.Support support(Archive archive) {
        Provenance.Checks checks = archive.provenance().checks();
        return new Collected.Support(
                archive.provenance().platform(), checks.tier(), checks.fixtures(), archive.name(), archive.sha256());
    }
}
