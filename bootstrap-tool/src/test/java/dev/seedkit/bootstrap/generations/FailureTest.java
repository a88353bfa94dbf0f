package dev.seedkit.bootstrap.generations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each way that a bootstrap fails has its own kind, and leaves the old compiler alone. */
class FailureTest {
    @TempDir
    Path folder;

    private static Result fails(TestProject project, String kind) throws IOException {
        project.write("old", "the old compiler");
        Result result = Runs.fromSeed(project, "-o", "old", "--quick").exits(1).says("next: ");
        assertThat(result.errorKind()).as(result.all()).isEqualTo(kind);
        assertThat(project.read("old")).isEqualTo("the old compiler");
        return result;
    }

    private TestProject seedThatFirstDoes(String statements) throws IOException {
        return TestProject.copier(folder).edit("seed.c", "/* start */", statements);
    }

    @Test
    void aCompilersMessageIsNoWorkflowCommand() throws Exception {
        TestProject copier = TestProject.copier(folder)
                .edit("seed.c", "/* start */", "fputs(\"see #\" \"#[error]x\\n\", stderr); return 1;");
        assertThat(copier.run(Bootstrap.PROGRAM, "from-seed").exits(1).err())
                .contains("[error]x")
                .doesNotContain("##[");
    }

    @Test
    void theSeedDoesNotCompile() throws Exception {
        TestProject sprig = TestProject.sprig(folder).edit("seed/sprig.ll", " = load ", " = lode ");
        fails(sprig, "seed-does-not-build").says("seed/sprig.ll", "command: ", "lode");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"kill -9 $$", "exec gcc -wrapper ./killer \"$@\"", "exec clang-19 --ld-path=./killer \"$@\""})
    void aKilledToolchainIsNoVerdictOnTheSeed(String build) throws Exception {
        TestProject copier = TestProject.copier(folder)
                .script("killer", "kill -9 $$")
                .script("cc", "[ \"$1\" != --version ] || exec gcc --version\n" + build);

        Result result = Runs.fromSeed(copier, "--cc", "./cc").exits(3).says("memory");

        assertThat(result.errorKind()).isEqualTo("tool-killed");
    }

    @Test
    void theSeedDoesNotLink() throws Exception {
        fails(seedThatFirstDoes("void absent(void); absent();"), "seed-does-not-build")
                .says("absent", "shim");
    }

    @Test
    void theSeedIsMissing() throws Exception {
        TestProject copier = TestProject.copier(folder);
        Files.delete(copier.path("seed.c"));
        fails(copier, "no-seed").says("bootstrap.toml:4");
    }

    @Test
    void aShimDoesNotCompile() throws Exception {
        TestProject copier =
                TestProject.copier(folder).write("c/io.c", "int x = ;").configure("[shims]\ndir = 'c'");
        fails(copier, "shim-does-not-compile").says("c/io.c:1");
    }

    @Test
    void theSeedCannotCompileTheSource() throws Exception {
        TestProject sprig = TestProject.sprig(folder).edit("seed/compiler/main.c", "int main(", "int int main(");
        fails(sprig, "cannot-compile-source").says("emit seed/compiler", "main.c:", "error:", "--via-history");
    }

    @Test
    void aLaterGenerationCannot() throws Exception {
        TestProject copier = TestProject.copier(folder).edit("source.c", "/* start */", "return 1;");
        fails(copier, "generation-rejects-source").says("generation 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"echo 'type error in line 3'", "true", "echo '; only a comment'"})
    void theCompilerExitsZeroWithoutValidIr(String output) throws Exception {
        TestProject sprig = TestProject.sprig(folder)
                .script("emit.sh", output)
                .edit("bootstrap.toml", "[\"{compiler}\", \"emit\", \"seed/compiler\"]", "['./emit.sh', '{compiler}']");
        fails(sprig, "invalid-output").says("emit.sh", output.replaceAll("echo '|'|true", ""));
    }

    @Test
    void patternsOverruleTheExitCode() throws Exception {
        TestProject copier = seedThatFirstDoes("fputs(\"error: no\\n\", stderr);");
        Runs.fromSeed(copier).exits(0);
        fails(copier.configure("failure-patterns = ['^error:']"), "cannot-compile-source")
                .says("error: no");
        fails(copier.configure("crash-patterns = ['no$']"), "signal").says("crash pattern");
    }

    @Test
    void aTimeStampIsNonDeterminismAndNotAStaleSeed() throws Exception {
        String stamping = "#include <time.h>\n" + TestProject.COPIER.replace("/* end */", """
                struct timespec now; clock_gettime(CLOCK_REALTIME, &now); printf("// %ld\\n", now.tv_nsec);""");
        TestProject copier = TestProject.copier(folder).compiler(stamping);
        fails(copier, "nondeterministic").says("varies between runs");
    }

    @Test
    void noFixedPointNamesTheFunctionsThatDiffer() throws Exception {
        // Each generation emits a version function that returns one more than its own.
        TestProject project = TestProject.copier(folder)
                .edit("bootstrap.toml", "seed.c", "seed.ll")
                .write("body.ll", """
                declare i32 @printf(ptr, ...)
                @format = private constant [3 x i8] c"%d\\00"
                define i32 @main() {
                  %own = call i32 @depth()
                  %next = add i32 %own, 1
                  call i32 (ptr, ...) @printf(ptr @format, i32 %next)
                  ret i32 0
                }
                """);
        project.script("emit.sh", "cat body.ll; printf 'define i32 @depth() {\\n  ret i32 %s\\n}\\n' \"$(\"$1\")\"")
                .edit("bootstrap.toml", "[\"{compiler}\", \"source.c\"]", "['./emit.sh', '{compiler}']")
                .write("seed.ll", project.read("body.ll") + "define i32 @depth() {\n  ret i32 0\n}\n");
        Result result = fails(project, "no-fixed-point").says("after 4 generations", "functions that differ: depth");
        assertThat(result.err()).doesNotContain("gen 5");
    }

    @Test
    void aTimeOutKillsTheWholeTree() throws Exception {
        TestProject copier = seedThatFirstDoes(
                        "system(\"(setsid sleep 600 & echo $! > orphan); sleep 600 & echo $! > child; wait\");")
                .configure("timeout = 1");
        fails(copier, "timeout").says("timed out after 1 s");
        assertThat(copier.stillRunning("orphan", "child")).isEmpty();
    }

    @Test
    void aCompilerThatEatsMemoryIsStopped() throws Exception {
        TestProject copier = seedThatFirstDoes("""
                for (int i = 0; i < 100000; i++) *(volatile char *) malloc(4096) = 1;
                system("sleep 600");""").configure("max-memory-mb = 100");
        fails(copier, "runaway").says("more than 100 MB of memory");
    }

    @Test
    void aCompilerThatForksWithoutEndIsStopped() throws Exception {
        TestProject copier = seedThatFirstDoes("system(\"for i in $(seq 700); do sleep 6001 & done; wait\");");
        fails(copier, "runaway").says("more than 500 processes");
        assertThat(copier.sh("pgrep -fx 'sleep 6001' || true")).isEmpty();
    }

    @Test
    void aCrashIsTriedOptimisedBeforeTheSeedIsBlamed() throws Exception {
        fails(seedThatFirstDoes("abort();"), "signal").says("trying it optimised", "SIGABRT");
    }

    @Test
    void aSeedThatNeedsTailCallsStillBootstraps() throws Exception {
        TestProject copier = seedThatFirstDoes("if (down(argc * 50000000L)) return 1;")
                .edit("seed.c", "int main", "static long down(long n) { return n ? down(n - 1) : 0; }\nint main");
        Runs.fromSeed(copier, "--quick").exits(0).says("SIGSEGV", "trying it optimised");
    }
}
