package dev.seedkit.release.archive;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Decompresses on a thread of its own, while the reader writes files. */
final class ReadAhead extends InputStream {
    private static final int BLOCK_BYTES = 1 << 18;
    private static final int BLOCKS = 32;

    private record Block(byte[] bytes, int length) {}

    private final InputStream source;
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final Deque<CompletableFuture<Block>> ahead = new ArrayDeque<>();
    private Block current = new Block(new byte[BLOCK_BYTES], BLOCK_BYTES);
    private int position = BLOCK_BYTES;

    ReadAhead(InputStream source) {
        this.source = source;
        for (int i = 0; i < BLOCKS; i++) {
            request(new byte[BLOCK_BYTES]);
        }
    }

    @Override
    public int read() {
        return hasMore() ? current.bytes[position++] & 0xff : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) {
        if (length == 0) {
            return 0;
        }
        if (!hasMore()) {
            return -1;
        }
        int count = Math.min(length, current.length - position);
        System.arraycopy(current.bytes, position, bytes, offset, count);
        position += count;
        return count;
    }

    @Override
    public void close() throws IOException {
        thread.close();
        source.close();
    }

    private boolean hasMore() {
        if (position == BLOCK_BYTES) {
            request(current.bytes);
            try {
                current = ahead.remove().join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : e;
            }
            position = 0;
        }
        return position < current.length;
    }

    private void request(byte[] bytes) {
        ahead.add(CompletableFuture.supplyAsync(
                () -> new Block(bytes, Corruption.reading(() -> source.readNBytes(bytes, 0, BLOCK_BYTES))), thread));
    }
}
