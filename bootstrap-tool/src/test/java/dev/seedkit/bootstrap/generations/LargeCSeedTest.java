package dev.seedkit.bootstrap.generations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Clang turns a large C seed into IR, which is then compiled in parts. */
class LargeCSeedTest {
    private static final int STEPS = 900;
    /** Each step calls the one with half its number. */
    private static final int DEPTH = 10;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"clang-19, parts", "clang-14, parts", "gcc, one piece"})
    void theResultFollowsItsHeaderAndItsFlags(String cc, String how) throws Exception {
        TestProject project = large("one", "", "-g");

        assertThat(Runs.build(Runs.fromSeed(project, "--cc", cc).exits(0), 0)).endsWith(how);
        assertThat(project.sh("build/copier")).matches(2 * DEPTH + 5 + " (\\./)?module\\.c\n");

        project.write("step.h", "#define STEP 3\n");
        Runs.fromSeed(project, "--cc", cc).exits(0);
        assertThat(project.sh("build/copier")).startsWith(3 * DEPTH + 5 + " ");
    }

    @ParameterizedTest
    @CsvSource({"-g0, cached", "-g, parts"})
    void anEditGivesTheBytesOfAColdBuildElsewhere(String debug, String how) throws Exception {
        TestProject warm = large("warm", "", debug);
        TestProject cold = large("cold", "", debug);
        Runs.fromSeed(warm, "--cc", "clang-19").exits(0);
        for (TestProject project : new TestProject[] {warm, cold}) {
            project.edit("source.c", "%d %s", "%d in %s");
        }

        Result result = Runs.fromSeed(warm, "--cc", "clang-19").exits(0);
        Runs.fromSeed(cold, "--cc", "clang-19", "--jobs", "1").exits(0);

        assertThat(Runs.build(result, 1)).contains("parts").endsWith(how);
        assertThat(warm.path("build/copier")).hasSameBinaryContentAs(cold.path("build/copier"));
    }

    @Test
    void whatCannotBeCutIsCompiledAsC() throws Exception {
        TestProject project = large("one", "__asm__(\"nop\");\n", "-g0");

        assertThat(Runs.build(Runs.fromSeed(project, "--cc", "clang-19").exits(0), 0))
                .isEqualTo("one piece");
    }

    private TestProject large(String name, String more, String debug) throws IOException {
        StringBuilder text = new StringBuilder("#include \"step.h\"\nint step0(int x) { return x; }\n" + more);
        for (int i = 1; i <= STEPS; i++) {
            text.append("int step%d(int x) { while (x > 99999) x /= 2; return step%d(x + STEP); } /* a step */\n"
                    .formatted(i, i / 2));
        }
        text.append(TestProject.COPIER.replace(
                "FILE *in =",
                "if (argc < 2) return printf(\"%d %s\\n\", step" + STEPS + "(START), __FILE__) < 0;\nFILE *in ="));
        return TestProject.copier(folder.resolve(name))
                .write("step.h", "#define STEP 2\n")
                .compiler(text.toString())
                .configure("[link]\ncompile-flags = [\"-DSTART=5\", \"-std=gnu11\", \"-Iinclude\", \"-Werror\", \""
                        + debug + "\"]");
    }
}
