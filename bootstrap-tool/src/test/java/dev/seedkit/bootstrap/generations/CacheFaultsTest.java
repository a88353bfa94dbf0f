package dev.seedkit.bootstrap.generations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever has happened to the cache, the result is the one that a cold build gives. */
class CacheFaultsTest {
    @TempDir
    Path folder;

    private TestProject project(String name) throws IOException {
        return TestProject.copier(folder.resolve(name))
                .edit("source.c", "/* end */", "/* edited */")
                .write("c/a.c", "#include \"a.h\"\nint a(void) { return A + B; }")
                .write("c/a.h", "#define A 0")
                .configure(
                        "sources = ['source.c']\n[shims]\ndir = 'c'\ndefines = ['B=0']\n[link]\nflags = ['-Wl,--defsym=mark=0']");
    }

    private static byte[] built(TestProject project, String... options) throws IOException {
        Files.deleteIfExists(project.path("build/copier"));
        Runs.fromSeed(project, options).exits(0);
        return Files.readAllBytes(project.path("build/copier"));
    }

    private static List<Path> entries(TestProject project) throws IOException {
        return FileTree.list(project.path(".seedkit/seedkit-cache/entries"));
    }

    @Test
    void aWarmBuildEqualsAColdOneAfterRandomEdits() throws Exception {
        TestProject warm = project("warm");
        Random random = new Random(20270102);
        for (int step = 0; step < 15; step++) {
            // Few values, so that earlier states come back and hit old entries.
            int value = random.nextInt(3);
            switch (random.nextInt(6)) {
                case 0 -> warm.write("source.c", TestProject.COPIER + "int version = " + value + ";\n");
                case 1 -> warm.write("c/b.c", "int b(void) { return " + value + "; }");
                case 2 -> warm.write("c/a.h", "#define A " + value);
                case 3 ->
                    warm.write("bootstrap.toml", warm.read("bootstrap.toml").replaceAll("B=\\d", "B=" + value));
                case 4 ->
                    warm.write("bootstrap.toml", warm.read("bootstrap.toml").replaceAll("mark=\\d", "mark=" + value));
                default ->
                    warm.variable("CC", List.of("gcc", "clang-14", "clang-19").get(value));
            }
            byte[] cached =
                    built(warm.variable("SEEDKIT_CACHE", folder.resolve("kept").toString()));
            byte[] cold = built(
                    warm.variable("SEEDKIT_CACHE", folder.resolve("cold" + step).toString()));
            assertThat(cached).as("step %d", step).isEqualTo(cold);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"truncated", "altered", "swapped"})
    void damagedEntriesAreRebuilt(String damage) throws Exception {
        TestProject project = project("p");
        byte[] expected = built(project);
        List<Path> entries = entries(project);
        byte[] first = Files.readAllBytes(entries.getFirst());
        for (Path entry : entries.subList(1, entries.size())) {
            byte[] bytes = Files.readAllBytes(entry);
            bytes[bytes.length / 2] ^= 1;
            Files.write(
                    entry,
                    switch (damage) {
                        case "truncated" -> Arrays.copyOf(bytes, bytes.length / 2);
                        case "swapped" -> first;
                        default -> bytes;
                    });
        }
        assertThat(built(project)).isEqualTo(expected);
        assertThat(Runs.emits(Runs.fromSeed(project)))
                .as("the cache has healed")
                .isZero();
    }

    @Test
    void aCacheFromAnotherCheckoutGivesThisOnesResult() throws Exception {
        TestProject other = project("other").write("c/a.h", "#define A 7");
        byte[] theirs = built(other);
        TestProject mine = project("mine");
        other.sh("cp -a .seedkit ../mine");
        assertThat(built(mine)).isNotEqualTo(theirs).isEqualTo(built(mine, "--no-cache"));
    }

    @Test
    void fourRunsAtOnceShareOneCacheAndOneTree() throws Exception {
        String step =
                "[[compiler.before]]\nrun = ['sh', '-c', 'echo \"int stamp;\" >> source.c']\nwrites = ['source.c']";
        byte[] expected = built(project("alone").configure(step));
        TestProject project = project("shared").configure(step);
        List<Process> runs = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            runs.add(project.process(Bootstrap.class, "from-seed")
                    .redirectOutput(folder.resolve("log" + i).toFile())
                    .start());
        }
        for (int i = 0; i < 4; i++) {
            assertThat(runs.get(i).waitFor())
                    .as(Files.readString(folder.resolve("log" + i)))
                    .isZero();
        }
        assertThat(project.path("build/copier")).hasBinaryContent(expected);
        assertThat(project.read("source.c")).doesNotContain("stamp");
    }

    @Test
    void aCacheThatCannotBeWrittenOnlyCostsTime() throws Exception {
        TestProject project = project("p").write("a-file", "").variable("SEEDKIT_CACHE", "a-file/below");
        Runs.fromSeed(project).exits(0).says("the cache cannot be written");
    }

    @Test
    void theCacheEvictsDownToItsLimit() throws Exception {
        TestProject project = project("p").variable("SEEDKIT_CACHE_MB", "1");
        for (int i = 0; i < 4; i++) {
            built(project.write("c/big.c", "char big[300000] = {" + (i + 1) + "};"));
        }
        assertThat(entries(project).stream()
                        .mapToLong(entry -> entry.toFile().length())
                        .sum())
                .isBetween(1L, 1L << 20);
    }

    @Test
    void cleanDeletesOnlyWhatSeedkitMarked() throws Exception {
        TestProject project = project("p").write("shared/notes.txt", "mine").variable("SEEDKIT_CACHE", "shared");
        built(project);
        project.run(Bootstrap.PROGRAM, "clean").exits(0);
        assertThat(project.path("shared/seedkit-cache/entries")).isEmptyDirectory();
        assertThat(project.read("shared/notes.txt")).isEqualTo("mine");

        project.write("foreign/seedkit-cache/entries/photo", "mine").variable("SEEDKIT_CACHE", "foreign");
        built(project.variable("SEEDKIT_CACHE_MB", "0"));
        project.run(Bootstrap.PROGRAM, "clean").exits(0);
        assertThat(project.read("foreign/seedkit-cache/entries/photo")).isEqualTo("mine");
    }
}
