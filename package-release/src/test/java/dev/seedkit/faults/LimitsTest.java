package dev.seedkit.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.checkseed.cli.CheckSeed;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.release.cli.Mini;
import dev.seedkit.release.cli.PackageRelease;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Input past a stated limit is refused before it is read. The large files are sparse. */
class LimitsTest {
    @TempDir
    Path folder;

    private static Result run(TestProject project, String commandLine) {
        String[] words = commandLine.split(" ");
        return project.run(
                switch (words[0]) {
                    case "bootstrap" -> Bootstrap.PROGRAM;
                    case "check-seed" -> CheckSeed.PROGRAM;
                    default -> PackageRelease.PROGRAM;
                },
                Arrays.copyOfRange(words, 1, words.length));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bootstrap from-seed",
                "bootstrap from-seed --via-history",
                "bootstrap gen-seed",
                "bootstrap test",
                "bootstrap audit",
                "bootstrap diff",
                "bootstrap diff seed.c source.c",
                "bootstrap diff source.c seed.c",
                "bootstrap port arm64-linux",
                "bootstrap cross-check arm64-linux",
                "check-seed",
                "check-seed --static",
                "package-release --snapshot",
                "package-release check-version"
            })
    void aSeedOverOneGigabyte(String command) throws Exception {
        TestProject project = Mini.project(folder);
        project.sh("git init -q; git commit -q --allow-empty -m first");
        project.sh("truncate -s 5G seed.c");
        run(project, command).exits(1).says("seed.c", "limit of 1 GB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"package-release verify ARCHIVE", "package-release collect dist"})
    void anArchiveOverTwoGibibytes(String command) throws Exception {
        TestProject project = Mini.project(folder);
        Mini.tag(project);
        run(project, "package-release").exits(0);
        project.sh("truncate -s 5G " + Mini.ARCHIVE);
        run(project, command.replace("ARCHIVE", Mini.ARCHIVE)).exits(1).says("smaller than 2 GiB");
    }

    @Test
    void aFileTooLargeToPack() throws Exception {
        TestProject project = Mini.project(folder);
        project.sh("truncate -s 9G README.md");
        run(project, "package-release --snapshot").exits(1).says("more than 8 GiB");
    }

    @Test
    void aReleaseWithTooManyFixtures() throws Exception {
        TestProject project = Mini.project(folder).configure("[[fixtures]]\ncases = \"t/*\"\n".repeat(101));
        project.sh("mkdir t; cd t; seq 1000 | xargs touch");
        run(project, "package-release --snapshot").exits(2).says("limit of 100000");
    }

    @Test
    void aCompilerThatPrintsWithoutEnd() throws Exception {
        TestProject project = TestProject.copier(folder.resolve("project"))
                .write("../tmp/.keep", "")
                .variable("TMPDIR", folder.resolve("tmp").toString())
                .edit(
                        "seed.c",
                        "/* start */",
                        "static char line[1 << 16]; for (;;) fwrite(line, sizeof line, 1, out);");
        Result result = run(project, "bootstrap from-seed").exits(1).says("printed more than 1024 MB");
        assertThat(result.all()).hasSizeLessThan(10_000);
        assertThat(project.sh("ls ../tmp")).isEmpty();
    }
}
