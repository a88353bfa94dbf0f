package dev.seedkit.bootstrap.porting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrossCheckTest {
    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        project = TestProject.copier(folder);
    }

    @Test
    void sprigLinksForOtherPlatforms(@TempDir Path folder) throws IOException {
        TestProject.sprig(folder)
                .run(Bootstrap.PROGRAM, "cross-check", "aarch64-osx", "x86_64-windows", "arm64-macos")
                .exits(0)
                .says(
                        "format                ok           ok\n",
                        "2 of 2 platforms linked",
                        "nothing was run",
                        "no tier");
    }

    @Test
    void aSeedWithAByteOrderMarkLinksAndPorts() throws IOException {
        project.edit("bootstrap.toml", "seed.c", "seed.ll")
                .write("seed.ll", "\uFEFFdefine i32 @main() {\n  ret i32 0\n}\n")
                .configure("[platforms.arm64-macos]");
        crossCheck().exits(0);
        project.run(Bootstrap.PROGRAM, "port", "arm64-macos").exits(0);
    }

    @Test
    void aSymbolThatOnlyUnreachableCodeUsesNeedNotExist() throws IOException {
        project.edit("bootstrap.toml", "seed.c", "seed.ll").write("seed.ll", """
                declare void @only_elsewhere()
                define internal void @unused() {
                  call void @only_elsewhere()
                  ret void
                }
                define i32 @main() {
                  ret i32 0
                }
                """);
        crossCheck().exits(0).says("5 of 5 platforms linked");
        project.edit("seed.ll", "  ret i32", "  call void @unused()\n  ret i32");
        crossCheck().exits(1).says("only_elsewhere", "0 of 5 platforms linked");
    }

    @Test
    void reportsEveryFaultOfTheDeclaredPlatformsAtOnce() throws IOException {
        project.edit("bootstrap.toml", "seed.c", "seed.ll")
                .write("seed.ll", """
                        declare i64 @malloc_usable_size(ptr)
                        declare void @wait_for_child()
                        define i32 @main() {
                          call i64 @malloc_usable_size(ptr null)
                          call void @wait_for_child()
                          ret i32 0
                        }
                        """)
                .write("c/net.c", "#include <sys/socket.h>")
                .write("c/wait.c", "#include <sys/wait.h>\nvoid wait_for_child(void) {}")
                .write("c/time+osx.c", "#include <mach/mach_time.h>")
                .configure("[shims]\ndir = 'c'\n[platforms.arm64-macos]\n[platforms.x86_64-windows]");
        Result result = crossCheck()
                .exits(1)
                .says(
                        "x86_64-windows: c/net.c does not compile",
                        "c/wait.c:1:10",
                        "undefined: malloc_usable_size\n",
                        "arm64-macos: seed.ll does not link",
                        "next: bootstrap port arm64-macos");
        assertThat(result.out()).startsWith("""
                              arm64-macos  x86_64-windows
                c/net.c       ok           FAIL
                c/time+osx.c  ok           -
                c/wait.c      ok           FAIL
                link          FAIL         FAIL
                format        not run      not run
                """);
    }

    @Test
    void aBinaryForAnotherPlatformFails() throws IOException {
        project.configure("[platforms.arm64-macos]\ntriple = 'x86_64-windows-gnu'");
        crossCheck().exits(1).says("arm64-macos: the linked compiler is for x86_64-windows");
    }

    @Test
    void linkStepsGetThePlatformsCompiler() throws IOException {
        project.configure("[platforms.arm64-macos]\n[link]\nsteps = [['{cc}', '{input}', '-o', '{out}']]");
        crossCheck().exits(0);
    }

    @Test
    void exitsWithThreeWithoutZigOrAToolchainForTheSystem() throws IOException {
        project.variable("PATH", project.root().toString());
        crossCheck().exits(3).says("needs zig", "conda");
        project.configure("[platforms.x86_64-plan9]");
        crossCheck().exits(3).says("its own c-compiler and linker", "0 of 1 platform linked");
    }

    @Test
    void aSystemUnlikeUnixBringsItsOwnTools() throws Exception {
        project.edit("bootstrap.toml", "seed.c", "seed.s")
                .write("seed.s", ".globl nine_start\nnine_start: call nine_answer\n mov %eax, %edi\n jmp nine_quit\n")
                .write("sys/quit+plan9-x64.s", ".globl nine_quit\nnine_quit: mov $60, %eax\n syscall\n")
                .write("sys/quit+posixy-x64.s", "not for this system")
                .write("sys/answer.c", "#include \"value.h\"\nint nine_answer(void) { return BASE + VALUE; }")
                .write("sys/value+plan9.h", "#define VALUE 2")
                .script("link", "ld \"$@\" && cp \"$2\" linked && ar t \"$6\" > members && basename \"$5\" >> members")
                .configure("""
                        [shims]
                        dir = "sys"
                        defines = [{ define = "BASE=40", when = "not posixy" }]
                        [platforms.x86_64-plan9]
                        c-compiler = ["gcc", "-c", "-ffreestanding", "{flags}", "{input}", "-o", "{out}"]
                        assembler = ["as", "{input}", "-o", "{out}"]
                        archiver = ["ar", "rc", "{out}", "{objects}"]
                        linker = ["./link", "-o", "{out}", "-e", "{symbol-prefix}start", "{objects}"]
                        object-suffix = ".6"
                        symbol-prefix = "nine_"
                        """);
        crossCheck().exits(0);
        assertThat(project.sh("./linked || echo $?").strip()).isEqualTo("42");
        assertThat(project.read("members")).isEqualTo("answer.6\nquit+plan9-x64.6\nmodule.6\n");

        project.sh("rm sys/quit+plan9-x64.s");
        crossCheck().exits(1).says("nine_quit");
        project.run(Bootstrap.PROGRAM, "port", "x86_64-plan9").exits(1).says("nine_quit", "sys/quit+plan9-x86_64.s");
    }

    private Result crossCheck() {
        return project.run(Bootstrap.PROGRAM, "cross-check");
    }
}
