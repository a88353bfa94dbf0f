package dev.seedkit.core.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.seedkit.core.failure.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.commons.io.input.BOMInputStream;

/** Reads text from files. */
public final class Text {
    private static final int CHUNK = 1 << 18;

    private Text() {}

    /** A UTF-8 file as people save it: without its byte order mark, and with LF line ends. */
    public static String read(Path file) throws IOException {
        return read(Files.newInputStream(file));
    }

    /** The same for a stream, which is closed. */
    public static String read(InputStream source) throws IOException {
        return decode(source, CodingErrorAction.REPLACE);
    }

    /** For text that ends up in what Seedkit writes: bytes that are not UTF-8 throw the given failure. */
    public static String readExactly(Path file, Supplier<Failure> notUtf8) throws IOException {
        try {
            return decode(Files.newInputStream(file), CodingErrorAction.REPORT);
        } catch (CharacterCodingException _) {
            throw notUtf8.get().next("save it as UTF-8");
        }
    }

    /** The same for a file in which a CR can only be a line end, even alone. */
    public static String readDocument(Path file, Supplier<Failure> notUtf8) throws IOException {
        return readExactly(file, notUtf8).replace('\r', '\n');
    }

    private static String decode(InputStream source, CodingErrorAction onMalformed) throws IOException {
        try (InputStream in = BOMInputStream.builder().setInputStream(source).get()) {
            return UTF_8.newDecoder()
                    .onMalformedInput(onMalformed)
                    .decode(ByteBuffer.wrap(in.readAllBytes()))
                    .toString()
                    .replace("\r\n", "\n");
        }
    }

    /** At most the first {@code bytes} of a file that may be huge. */
    public static String head(Path file, int bytes) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(bytes), UTF_8);
        }
    }

    /** A resource beside a class. */
    public static String resource(Class<?> beside, String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** Whether a file of any size and kind holds the text's UTF-8 bytes. */
    public static boolean occursIn(Path file, String text) throws IOException {
        String wanted = ByteText.encode(text);
        try (InputStream in = Files.newInputStream(file)) {
            String window = "";
            for (byte[] chunk; (chunk = in.readNBytes(CHUNK)).length > 0; ) {
                window = window.substring(Math.max(0, window.length() - wanted.length()))
                        + new String(chunk, ISO_8859_1);
                if (window.contains(wanted)) {
                    return true;
                }
            }
        }
        return false;
    }
}
