package dev.seedkit.bootstrap.generations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Signals sent to a real process while the compiler runs. */
class InterruptionTest {
    @TempDir
    Path folder;

    private TestProject project;

    @BeforeEach
    void hangingProject() throws IOException {
        project = TestProject.copier(folder.resolve("project"))
                .variable("TMPDIR", Files.createDirectory(folder.resolve("tmp")).toString())
                .write("build/copier", "old")
                .write("hang", "")
                .script("emit.sh", """
                        if [ -f hang ]; then (setsid sleep 60 & echo $! > orphan); echo $$ > p; mv p pid; exec sleep 60; fi
                        exec "$@\"""")
                .edit("bootstrap.toml", "[\"{compiler}\"", "['./emit.sh', \"{compiler}\"")
                .configure("[[compiler.before]]\nrun = ['sh', '-c', 'echo // >> source.c']\nwrites = ['source.c']");
    }

    private Process startAndAwaitEmit() throws Exception {
        ProcessBuilder builder = project.process(Bootstrap.class, "from-seed")
                .redirectOutput(folder.resolve("log").toFile());
        // A build started in the background inherits an ignored SIGINT.
        builder.command().addAll(0, List.of("env", "--default-signal=INT"));
        Process process = builder.start();
        while (!Files.exists(project.path("pid"))) {
            assertThat(process.isAlive())
                    .as(Files.readString(folder.resolve("log")))
                    .isTrue();
            Thread.sleep(20);
        }
        return process;
    }

    @ParameterizedTest
    @CsvSource({"INT, 130", "TERM, 143"})
    void aSignalLeavesNoProcessNoScratchAndNoChange(String signal, int exit) throws Exception {
        Process process = startAndAwaitEmit();
        project.sh("kill -" + signal + " " + process.pid());
        assertThat(process.waitFor()).isEqualTo(exit);
        assertThat(project.stillRunning("orphan", "pid")).isEmpty();
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
        assertThat(project.read("source.c")).isEqualTo(TestProject.COPIER);
        assertThat(project.read("build/copier")).isEqualTo("old");
        assertThat(folder.resolve("log")).content().contains("interrupted").doesNotContain("next:");
    }

    @Test
    void aRunThatWaitsForAnotherSaysSoAndCanBeStopped() throws Exception {
        Process first = startAndAwaitEmit();
        try {
            Process second = project.process(Bootstrap.class, "clean").start();
            assertThat(second.inputReader(UTF_8).readLine()).contains("waiting for another run");
            project.sh("kill " + second.pid());
            assertThat(second.waitFor()).isEqualTo(143);
            assertThat(project.read("source.c")).as("the first run goes on").isNotEqualTo(TestProject.COPIER);
        } finally {
            first.destroy();
            first.waitFor();
        }
    }

    @Test
    void theRunAfterACrashPutsTheTreeBackAndKeepsALaterEdit() throws Exception {
        startAndAwaitEmit().destroyForcibly().waitFor();
        project.sh("kill $(cat orphan pid); rm hang; echo '// my edit' >> source.c");
        Runs.fromSeed(project).exits(0).says("put back source.c");
        assertThat(project.read("source.c")).isEqualTo(TestProject.COPIER);
        assertThat(project.sh("cat .seedkit/displaced/*")).contains("my edit");
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }
}
