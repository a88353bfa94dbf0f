package dev.seedkit.release.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.testing.TestProject;
import dev.seedkit.release.cli.PackageRelease;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SigningTest {
    private Builds builds;
    private TestProject project;

    @BeforeEach
    void packOnePlatform(@TempDir Path root) throws Exception {
        builds = new Builds(root);
        project = builds.project;
        builds.add("x86_64-linux");
    }

    @Test
    void minisignSignsTheList() throws Exception {
        project.sh("minisign -G -W -p key.pub -s key.sec");
        project.configure("[publish]\nsign = ['minisign', '-S', '-s', 'key.sec', '-m', '{input}']");
        builds.collect().exits(0).says("SHA256SUMS.minisig");
        assertThat(project.sh("minisign -V -p key.pub -m dist/SHA256SUMS")).contains("verified");

        project.edit("bootstrap.toml", "'-S'", "'-S', '-x', '{out}'");
        builds.collect().exits(0);
        assertThat(project.sh("minisign -V -p key.pub -x dist/SHA256SUMS.sig -m dist/SHA256SUMS"))
                .contains("verified");

        Files.delete(project.path("key.sec"));
        builds.add("arm64-linux");
        builds.refuses("signing-failed", "key.sec");
    }

    @Test
    void aSignatureStaysOnlyAsLongAsItsList() throws Exception {
        project.sh("minisign -G -W -p key.pub -s key.sec");
        project.configure("[publish]\nsign = ['minisign', '-S', '-s', 'key.sec', '-m', '{input}']");
        builds.collect().exits(0);
        project.edit("bootstrap.toml", "sign = ", "# ").write("dist/SHA256SUMS.bak", "mine");
        builds.collect().exits(0);
        assertThat(project.sh("minisign -V -p key.pub -m dist/SHA256SUMS")).contains("verified");

        builds.add("arm64-linux");
        project.run(PackageRelease.PROGRAM, "collect", "dist")
                .exits(0)
                .says("removed SHA256SUMS.minisig", "SHA256SUMS.bak is older");
        assertThat(project.sh("cd dist; echo SHA256SUMS*")).isEqualTo("SHA256SUMS SHA256SUMS.bak\n");
    }

    @Test
    void anOldSignatureDoesNotPassForANewOne() throws Exception {
        project.write("dist/SHA256SUMS.sig", "old").configure("[publish]\nsign = ['true', '{input}']");
        builds.refuses("signing-failed", "wrote no signature");
        project.edit("bootstrap.toml", "'true'", "'rm'");
        builds.refuses("signing-failed", "changed SHA256SUMS");
        project.edit("bootstrap.toml", "'rm'", "'no-such-signer'");
        builds.collect().exits(3).says("no-such-signer");
    }
}
