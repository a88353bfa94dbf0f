package dev.seedkit.bootstrap.generations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Inputs that reach a build by side doors. */
class CacheKeysTest {
    @TempDir
    Path folder;

    private TestProject copierWithShim(String shim) throws IOException {
        return TestProject.copierWithStatus(folder).write("c/status.c", shim).configure("[shims]\ndir = 'c'");
    }

    @Test
    void aResponseFileAmongTheFlagsForIr() throws Exception {
        TestProject project = new TestProject(folder)
                .write("seed.ll", "define i32 @main() { ret i32 0 }\n")
                .write("flags", "-g0")
                .write("bootstrap.toml", """
                        [project]
                        name = "tiny"
                        [seed]
                        path = "seed.ll"
                        [compiler]
                        emit = ["sh", "-c", "$0 && cat seed.ll", "{compiler}"]
                        [link]
                        compile-flags = ["@{root}/flags"]
                        """);
        Runs.fromSeed(project, "--cc", "clang-19").exits(0);
        Runs.fromSeed(project.write("flags", "--no-such-option"), "--cc", "clang-19")
                .exits(1)
                .says("--no-such-option");
    }

    @Test
    void aResponseFileThatAnotherNames() throws Exception {
        TestProject copier = copierWithShim("""
                        int chosen(void);
                        int one(void) { return 1; }
                        int two(void) { return 2; }
                        int status(void) { return chosen(); }""")
                .write("outer", "-Wl,@link/inner")
                .write("link/inner", "--defsym=chosen=one")
                .configure("[link]\nflags = ['@outer']");
        assertThat(Runs.status(copier)).isEqualTo("1");
        assertThat(Runs.status(copier.write("link/inner", "--defsym=chosen=two")))
                .isEqualTo("2");
    }

    @Test
    void aFileThatTheAssemblerIncludes() throws Exception {
        TestProject copier = copierWithShim("""
                __asm__(".pushsection .rodata; data: .incbin \\"data.txt\\"; .popsection");
                extern const char data[];
                int status(void) { return data[0] - '0'; }""");
        assertThat(Runs.status(copier.write("data.txt", "1"))).isEqualTo("1");
        assertThat(Runs.status(copier.write("data.txt", "2"))).isEqualTo("2");
    }

    @Test
    void aFileThatAssemblyInIrIncludes() throws Exception {
        TestProject project = TestProject.copier(folder)
                .edit("bootstrap.toml", "seed.c", "seed.ll")
                .edit("bootstrap.toml", "[\"{compiler}\", \"source.c\"]", "['sh', '-c', 'cat seed.ll', '{compiler}']")
                .write("seed.ll", """
                        module asm ".data; .globl data; data: .incbin \\22data.txt\\22"
                        @data = external global i8
                        define i32 @main() {
                          %byte = load i8, ptr @data
                          %status = zext i8 %byte to i32
                          ret i32 %status
                        }
                        """);
        assertThat(Runs.status(project.write("data.txt", "A"))).isEqualTo("65");
        assertThat(Runs.status(project.write("data.txt", "B"))).isEqualTo("66");
    }

    @Test
    void clangsConfigurationFile() throws Exception {
        TestProject copier = copierWithShim("int status(void) { return VALUE; }");
        copier.variable("CC", "clang-19 --config=" + copier.path("clang.cfg"));
        assertThat(Runs.status(copier.write("clang.cfg", "-DVALUE=1"))).isEqualTo("1");
        assertThat(Runs.status(copier.write("clang.cfg", "-DVALUE=22"))).isEqualTo("22");
    }

    @Test
    void theProcessorThatNativeMeansInTheToolchainsCommand() throws Exception {
        // One gcc on two machines: only what it makes of the option differs.
        TestProject copier = copierWithShim("int status(void) { return PROCESSOR; }")
                .script("cc", "[ \"$1\" != -march=native ] || set -- \"$@\" -DPROCESSOR=$MACHINE\nexec gcc \"$@\"")
                .write("build/copier", "");
        copier.variable("CC", copier.path("cc") + " -march=native");
        assertThat(Runs.status(copier.variable("MACHINE", "1"))).isEqualTo("1");
        assertThat(Runs.status(copier.variable("MACHINE", "2"))).isEqualTo("2");
    }

    @Test
    void aSeedThatIsReplacedDuringTheBuild() throws Exception {
        TestProject copier = TestProject.copier(folder)
                .write("other.c", "int main(void) { return 9; }")
                .script("swap.sh", "[ ! -f other.c ] || mv other.c seed.c")
                .configure("[link]\nflags-from = [['./swap.sh']]");
        assertThat(Runs.fromSeed(copier).exits(3).errorKind()).isEqualTo("seed-changed");
        Runs.fromSeed(copier.write("seed.c", TestProject.COPIER)).exits(0);
    }
}
