package dev.seedkit.release.cli;

import static dev.seedkit.release.cli.Mini.ARCHIVE;
import static dev.seedkit.release.cli.Mini.FOLDER;
import static dev.seedkit.release.cli.Mini.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VerifyTest {
    @TempDir
    Path folder;

    private TestProject project;

    /** The compiler leaves a mark whenever it runs. */
    @BeforeEach
    void packByHand() throws Exception {
        project = Mini.project(folder.resolve("project"));
        String mark = "char **argv) { fopen(\"" + folder.resolve("ran") + "\", \"w\");";
        project.write("marking.c", Mini.SOURCE.replace("char **argv) {", mark));
        project.sh("mkdir dist " + FOLDER + "; gcc marking.c -o " + FOLDER + "/mini");
        repack("");
    }

    private void repack(String change) throws Exception {
        project.sh("(cd " + FOLDER + "; " + change + "\n); tar -czf " + ARCHIVE + " " + FOLDER);
        project.sh("sha256sum " + ARCHIVE + " > " + ARCHIVE + ".sha256");
    }

    private Result verify() {
        return run(project, "verify", ARCHIVE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tar.gz", "tar.xz", "tar.zst", "zip"})
    void whatIsPackedVerifies(String format) {
        run(project, "--snapshot", "--binary", FOLDER + "/mini", "--format", format, "-o", "out")
                .exits(0);
        run(project, "verify", "out/" + FOLDER + "." + format).exits(0).says("passed tests/hello.mini");
    }

    @Test
    void nothingRunsUnlessAListHasTheRightChecksum() throws Exception {
        project.sh("mv dist/*.sha256 right");
        verify().exits(1).says("missing");
        project.sh("sha256sum README.md > dist/SHA256SUMS");
        verify().exits(1).says("does not list it");
        project.sh("sha256sum README.md | cut -c1-64 > " + ARCHIVE + ".sha256; cat right >> dist/SHA256SUMS");
        verify().exits(1).says("checksum mismatch");
        assertThat(folder.resolve("ran")).doesNotExist();

        run(project, "verify", ARCHIVE, "--sums", "right").exits(0);
        project.sh("rm dist/*.sha256");
        verify().exits(0);
        assertThat(folder.resolve("ran")).exists();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chmod -x mini            | not executable
            mv mini other            | no compiler
            echo exit > mini         | not an ELF
            touch ._mini             | Finder file
            touch -d @0 mini         | modification time 0
            ln -s ../../outside link | outside the archive
            mkfifo pipe              | device, pipe
            """)
    void aFlawedArchiveIsRefusedBeforeAnythingRuns(String change, String cause) throws Exception {
        repack(change);
        verify().exits(1).says(cause);
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @Test
    void aSmokeFixtureThatFailsForLackOfAToolchainWasNotRun() throws Exception {
        project.write("tests/hello.mini", "gcc --version > /dev/null && echo hello\n");
        verify().exits(0);
        project.variable("PATH", folder.toString());
        verify().exits(3).says("not run");
    }

    @Test
    void theNameMustFitTheContents() throws Exception {
        String other = FOLDER.replace("1.2.3", "1.2.4");
        project.sh("cp " + ARCHIVE + " " + other + ".tar.gz; sha256sum *.gz > SHA256SUMS");
        run(project, "verify", other + ".tar.gz").exits(1).says("holds " + FOLDER);
        project.sh("mv " + FOLDER + " " + other + "; tar -czf " + other + ".tar.gz " + other
                + "; sha256sum *.gz > SHA256SUMS");
        run(project, "verify", other + ".tar.gz").exits(1).says("its compiler prints 1.2.3");
    }

    @Test
    void withNoManifestAllButTheRunIsChecked() throws Exception {
        repack("mkdir bin; mv mini bin");
        project.sh("rm bootstrap.toml");
        verify().exits(3).says("libc.so.6", "not run");
        repack("chmod -x bin/mini");
        verify().exits(1).says("not executable");
    }
}
