package dev.seedkit.core.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seedkit.core.process.Background;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.process.Host;
import dev.seedkit.core.process.Run;
import dev.seedkit.core.process.Runner;
import dev.seedkit.core.testing.SilentProgress;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A background thread may still be at work when its command has ended. */
class InvocationTest {
    @TempDir
    Path folder;

    private Invocation invocation;

    @BeforeEach
    void start() {
        Host host = Host.current().with(folder, Map.of("TMPDIR", folder.toString()));
        invocation = new Invocation(host, new Invocation.Options(1, true, null), new SilentProgress());
    }

    @Test
    void aLateRunDoesNotBringTheScratchFolderBack() throws IOException {
        Runner runner = invocation.runner();
        invocation.close();
        assertThatThrownBy(() -> runner.run(Command.of(folder, "no-such-program")))
                .isInstanceOf(InterruptedIOException.class);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void noRunnerIsMadeAfterTheEnd() throws IOException {
        invocation.scratch();
        invocation.close();
        assertThatThrownBy(invocation::runner).isInstanceOf(InterruptedIOException.class);
    }

    @RepeatedTest(20)
    void aProgramThatIsJustStartingEndsWithTheCommand() throws IOException {
        Runner runner = invocation.runner();
        File scratch = invocation.scratch().root().toFile();
        Background<Run> run = Background.start(() -> runner.run(Command.of(folder, "sleep", "4321")));
        while (!new File(scratch, "2-stderr").exists() && !run.future().isDone()) {
            Thread.onSpinWait();
        }
        runner.close();
        assertThat(ProcessHandle.current()
                        .children()
                        .map(child -> child.info().commandLine().orElse("")))
                .noneMatch(line -> line.endsWith("sleep 4321"));
        assertThatThrownBy(run::result).isInstanceOf(InterruptedIOException.class);
        invocation.close();
    }
}
