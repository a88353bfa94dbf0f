package dev.seedkit.bootstrap.generations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rules in docs/architecture.md that speed never bends. */
class RulesTest {
    @TempDir
    Path folder;

    private TestProject copierWithShim() throws IOException {
        return TestProject.copierWithStatus(folder)
                .write("c/status.c", "#include \"value.h\"\nint status(void) { return VALUE + EXTRA; }")
                .write("include/value.h", "#define VALUE 1")
                .configure("sources = ['source.c']\n[shims]\ndir = 'c'\ninclude = ['include']\ndefines = ['EXTRA=0']");
    }

    @Test
    void theBinaryHandedOverHasItselfEmittedTheFixedPoint() throws Exception {
        TestProject copier = TestProject.copier(folder)
                .script("emit.sh", "sha256sum < \"$1\" >> emitters; exec \"$@\"")
                .edit("bootstrap.toml", "[\"{compiler}\"", "['./emit.sh', \"{compiler}\"");
        Runs.age(copier.path("seed.c"));
        Runs.fromSeed(copier).exits(0);
        assertThat(copier.read("emitters").lines())
                .hasSize(2)
                .last()
                .asString()
                .startsWith(Sha256.of(copier.path("build/copier")));
    }

    @Test
    void anOptimisedBuildThatEmitsOtherTextIsNotHandedOver() throws Exception {
        String text = TestProject.COPIER.replace("/* end */", "\n#ifdef __OPTIMIZE__\nputs(\"\");\n#endif\n");
        TestProject copier = TestProject.copier(folder).compiler(text);
        Runs.age(copier.path("seed.c"));
        assertThat(Runs.fromSeed(copier).exits(1).errorKind()).isEqualTo("optimisation-changes-output");
        assertThat(copier.path("build")).doesNotExist();
    }

    @Test
    void theCacheSeesHeadersFlagsAndAHeaderThatHidesAnother() throws Exception {
        TestProject copier = copierWithShim();
        assertThat(Runs.status(copier)).isEqualTo("1");
        FileTime before = Files.getLastModifiedTime(copier.path("include/value.h"));
        Files.setLastModifiedTime(
                copier.write("include/value.h", "#define VALUE 2").path("include/value.h"), before);
        assertThat(Runs.status(copier)).isEqualTo("2");
        assertThat(Runs.status(copier.edit("bootstrap.toml", "EXTRA=0", "EXTRA=10")))
                .isEqualTo("12");
        assertThat(Runs.status(copier.write("c/value.h", "#define VALUE 3"))).isEqualTo("13");
    }

    @Test
    void theCacheSeesLibrariesAndTheEnvironment() throws Exception {
        TestProject copier = copierWithShim()
                .write(
                        "c/status.c",
                        "#include <far.h>\nint library(void);\nint status(void) { return library() + FAR; }")
                .write("one/far.h", "#define FAR 10")
                .write("two/far.h", "#define FAR 20")
                .variable("CPATH", "one")
                .configure("[link]\nflags = ['-Llib', '-lmine']");
        String library =
                "mkdir -p lib; cd lib; echo 'int library(void) { return %d; }' > l.c; gcc -c l.c; ar rc libmine.a l.o";
        copier.sh(library.formatted(1));
        assertThat(Runs.status(copier)).isEqualTo("11");
        copier.sh(library.formatted(2));
        assertThat(Runs.status(copier)).isEqualTo("12");
        assertThat(Runs.status(copier.variable("CPATH", "two"))).isEqualTo("22");
    }

    @Test
    void theCacheSeesAChangedToolchain() throws Exception {
        TestProject copier = copierWithShim().script("cc", "exec gcc \"$@\"").variable("CC", "./cc");
        assertThat(Runs.status(copier)).isEqualTo("1");
        assertThat(Runs.status(copier.script("cc", "exec gcc \"$@\" -UEXTRA -DEXTRA=4")))
                .isEqualTo("5");
    }

    @Test
    void emittedTextIsReusedOnlyUnderTheSourcesPromise() throws Exception {
        TestProject copier = TestProject.copier(folder);
        // A seed that is a second older than a source looks behind, which costs one more emit.
        Files.setLastModifiedTime(
                copier.path("seed.c"), FileTime.from(Instant.now().plusSeconds(3600)));
        Runs.fromSeed(copier).exits(0);
        assertThat(Runs.emits(Runs.fromSeed(copier))).isEqualTo(1);
        copier.write("src/a", "").configure("sources = ['source.c', 'src/**']");
        assertThat(Runs.emits(Runs.fromSeed(copier))).isEqualTo(1);
        assertThat(Runs.emits(Runs.fromSeed(copier))).isZero();
        assertThat(Runs.emits(Runs.fromSeed(copier, "--no-cache"))).isEqualTo(1);
        Files.move(copier.path("src/a"), copier.path("src/b"));
        assertThat(Runs.emits(Runs.fromSeed(copier))).as("a renamed source").isEqualTo(1);
        assertThat(Runs.emits(Runs.fromSeed(copier.variable("MODE", "x"))))
                .as("a new variable")
                .isEqualTo(1);
        assertThat(Runs.emits(Runs.fromSeed(copier.write("src/b", "edited")))).isEqualTo(1);
        Runs.fromSeed(copier.edit("bootstrap.toml", "src/**", "scr/**"))
                .exits(2)
                .says("scr/**");
    }

