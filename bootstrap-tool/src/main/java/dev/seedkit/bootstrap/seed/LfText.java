package dev.seedkit.bootstrap.seed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.seedkit.core.files.ByteText;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.files.Text;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Reads a file of any size as it would be with LF line ends and no byte order mark. Each char is one byte, so no
 * encoding is damaged.
 */
public final class LfText implements Closeable {
    private static final int CHUNK = 1 << 16;
    // Git looks this far for a zero byte, and never converts the line ends of a file that has one.
    private static final int SNIFFED_BYTES = 8000;

    private final InputStream in;
    private final byte[] buffer = new byte[CHUNK];
    private boolean heldReturn;
    private String chunk = "";
    private int position;

    public LfText(Path file) throws IOException {
        in = BOMInputStream.builder().setInputStream(Files.newInputStream(file)).get();
    }

    public static boolean isText(Path file) throws IOException {
        return Text.head(file, SNIFFED_BYTES).indexOf(0) < 0;
    }

    /** The file's hash, which is the same in a CRLF checkout and with a byte order mark. */
    public static String sha256(Path file) throws IOException {
        if (!isText(file)) {
            return Sha256.of(file);
        }
        MessageDigest digest = Sha256.newDigest();
        try (LfText text = new LfText(file)) {
            while (text.fill()) {
                digest.update(text.chunk.getBytes(ISO_8859_1));
            }
        }
        return Sha256.finish(digest);
    }

    /** A line as a person reads it: as UTF-8, and without its line end. */
    public static String decode(String line) {
        return ByteText.decode(line.endsWith("\n") ? line.substring(0, line.length() - 1) : line);
    }

    /** The next line with its line end, or the empty string after the last. */
    public String nextLine() throws IOException {
        StringBuilder line = new StringBuilder(0);
        while (position < chunk.length() || fill()) {
            int newline = chunk.indexOf('\n', position);
            String piece = chunk.substring(position, newline < 0 ? chunk.length() : newline + 1);
            position += piece.length();
            if (newline >= 0) {
                return line.isEmpty() ? piece : line.append(piece).toString();
            }
            line.append(piece);
        }
        return line.toString();
    }

    private boolean fill() throws IOException {
        int start = heldReturn ? 1 : 0;
        buffer[0] = '\r';
        int length = start + in.readNBytes(buffer, start, CHUNK - start);
        // The next chunk may begin with this one's line feed.
        heldReturn = length == CHUNK && buffer[CHUNK - 1] == '\r';
        chunk = new String(buffer, 0, heldReturn ? length - 1 : length, ISO_8859_1);
        if (chunk.indexOf('\r') >= 0) {
            chunk = chunk.replace("\r\n", "\n");
        }
        position = 0;
        return length > 0;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
