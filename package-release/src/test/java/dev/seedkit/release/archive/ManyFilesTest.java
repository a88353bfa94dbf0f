package dev.seedkit.release.archive;

import static dev.seedkit.release.archive.RoundTrip.TIME;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seedkit.core.process.Background;
import dev.seedkit.core.testing.Shell;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Trees that are large enough for walking, packing and unpacking to use their threads. */
class ManyFilesTest {
    @TempDir
    Path folder;

    private Path top;
    private Path archive;

    @BeforeEach
    void makeTree() throws IOException {
        top = folder.resolve("top");
        archive = folder.resolve("a");
        Random random = new Random(1);
        int[] edges = {0, 511, 512, 513, 128 << 10, (128 << 10) + 1, 256 << 10};
        for (int i = 0; i < 1800; i++) {
            byte[] content = new byte[i < edges.length ? edges[i] : random.nextInt(6000)];
            random.nextBytes(content);
            Files.write(Files.createDirectories(top.resolve("d" + i % 450)).resolve("f" + i), content);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"TAR_GZ", "TAR_ZST", "ZIP"})
    void anArchiveIsUnpackedWhileItIsPackedAndIgnoresTheJobs(Format format) throws Exception {
        GrowingFile growing = GrowingFile.create(archive);
        Background<Listing> listing = Background.start(() -> unpack(format, growing));
        String hash = pack(format, 3, archive);
        growing.end();
        assertThat(listing.result().members()).hasSize(1 + 450 + 1800);
        Shell.run(folder, "diff -r top unpacked/top");
        assertThat(pack(format, 1, folder.resolve("b"))).isEqualTo(hash);
    }

    @Test
    void anArchiveThatStopsGrowingTooSoonIsDamaged() throws Exception {
        pack(Format.TAR_GZ, 2, folder.resolve("whole"));
        byte[] whole = Files.readAllBytes(folder.resolve("whole"));
        GrowingFile growing = GrowingFile.create(archive);
        Background<Listing> listing = Background.start(() -> unpack(Format.TAR_GZ, growing));
        Files.write(archive, Arrays.copyOf(whole, whole.length - 1), APPEND);
        growing.end();
        assertThatThrownBy(listing::result).hasMessageContaining("damaged");
    }

    @Test
    void aHardLinkWaitsForItsFile() throws Exception {
        Shell.run(folder, "ln top/d99/f99 twin; ln top/d9/f9 early; tar czf a --sort=name top twin early");
        unpack(Format.TAR_GZ, GrowingFile.whole(archive));
        Shell.run(folder, "diff -r top unpacked/top; cd unpacked; test twin -ef top/d99/f99; test early -ef top/d9/f9");
    }

    @Test
    void aWriteThatFailsOnAnotherThreadIsReported() throws Exception {
        Shell.run(folder, "tar czf a --sort=name --transform 's/f10$/" + "n".repeat(300) + "/' top");
        assertThatThrownBy(() -> unpack(Format.TAR_GZ, GrowingFile.whole(archive)))
                .isInstanceOf(FileSystemException.class)
                .hasMessageContaining("n".repeat(300));
    }

    @Test
    void aFileThatGrowsAfterItWasFoundIsRefused() throws IOException {
        List<Entry> entries = Entry.tree("top", top, _ -> true, 2);
        Files.writeString(top.resolve("d9/f9"), "more", APPEND);
        assertThatThrownBy(() -> new Packer(Format.ZIP, 2).pack(entries, TIME, archive))
                .hasMessageContaining("f9 changed while");
    }

    private String pack(Format format, int jobs, Path file) throws IOException {
        return new Packer(format, jobs).pack(Entry.tree("top", top, _ -> true, jobs), TIME, file);
    }

    private Listing unpack(Format format, GrowingFile file) throws IOException {
        return new Unpacker(format, 2).unpack(file, folder.resolve("unpacked"));
    }
}
