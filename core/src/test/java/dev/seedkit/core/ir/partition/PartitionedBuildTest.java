package dev.seedkit.core.ir.partition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.RandomProgram;
import dev.seedkit.core.testing.Shell;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A program built from its parts must behave as one built in one piece. A grain of 1 parts every function. */
class PartitionedBuildTest {
    private static final PartitionOptions OPTIMISED = new PartitionOptions(true, false, _ -> false);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "clang-19, -O0 -g",
        "clang-19, -O2 -fcommon -fno-discard-value-names -Xclang -disable-llvm-passes",
        "clang-14, -O2 -g -Xclang -disable-llvm-passes",
        "clang-14, -O1"
    })
    void cFromClang(String clang, String flags) throws Exception {
        copy("features.c", "features.c");
        Files.writeString(folder.resolve("shim.c"), "int overridable(void) { return 2; }\n");
        Shell.run(folder, clang + " " + flags + " -S -emit-llvm features.c -o whole.ll");

        assertThat(sameBehaviour(clang + " shim.c", OPTIMISED, 1, 7))
                .contains("same 1 -7", "4 6 1 2\n", "last 12", "exit 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"clang++-19", "clang++-14"})
    void comdatsAndExceptionsFromClang(String clang) throws Exception {
        copy("classes.cpp", "classes.cpp");
        Shell.run(folder, clang + " -O1 -Xclang -disable-llvm-passes -S -emit-llvm classes.cpp -o whole.ll");

        assertThat(sameBehaviour(clang, OPTIMISED, 1, 7))
                .containsOnlyOnce("first use")
                .contains("caught 16 21", "exit 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"clang-19", "clang-14 -mllvm -opaque-pointers"})
    void unusualSpellings(String clang) throws Exception {
        copy("spelling.ll", "whole.ll");

        assertThat(sameBehaviour(clang, OPTIMISED, 1, 4)).isEqualTo("41 1 125\nexit 3\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void numberedStringsAndClosures(boolean optimised) throws Exception {
        Files.write(folder.resolve("whole.ll"), new RandomProgram(5, 60).emit(1));
        PartitionOptions options = new PartitionOptions(optimised, false, _ -> false);

        assertThat(sameBehaviour("clang-19", options, optimised ? 60 : 10, 3))
                .contains("define void @main() {", "exit 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"clang-19", "clang-14 -mllvm -opaque-pointers"})
    void aThrowawayBuildHasNoCallToALeaf(String clang) throws Exception {
        Files.writeString(folder.resolve("whole.ll"), """
                @count = internal global i32 0
                define i32 @main() {
                  call void @add(i32 3)
                  call void @add(i32 4)
                  %total = load i32, ptr @count
                  ret i32 %total
                }
                define internal void @add(i32 %more) {
                  %before = load i32, ptr @count
                  %after = add i32 %before, %more
                  store i32 %after, ptr @count
                  ret void
                }
                """);

        assertThat(sameBehaviour(clang, new PartitionOptions(false, false, _ -> false), 1, 2))
                .isEqualTo("exit 7\n");
        assertThat(Shell.run(folder, clang + " -w -O0 -S part0.ll -o -"))
                .contains("main:")
                .doesNotContain("sk.add");
    }

    @Test
    void theCLibraryStillCallsAFunctionThatMainNeverDoes() throws Exception {
        Files.writeString(folder.resolve("hook.c"), """
                char *strdup(const char *);
                long write(int, const void *, unsigned long);
                static char heap[1 << 20];
                static unsigned long used;
                void *malloc(unsigned long size) { used += (size + 15) / 16 * 16; return heap + sizeof heap - used; }
                void free(void *block) {}
                int main(void) { write(1, strdup("copied\\n"), 7); return used > 0; }
                """);
        Shell.run(folder, "clang-19 -fno-builtin -S -emit-llvm hook.c -o whole.ll");

        assertThat(sameBehaviour("clang-19", OPTIMISED, 1, 2)).isEqualTo("copied\nexit 1\n");
    }

    @Test
    void aFunctionWithALibraryFunctionsNameKeepsItsOwnMeaning() throws Exception {
        Files.writeString(folder.resolve("whole.ll"), """
                @calls = global i32 0
                define i32 @main() {
                  store i32 0, ptr @calls
                  call i32 @atoi(ptr @calls)
                  %seen = load i32, ptr @calls
                  ret i32 %seen
                }
                define weak i32 @atoi(ptr %text) local_unnamed_addr nounwind { store i32 7, ptr @calls ret i32 0 }
                """);

        assertThat(sameBehaviour("clang-19", OPTIMISED, 1, 2)).isEqualTo("exit 7\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "define i32 @f() { %a+b = add i32 1, 1 ret i32 %a+b }",
                "define i32 @f() { %1st = add i32 1, 1 ret i32 %1st }",
                "define internal i32 @unused() { ret i64 0 }",
                "declare void @unused(nonsense)",
                "%Unused = type { nonsense }",
                "define void @f() { %cell = alloca %Late ret void } %Late = type { i32 }"
            })
    void partsAreRejectedWhereTheWholeIs(String mistake) throws Exception {
        Files.writeString(folder.resolve("whole.ll"), """
                define i32 @main() { ret i32 0 }
                define i32 @other() { ret i32 0 }
                """ + mistake);

        for (String files : List.of("whole.ll", writeParts(OPTIMISED, 1, 2))) {
            assertThat(Shell.run(folder, "clang-19 -w -c " + files + " || true"))
                    .contains("error:");
        }
    }

    private void copy(String resource, String name) throws IOException {
        try (InputStream in = getClass().getResourceAsStream(resource)) {
            Files.copy(in, folder.resolve(name));
        }
    }

    /** Splits whole.ll, and returns the names of the parts' files. */
    private String writeParts(PartitionOptions options, int grain, int leastParts) throws Exception {
        Partition partition = Partitioner.split(IrModule.read(folder.resolve("whole.ll")), options, grain);
        assertThat(partition).isInstanceOf(Partition.Parts.class);
        List<Part> parts = ((Partition.Parts) partition).parts();
        assertThat(parts).hasSizeGreaterThanOrEqualTo(leastParts);
        StringBuilder files = new StringBuilder();
        for (int i = 0; i < parts.size(); i++) {
            Files.write(folder.resolve("part" + i + ".ll"), parts.get(i).render());
            files.append(" part").append(i).append(".ll");
        }
        return files.toString();
    }

    /** Builds whole.ll both ways, and returns what both programs print. */
    private String sameBehaviour(String clang, PartitionOptions options, int grain, int leastParts) throws Exception {
        String files = writeParts(options, grain, leastParts);
        String level = options.optimised() ? " -O2" : " -O0";
        String build = clang + level + " -Wno-override-module -Wno-unused-command-line-argument";
        assertThat(Shell.run(folder, build + files + " -o parts"))
                .as("warnings")
                .isEmpty();
        Shell.run(folder, build + " whole.ll -o whole");
        String expected = Shell.run(folder, "./whole && echo exit 0 || echo exit $?");
        assertThat(Shell.run(folder, "./parts && echo exit 0 || echo exit $?")).isEqualTo(expected);
        return expected;
    }
}
