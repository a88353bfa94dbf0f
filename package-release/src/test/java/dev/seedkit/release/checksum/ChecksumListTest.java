package dev.seedkit.release.checksum;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.Utf8Paths;
import dev.seedkit.core.testing.Shell;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class ChecksumListTest {
    /** The SHA-256 of "abc". */
    private static final String HASH = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

    private static final String UPPER = HASH.toUpperCase(Locale.ROOT);
    static final List<String> FORMS = List.of(
            HASH + "  my tool.zip\n",
            HASH + " *my tool.zip",
            HASH + " my tool.zip\n",
            "# release\n\n" + UPPER + "  ./my tool.zip\n\n",
            HASH + "  dist/my tool.zip\n",
            HASH + "  -\n",
            "\\" + HASH + " *D:\\\\a\\\\my tool.zip\n",
            "SHA256 (my tool.zip) = " + HASH + "\n",
            "SHA256(my tool.zip)= " + HASH + "\n",
            "SHA2-256(/home/ci/my tool.zip)= " + HASH + "\n",
            "SHA256 hash of my tool.zip:\n" + HASH + "\nCertUtil: -hashfile command completed successfully.\n",
            "SHA256 hash of file my tool.zip:\n" + HASH.replaceAll("(..)(?!$)", "$1 ") + "\n",
            "\nAlgorithm  Hash   Path\n---------  ----   ----\nSHA256     " + UPPER + "   C:\\ci\\my tool.zip  \n\n",
            "\nAlgorithm : SHA256\nHash      : " + UPPER + "\nPath      : C:\\ci\\my tool.zip\n\n",
            HASH,
            UPPER + " \n");

    @TempDir
    Path folder;

    private Path file;
    private Path list;

    @BeforeEach
    void writeFile() throws IOException {
        file = Files.writeString(folder.resolve("my tool.zip"), "abc");
        list = folder.resolve("my tool.zip.sha256");
    }

    @ParameterizedTest
    @FieldSource("FORMS")
    void readsEveryFormHoweverItWasSaved(String form) throws IOException {
        Files.writeString(list, form);
        assertThat(check()).singleElement().isInstanceOf(FileCheck.Matches.class);
        Files.writeString(list, form.replace('\n', '\r'));
        assertThat(check()).singleElement().isInstanceOf(FileCheck.Matches.class);
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
            Files.writeString(list, "\ufeff" + form.replace("\n", "\r\n"), Charset.forName(charset));
            assertThat(check()).singleElement().isInstanceOf(FileCheck.Matches.class);
            assertThat(ChecksumList.read(list).about("my tool.zip").entries()).hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'', no checksum entry",
        "'# nothing', no checksum entry",
        "'a9993e364706816aba3e25717850c26c9cd0d89d  a', SHA-1",
        "'SHA3-256(a)= HASH', uses SHA3-256",
        "'HASH0  a', not the 64 hexadecimal digits",
        "'HASH  a\n<html>', line 2",
        "'SHA256 hash of a:', only its name"
    })
    void refusesWhatIsNoSha256List(String text, String cause) throws IOException {
        Files.writeString(list, text.replace("HASH", HASH));
        assertThatThrownBy(this::check).isInstanceOf(Failure.class).hasMessageContaining(cause);
    }

    @Test
    void aBareHashNeedsAListNamedAfterItsFile() throws IOException {
        list = Files.writeString(folder.resolve("SHA256SUMS"), HASH);
        assertThatThrownBy(this::check).hasMessageContaining("without a file name");
    }

    @Test
    void judgesEveryEntryAndLooksOnlyBesideTheList() throws IOException {
        Path downloads = Files.createDirectory(folder.resolve("downloads"));
        Files.writeString(downloads.resolve("a"), "abc");
        String wrong = "0".repeat(64);
        list = Files.writeString(
                downloads.resolve("SUMS"),
                HASH + "  a\n" + wrong + "  a\n" + HASH + "  " + file + "\n" + HASH + "  ../my tool.zip\n");
        Path absent = downloads.resolve("my tool.zip");
        assertThat(check())
                .containsExactly(
                        new FileCheck.Matches(new Checksum("a", HASH), downloads.resolve("a")),
                        new FileCheck.Differs(new Checksum("a", wrong), downloads.resolve("a"), HASH),
                        new FileCheck.Missing(new Checksum(file.toString(), HASH), absent),
                        new FileCheck.Missing(new Checksum("../my tool.zip", HASH), absent));
    }

    @Test
    void tradesListsWithTheSystemTools() throws Exception {
        Path files = Files.createDirectory(folder.resolve("files"));
        List<Path> paths = new ArrayList<>();
        for (String name : List.of("plain", "back\\nslash", "line\nbreak", "c\rr", " space ", "*star", "größe", "-")) {
            paths.add(Files.writeString(files.resolve(Utf8Paths.toPath(name)), name));
        }
        list = Files.writeString(
                files.resolve(".sums"), ChecksumList.of(paths, 3).text());
        for (String tool : List.of("sha256sum", "shasum -a 256")) {
            assertThat(Shell.run(files, tool + " --strict -c .sums | grep -c ': OK$'"))
                    .isEqualTo("8\n");
        }
        assertThat(check()).hasSize(8).hasOnlyElementsOfType(FileCheck.Matches.class);
        for (String tool : List.of("sha256sum", "sha256sum --tag", "shasum -a 256 -b")) {
            Shell.run(files, tool + " ./* > .sums");
            assertThat(check()).hasSize(8).hasOnlyElementsOfType(FileCheck.Matches.class);
        }
    }

    @Test
    void manyFilesKeepTheirOrderAndTheirOwnVerdicts() throws Exception {
        List<Path> paths = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            paths.add(Files.writeString(folder.resolve("f" + i), "x".repeat(i * 20)));
        }
        String expected = Shell.run(folder, "sha256sum $(seq -f f%g 0 999) | tee SUMS");
        assertThat(ChecksumList.of(paths, 3).text()).isEqualTo(expected);
        list = folder.resolve("SUMS");
        Files.writeString(paths.get(700), "other");
        assertThat(check())
                .hasSize(1000)
                .filteredOn(verdict -> verdict.failure().isPresent())
                .extracting(FileCheck::file)
                .containsExactly(paths.get(700));
    }

    @Test
    void writesBaseNamesAndRefusesTwoAlike() throws IOException {
        assertThat(ChecksumList.of(List.of(file, file), 1).text()).isEqualTo(HASH + "  my tool.zip\n");
        Path twin =
                Files.copy(file, Files.createDirectory(folder.resolve("other")).resolve("my tool.zip"));
        assertThatThrownBy(() -> ChecksumList.of(List.of(file, twin), 1)).hasMessageContaining("both be listed");
        assertThatThrownBy(() -> ChecksumList.of(List.of(folder), 1)).hasMessageContaining("is not a file");
    }

    @Test
    void aMutatedListGivesVerdictsOrAFailure() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            byte[] text = FORMS.get(round % FORMS.size()).getBytes(UTF_8);
            for (int left = random.nextInt(3); left >= 0; left--) {
                text[random.nextInt(text.length)] =
                        (byte) (random.nextBoolean() ? random.nextInt() : "\0\n\\/ (".charAt(random.nextInt(6)));
            }
            Files.write(list, text);
            try {
                assertThat(check()).isNotEmpty();
            } catch (Failure failure) {
                assertThat(failure.kind()).isIn("bad-checksum-list", "empty-checksum-list");
            }
        }
    }

    private List<FileCheck> check() throws IOException {
        return ChecksumList.read(list).check(list.getParent(), 2);
    }
}