    @Test
    void theResultDependsOnNeitherCacheNorJobsNorFolder() throws Exception {
        TestProject warm = TestProject.sprig(folder.resolve("warm"));
        TestProject cold = TestProject.sprig(folder.resolve("some/where else"));
        Runs.fromSeed(warm, "--jobs", "4").exits(0);
        for (TestProject project : List.of(warm, cold)) {
            project.edit("seed/compiler/main.c", "print LLVM IR", "print the LLVM IR");
            project.write("seed/shims/where.c", "const char *where(void) { return __FILE__; }");
        }
        Runs.age(cold.path("seed/sprig.ll"));
        Runs.fromSeed(warm, "--jobs", "4").exits(0);
        Runs.fromSeed(cold, "--jobs", "1").exits(0);
        assertThat(warm.path("build/sprig")).hasSameBinaryContentAs(cold.path("build/sprig"));
    }

    @Test
    void aCompilerThatEmitsTheCheckoutsPathIsPointedOutEveryTime() throws Exception {
        TestProject copier = TestProject.copier(folder).configure("sources = ['source.c']");
        copier.edit("source.c", "/* end */", "/* " + copier.root() + " */");
        for (int run = 0; run < 2; run++) {
            Runs.fromSeed(copier).exits(0).says("checkout's path", "\"namesCheckout\": true");
        }
    }

    @Test
    void irThatIsNotUnderstoodIsCompiledInOnePiece() throws Exception {
        TestProject sprig = TestProject.sprig(folder);
        sprig.write("seed/sprig.ll", "module asm \".globl marker\"\n" + sprig.read("seed/sprig.ll"));
        Result result = Runs.fromSeed(sprig, "-v").exits(0).says("in one piece");
        assertThat(Runs.build(result, 0)).contains("one piece");
        assertThat(Runs.build(result, 1)).contains("parts");
    }

    @Test
    void aLinkThatWrapsCallsIsOfOnePiece() throws Exception {
        TestProject sprig = TestProject.sprig(folder).configure("[link]\nflags = ['-Wl,--wrap=unused']");
        assertThat(Runs.build(Runs.fromSeed(sprig).exits(0), 0)).contains("one piece");
    }

    @Test
    void generationsAreComparedByteForByte() throws Exception {
        TestProject copier = TestProject.copier(folder)
                .edit("bootstrap.toml", "[compiler]", "masks = ['stamp \\d']\n[compiler]")
                .edit("seed.c", "/* end */", "/* stamp 1 */")
                .edit("source.c", "/* end */", "/* stamp 2 */");
        assertThat(Runs.fromSeed(copier).exits(0).json().get("fixedPoint").getAsInt())
                .isEqualTo(1);
    }

    @Test
    void theCompilerIsReplacedAndNeverWrittenInPlace() throws Exception {
        TestProject copier = TestProject.copier(folder).write("build/copier", "old");
        Files.createLink(copier.path("same-file"), copier.path("build/copier"));
        Runs.fromSeed(copier).exits(0);
        assertThat(copier.read("same-file")).isEqualTo("old");
        assertThat(FileTree.list(copier.path("build"))).singleElement().matches(Files::isExecutable);
    }

    @Test
    void anOldOutputNeverPassesForANewOne() throws Exception {
        TestProject copier =
                TestProject.copier(folder).write("out.c", TestProject.COPIER).configure("output = 'out.c'");
        assertThat(Runs.fromSeed(copier).exits(1).errorKind()).isEqualTo("invalid-output");
        assertThat(copier.read("out.c")).isEqualTo(TestProject.COPIER);
    }

    @Test
    void whatAStepAndAFixedOutputOverwriteIsPutBack() throws Exception {
        TestProject copier = TestProject.copier(folder)
                .write("out.c", "mine")
                .edit("bootstrap.toml", "\"source.c\"]", "'source.c', 'out.c']")
                .configure("""
                        output = 'out.c'
                        [[compiler.before]]
                        run = ['sh', '-c', 'echo "// stamp" >> source.c; echo x > made']
                        writes = ['source.c', 'made']""");
        assertThat(Runs.emits(Runs.fromSeed(copier))).isEqualTo(2);
        assertThat(copier.read("source.c")).isEqualTo(TestProject.COPIER);
        assertThat(copier.read("out.c")).isEqualTo("mine");
        assertThat(copier.path("made")).doesNotExist();
    }
}
