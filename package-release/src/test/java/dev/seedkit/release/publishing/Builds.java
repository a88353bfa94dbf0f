package dev.seedkit.release.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.process.Shell;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.release.archive.ArchiveName;
import dev.seedkit.release.archive.Format;
import dev.seedkit.release.cli.PackageRelease;
import dev.seedkit.release.provenance.Provenance;
import dev.seedkit.release.provenance.ProvenanceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A project, and what machines of other platforms would send to its {@code dist} folder. Their "compiler" is a script
 * that prints its version and platform from a file beside it. Each field applies to the archives added after it is set.
 */
final class Builds {
    static final String HOSTILE =
            "it's \"q\" $(touch pwned) `touch pwned` ${{ github.token }} #{exit 9} \\ %s ’é’\nline";

    final TestProject project;
    String version = "1.2.3";
    String commit = "a".repeat(40);
    boolean snapshot;
    Provenance.Checks checks = new Provenance.Checks(Provenance.Ran.NATIVE, "x86_64-linux", 2, 7, null);
    String compiler = "copier";
    String body = "cat \"$(dirname \"$0\")/about.txt\"";

    Builds(Path root) throws IOException {
        project = TestProject.copier(root).configure("version = [\"{compiler}\", \"version\"]");
    }

    /** Text as a TOML string. */
    static String toml(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    @CanIgnoreReturnValue
    Path add(String platform) throws Exception {
        return add(platform, Format.TAR_GZ, "dist");
    }

    @CanIgnoreReturnValue
    Path add(String platform, Format format, String folder) throws Exception {
        ArchiveName name = new ArchiveName("copier", version, platform, format);
        String program = compiler + (platform.endsWith("windows") && !compiler.endsWith(".ps1") ? ".exe" : "");
        Path tree = project.path(".tree");
        FileTree.delete(tree);
        String top = ".tree/" + name.folder() + "/";
        project.script(top + program, body);
        Files.writeString(project.path(top + program).resolveSibling("about.txt"), version + " " + platform + "\n");
        Path archive = Files.createDirectories(project.path(folder)).resolve(name.fileName());
        Files.deleteIfExists(archive);
        project.sh("cd .tree; " + (format == Format.ZIP ? "zip -qr " : "tar -caf ") + Shell.quote(archive.toString())
                + " " + name.folder());
        String sha256 = Sha256.of(archive);
        Files.writeString(ArchiveName.checksumOf(archive), sha256 + "  " + name.fileName() + "\n");
        Provenance provenance = new Provenance(
                new Provenance.Artifact(name.fileName(), sha256),
                "copier",
                version,
                platform,
                snapshot,
                true,
                commit,
                "v" + version,
                null,
                new Provenance.Compiler(program, Sha256.of(project.path(top + program)), List.of(), "glibc 2.34"),
                checks);
        Files.writeString(ProvenanceFile.beside(archive), ProvenanceFile.text(provenance));
        return archive;
    }

    /** Replaces the release in {@code dist} by a collected one of this version, and returns its archive. */
    @CanIgnoreReturnValue
    Path release(String version, String platform, Format format) throws Exception {
        FileTree.delete(project.path("dist"));
        this.version = version;
        Path archive = add(platform, format, "dist");
        collect().exits(0);
        return archive;
    }

    Result collect() {
        return project.run(PackageRelease.PROGRAM, "collect", "dist", "--json");
    }

    /** Collecting must fail in this way, and leave {@code dist} as it was. */
    void refuses(String kind, String... words) throws Exception {
        String before = listing();
        assertThat(collect().exits(1).says(words).errorKind()).isEqualTo(kind);
        assertThat(listing()).isEqualTo(before);
    }

    String listing() throws Exception {
        return project.sh("find dist -type f -exec sha256sum {} + | sort");
    }
}
