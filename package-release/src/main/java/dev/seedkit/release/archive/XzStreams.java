package dev.seedkit.release.archive;

import dev.seedkit.core.process.Background;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** Writes an xz file as one stream for each chunk of a fixed size, compressed side by side. */
final class XzStreams extends OutputStream {
    /** Three dictionaries, as {@code xz --threads} has it. */
    static final int CHUNK_BYTES = 24 << 20;

    /** An encoder and its buffers, with room to spare. */
    private static final long BYTES_PER_THREAD = 256 << 20;

    private final OutputStream out;
    private final long threads;
    private final Deque<Background<ByteArrayOutputStream>> running = new ArrayDeque<>();
    private ByteArrayOutputStream filling = new ByteArrayOutputStream();

    XzStreams(OutputStream out, int jobs) {
        this.out = out;
        threads = threadsFor(jobs);
    }

    static long threadsFor(int jobs) {
        return Math.max(1, Math.min(jobs, Runtime.getRuntime().maxMemory() / BYTES_PER_THREAD));
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            int count = Math.min(length - done, CHUNK_BYTES - filling.size());
            filling.write(bytes, offset + done, count);
            done += count;
            if (filling.size() == CHUNK_BYTES) {
                submit();
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (out) {
            if (filling.size() > 0) {
                submit();
            }
            drainTo(0);
        }
    }

    private void submit() throws IOException {
        ByteArrayOutputStream chunk = filling;
        filling = new ByteArrayOutputStream();
        drainTo(threads - 1);
        running.add(Background.start(() -> {
            ByteArrayOutputStream compressed = new ByteArrayOutputStream();
            try (OutputStream xz = new XZOutputStream(compressed, new LZMA2Options())) {
                chunk.writeTo(xz);
            }
            return compressed;
        }));
    }

    private void drainTo(long mostRunning) throws IOException {
        while (running.size() > mostRunning) {
            running.remove().result().writeTo(out);
        }
    }
}
