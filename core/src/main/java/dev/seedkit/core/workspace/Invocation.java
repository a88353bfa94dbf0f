package dev.seedkit.core.workspace;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.Disk;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Scratch;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.ManifestReader;
import dev.seedkit.core.platform.Version;
import dev.seedkit.core.process.Host;
import dev.seedkit.core.process.Parallel;
import dev.seedkit.core.process.Runner;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.toolchain.CodeFormat;
import dev.seedkit.core.toolchain.ToolchainProbe;
import dev.seedkit.core.toolchain.ToolchainSearch;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run of one command, with or without a project. Closing it, at the end or on Ctrl-C, leaves nothing behind. */
public final class Invocation implements AutoCloseable {
    /** The options that every command takes. */
    public record Options(
            int jobs, boolean readsCache, @Nullable String cc) {}

    private final Host host;
    private final Options options;
    private final Progress progress;
    private final Deque<AutoCloseable> cleanUps = new ArrayDeque<>();
    private @Nullable Scratch scratch;
    private @Nullable Runner runner;
    private @Nullable Workspace workspace;
    private boolean closed;

    public Invocation(Host host, Options options, Progress progress) {
        this.host = host;
        this.options = options;
        this.progress = progress;
    }

    public Host host() {
        return host;
    }

    public Options options() {
        return options;
    }

    public Progress progress() {
        return progress;
    }

    /** A path from the command line. */
    public Path resolve(Path path) {
        return host.folder().resolve(path).normalize();
    }

    /** A file that the command is to replace. Checked before the work, so that a slip cannot hide the verdict. */
    public Path output(String option, Path path) throws IOException {
        Path file = resolve(path);
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw Failure.usage("usage", file + " is not a file").next("give " + option + " a file's path");
        }
        Path above = FileTree.folderOf(file);
        while (!Files.exists(above) && above.getParent() != null) {
            above = FileTree.folderOf(above);
        }
        if (!Files.isDirectory(above)) {
            throw Failure.usage("usage", above + " is not a folder").next("give " + option + " another path");
        }
        if (!Files.isWritable(above)) {
            throw new AccessDeniedException(above.toString());
        }
        return file;
    }

    /** One thread more than the jobs, so that the next process is prepared while the others run. */
    public Parallel parallel() {
        return new Parallel(options.jobs == 1 ? 1 : options.jobs + 1);
    }

    public synchronized Scratch scratch() throws IOException {
        // Background work can outlast the command, and Java may exit before what it starts now is cleaned up.
        if (closed) {
            throw new InterruptedIOException("interrupted");
        }
        if (scratch == null) {
            try {
                scratch = closeAtEnd(new Scratch(host.temporaryFolder()));
            } catch (IOException e) {
                throw Failure.notRun("file-system", "cannot work in the temporary folder " + host.temporaryFolder())
                        .detail(e.toString())
                        .next("set TMPDIR to a folder that can be written");
            }
        }
        return scratch;
    }

    public synchronized Runner runner() throws IOException {
        if (runner == null) {
            runner = new Runner(host, scratch(), progress, options.jobs);
        }
        return runner;
    }

    public ToolchainProbe toolchainProbe() throws IOException {
        return new ToolchainProbe(host, runner(), scratch());
    }

    /** The toolchains that read a format, whatever a project may ask for. */
    public ToolchainSearch toolchainSearch(CodeFormat format) throws IOException {
        return new ToolchainSearch(toolchainProbe(), options.cc, format, Version.NONE);
    }

    /** For a command that also works outside a project. */
    public Optional<Workspace> workspaceIfAny() throws IOException {
        return ManifestReader.find(host.folder()).isPresent() ? Optional.of(workspace()) : Optional.empty();
    }

    /** The project in the working folder or above. */
    public Workspace workspace() throws IOException {
        if (workspace == null) {
            Path file = ManifestReader.find(host.folder())
                    .orElseThrow(() -> Failure.usage(
                                    "no-manifest",
                                    "there is no " + Manifest.FILE_NAME + " in " + host.folder() + " or above")
                            .next("run bootstrap init in the project, or name its folder with -C"));
            workspace = Workspace.open(this, ManifestReader.read(file));
        }
        return workspace;
    }

    /** Has the resource closed when the command ends, after its processes and before what was registered earlier. */
    public synchronized <T extends AutoCloseable> T closeAtEnd(T resource) throws InterruptedIOException {
        cleanUps.push(resource);
        if (closed) {
            close();
            throw new InterruptedIOException("interrupted");
        }
        return resource;
    }

    /** Whether the scratch folder's disk is as good as full, which would explain any failure. */
    public synchronized boolean isOutOfSpace() {
        return scratch != null && !closed && (Disk.isFull(scratch.root()) || Disk.isShortOfFiles(scratch));
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (runner != null) {
            runner.close();
        }
        while (!cleanUps.isEmpty()) {
            try {
                cleanUps.pop().close();
            } catch (Exception e) {
                progress.note("could not clean up: " + e);
            }
        }
    }
}
