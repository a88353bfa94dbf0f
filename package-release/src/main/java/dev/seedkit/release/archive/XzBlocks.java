package dev.seedkit.release.archive;

import dev.seedkit.core.process.Background;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.tukaani.xz.SeekableFileInputStream;
import org.tukaani.xz.SeekableXZInputStream;

/** Reads a whole xz file by decompressing its blocks side by side. */
final class XzBlocks extends InputStream {
    /** Each block's reader goes through the index again. */
    private static final int MOST_BLOCKS = 1024;

    private final Path file;
    private final int blocks;
    private final long threads;
    private final Deque<Background<byte[]>> running = new ArrayDeque<>();
    private ByteArrayInputStream current = new ByteArrayInputStream(new byte[0]);
    private int started;

    private XzBlocks(Path file, int blocks, long threads) {
        this.file = file;
        this.blocks = blocks;
        this.threads = threads;
    }

    /** Empty if nothing is gained, or a block is too large to hold in memory. */
    static Optional<InputStream> of(Path file, int jobs) throws IOException {
        long threads = XzStreams.threadsFor(jobs);
        try (SeekableFileInputStream source = new SeekableFileInputStream(file.toFile())) {
            SeekableXZInputStream xz = new SeekableXZInputStream(source, Compression.XZ_MEMORY_KIB);
            int blocks = xz.getBlockCount();
            return threads > 1
                            && blocks > 1
                            && blocks <= MOST_BLOCKS
                            && xz.getLargestBlockSize() <= XzStreams.CHUNK_BYTES
                    ? Optional.of(new XzBlocks(file, blocks, threads))
                    : Optional.empty();
        }
    }

    @Override
    public int read() throws IOException {
        return filled().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return length == 0 ? 0 : filled().read(bytes, offset, length);
    }

    @Override
    public void close() {
        running.forEach(Background::await);
    }

    private InputStream filled() throws IOException {
        while (current.available() == 0 && (started < blocks || !running.isEmpty())) {
            while (started < blocks && running.size() <= threads) {
                int block = started++;
                running.add(Background.start(() -> decompress(block)));
            }
            current = new ByteArrayInputStream(running.remove().result());
        }
        return current;
    }

    private byte[] decompress(int block) throws IOException {
        try (SeekableFileInputStream source = new SeekableFileInputStream(file.toFile())) {
            SeekableXZInputStream xz = new SeekableXZInputStream(source, Compression.XZ_MEMORY_KIB);
            byte[] bytes = new byte[(int) xz.getBlockSize(block)];
            xz.seekToBlock(block);
            // The library compares the block's checksum as it hands over the last byte.
            IOUtils.readFully(xz, bytes);
            return bytes;
        }
    }
}
