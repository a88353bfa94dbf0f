package dev.seedkit.core.cli;

import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.process.Host;
import dev.seedkit.core.report.Report;
import dev.seedkit.core.workspace.Invocation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Runs one action, cleans up after it however it ends, and prints its result. */
final class Execution {
    private final CommonOptions options;
    private final ResultPrinter printer;
    private final Timeline timeline = new Timeline();
    private final ProgressDisplay display;
    private final Invocation invocation;
    private volatile boolean interrupted;

    Execution(Host host, CommonOptions options, int jobs, ResultPrinter printer) {
        this.options = options;
        this.printer = printer;
        display = new ProgressDisplay(printer.terminal(), options, timeline);
        invocation = new Invocation(host, new Invocation.Options(jobs, !options.noCache, options.cc), display);
    }

    int run(Action action) {
        Thread onSignal = new Thread(this::interrupt);
        Runtime.getRuntime().addShutdownHook(onSignal);
        try {
            Report report = attempt(action);
            finish(onSignal);
            return printer.print(report);
        } catch (Failure failure) {
            Failure cause = MachineFaults.unlessDiskIsFull(failure, invocation);
            finish(onSignal);
            return printer.print(cause);
        }
    }

    private Report attempt(Action action) {
        try {
            Report report = traced(action);
            if (report.exit() == ExitCode.FAILED && invocation.isOutOfSpace()) {
                throw MachineFaults.fullDisk(List.of());
            }
            return report;
        } catch (Failure failure) {
            throw failure;
        } catch (IOException e) {
            throw MachineFaults.of(e);
        } catch (OutOfMemoryError _) {
            throw Failure.notRun("out-of-memory", "Seedkit ran out of memory")
                    .next("give it more, such as SEEDKIT_JAVA_OPTIONS=-Xmx4g");
        } catch (RuntimeException | StackOverflowError | LinkageError e) {
            // Java's own exit code for this would be 1, which blames the project.
            throw Failure.notRun("internal-error", "internal error: " + e)
                    .details(Arrays.stream(e.getStackTrace())
                            .limit(8)
                            .map(frame -> "at " + frame)
                            .toList())
                    .next("report this to Seedkit's maintainers");
        }
    }

    private Report traced(Action action) throws IOException {
        Path trace = options.trace == null ? null : invocation.output("--trace", options.trace);
        try {
            return action.run(invocation);
        } catch (UncheckedIOException e) {
            throw e.getCause() == null ? new IOException(e) : e.getCause();
        } finally {
            if (trace != null) {
                timeline.write(trace);
            }
        }
    }

    private void interrupt() {
        interrupted = true;
        display.close();
        invocation.close();
        printer.terminal().err().println("interrupted");
    }

    private void finish(Thread onSignal) {
        invocation.close();
        display.close();
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException shuttingDown) {
            interrupted = true;
        }
        // What failed because of Ctrl-C is no verdict: wait for Java to exit with the signal's code.
        while (interrupted) {
            LockSupport.park();
        }
    }
}
