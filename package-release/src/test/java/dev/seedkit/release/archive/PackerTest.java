package dev.seedkit.release.archive;

import static dev.seedkit.release.archive.RoundTrip.TIME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seedkit.core.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PackerTest {
    private static final String MAKE_TREE = """
            long=$(printf '%0120d' 7)
            mkdir -p bin empty "größe/$long"
            echo 'echo hello' > bin/tool
            chmod +x bin/tool
            seq 20000 > "größe/$long/日本語 $long"
            : > bin.txt
            ln -s bin/tool short
            ln -s "../größe/$long/日本語 $long" bin/far
            """;

    @TempDir
    Path folder;

    private Path tree;

    @BeforeEach
    void makeTree() throws Exception {
        tree = Files.createDirectory(folder.resolve("tree"));
        Shell.run(tree, MAKE_TREE);
    }

    @ParameterizedTest
    @EnumSource
    void everyToolUnpacksTheSameTree(Format format) throws Exception {
        Path archive = folder.resolve("a");
        String hash = new Packer(format, 2).pack(Entry.tree("top", tree, _ -> true, 2), TIME, archive);
        assertThat(Shell.run(folder, "sha256sum a")).startsWith(hash);

        Listing listing = new Unpacker(format, 2).unpack(GrowingFile.whole(archive), folder.resolve("own"));
        assertThat(listing.flaws()).isEmpty();
        assertThat(listing.topNames()).containsExactly("top");
        Shell.run(folder, """
                export LC_ALL=C.UTF-8 TZ=UTC
                mkdir bsd usual
                bsdtar -xf a -C bsd
                %s
                for copy in own bsd usual; do
                  diff -r --no-dereference tree $copy/top
                  test -x $copy/top/bin/tool
                  test ! -x $copy/top/bin.txt
                done
                test $(stat -c %%Y usual/top/bin.txt) = %d
                """.formatted(
                        format == Format.ZIP ? "unzip -q a -d usual" : "tar -xf a -C usual", TIME.getEpochSecond()));
    }

    @Test
    void theBytesIgnoreFolderUmaskUserZoneLocaleClockAndJobs() throws Exception {
        String large = "yes 0123456789 | head -c 5000000 > large\n";
        Shell.run(tree, large);
        Path other = Files.createDirectory(folder.resolve("other"));
        Shell.run(other, "umask 077\n" + large + MAKE_TREE + "touch -d @0 bin.txt ._tool .DS_Store");
        String formats = " tar.gz tar.xz tar.zst zip";
        String first = roundTrip("LC_ALL=C.UTF-8 TZ=UTC", "", "tree . 1" + formats);
        String second = roundTrip(
                "mkdir second; LC_ALL=C TZ=Europe/Berlin",
                "-Duser.name=other -Duser.language=tr",
                "other second 5" + formats);
        assertThat(second).hasLineCount(4).isEqualTo(first);
        Shell.run(folder, "for format in" + formats + "; do diff -r --no-dereference tree second/$format/top; done");
    }

    @Test
    void aTreeFarLargerThanTheHeapRoundTrips() throws Exception {
        Shell.run(tree, "truncate -s 200M large");
        roundTrip("", "-Xmx48m", "tree . 2 tar.gz zip");
        Shell.run(folder, "cmp tree/large tar.gz/top/large; cmp tree/large zip/top/large");
    }

    @Test
    void anXzFileOfSeveralStreamsIgnoresTheJobsAndEveryToolReadsIt() throws Exception {
        Shell.run(tree, "truncate -s " + XzStreams.CHUNK_BYTES + " large; seq 999 >> large");
        List<Entry> entries = Entry.tree("top", tree, _ -> true, 2);
        Path archive = folder.resolve("a");
        assertThat(new Packer(Format.TAR_XZ, 1).pack(entries, TIME, archive))
                .isEqualTo(new Packer(Format.TAR_XZ, 3).pack(entries, TIME, archive));
        new Unpacker(Format.TAR_XZ, 2).unpack(GrowingFile.whole(archive), folder.resolve("own"));
        Shell.run(folder, """
                cmp tree/large own/top/large
                tar -xOf a top/large | cmp - tree/large
                LC_ALL=C.UTF-8 bsdtar -xOf a top/large | cmp - tree/large
                """);
    }

    @Test
    void theOrderOfEntriesAndListingAFolderMakeNoDifference() throws IOException {
        List<Entry> entries = new ArrayList<>(Entry.tree("top", tree, _ -> true, 2));
        String hash = pack(entries);
        entries.removeIf(entry -> entry.path().equals("top") || entry.path().equals("top/bin"));
        entries.add(entries.getFirst());
        Collections.shuffle(entries, new Random(1));
        assertThat(pack(entries)).isEqualTo(hash);
    }

    @Test
    void setsModeOwnerAndTimeItself() throws Exception {
        pack(List.of(Entry.of("top/tool", tree.resolve("bin.txt")).withExecutable(true)));
        assertThat(Shell.run(folder, "TZ=UTC tar -tvf a | tr -s ' '")).isEqualTo("""
                drwxr-xr-x 0/0 0 2024-03-31 02:30 top/
                -rwxr-xr-x 0/0 0 2024-03-31 02:30 top/tool
                """);
    }

    @Test
    void refusesWhatCouldNotBeUnpacked() throws Exception {
        Path file = tree.resolve("bin.txt");
        Shell.run(folder, "mkfifo pipe; ln -s /nowhere link");
        assertRefused("contains ..", Entry.of("../a", file));
        assertRefused("pipe", Entry.of("a", folder.resolve("pipe")));
        assertRefused("absolute", Entry.of("a", folder.resolve("link")));
        assertRefused("same name", Entry.of("a", file), Entry.of("./a", tree));
        assertRefused("below a", Entry.of("a", file), Entry.of("a/b", file));
    }

    @ParameterizedTest
    @EnumSource
    void anArchivePastTheLimitIsRefusedAndRemoved(Format format) throws IOException {
        Path archive = folder.resolve("a");
        Packer packer = new Packer(format, 2, new Limits(1000, 1 << 20, 100));
        List<Entry> entries = Entry.tree("top", tree, _ -> true, 2);
        assertThatThrownBy(() -> packer.pack(entries, TIME, archive)).hasMessageContaining("smaller than 1000 bytes");
        assertThat(archive).doesNotExist();
    }

    private void assertRefused(String cause, Entry... entries) {
        assertThatThrownBy(() -> pack(List.of(entries))).hasMessageContaining(cause);
    }

    private String pack(List<Entry> entries) throws IOException {
        return new Packer(Format.TAR_GZ, 2).pack(entries, TIME, folder.resolve("a"));
    }

    private String roundTrip(String environment, String options, String arguments) throws Exception {
        return Shell.run(
                folder,
                "%s '%s/bin/java' --enable-native-access=ALL-UNNAMED %s -cp '%s' %s %s"
                        .formatted(
                                environment,
                                System.getProperty("java.home"),
                                options,
                                System.getProperty("java.class.path"),
                                RoundTrip.class.getName(),
                                arguments));
    }
}
