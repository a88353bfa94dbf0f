package dev.seedkit.release.archive;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import dev.seedkit.core.failure.Failure;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import org.tukaani.xz.XZInputStream;

/** The compressed stream around a tar file. Readers go on through concatenated streams. */
final class Compression {
    /** As for gzip and xz, the level that the format's own tool takes unless told. */
    private static final int ZSTD_LEVEL = 3;

    private static final int MOST_ZSTD_WORKERS = 8;
    /** Twice what {@code xz -9} needs. */
    static final int XZ_MEMORY_KIB = 130 << 10;

    private Compression() {}

    static OutputStream compress(Format format, OutputStream out, int jobs) throws IOException {
        try {
            return switch (format) {
                case TAR_GZ -> new GzipStream(out, jobs);
                case TAR_XZ -> new XzStreams(out, jobs);
                // zstd's bytes are the same for any number of workers but zero.
                case TAR_ZST ->
                    new ZstdOutputStreamNoFinalizer(out, ZSTD_LEVEL)
                            .setChecksum(true)
                            .setWorkers(Math.clamp(jobs, 1, MOST_ZSTD_WORKERS));
                case ZIP -> throw new IllegalArgumentException("zip is not a compressed tar file");
            };
        } catch (LinkageError e) {
            throw noNativeLibrary(e);
        }
    }

    static InputStream decompress(Format format, InputStream in) throws IOException {
        try {
            return switch (format) {
                case TAR_GZ -> new GZIPInputStream(in, 1 << 16);
                case TAR_XZ -> new XZInputStream(new BufferedInputStream(in), XZ_MEMORY_KIB);
                case TAR_ZST -> new ZstdInputStreamNoFinalizer(in);
                case ZIP -> throw new IllegalArgumentException("zip is not a compressed tar file");
            };
        } catch (LinkageError e) {
            throw noNativeLibrary(e);
        }
    }

    /** Another compressor would give other bytes, so there is no fallback. */
    static Failure noNativeLibrary(LinkageError cause) {
        return Failure.notRun("no-compressor", "the native compression library does not load on this machine")
                .detail(String.valueOf(cause.getCause() == null ? cause : cause.getCause()))
                .next("use tar.xz, which needs none, or set java.io.tmpdir to a folder that allows running programs");
    }
}
