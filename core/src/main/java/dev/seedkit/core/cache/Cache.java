package dev.seedkit.core.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.seedkit.core.files.TemporarySibling;
import dev.seedkit.core.report.Progress;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/**
 * Results by key, one file each: the content, then a checksum of key and content. A damaged entry is a miss, and a
 * cache that cannot be written only costs time. Results are copied out, so eviction never takes one that is in use.
 */
public final class Cache implements AutoCloseable {
    private final CacheFolder folder;
    private final boolean reads;
    private final Progress progress;
    private final AtomicBoolean grown = new AtomicBoolean();
    private final AtomicBoolean complained = new AtomicBoolean();

    public Cache(CacheFolder folder, boolean reads, Progress progress) {
        this.folder = folder;
        this.reads = reads;
        this.progress = progress;
    }

    /** Copies the result to {@code target}, if there is a whole one. */
    public boolean fetch(Key key, Path target) throws IOException {
        if (!reads || !Files.isReadable(entry(key))) {
            return false;
        }
        boolean whole;
        try (OutputStream out = Files.newOutputStream(target)) {
            whole = read(key, out);
        }
        if (!whole) {
            Files.delete(target);
        }
        return whole;
    }

    public Optional<String> fetchText(Key key) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        return reads && Files.isReadable(entry(key)) && read(key, text)
                ? Optional.of(text.toString(UTF_8))
                : Optional.empty();
    }

    public void store(Key key, Path file) throws IOException {
        try (InputStream content = Files.newInputStream(file)) {
            write(key, content, Files.size(file));
        }
    }

    public void storeText(Key key, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        write(key, new ByteArrayInputStream(bytes), bytes.length);
    }

    private Path entry(Key key) {
        return folder.entries().resolve(key.hex());
    }

    private boolean read(Key key, OutputStream out) {
        Path entry = entry(key);
        try (DataInputStream in = new DataInputStream(Files.newInputStream(entry))) {
            if (copy(key, in, out, Files.size(entry) - Long.BYTES) == in.readLong()) {
                var _ = entry.toFile().setLastModified(System.currentTimeMillis());
                return true;
            }
        } catch (IOException truncatedOrEvicted) {
            // The same as any other damage.
        }
        progress.explain("the cache entry " + key.hex() + " is damaged, and is not used");
        return false;
    }

    private void write(Key key, InputStream content, long size) {
        try {
            createFolder();
            try (TemporarySibling draft = TemporarySibling.of(entry(key))) {
                try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(draft.path()))) {
                    out.writeLong(copy(key, content, out, size));
                }
                Files.move(draft.path(), entry(key), ATOMIC_MOVE);
            }
        } catch (IOException e) {
            complain(e);
        }
    }

    private synchronized void createFolder() throws IOException {
        if (!grown.get()) {
            folder.create();
            grown.set(true);
        }
    }

    private static long copy(Key key, InputStream in, OutputStream out, long size) throws IOException {
        Checksum checksum = new CRC32C();
        checksum.update(key.hex().getBytes(UTF_8));
        byte[] buffer = new byte[1 << 16];
        long left = size;
        for (int count; left > 0 && (count = in.read(buffer, 0, (int) Math.min(left, buffer.length))) > 0; ) {
            checksum.update(buffer, 0, count);
            out.write(buffer, 0, count);
            left -= count;
        }
        return (size << 32) | checksum.getValue();
    }

    private void complain(IOException e) {
        if (!complained.getAndSet(true)) {
            progress.note("the cache cannot be written (" + e + "); set SEEDKIT_CACHE to a folder that can");
        }
    }

    /** Evicts down to the size limit. */
    @Override
    public void close() {
        try {
            if (grown.get()) {
                folder.shrinkTo(folder.limitBytes());
            }
        } catch (IOException e) {
            complain(e);
        }
    }
}
