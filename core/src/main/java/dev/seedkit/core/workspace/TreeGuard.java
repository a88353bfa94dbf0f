package dev.seedkit.core.workspace;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.seedkit.core.cache.CacheFolder;
import dev.seedkit.core.files.AtomicFile;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Work;
import dev.seedkit.core.report.Progress;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Puts back the files that a command overwrites in the project. Their journals lie in {@code .seedkit/restore}
 * meanwhile, so the next run can do it after a crash. Processes take turns, and so do threads that name the same file.
 */
public final class TreeGuard implements AutoCloseable {
    private final Path root;
    private final Path state;
    private final Path journals;
    private final Progress progress;
    private final Map<Path, Lock> turns = new ConcurrentHashMap<>();
    private final Deque<RestoreJournal> open = new ArrayDeque<>();
    private @Nullable FileChannel lock;
    private long count;
    private boolean closed;

    TreeGuard(Path root, Progress progress) {
        this.root = root;
        this.progress = progress;
        state = root.resolve(CacheFolder.STATE_FOLDER);
        journals = state.resolve("restore");
    }

    public <T> T protect(List<Path> files, Work<T> work) throws IOException {
        if (files.isEmpty()) {
            return work.run();
        }
        List<Path> sorted = files.stream().distinct().sorted().toList();
        List<Lock> locks = sorted.stream()
                .map(file -> turns.computeIfAbsent(file, _ -> new ReentrantLock()))
                .toList();
        locks.forEach(Lock::lock);
        try {
            RestoreJournal journal = begin(sorted);
            try {
                return work.run();
            } finally {
                end(journal);
            }
        } finally {
            locks.forEach(Lock::unlock);
        }
    }

    /** Undoes what a killed run left in the tree. If a live run is changing it, waits until that is put back. */
    void recover() throws IOException {
        if (Files.isDirectory(journals)) {
            takeTree();
            releaseTree();
        }
    }

    private RestoreJournal begin(List<Path> files) throws IOException {
        synchronized (turns) {
            takeTree();
            synchronized (this) {
                if (closed) {
                    throw new InterruptedIOException("interrupted");
                }
                RestoreJournal journal = new RestoreJournal(root, journals.resolve(String.format("%09d", ++count)));
                open.push(journal);
                journal.save(files);
                return journal;
            }
        }
    }

    private void end(RestoreJournal journal) throws IOException {
        synchronized (turns) {
            synchronized (this) {
                if (open.remove(journal)) {
                    journal.restore();
                }
                if (open.isEmpty()) {
                    releaseTree();
                }
            }
        }
    }

    /** May wait for another process, so it is never called inside the monitor, which Ctrl-C needs. */
    private void takeTree() throws IOException {
        if (lock != null) {
            return;
        }
        CacheFolder.createIgnored(state);
        FileChannel channel = FileChannel.open(state.resolve("restore.lock"), CREATE, WRITE);
        if (channel.tryLock() == null) {
            progress.summary("waiting for another run, which is changing files in " + root);
            channel.lock();
        }
        List<Path> abandoned = Files.isDirectory(journals) ? FileTree.list(journals) : List.of();
        for (Path folder : abandoned.reversed()) {
            RestoreJournal journal = new RestoreJournal(root, folder);
            for (Path file : journal.changed()) {
                keepDisplaced(file);
            }
            journal.restore();
        }
        lock = channel;
    }

    /** The user may have edited the file since the crash, so its content is never just dropped. */
    private void keepDisplaced(Path file) throws IOException {
        Path kept = state.resolve("displaced/" + System.nanoTime() + "-" + FileTree.name(file));
        AtomicFile.copy(file, kept);
        progress.note("put back " + FileTree.relative(root, file) + " after an interrupted run; what stood there is in "
                + FileTree.relative(root, kept));
    }

    private synchronized void releaseTree() throws IOException {
        if (lock != null) {
            var _ = journals.toFile().delete();
            lock.close();
            lock = null;
        }
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        while (!open.isEmpty()) {
            open.pop().restore();
        }
        releaseTree();
    }
}
