package dev.seedkit.release.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.release.archive.ArchiveName;
import dev.seedkit.release.archive.Format;
import dev.seedkit.release.cli.PackageRelease;
import dev.seedkit.release.provenance.Provenance.Checks;
import dev.seedkit.release.provenance.Provenance.Ran;
import dev.seedkit.release.provenance.ProvenanceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CollectTest {
    private Builds builds;
    private TestProject project;
    private Path linux;

    @BeforeEach
    void packOnePlatform(@TempDir Path root) throws Exception {
        builds = new Builds(root);
        project = builds.project;
        linux = builds.add("x86_64-linux");
    }

    @Test
    void gathersSubFoldersIntoOneListThatBothToolsCheck() throws Exception {
        builds.add("arm64-macos", Format.TAR_XZ, "dist/dist-arm64-macos");
        builds.add("x86_64-windows", Format.ZIP, "dist/more/dist-x86_64-windows");
        project.write("dist/unrelated.tar.gz", "kept");

        project.run(PackageRelease.PROGRAM, "collect", "dist").exits(0).says("collected v1.2.3, unsigned: dist");

        assertThat(project.sh("cd dist; sha256sum -c SHA256SUMS; shasum -a 256 -c SHA256SUMS *.sha256"))
                .contains("copier-1.2.3-arm64-macos.tar.xz: OK", "copier-1.2.3-x86_64-windows.zip.intoto.json: OK")
                .contains("install.sh: OK", "install.ps1: OK", "copier.rb: OK", "copier.json: OK")
                .doesNotContain("unrelated");
        String first = builds.listing();
        builds.collect().exits(0);
        assertThat(builds.listing()).isEqualTo(first).contains("unrelated.tar.gz");
    }

    @Test
    void neverReplacesTheProjectsOwnFiles() throws Exception {
        project.write("SUPPORT.md", "Ask on the list.");
        project.run(PackageRelease.PROGRAM, "collect", ".").exits(2).says("SUPPORT.md");
        assertThat(project.read("SUPPORT.md")).isEqualTo("Ask on the list.");
        assertThat(project.path("install.sh")).doesNotExist();

        Files.delete(project.path("SUPPORT.md"));
        project.run(PackageRelease.PROGRAM, "collect", ".").exits(0);
        project.run(PackageRelease.PROGRAM, "collect", ".").exits(0);
    }

    @Test
    void copiesArchivesThatAreReadOnly() throws Exception {
        builds.add("arm64-linux", Format.TAR_GZ, "dist/arm");
        project.sh("chmod a-w dist/arm/*");
        ProcessBuilder builder = project.process(PackageRelease.class, "collect", "dist");
        builder.command().addAll(0, project.heedingPermissions());
        Result.of(builder).exits(0);
    }

    @Test
    void tableShowsTheTierThatEachPlatformEarned() throws Exception {
        builds.checks = new Checks(Ran.NATIVE, "arm64-linux", 1, 61, null);
        builds.add("arm64-linux");
        builds.collect().exits(0);
        assertThat(project.read("dist/SUPPORT.md"))
                .contains("| arm64-linux | 1 | 61 | glibc 2.34 | copier-1.2.3-arm64-linux.tar.gz |")
                .contains("| x86_64-linux | 2 | 7 |");
        assertThat(project.read("dist/RELEASE_NOTES.md")).endsWith(project.read("dist/SUPPORT.md"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[platforms.arm64-linux]",
                "[platforms.arm64-linux]\nrelease-only = true",
                "[publish]\nplatforms = ['x86_64-linux', 'aarch64-linux']"
            })
    void refusesAMissingPlatform(String declaration) throws Exception {
        project.configure(declaration);
        builds.refuses("missing-platform", "missing arm64-linux");
    }

    @Test
    void aListLeavesOutPlatformsThatAreOnlyBeingPorted() throws Exception {
        project.configure("[platforms.x86_64-plan9]\n[publish]\nplatforms = ['x86_64-linux']");
        builds.collect().exits(0);
        project.edit("bootstrap.toml", "'x86_64-linux'", "'x86_64-linus'");
        builds.collect().exits(2).says("publish.platforms", "x86_64-linux");
    }

    @Test
    void refusesMixedVersions() throws Exception {
        builds.version = "1.2.4";
        builds.add("arm64-linux");
        builds.refuses("mixed-versions", "1.2.3", "1.2.4");
    }

    @Test
    void refusesMixedCommits() throws Exception {
        builds.commit = "b".repeat(40);
        builds.add("arm64-linux");
        builds.refuses("mixed-commits", "a".repeat(40), "b".repeat(40));
    }

    @Test
    void refusesAnArchiveThatChangedEvenWithANewChecksum() throws Exception {
        Files.writeString(linux, "more", StandardOpenOption.APPEND);
        project.sh("cd dist; sha256sum *.tar.gz >" + ArchiveName.checksumOf(linux));
        builds.refuses("checksum-mismatch", "differs from its provenance");
    }

    @Test
    void refusesAWrongChecksumFile() throws Exception {
        Files.writeString(ArchiveName.checksumOf(linux), "0".repeat(64) + "\n");
        builds.refuses("checksum-mismatch", ".sha256");
    }

    @Test
    void refusesASnapshot() throws Exception {
        builds.snapshot = true;
        builds.add("arm64-linux");
        builds.refuses("snapshot", "copier-1.2.3-arm64-linux.tar.gz");
    }

    @ParameterizedTest
    @CsvSource({
        "NOT_RUN, 1, 7, not run on x86_64-linux",
        "EMULATED, 1, 7, emulated on x86_64-linux",
        "NATIVE, 0, 7, no fixture ran",
        "NATIVE, 1, 0, no fixture ran",
        "NATIVE, 2, 7, but declared as tier 1"
    })
    void refusesAPlatformBelowItsTier(Ran ran, int tier, int fixtures, String reason) throws Exception {
        project.configure("[platforms.arm64-linux]\ntier = 1");
        builds.checks = new Checks(ran, "x86_64-linux", tier, fixtures, null);
        builds.add("arm64-linux");
        builds.refuses("tier-not-met", "arm64-linux", reason);
    }

    @Test
    void refusesTwoBuildsOfOneName() throws Exception {
        builds.body = "echo another";
        builds.add("x86_64-linux", Format.TAR_GZ, "dist/again");
        builds.refuses("duplicate-archive", "dist/again");
    }

    @Test
    void refusesAnArchiveRenamedToAnotherPlatform() throws Exception {
        project.sh("cd dist; for f in *; do cp $f $(echo $f | sed s/x86_64/arm64/); done");
        builds.refuses("wrong-provenance", "arm64-linux");
    }

    @Test
    void refusesIncompleteOutput() throws Exception {
        Path provenance = ProvenanceFile.beside(linux);
        String statement = Files.readString(provenance);
        Files.writeString(provenance, statement.substring(0, 200));
        builds.refuses("bad-provenance", "cut short");
        Files.delete(provenance);
        builds.refuses("no-provenance", "x86_64-linux");
        Files.delete(linux);
        builds.refuses("no-archives", "no archive of copier");
        Files.writeString(provenance, statement);
        builds.refuses("missing-archive", "x86_64-linux");
        project.run(PackageRelease.PROGRAM, "collect", "absent").exits(2).says("not a folder");
    }

    private String downloadUrl() {
        return builds.collect().exits(0).json().get("downloadUrl").getAsString();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "git@github.com:owner/copier.git",
                "ssh://git@github.com/owner/copier",
                "https://user:secret@github.com/owner/copier.git/"
            })
    void findsTheRepositoryFromTheOrigin(String origin) throws Exception {
        project.sh("git init -q; git remote add origin " + origin);
        assertThat(downloadUrl()).isEqualTo("https://github.com/owner/copier/releases/download/v1.2.3");
    }

    @Test
    void theManifestOutranksTheWorkflowWhichOutranksTheFolder() throws Exception {
        project.run(PackageRelease.PROGRAM, "collect", "dist").says("only on this machine", "publish.repository");
        assertThat(downloadUrl()).isEqualTo("file://" + project.path("dist"));
        project.variable("GITHUB_REPOSITORY", "workflow/copier");
        assertThat(downloadUrl()).startsWith("https://github.com/workflow/copier/");
        project.configure("[publish]\nrepository = 'manifest/copier'");
        assertThat(downloadUrl()).startsWith("https://github.com/manifest/copier/");
        project.configure("download-url = 'https://example.org/{version}/{tag}/'");
        assertThat(downloadUrl()).isEqualTo("https://example.org/1.2.3/v1.2.3");
    }
}
