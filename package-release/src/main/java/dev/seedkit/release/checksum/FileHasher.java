package dev.seedkit.release.checksum;

import dev.seedkit.core.files.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import org.apache.commons.io.IOUtils;

/** Hashes one file after another with one digest and buffer, which take longer to make than a small file to hash. */
final class FileHasher {
    private final MessageDigest digest = Sha256.newDigest();
    private final OutputStream sink = new DigestOutputStream(OutputStream.nullOutputStream(), digest);
    private final byte[] buffer = new byte[16 << 10];

    String hash(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            IOUtils.copyLarge(in, sink, buffer);
        }
        return Sha256.finish(digest);
    }
}
