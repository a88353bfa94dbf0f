package dev.seedkit.bootstrap.generations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToolchainTest {
    @TempDir
    Path folder;

    /** Sprig on a machine that has only these programs, besides a shell's basics and binutils. */
    private TestProject sprigWith(String... programs) throws Exception {
        TestProject sprig = TestProject.sprig(folder.resolve("project"));
        Path bin = Files.createDirectory(folder.resolve("bin"));
        for (String program : (String.join(" ", programs) + " sh sed rm cat mktemp as ld")
                .strip()
                .split(" ")) {
            String[] names = program.split("=");
            sprig.sh("ln -s \"$(command -v " + names[names.length - 1] + ")\" " + bin.resolve(names[0]));
        }
        return sprig.variable("PATH", bin.toString());
    }

    private static String chosen(Result result) {
        return result.exits(0).json().get("toolchain").getAsString();
    }

    @ParameterizedTest
    @CsvSource({
        "clang-14 clang-19, clang-19",
        "clang=clang-14 clang-19, clang",
        "zig, zig cc",
        "llc=llc-14 opt=opt-14 cc=gcc, llc with cc",
        "llc-19 opt-19 gcc, llc-19 with gcc"
    })
    void bootstrapsWithWhateverIsThereAndTheCompilerCallsItAsClang(String programs, String name) throws Exception {
        TestProject sprig = sprigWith(programs.split(" ")).script("emit.sh", """
                set -e
                "$1" build seed/fixtures/run/hello -o hello
                exec "$1" emit seed/compiler""");
        sprig.edit("bootstrap.toml", "[\"{compiler}\", \"emit\", \"seed/compiler\"]", "['./emit.sh', '{compiler}']");
        assertThat(chosen(Runs.fromSeed(sprig))).isEqualTo(name);
        assertThat(sprig.sh("./hello")).isEqualTo(sprig.read("seed/fixtures/run/hello/expected.txt"));
    }

    /** Zig takes turns over commands that are the same. */
    @Test
    void zigGetsAnotherCommandForEachPart() throws Exception {
        List<String> commands = sprigWith("zig")
                .run(Bootstrap.PROGRAM, "from-seed", "-v")
                .exits(0)
                .all()
                .lines()
                .filter(line -> line.contains("zig cc") && line.endsWith("module.ll -o module.o"))
                .toList();
        assertThat(commands).hasSizeGreaterThan(1).doesNotHaveDuplicates();
    }

    @Test
    void theOptionBeatsTheVariableWhichBeatsThePath() throws Exception {
        TestProject copier = TestProject.copier(folder).variable("CC", "clang-14");
        assertThat(chosen(Runs.fromSeed(copier))).isEqualTo("clang-14");
        assertThat(chosen(Runs.fromSeed(copier, "--cc", "gcc -pipe"))).isEqualTo("gcc -pipe");
        Runs.fromSeed(copier, "--cc", "no-such-cc").exits(3).says("no-such-cc");
    }

    @Test
    void passesOverAVariableThatCannotReadIr() throws Exception {
        assertThat(chosen(Runs.fromSeed(sprigWith("gcc", "clang-19").variable("CC", "gcc"), "--quick")))
                .isEqualTo("clang-19");
    }

    @Test
    void passesOverAClangThatIsTooOldForTheSeed() throws Exception {
        TestProject sprig = sprigWith("clang=clang-14", "clang-19");
        sprig.write("seed/sprig.ll", "declare i32 @abs(i32) memory(none)\n" + sprig.read("seed/sprig.ll"));
        assertThat(chosen(Runs.fromSeed(sprig, "--quick"))).isEqualTo("clang-19");
        Runs.fromSeed(sprig, "--quick", "--cc", "clang").exits(3).says("needs LLVM 16");
    }

    @Test
    void bitcodeFromANewerLlvmIsNotTheProjectsFault() throws Exception {
        TestProject sprig = sprigWith("clang-14").edit("bootstrap.toml", "seed/sprig.ll", "seed/sprig.bc");
        sprig.sh("llvm-as-19 seed/sprig.ll");
        Runs.fromSeed(sprig).exits(3).says("is not LLVM 19 or later");
    }

    @Test
    void honoursTheLeastVersion() throws Exception {
        TestProject sprig = sprigWith("clang-14").configure("[toolchain]\nmin-llvm = 15");
        Runs.fromSeed(sprig).exits(3).says("clang-14 is not LLVM 15");
    }

    @Test
    void withNoneItSaysHowToInstallOne() throws Exception {
        assertThat(Runs.fromSeed(sprigWith("gcc"))
                        .exits(3)
                        .says("apt-get install clang")
                        .errorKind())
                .isEqualTo("no-toolchain");
    }

    @Test
    void aWrapperThatCallsClangDoesNotCallItself() throws Exception {
        TestProject sprig = sprigWith("clang=clang-19").script("wrap", "exec clang \"$@\"");
        sprig.edit("seed/compiler/main.c", "print LLVM IR", "print the LLVM IR")
                .configure("[link]\nby-compiler = ['{compiler}', 'build', 'seed/compiler', '-o', '{out}']");
        assertThat(chosen(Runs.fromSeed(sprig, "--quick", "--cc", "./wrap"))).isEqualTo("./wrap");
    }
}
