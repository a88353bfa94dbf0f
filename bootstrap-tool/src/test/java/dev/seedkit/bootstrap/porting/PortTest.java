package dev.seedkit.bootstrap.porting;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PortTest {
    private static final String WINDOWS = "x86_64-windows";
    private static final String MACOS = "arm64-macos";

    /** A compiler that has only ever run on Linux. Its strings have a length before them, and pass through a wrapper. */
    private static final String LINUX_SEED = """
            @locale = private constant [7 x i8] c"C.utf8\\00"
            @self = private constant { i64, [15 x i8] } { i64 14, [15 x i8] c"/proc/self/exe\\00" }
            @mktemp = private constant { i64, [7 x i8] } { i64 6, [7 x i8] c"mktemp\\00" }
            @test = private constant { i64, [5 x i8] } { i64 4, [5 x i8] c"test\\00" }
            @true = private constant [5 x i8] c"true\\00"
            @line = private constant [31 x i8] c"ldd 'a;cp b' | /bin/grep -c so\\00"
            @emitted = private constant [34 x i8] c"call ptr @setlocale(i32 3, ptr 0)\\00"
            declare ptr @setlocale(i32, ptr)
            declare i64 @malloc_usable_size(ptr)
            declare i32 @dprintf(i32, ptr, ...)
            declare i32 @fseek(ptr, i64, i32)
            declare i32 @open(ptr, i32, ...)
            declare i32 @system(ptr)
            declare i32 @never_called()
            declare i32 @start(ptr, ptr)
            declare void @llvm.trap()
            define internal i32 @run(ptr %program, ptr %argument) {
              %slot = alloca ptr
              store ptr %program, ptr %slot
              %loaded = load ptr, ptr %slot
              %text = getelementptr i8, ptr %loaded, i64 8
              %status = tail call i32 @start(ptr %text, ptr %argument)
              ret i32 %status
            }
            define i32 @main() {
              call ptr @setlocale(i32 6, ptr @locale)
              call i64 @malloc_usable_size(ptr null)
              call i32 (i32, ptr, ...) @dprintf(i32 2, ptr @true, ptr @emitted)
              call i32 @fseek(ptr null, i64 0, i32 2)
              call i32 (ptr, i32, ...) @open(ptr @true, i32 65)
              call i32 @run(ptr @mktemp, ptr null)
              call i32 @run(ptr @self, ptr @test)
              call i32 @system(ptr @line)
              call void @llvm.trap()
              ret i32 0
            }
            """;

    private static final String LINUX_SHIM = """
            #include <dirent.h>
            #include <pthread.h>
            #include <unistd.h>
            #include <sys/wait.h>
            #include <sys/socket.h>
            #ifdef __linux__
            #include <sys/epoll.h>
            int poller(void) { return epoll_create(1) + access("/sys/kernel", 0); }
            #endif
            int start(const char *program, const char *argument) {
                if (fork() == 0) execlp(program, program, argument, (char *)0);
                return opendir(".") != 0;
            }
            """;

    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        project = TestProject.copier(folder);
    }

    @Test
    void findsWhatWindowsLacksAndNothingElse() throws IOException {
        Result result = linuxCompiler()
                .run(Bootstrap.PROGRAM, "port", WINDOWS, "--json")
                .exits(1);
        assertThat(findings(result))
                .containsExactlyInAnyOrder(
                        "blocker symbol malloc_usable_size seed.ll:27",
                        "blocker symbol dprintf seed.ll:28",
                        "blocker header sys/wait.h shims/os.c:4",
                        "blocker header sys/socket.h shims/os.c:5",
                        "blocker call fork shims/os.c:11",
                        "blocker constant setlocale(6, ...) seed.ll:26",
                        "blocker constant open(..., 65) seed.ll:30",
                        "blocker locale C.utf8 seed.ll:26",
                        "blocker path /proc/self/exe seed.ll:32",
                        "blocker command mktemp seed.ll:31",
                        "blocker command ldd seed.ll:33",
                        "blocker command grep seed.ll:33");
        assertThat(result.json().get("symbols").toString())
                .contains(
                        "{\"name\":\"dprintf\",\"origin\":\"libc\",\"missing\":true}",
                        "{\"name\":\"fseek\",\"origin\":\"libc\",\"missing\":false}",
                        "{\"name\":\"start\",\"origin\":\"shim\",\"missing\":false}",
                        "{\"name\":\"llvm.trap\",\"origin\":\"intrinsic\",\"missing\":false}")
                .doesNotContain("never_called");
    }

    @Test
    void aShimFillsWhatMacOsLacks() throws IOException {
        linuxCompiler();
        assertThat(port(MACOS)
                        .exits(1)
                        .says(
                                "malloc_usable_size: no library of arm64-macos has it",
                                "define it in a shim",
                                "on arm64-macos, LC_ALL is 0 and 6 means LC_MESSAGES",
                                "65 means O_WRONLY | O_CREAT",
                                "advice: commands\n  grep")
                        .out())
                .doesNotContain("dprintf:", "fork", "epoll");

        project.write("shims/compat+osx.c", """
                #include <malloc/malloc.h>
                size_t malloc_usable_size(void *block) { return malloc_size(block); }
                """);
        assertThat(port(MACOS).out()).contains("2 shim symbols").doesNotContain("malloc_usable_size:");
    }

    @Test
    void followsAConstantThroughAWrapperOfABitcodeSeed() throws Exception {
        project.edit("bootstrap.toml", "seed.c", "seed.bc")
                .write("seed.ll", """
                declare ptr @mmap(ptr, i64, i32, i32, i32, i64)
                define ptr @map(i64 %flags) {
                  %slot = alloca i64
                  store i64 %flags, ptr %slot
                  %wide = load i64, ptr %slot
                  %narrow = trunc i64 %wide to i32
                  %block = call ptr @mmap(ptr null, i64 34, i32 3, i32 %narrow, i32 -1, i64 0)
                  ret ptr %block
                }
                define i32 @main() {
                  call ptr @map(i64 34)
                  call ptr @map(i64 2)
                  ret i32 0
                }
                """)
                .sh("llvm-as-19 seed.ll");
        port(MACOS).exits(1).says("34 means MAP_PRIVATE | MAP_ANON", "MAP_ANON is 4096", "1 blocker\n");
    }

    @Test
    void thisMachineLacksNothing() throws IOException {
        linuxCompiler();
        port(Platform.host().name()).exits(0).says("no blocker found");
    }

    @Test
    void aCSeedsFindingsNameItsOwnLines() throws IOException {
        project.write("seed.c", """
                #include <locale.h>
                #include <stdio.h>
                #include <stdlib.h>
                #include <sys/wait.h>
                int get_nprocs(void);
                int main(int argc, char **argv) {
                    char line[99];
                    snprintf(line, sizeof line, "rm -f %s", argv[1]);
                    setlocale(LC_ALL, "");
                    puts("test");
                    return system(line) + get_nprocs();
                }
                """);
        assertThat(findings(port(WINDOWS, "--json").exits(1)))
                .containsExactlyInAnyOrder(
                        "blocker header sys/wait.h seed.c:4",
                        "blocker command rm seed.c:8",
                        "blocker symbol get_nprocs seed.c:11");
    }

    @Test
    void onlyTheFirstWordOfAnArgumentListIsACommand() throws IOException {
        project.write("seed.c", """
                #include <unistd.h>
                static void run(char **words) { execvp(words[0], (void *)words); }
                int main(int argc, char **argv) {
                    char *constant[] = {"git", "rm", 0};
                    char *built[] = {"cp", argv[1], "test", 0};
                    run(constant);
                    run(built);
                }
                """);
        assertThat(findings(port(WINDOWS, "--json"))).containsExactly("blocker command cp seed.c:5");
    }

    @Test
    void namesMoreMissingSymbolsThanOneLinkReports() throws IOException {
        StringBuilder seed = new StringBuilder("int main(void) {\n");
        for (int i = 0; i < 50; i++) {
            seed.append("void absent%1$d(void); absent%1$d();\n".formatted(i));
        }
        project.write("seed.c", seed + "}").configure("[link]\nflags = ['-lnowhere']");
        port(WINDOWS).exits(1).says("link flags or libraries do not work", "nowhere", "51 blockers");
    }

    @Test
    void anUnknownSystemGetsTheFilesToWrite() throws Exception {
        project.edit("bootstrap.toml", "seed.c", "compiler.bin")
                .configure("[lists.std]\nfiles = ['std/*']")
                .sh("mkdir std; cd std; touch a.x a+linux.x dir+linux.x dir+plan9.x jump+posixy-x64.s cpu+x64.x");
        Result result = port("x64-haiku", "--json").exits(0);
        assertThat(findings(result))
                .containsExactly("advice variant std/dir+haiku.x", "advice variant std/jump+haiku-x86_64.s");
        assertThat(result.json().get("selected").toString())
                .isEqualTo("{\"lists.std\":[\"std/a.x\",\"std/cpu+x64.x\"]}");
        port("x86_64-plan9", "-v").exits(0).says("lists.std selects std/dir+plan9.x");
    }

    @Test
    void whatCouldNotBeAskedNeverPasses() throws IOException {
        port("x86_64-haiku").exits(3).says("zig has no C library for x86_64-haiku", "some checks could not run");
        port("vax-linux").exits(3).says("zig cannot build for vax-linux-gnu");
        port("x86_64-linus").exits(2).says("did you mean x86_64-linux?");
        project.variable("PATH", project.root().toString());
        port(WINDOWS).exits(3).says("needs zig");
    }

    @Test
    void aDamagedOrForeignSeedIsABlocker() throws IOException {
        linuxCompiler().write("seed.ll", "target triple = \"x86_64-pc-linux-gnu\"\n" + LINUX_SEED);
        port(MACOS).exits(1).says("its target triple is x86_64-pc-linux-gnu", "malloc_usable_size:");
        project.write("seed.ll", LINUX_SEED.substring(0, LINUX_SEED.indexOf("ret i32 0")));
        port(MACOS).exits(1).says("the seed seed.ll");
    }

    @Test
    void sprigIsReadyForWindowsAndMacOs(@TempDir Path folder) throws IOException {
        project = TestProject.sprig(folder);
        for (String platform : List.of(WINDOWS, MACOS)) {
            assertThat(findings(port(platform, "--json").exits(0))).isEmpty();
        }
    }

    @CanIgnoreReturnValue
    private TestProject linuxCompiler() throws IOException {
        return project.edit("bootstrap.toml", "seed.c", "seed.ll")
                .write("seed.ll", LINUX_SEED)
                .write("shims/os.c", LINUX_SHIM)
                .configure("[shims]\ndir = 'shims'");
    }

    private Result port(String... arguments) {
        return project.run(Bootstrap.PROGRAM, List.of("port"), arguments);
    }

    private static List<String> findings(Result result) {
        List<String> findings = new ArrayList<>();
        for (JsonElement element : result.json().getAsJsonArray("findings")) {
            JsonObject finding = element.getAsJsonObject();
            List<String> words = new ArrayList<>(List.of(
                    finding.get("blocker").getAsBoolean() ? "blocker" : "advice",
                    finding.get("kind").getAsString(),
                    finding.get("subject").getAsString()));
            finding.getAsJsonArray("places").forEach(place -> words.add(place.getAsString()));
            findings.add(String.join(" ", words));
        }
        return findings;
    }
}
