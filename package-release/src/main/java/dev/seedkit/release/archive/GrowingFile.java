package dev.seedkit.release.archive;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A file that one thread reads from the disk while another is still appending to it. */
public final class GrowingFile {
    private static final int POLL_MILLIS = 5;

    private final Path path;
    private final CountDownLatch writing = new CountDownLatch(1);

    private GrowingFile(Path path) {
        this.path = path;
    }

    /** A new, empty file. */
    public static GrowingFile create(Path path) throws IOException {
        return new GrowingFile(Files.createFile(path));
    }

    /** A file that nothing writes to. */
    public static GrowingFile whole(Path path) {
        GrowingFile file = new GrowingFile(path);
        file.end();
        return file;
    }

    /** Says that the writer has stopped, for whatever reason. */
    public void end() {
        writing.countDown();
    }

    /** Empty while it may still grow. */
    Optional<Path> ifWhole() {
        return writing.getCount() == 0 ? Optional.of(path) : Optional.empty();
    }

    long sizeSoFar() throws IOException {
        return Files.size(path);
    }

    Path awaitEnd() throws IOException {
        var _ = endsWithin(Long.MAX_VALUE);
        return path;
    }

    /** A stream that waits for more bytes until the writer has stopped. */
    InputStream follow() throws IOException {
        InputStream file = Files.newInputStream(path);
        return new InputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = file.read(bytes, offset, length);
                // The last bytes may arrive between a read and the end, so one more read follows the end.
                for (boolean ended = false; count < 0 && !ended; ) {
                    ended = endsWithin(POLL_MILLIS);
                    count = file.read(bytes, offset, length);
                }
                return count;
            }

            // A decompressor may look for another stream only if this is not zero.
            @Override
            public int available() throws IOException {
                return file.available();
            }

            @Override
            public void close() throws IOException {
                file.close();
            }
        };
    }

    private boolean endsWithin(long millis) throws InterruptedIOException {
        try {
            return writing.await(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }
}
