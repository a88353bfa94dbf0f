package dev.seedkit.release.archive;

import dev.seedkit.core.process.Background;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.function.IOConsumer;

/** Creates files, and never replaces one. Small ones are gathered in memory and written on several threads. */
final class NewFiles implements AutoCloseable {
    private static final Set<OpenOption> NEW = Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    private static final Set<PosixFilePermission> EXECUTABLE = PosixFilePermissions.fromString("rwxr-xr-x");
    private static final int SMALL_BYTES = 128 << 10;
    private static final int BATCH_BYTES = 512 << 10;
    /** A folder is locked while a file is made in it. Batches this long seldom share one. */
    private static final int BATCH_FILES = 256;

    private static final int MOST_THREADS = 8;

    private final int threads;
    private final ExecutorService pool;
    private final Deque<Background<Batch>> running = new ArrayDeque<>();
    private Batch filling = new Batch();

    NewFiles(int jobs) {
        threads = Math.min(jobs, MOST_THREADS);
        pool = Executors.newFixedThreadPool(threads);
    }

    /** Runs {@code content} at once, but the file may not exist before {@link #flush}. */
    void add(Member file, Path place, IOConsumer<OutputStream> content) throws IOException {
        if (file.size() > SMALL_BYTES) {
            create(file, place, content);
            return;
        }
        content.accept(filling);
        filling.files.add(new Gathered(file, place, filling.size()));
        if (filling.files.size() == BATCH_FILES || filling.size() > BATCH_BYTES - SMALL_BYTES) {
            running.add(new Background<>(pool.submit(filling::createFiles)));
            filling = running.size() > 2 * threads ? running.remove().result() : new Batch();
        }
    }

    /** Returns when every file is written. */
    void flush() throws IOException {
        filling = filling.createFiles();
        while (!running.isEmpty()) {
            var _ = running.remove().result();
        }
    }

    /** Waits for the threads, so that nothing is written into a folder while it is removed. */
    @Override
    public void close() {
        pool.close();
    }

    private static void create(Member file, Path place, IOConsumer<OutputStream> content) throws IOException {
        try (OutputStream out = Channels.newOutputStream(Files.newByteChannel(place, NEW))) {
            content.accept(out);
        } catch (FileAlreadyExistsException _) {
            throw Layout.duplicate(file.path());
        }
        if (file.executable()) {
            PosixFileAttributeView view = Files.getFileAttributeView(place, PosixFileAttributeView.class);
            if (view != null) {
                view.setPermissions(EXECUTABLE);
            }
        }
    }

    /** A file whose bytes stop at {@code end} in its batch. */
    private record Gathered(Member file, Path place, int end) {}

    /** The contents of some files, end to end. */
    private static final class Batch extends ByteArrayOutputStream {
        final List<Gathered> files = new ArrayList<>();

        /** Leaves the batch empty, to be filled again. */
        Batch createFiles() throws IOException {
            int start = 0;
            for (Gathered next : files) {
                int from = start;
                create(next.file, next.place, out -> out.write(buf, from, next.end - from));
                start = next.end;
            }
            files.clear();
            reset();
            return this;
        }
    }
}
