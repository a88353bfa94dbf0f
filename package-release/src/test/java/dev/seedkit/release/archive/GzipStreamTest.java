package dev.seedkit.release.archive;

import static dev.seedkit.release.archive.ParallelDeflater.CHUNK_BYTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.testing.Shell;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GzipStreamTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, CHUNK_BYTES - 1, CHUNK_BYTES, CHUNK_BYTES + 1, 7 * CHUNK_BYTES})
    void aReaderThatStopsAfterOneMemberGetsEverything(int size) throws IOException {
        byte[] data = mixture(new Random(size), size);
        byte[] packed = gzip(data, 3);
        assertThat(Arrays.equals(packed, gzip(data, 1))).isTrue();
        try (InputStream firstMember = new GzipCompressorInputStream(new ByteArrayInputStream(packed))) {
            assertThat(Arrays.mismatch(firstMember.readAllBytes(), data)).isEqualTo(-1);
        }
    }

    @Test
    void anyDeflateStreamCanBeSplicedAtAnyByte() throws Exception {
        Random random = new Random(1);
        for (int round = 0; round < 1500; round++) {
            byte[] data = mixture(random, random.nextInt(1 << random.nextInt(18)));
            int dictionary = random.nextInt(Math.min(data.length, 0xffff) + 1);
            ByteBuffer whole = ByteBuffer.allocate(3 * data.length + 200).order(ByteOrder.LITTLE_ENDIAN);
            ByteBuffer stream = ByteBuffer.allocate(4 * data.length + 400).order(ByteOrder.LITTLE_ENDIAN);
            deflate(data, random.nextInt(10), whole);
            new BitWriter(stream).storedBlock(ByteBuffer.wrap(data), 0, dictionary);
            DeflateBlocks.splice(whole, ByteBuffer.wrap(data), dictionary, stream);
            deflate(new byte[] {42}, 6, stream);

            try (Inflater inflater = new Inflater(true)) {
                inflater.setInput(stream.flip());
                byte[] joined = new byte[data.length + 2];
                assertThat(inflater.inflate(joined)).isEqualTo(data.length + 1);
                assertThat(inflater.finished()).isTrue();
                assertThat(Arrays.equals(joined, 0, data.length, data, 0, data.length))
                        .isTrue();
            }
        }
    }

    @Test
    void isWithinOnePercentOfGzipOnARealBinary(@TempDir Path folder) throws Exception {
        Path modules = Path.of(System.getProperty("java.home"), "lib", "modules");
        String size = Shell.run(folder, "head -c 12000000 '" + modules + "' > data; gzip -6 < data | wc -c");
        assertThat(gzip(Files.readAllBytes(folder.resolve("data")), 2).length)
                .isLessThanOrEqualTo((int) (Integer.parseInt(size.strip()) * 1.01));
    }

    @Test
    void whatRepeatsAcrossChunksIsWrittenOnce(@TempDir Path folder) throws Exception {
        byte[] data = new byte[4 * CHUNK_BYTES];
        new Random(1).nextBytes(data);
        for (int at = 20_000; at < data.length; at++) {
            data[at] = data[at - 20_000];
        }
        Files.write(folder.resolve("data"), data);
        int size = Integer.parseInt(Shell.run(folder, "gzip -6 < data | wc -c").strip());
        // Each chunk costs a few hundred bytes of block headers, and not the 20,000 again.
        assertThat(gzip(data, 2).length).isLessThan(size + 4 * 500);
    }

    private static void deflate(byte[] data, int level, ByteBuffer out) {
        try (Deflater deflater = new Deflater(level, true)) {
            deflater.setInput(data);
            deflater.finish();
            while (!deflater.finished()) {
                deflater.deflate(out);
            }
        }
    }

    private static byte[] gzip(byte[] data, int jobs) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GzipStream(packed, jobs)) {
            out.write(data);
        }
        return packed.toByteArray();
    }

    /** Stretches of zeros, noise, text-like bytes and repeats, which bring out every kind of block. */
    private static byte[] mixture(Random random, int size) {
        byte[] data = new byte[size];
        for (int at = 0; at < size; ) {
            int end = Math.min(size, at + 1 + random.nextInt(1 << random.nextInt(18)));
            int alphabet = 1 << (4 * random.nextInt(3));
            int distance = random.nextBoolean() ? 0 : Math.min(at, random.nextInt(1 << 15));
            for (; at < end; at++) {
                data[at] = distance == 0 ? (byte) random.nextInt(alphabet) : data[at - distance];
            }
        }
        return data;
    }
}
