package dev.seedkit.release.archive;

import static org.apache.commons.compress.archivers.tar.TarConstants.LF_CHR;
import static org.apache.commons.compress.archivers.tar.TarConstants.LF_DIR;
import static org.apache.commons.compress.archivers.tar.TarConstants.LF_FIFO;
import static org.apache.commons.compress.archivers.tar.TarConstants.LF_LINK;
import static org.apache.commons.compress.archivers.tar.TarConstants.LF_NORMAL;
import static org.apache.commons.compress.archivers.tar.TarConstants.LF_SYMLINK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.testing.Shell;
import dev.seedkit.release.archive.Listing.Flaw;
import dev.seedkit.release.archive.Listing.Reason;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnpackerTest {
    @TempDir
    Path folder;

    private Path archive;
    private Path unpacked;
    private int runs;

    @BeforeEach
    void makeTree() throws Exception {
        archive = folder.resolve("a");
        Shell.run(folder, "umask 022; mkdir top; seq 3000 > top/tool; chmod +x top/tool; echo text > top/plain");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tar czf a --format=gnu --owner=3000000000 --group=3000000000 ./top",
                "tar czf a --format=posix --sparse --owner=3000000000 top",
                "tar czf a --sparse top/* ",
                "mkdir x; cp -a top x; tar czf a -C x .",
                "tar czf a --format=posix --pax-option=comment=global top",
                "bsdtar czf - top > a",
                "tar cf - top | split -b 3000 --filter=gzip > a"
            })
    void readsWhatOtherToolsWrite(String command) throws Exception {
        Shell.run(folder, "ln top/tool top/twin; ln -s tool top/link; truncate -s 1M top/holes; " + command);
        Listing listing = unpack(Format.TAR_GZ);
        Shell.run(folder, "diff -r --no-dereference top '" + unpacked + "/top'");
        assertThat(unpacked.resolve("top/twin")).isExecutable();
        assertThat(listing.find("top/tool").orElseThrow().executable()).isTrue();
        assertThat(listing.find("top/plain").orElseThrow().executable()).isFalse();
        assertThat(listing.find("top/link").orElseThrow().kind()).isEqualTo(Member.Kind.SYMLINK);
        assertThat(listing.flaws()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"TAR_XZ, tar cJf a top", "TAR_ZST, tar --zstd -cf a top", "ZIP, zip -qr a.zip top; mv a.zip a"})
    void flagsWhatDoesNotBelongInARelease(Format format, String command) throws Exception {
        Shell.run(folder, """
                (umask 022; cd top; touch ._tool .DS_Store private; touch -d @0 plain; chmod 4755 tool; chmod 600 private)
                """ + command);
        assertThat(unpack(format).flaws())
                .containsExactlyInAnyOrder(
                        new Flaw("top/._tool", Reason.FINDER_FILE),
                        new Flaw("top/.DS_Store", Reason.FINDER_FILE),
                        new Flaw("top/plain", Reason.NO_TIME),
                        new Flaw("top/tool", Reason.UNSAFE_MODE),
                        new Flaw("top/private", Reason.UNREADABLE_MODE));
        assertThat(Shell.run(unpacked, "stat -c %a top/tool")).isEqualTo("755\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../escaped",
                "a/../../escaped",
                "FOLDER/escaped",
                "FOLDER/LONG",
                "..\\escaped",
                "C:escaped",
                "a/C:/b"
            })
    void refusesNamesThatLeadOutside(String pattern) throws IOException {
        String name = pattern.replace("FOLDER", folder.toString()).replace("LONG", "n".repeat(120));
        assertUnsafe("its name", entry(name, LF_NORMAL, ""));
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
            zip.putNextEntry(new ZipEntry(name));
        }
        assertThatThrownBy(() -> unpack(Format.ZIP)).hasMessageContaining("its name");
        assertThat(folder.resolve("escaped")).doesNotExist();
    }

    @Test
    void refusesLinksThatLeadOutside() throws IOException {
        assertUnsafe("absolute", entry("l", LF_SYMLINK, folder.toString()));
        assertUnsafe("outside", entry("d/l", LF_SYMLINK, "../.."));
        assertUnsafe("outside", entry("d/up", LF_SYMLINK, ".."), entry("l", LF_SYMLINK, "d/up/.."));
        assertUnsafe("below l", entry("l", LF_SYMLINK, ".."), entry("l/escaped", LF_NORMAL, ""));
        assertUnsafe("contains ..", entry("h", LF_LINK, "../top/plain"));
        assertUnsafe("not an earlier file", entry("l", LF_SYMLINK, "../top/plain"), entry("h", LF_LINK, "l"));
        assertThat(folder.resolve("escaped")).doesNotExist();
    }

    @Test
    void refusesDuplicatesAndDevices() throws IOException {
        assertUnsafe("same name", entry("a", LF_NORMAL, ""), entry("./a", LF_NORMAL, ""));
        assertUnsafe("same name", entry("d/", LF_DIR, ""), entry("d/", LF_DIR, ""));
        assertUnsafe("same name", entry("d/a", LF_NORMAL, ""), entry("d", LF_SYMLINK, "."));
        assertUnsafe("device", entry("c", LF_CHR, ""));
        assertUnsafe("device", entry("p", LF_FIFO, ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xz --block-size=5000", "split -b 5000 --filter=xz"})
    void readsXzBlocksSideBySideAndChecksEach(String compress) throws Exception {
        Shell.run(folder, "tar cf - top | " + compress + " > a");
        assertThat(XzBlocks.of(archive, 2)).isPresent();
        unpack(Format.TAR_XZ);
        Shell.run(folder, "diff -r top '" + unpacked + "/top'");

        byte[] good = Files.readAllBytes(archive);
        String ends = Shell.run(folder, "xz --robot -lv a | awk '$1 == \"block\" { print $5 + $7 }'");
        for (String end : ends.lines().toList()) {
            byte[] bad = good.clone();
            // A block ends with its checksum.
            bad[Integer.parseInt(end) - 1] ^= 1;
            Files.write(archive, bad);
            assertThatThrownBy(() -> unpack(Format.TAR_XZ)).hasMessageContaining("damaged");
        }
        assertThat(ends.lines()).hasSizeGreaterThan(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tar cf - top | head -c 512", "tar cf - top/plain; tar cf - top/tool", "seq 1000"})
    void refusesABadTarFileInsideAGoodGzip(String command) throws Exception {
        Shell.run(folder, "(" + command + ") | gzip > a");
        assertThatThrownBy(() -> unpack(Format.TAR_GZ))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("damaged");
    }

    @Test
    void refusesAHeaderThatWouldFillTheMemory() throws IOException {
        TarArchiveEntry entry = entry("a", LF_NORMAL, "");
        entry.addPaxHeader("comment", "x".repeat(1 << 20));
        writeTar(entry);
        assertThatThrownBy(() -> unpack(Format.TAR_GZ))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("damaged");
    }

    @ParameterizedTest
    @EnumSource
    void refusesAnArchivePastALimit(Format format) throws Exception {
        pack(format);
        assertThatThrownBy(() -> unpack(format, new Limits(1 << 20, 10_000, 3)))
                .hasMessageContaining("more than 10000 bytes");
        assertThat(unpacked.resolve("top/tool")).doesNotExist();
        assertThatThrownBy(() -> unpack(format, new Limits(1 << 20, 1 << 20, 2)))
                .hasMessageContaining("more than 2 entries");
        Shell.run(folder, "truncate -s 2G a");
        assertThatThrownBy(() -> unpack(format)).hasMessageContaining("smaller than 2 GiB");
    }

    @ParameterizedTest
    @EnumSource
    void damageNeverChangesAFileUnnoticed(Format format) throws IOException {
        byte[] whole = pack(format);
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            Files.write(
                    archive,
                    Arrays.copyOf(whole, round < 10 ? whole.length - 1 - round : random.nextInt(whole.length)));
            assertThatThrownBy(() -> unpack(format)).isInstanceOf(Failure.class);

            byte[] mutant = whole.clone();
            mutant[Math.floorMod(random.nextInt(600) - 300, whole.length)] ^= (byte) (1 + random.nextInt(255));
            Files.write(archive, mutant);
            try {
                if (unpack(format).find("top/tool").isPresent()) {
                    assertThat(unpacked.resolve("top/tool")).hasSameBinaryContentAs(folder.resolve("top/tool"));
                }
            } catch (Failure failure) {
                assertThat(failure.kind()).isIn("corrupt-archive", "unsafe-entry", "archive-too-large");
            }
        }
    }

    private byte[] pack(Format format) throws IOException {
        new Packer(format, 1).pack(Entry.tree("top", folder.resolve("top"), _ -> true, 2), RoundTrip.TIME, archive);
        return Files.readAllBytes(archive);
    }

    private void assertUnsafe(String cause, TarArchiveEntry... entries) throws IOException {
        writeTar(entries);
        assertThatThrownBy(() -> unpack(Format.TAR_GZ))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(cause);
    }

    private void writeTar(TarArchiveEntry... entries) throws IOException {
        try (OutputStream file = Files.newOutputStream(archive);
                TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(file))) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (TarArchiveEntry entry : entries) {
                tar.putArchiveEntry(entry);
                tar.closeArchiveEntry();
            }
        }
    }

    private static TarArchiveEntry entry(String name, byte type, String target) {
        TarArchiveEntry entry = new TarArchiveEntry(name, type, true);
        entry.setLinkName(target);
        return entry;
    }

    private Listing unpack(Format format) throws IOException {
        return unpack(format, Limits.DEFAULT);
    }

    private Listing unpack(Format format, Limits limits) throws IOException {
        unpacked = folder.resolve("unpacked" + runs++);
        return new Unpacker(format, 2, limits).unpack(GrowingFile.whole(archive), unpacked);
    }
}
