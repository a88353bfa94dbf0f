package dev.seedkit.bootstrap.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.testing.TestProject;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GenScriptTest {
    @TempDir
    Path folder;

    /** Writes the script, has shellcheck read it, and runs it under dash from another folder. */
    private static String runScript(TestProject project, String variables) throws Exception {
        project.run(Bootstrap.PROGRAM, "gen-script").exits(0);
        project.sh("shellcheck bootstrap.sh");
        return project.sh("here=$PWD; cd /; " + variables + " dash \"$here/bootstrap.sh\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "CC=clang-14", "CC=gcc"})
    void reachesTheSameFixedPointAsFromSeed(String variables) throws Exception {
        TestProject sprig = TestProject.sprig(folder.resolve("a=b 'c'"))
                .edit("seed/compiler/generate_expressions.c", "{\"+\", \"add\"}", "{\"+\", \"add nsw\"}")
                .configure("[link]\ncompile-flags = ['-O0']");
        sprig.write("seed/sprig.ll", "\uFEFF" + sprig.read("seed/sprig.ll"));
        assertThat(runScript(sprig, variables)).contains("fixed point at generation 2: build/sprig");
        String expected = sprig.run(Bootstrap.PROGRAM, "from-seed", "--quick", "--json", "-o", "other")
                .exits(0)
                .json()
                .get("sha256")
                .getAsString();
        assertThat(sprig.sh("build/sprig emit seed/compiler | sha256sum")).startsWith(expected);
    }

    @Test
    void manifestTextStaysTextAndTheTreeIsPutBack() throws Exception {
        String odd = "it's $(touch pwned) `touch pwned` \"*\" {A}.c";
        TestProject copier = TestProject.copier(folder)
                .write(odd, TestProject.COPIER + "int edited;\n")
                .write("made.c", "mine")
                .edit("bootstrap.toml", "\"source.c\"]", "'''" + odd + "''', 'made.c']")
                .configure("""
                        output = 'made.c'
                        env = { NOTE = "{platform}\\n$(touch pwned)" }
                        [[compiler.before]]
                        run = ['sh', '-c', 'printf %s "$NOTE" | tee seen > stamp']
                        writes = ['stamp']""");
        assertThat(runScript(copier, "")).contains("fixed point at generation 1");
        assertThat(copier.read("seen")).endsWith("-linux\n$(touch pwned)");
        assertThat(copier.read("made.c")).isEqualTo("mine");
        assertThat(FileTree.list(copier.root())).map(FileTree::name).doesNotContain("pwned", "stamp");
    }

    @Test
    void eachCommandNamesListedFilesFromItsOwnFolder() throws Exception {
        String text = "int extra(void);\n" + TestProject.COPIER.replace("return 0;", "return extra();");
        TestProject copier = TestProject.copier(folder)
                .write("seed.c", text)
                .write("src/main.c", text)
                .write("extra.c", "int extra(void) { return 0; }")
                .edit("bootstrap.toml", "\"source.c\"", "'{list:main}'")
                .configure("""
        cwd = 'src'
        [link]
        flags = ['{list:extra}']
        [lists.main]
        files = ['src/main.c']
        [lists.extra]
        files = ['extra.c']""");

        assertThat(runScript(copier, "")).contains("fixed point at generation 0");
    }

    @Test
    void takesThisPlatformsShimsHeadersAndSeed() throws Exception {
        TestProject copier = TestProject.copierWithStatus(folder);
        copier.write("linux.c", copier.read("seed.c"))
                .write("seed.c", "broken")
                .write("c/status+windows.c", "broken")
                .write("c/status+posixy.c", "#include \"value.h\"\nint status(void) { return VALUE + EXTRA; }")
                .write("c/value.h", "#define VALUE 1")
                .write("c/value+linux.h", "#define VALUE 20")
                .configure("""
                        [shims]
                        dir = 'c'
                        defines = [{ define = 'EXTRA=3', when = 'linux' }]
                        [platforms.x86_64-linux]
                        seed = 'linux.c'
                        [platforms.arm64-linux]
                        seed = 'linux.c'""");
        runScript(copier, "");
        assertThat(copier.sh("build/copier - || echo $?").strip()).isEqualTo("23");
    }

    @Test
    void aNamedVariantOfThisPlatformDoesNotStandInForIt() throws Exception {
        TestProject copier = TestProject.copier(folder)
                .write("musl.c", "broken")
                .configure("[platforms.musl]\narch = '%s'\nos = 'linux'\nseed = 'musl.c'"
                        .formatted(Platform.host().arch()));
        copier.run(Bootstrap.PROGRAM, "from-seed", "--quick").exits(0);
        assertThat(runScript(copier, "")).contains("fixed point");
    }

    @Test
    void rendersCustomStepsAndAHome() throws Exception {
        TestProject copier = TestProject.copier(folder)
                .edit("bootstrap.toml", "seed.c", "seed.asm")
                .edit("bootstrap.toml", "source.c", "source.asm")
                .configure("""
                home = 'tools'
                [link]
                flags-from = [['printf', '%s', '-lm']]
                steps = [['as', '{input}', '-o', '{scratch}/a.o'], ['gcc', '{scratch}/a.o', '{flags}', '-o', '{out}']]""");
        copier.sh("gcc -S seed.c -o seed.asm; gcc -O1 -S seed.c -o source.asm");
        assertThat(runScript(copier, "")).contains("generation 1: tools/copier");
        assertThat(FileTree.list(copier.path("tools"))).hasSize(1);
    }

    @Test
    void aFailureKeepsTheOldCompiler() throws Exception {
        TestProject copier =
                TestProject.copier(folder).write("build/copier", "old").edit("source.c", "/* start */", "return 1;");
        copier.run(Bootstrap.PROGRAM, "gen-script").exits(0);
        assertThat(copier.sh("dash bootstrap.sh || echo exit $?"))
                .contains("generation 1 cannot compile the source", "exit 1");
        assertThat(copier.read("build/copier")).isEqualTo("old");
    }

    @Test
    void checkFailsOnDriftAndAnotherScriptIsNeverOverwritten() throws Exception {
        TestProject sprig = TestProject.sprig(folder);
        sprig.run(Bootstrap.PROGRAM, "gen-script", "--check").exits(1);
        sprig.run(Bootstrap.PROGRAM, "gen-script").exits(0);
        sprig.run(Bootstrap.PROGRAM, "gen-script", "--check").exits(0);
        sprig.write("seed/shims/new.c", "int added;")
                .run(Bootstrap.PROGRAM, "gen-script", "--check")
                .exits(1)
                .says("out of date");
        sprig.write("bootstrap.sh", "mine").run(Bootstrap.PROGRAM, "gen-script").exits(2);
        assertThat(sprig.read("bootstrap.sh")).isEqualTo("mine");
    }
}
