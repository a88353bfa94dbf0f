package dev.seedkit.bootstrap.generations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FromSeedTest {
    @TempDir
    Path folder;

    @Test
    void aCurrentSeedTakesOneEmitAndGivesAWorkingCompiler() throws Exception {
        TestProject sprig = TestProject.sprig(folder);
        Result result = Runs.fromSeed(sprig);
        assertThat(Runs.emits(result)).isEqualTo(1);
        assertThat(result.json().get("optimised").getAsBoolean()).isTrue();
        assertThat(sprig.sh("build/sprig emit seed/compiler")).isEqualTo(sprig.read("seed/sprig.ll"));
        assertThat(sprig.sh("git init -q; git status --porcelain")).doesNotContain(".seedkit");
    }

    @Test
    void anOrdinaryEditTakesTwoEmitsAndTheSeedIsBuiltUnoptimised() throws Exception {
        TestProject sprig =
                TestProject.sprig(folder).edit("seed/compiler/main.c", "print LLVM IR", "print the LLVM IR");
        Runs.age(sprig.path("seed/sprig.ll"));
        Result result = Runs.fromSeed(sprig);
        assertThat(Runs.emits(result)).isEqualTo(2);
        assertThat(Runs.build(result, 0)).contains("unoptimised");
        assertThat(Runs.build(result, 1)).doesNotContain("unoptimised");
        assertThat(sprig.sh("build/sprig || true")).contains("print the LLVM IR");
    }

    @Test
    void aChangeToTheCodeGeneratorTakesThree() throws Exception {
        TestProject sprig = TestProject.sprig(folder)
                .edit("seed/compiler/generate_expressions.c", "{\"+\", \"add\"}", "{\"+\", \"add nsw\"}");
        Result result = Runs.fromSeed(sprig, "--quick");
        assertThat(Runs.emits(result)).isEqualTo(3);
        assertThat(result.json().get("fixedPoint").getAsInt()).isEqualTo(2);
    }

    @Test
    void quickSaysWhatItGivesUp() throws Exception {
        TestProject.copier(folder)
                .run(Bootstrap.PROGRAM, "from-seed", "--quick", "-o", "out/cc")
                .exits(0)
                .says("fixed point at generation 0: out/cc", "runs slower", "seed    -> gen 0", "1 emit");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "emit = ['{compiler}', 'source.c', '{out}']",
                "emit = ['{compiler}', 'source.c', '{out}.made']\noutput = '{out}.made'",
                "emit = ['{compiler}', 'source.c', 'new/fixed.c']\noutput = 'new/fixed.c'",
                "emit = ['sh', '-c', '\"$0\" \"$FILE\"', '{compiler}']\nenv = { FILE = '{root}/source.c' }",
                "emit = ['{compiler}', '../source.c']\ncwd = 'sub'"
            })
    void takesOutputFromWhereTheManifestSays(String lines) throws Exception {
        TestProject copier = TestProject.copier(folder)
                .write("sub/keep", "")
                .edit("bootstrap.toml", "emit = [\"{compiler}\", \"source.c\"]", lines)
                .edit("source.c", "/* end */", "/* edited */");
        Result result = Runs.fromSeed(copier);
        assertThat(Runs.emits(result)).isEqualTo(2);
        assertThat(result.json().get("sha256").getAsString()).isEqualTo(Sha256.of(copier.path("source.c")));
        assertThat(copier.path("new")).doesNotExist();
    }

    @Test
    void buildsABitcodeSeed() throws Exception {
        TestProject sprig = TestProject.sprig(folder).edit("bootstrap.toml", "seed/sprig.ll", "seed/sprig.bc");
        sprig.sh("llvm-as-19 seed/sprig.ll; mv seed/sprig.ll expected.ll");
        Runs.fromSeed(sprig, "--quick").exits(0);
        assertThat(sprig.sh("build/sprig emit seed/compiler")).isEqualTo(sprig.read("expected.ll"));
    }

    @Test
    void buildsASeedInAssemblyByCustomSteps() throws Exception {
        TestProject copier = TestProject.copier(folder)
                .edit("bootstrap.toml", "seed.c", "seed.asm")
                .edit("bootstrap.toml", "source.c", "source.asm")
                .configure("""
                        [link]
                        steps = [['as', '{input}', '-o', '{scratch}/a.o'], ['gcc', '{scratch}/a.o', '-o', '{out}']]""");
        copier.sh("gcc -S seed.c -o seed.asm; gcc -O1 -S seed.c -o source.asm");
        assertThat(Runs.emits(Runs.fromSeed(copier))).isEqualTo(2);
        assertThat(copier.sh("build/copier seed.c")).isEqualTo(TestProject.COPIER);
    }

    @Test
    void letsACompilerLinkItsSuccessor() throws Exception {
        TestProject sprig = TestProject.sprig(folder)
                .edit("seed/compiler/main.c", "print LLVM IR", "print the LLVM IR")
                .configure("[link]\nby-compiler = ['{compiler}', 'build', 'seed/compiler', '-o', '{out}']");
        assertThat(Runs.build(Runs.fromSeed(sprig, "--quick").exits(0), 1)).isEqualTo("linked by the compiler");
        assertThat(sprig.sh("build/sprig || true")).contains("print the LLVM IR");
    }

    @Test
    void runsACompilerFromItsHome() throws Exception {
        TestProject copier = TestProject.copier(folder)
                .write("tools/runtime", "")
                .edit("bootstrap.toml", "[\"{compiler}\", \"source.c\"]", """
                        ['sh', '-c', 'test -f "${0%/*}/runtime" && "$0" source.c', '{compiler}']""");
        Runs.fromSeed(copier).exits(1);
        Runs.fromSeed(copier.configure("home = 'tools'")).exits(0);
        assertThat(FileTree.list(copier.path("tools"))).map(FileTree::name).containsExactly("copier", "runtime");
    }

    @Test
    void linksMoreSourcesAndFlagsThatACommandPrints() throws Exception {
        String needy =
                "int one(void), two(void);\n" + TestProject.COPIER.replace("return 0", "return one() + two() - 3");
        TestProject copier = TestProject.copier(folder)
                .compiler(needy)
                .write("one.c", "int one(void) { return 1; }")
                .write("my libs/two.c", "int two(void) { return 2; }")
                .configure("""
                        [link]
                        sources = ['one.c']
                        flags-from = [['echo', '"-Lmy libs" -ltwo']]""");
        copier.sh("cd 'my libs'; gcc -c two.c; ar rc libtwo.a two.o");
        Runs.fromSeed(copier).exits(0);
    }

    @Test
    void filesAsPeopleSaveThemGiveTheSameCompiler() throws Exception {
        TestProject clean = TestProject.sprig(folder.resolve("clean"));
        TestProject saved = TestProject.sprig(folder.resolve("my prøject (1)")).withCrlf();
        saved.write("bootstrap.toml", "\uFEFF" + saved.read("bootstrap.toml"));
        Runs.fromSeed(clean, "--quick").exits(0);
        Runs.fromSeed(saved, "--quick").exits(0);
        assertThat(saved.path("build/sprig")).hasSameBinaryContentAs(clean.path("build/sprig"));
    }

    @Test
    void findsTheManifestAboveAndTakesOptionsOnEitherSide() throws Exception {
        TestProject copier = TestProject.copier(folder).write("a/b/keep", "");
        Result result = copier.run(Bootstrap.PROGRAM, "-C", "a/b", "-q", "from-seed", "--jobs", "1", "-o", "here");
        assertThat(result.exits(0).err()).isEmpty();
        assertThat(copier.path("a/b/here")).isExecutable();
    }

    @ParameterizedTest
    @ValueSource(strings = {"seed.c", "bootstrap.toml", "."})
    void refusesAnOutputThatWouldDestroySomething(String output) throws Exception {
        TestProject copier = TestProject.copier(folder);
        Runs.fromSeed(copier, "-o", output).exits(2);
        assertThat(copier.read("seed.c")).isEqualTo(TestProject.COPIER);
    }

    @Test
    void writesATimeline() throws Exception {
        TestProject copier = TestProject.copier(folder);
        Runs.fromSeed(copier, "--trace", "trace.json").exits(0);
        assertThat(new Result(0, copier.read("trace.json"), "").json().getAsJsonArray("traceEvents"))
                .allMatch(event -> event.getAsJsonObject().get("dur").getAsLong() >= 0)
                .anyMatch(event -> event.toString().contains("gen 0"))
                .anyMatch(event -> event.toString().contains("source.c"));
    }
}
