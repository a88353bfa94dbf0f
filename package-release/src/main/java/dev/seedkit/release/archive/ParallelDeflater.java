package dev.seedkit.release.archive;

import com.fulcrumgenomics.jlibdeflate.LibdeflateCompressor;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.zip.CRC32;

/**
 * Writes raw deflate streams, one after another, by compressing chunks of a fixed size side by side. The bytes depend
 * neither on the number of threads nor on the zlib that the JVM happens to use.
 */
final class ParallelDeflater extends OutputStream {
    static final int CHUNK_BYTES = 2 << 20;

    private static final int WINDOW_BYTES = 32 << 10;
    private static final short EMPTY_FINAL_BLOCK = 0b011;
    private static final int LEVEL = 6;
    /** Keeps the buffers under 150 MB. */
    private static final int MOST_THREADS = 20;

    private final int threads;
    private final ExecutorService pool;
    private final List<Chunk> chunks = new ArrayList<>();
    private final Deque<Chunk> idle = new ArrayDeque<>();
    private final Deque<CompletableFuture<Chunk>> running = new ArrayDeque<>();
    private final CRC32 crc = new CRC32();
    private final byte[] transfer = new byte[1 << 16];
    private OutputStream out = OutputStream.nullOutputStream();
    private Chunk filling;

    ParallelDeflater(int jobs) {
        threads = Math.clamp(jobs, 1, MOST_THREADS);
        pool = Executors.newFixedThreadPool(threads);
        try {
            filling = new Chunk();
        } catch (LinkageError e) {
            throw Compression.noNativeLibrary(e);
        }
        chunks.add(filling);
    }

    /** Starts a stream. */
    void begin(OutputStream destination) {
        out = destination;
        crc.reset();
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            if (!filling.input.hasRemaining()) {
                submit();
            }
            int count = Math.min(length - done, filling.input.remaining());
            filling.input.put(bytes, offset + done, count);
            done += count;
        }
    }

    /** Ends the stream, and returns the CRC-32 of what went into it. */
    long finish() throws IOException {
        filling.compressLast();
        while (!running.isEmpty()) {
            drainOldest();
        }
        drain(filling);
        return crc.getValue();
    }

    @Override
    public void close() {
        // A compressor must not be freed while a thread still uses it.
        pool.close();
        chunks.forEach(chunk -> chunk.compressor.close());
    }

    private void submit() throws IOException {
        Chunk full = filling;
        while (running.size() > threads + 1
                || (!running.isEmpty() && running.element().isDone())) {
            drainOldest();
        }
        if (idle.isEmpty()) {
            filling = new Chunk();
            chunks.add(filling);
        } else {
            filling = idle.remove();
        }
        filling.follow(full);
        running.add(CompletableFuture.supplyAsync(full::compressPiece, pool));
    }

    private void drainOldest() throws IOException {
        Chunk chunk = running.remove().join();
        drain(chunk);
        idle.add(chunk);
    }

    private void drain(Chunk chunk) throws IOException {
        crc.update(chunk.input.position(chunk.dictionary));
        chunk.dictionary = 0;
        chunk.input.clear();
        chunk.output.flip();
        while (chunk.output.hasRemaining()) {
            int count = Math.min(transfer.length, chunk.output.remaining());
            chunk.output.get(transfer, 0, count);
            out.write(transfer, 0, count);
        }
    }

    /** The buffers are direct, because native code that holds a Java array stalls the garbage collector. */
    private static final class Chunk {
        final LibdeflateCompressor compressor = new LibdeflateCompressor(LEVEL);
        final ByteBuffer input = ByteBuffer.allocateDirect(CHUNK_BYTES);
        final ByteBuffer whole = newOutput();
        final ByteBuffer output = newOutput();

        /** How much of the input only repeats the end of the chunk before. */
        int dictionary;

        void follow(Chunk previous) {
            input.put(previous.input.slice(CHUNK_BYTES - WINDOW_BYTES, WINDOW_BYTES));
            dictionary = WINDOW_BYTES;
        }

        void compressLast() {
            if (dictionary == 0) {
                int size = compressor.deflateCompress(input.flip(), output.clear());
                output.position(size);
            } else {
                compressPiece().output.putShort(EMPTY_FINAL_BLOCK);
            }
        }

        Chunk compressPiece() {
            var _ = compressor.deflateCompress(input.flip(), whole.clear());
            DeflateBlocks.splice(whole, input, dictionary, output.clear());
            return this;
        }

        private ByteBuffer newOutput() {
            return ByteBuffer.allocateDirect(compressor.deflateCompressBound(CHUNK_BYTES) + DeflateBlocks.SPARE_BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN);
        }
    }
}
