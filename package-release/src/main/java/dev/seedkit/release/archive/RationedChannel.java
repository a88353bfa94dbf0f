package dev.seedkit.release.archive;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/**
 * A read-only file that bounds a zip's central directory, which the library loads whole before any other check. It is
 * buffered, since the library reads a few bytes at a time.
 */
final class RationedChannel implements SeekableByteChannel {
    private final SeekableByteChannel file;
    private final ByteBuffer window = ByteBuffer.allocateDirect(16 << 10).limit(0);
    private long windowStart;
    private long position;
    private long left = 32 << 20;

    RationedChannel(SeekableByteChannel file) {
        this.file = file;
    }

    /** Allows any amount of reading from now on. */
    void lift() {
        left = Long.MAX_VALUE;
    }

    @Override
    public int read(ByteBuffer buffer) throws IOException {
        if (position < windowStart || position >= windowStart + window.limit()) {
            windowStart = position;
            int filled = file.position(position).read(window.clear());
            window.flip();
            if (filled < 0) {
                return -1;
            }
        }
        int offset = (int) (position - windowStart);
        int count = Math.min(buffer.remaining(), window.limit() - offset);
        left -= count;
        if (left < 0) {
            throw Limits.exceeded("the zip file's list of entries is larger than 32 MiB");
        }
        buffer.put(window.slice(offset, count));
        position += count;
        return count;
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public SeekableByteChannel position(long newPosition) {
        position = newPosition;
        return this;
    }

    @Override
    public long size() throws IOException {
        return file.size();
    }

    @Override
    public int write(ByteBuffer buffer) {
        throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return file.isOpen();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
