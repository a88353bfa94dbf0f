package dev.seedkit.core.process;

import dev.seedkit.core.files.Disk;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Scratch;
import dev.seedkit.core.report.Progress;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs at most {@code jobs} commands at a time. Their streams go to files, so no pipe can fill or stay open. Closing
 * kills whatever is still running.
 */
public final class Runner implements AutoCloseable {
    private static final int BUSY_RETRIES = 100;
    private static final int SIGNAL_MILLIS = 1000;

    private final Host host;
    private final Scratch scratch;
    private final Progress progress;
    private final Semaphore slots;
    private final Semaphore mayStart = new Semaphore(Integer.MAX_VALUE);
    private final String mark;
    private final AtomicInteger started = new AtomicInteger();
    private final Set<ProcessHandle> running = ConcurrentHashMap.newKeySet();
    private final CountDownLatch closing = new CountDownLatch(1);

    public Runner(Host host, Scratch scratch, Progress progress, int jobs) {
        this.host =
                host.with(host.folder(), Map.of("TMPDIR", scratch.temporary().toString()));
        this.scratch = scratch;
        this.progress = progress;
        slots = new Semaphore(jobs, true);
        mark = scratch.root().getFileName() + "/";
    }

    @SuppressWarnings("try")
    public Run run(Command command) throws IOException {
        // Starting the program creates them. Had they existed, ext4 would write them to the disk when it ends.
        Path stdout = scratch.file("stdout");
        Path stderr = scratch.file("stderr");
        slots.acquireUninterruptibly();
        String shown = progress.isDetailed() ? command.toString() : "";
        progress.explain(shown);
        long start = System.nanoTime();
        try (Progress.Span span = progress.span(command.arguments().get(0), shown)) {
            Outcome outcome = execute(command, stdout, stderr);
            Duration time = Duration.ofNanos(System.nanoTime() - start);
            awaitSameSignal(outcome, command.limits());
            // A process killed by Ctrl-C has not failed, and nothing may act on its outcome.
            requireOpen();
            if (outcome instanceof Outcome.NotStarted || command.mergesErrors()) {
                Files.write(stdout, new byte[0], StandardOpenOption.CREATE);
                Files.write(stderr, new byte[0], StandardOpenOption.CREATE);
            }
            Run run = new Run(command, outcome, stdout, stderr, time);
            requireSpace(run);
            return run;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } finally {
            slots.release();
        }
    }

    private Outcome execute(Command command, Path stdout, Path stderr) throws IOException, InterruptedException {
        String ownMark = mark + started.incrementAndGet() + "/";
        Host child = host.with(command.folder(), command.environment());
        String name = command.arguments().get(0);
        Optional<Path> program = child.find(name);
        if (program.isEmpty()) {
            return new Outcome.NotStarted(name + " was not found, or is not executable");
        }
        List<String> arguments = new ArrayList<>(command.arguments());
        arguments.set(0, program.get().toString());
        ProcessBuilder builder = new ProcessBuilder(Host.WINDOWS ? WindowsArguments.quote(arguments) : arguments)
                .directory(command.folder().toFile())
                .redirectOutput(stdout.toFile())
                .redirectError(stderr.toFile())
                .redirectErrorStream(command.mergesErrors());
        if (command.input() != null) {
            builder.redirectInput(command.input().toFile());
        }
        builder.environment().clear();
        builder.environment().putAll(child.environment());
        builder.environment().put("PWD", command.folder().toString());
        builder.environment().put(ProcessTree.MARK_VARIABLE, ownMark);

        Process process;
        mayStart.acquireUninterruptibly();
        try {
            requireOpen();
            process = start(builder);
            running.add(process.toHandle());
        } catch (IOException e) {
            return new Outcome.NotStarted(String.valueOf(e.getMessage()));
        } finally {
            mayStart.release();
        }
        ProcessTree tree = new ProcessTree(List.of(process.toHandle()), ownMark);
        process.getOutputStream().close();
        List<Path> outputs = new ArrayList<>(command.limits().outputs());
        outputs.addAll(List.of(stdout, stderr));
        Outcome outcome = new Watchdog(process, tree, command.limits(), outputs).await();
        running.remove(process.toHandle());
        return outcome;
    }

    /** A file just written is "busy" while another thread's new child still holds its descriptor. */
    private static Process start(ProcessBuilder builder) throws IOException, InterruptedException {
        for (int attempt = 1; ; attempt++) {
            try {
                return builder.start();
            } catch (IOException e) {
                if (attempt == BUSY_RETRIES || !String.valueOf(e.getMessage()).matches("(?s).*error(=|: )26\\b.*")) {
                    throw e;
                }
                Thread.sleep(10);
            }
        }
    }

    /** A terminal signals the whole process group, and a child can die of that before Java has heard of it. */
    private void awaitSameSignal(Outcome outcome, Limits limits) throws InterruptedException {
        if (outcome instanceof Outcome.Signalled signalled
                && signalled.wasAskedToStop()
                && signalled.code() != limits.expectedExit()) {
            var _ = closing.await(SIGNAL_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /**
     * On a full disk a program may leave half its output and still exit with 0, or fail and remove what filled the
     * disk. Neither says anything about the project.
     */
    private void requireSpace(Run run) throws IOException {
        List<Path> folders = new ArrayList<>(List.of(scratch.root()));
        run.command().limits().outputs().forEach(output -> folders.add(FileTree.folderOf(output)));
        for (Path folder : folders) {
            if (Disk.isFull(folder) || (!run.succeeded() && Disk.isTight(folder) && Disk.isNamedAsFull(run.errors()))) {
                throw new FileSystemException(folder.toString(), null, Disk.FULL);
            }
        }
    }

    private void requireOpen() throws InterruptedIOException {
        if (closing.getCount() == 0) {
            throw new InterruptedIOException("interrupted");
        }
    }

    @Override
    public void close() {
        closing.countDown();
        // Waits for the starts under way: Java may exit before their own threads could kill them.
        mayStart.acquireUninterruptibly(Integer.MAX_VALUE);
        mayStart.release(Integer.MAX_VALUE);
        if (started.get() > 0) {
            new ProcessTree(List.copyOf(running), mark).kill();
        }
    }
}
