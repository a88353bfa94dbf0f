package dev.seedkit.bootstrap.refresh;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenSeedTest {
    private final Path folder;
    private final TestProject project;

    GenSeedTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        project = TestProject.copier(folder.resolve("copier"));
    }

    @Test
    void refreshesSprigAndSaysWhatChanged() throws IOException {
        TestProject sprig = TestProject.sprig(folder.resolve("sprig"));
        genSeed(sprig).exits(0).says("nothing to do");
        sprig.edit("seed/compiler/main.c", "print LLVM IR", "print the LLVM IR");
        genSeed(sprig).exits(0).says("wrote seed/sprig.ll: 1 function changed", "Refresh the seed");
        assertThat(sprig.read("seed/sprig.ll")).contains("print the LLVM IR");
    }

    @Test
    void refusesASeedThatWouldEmbedAnOldShim() throws IOException {
        TestProject sprig = TestProject.sprig(folder.resolve("sprig"));
        String before = sprig.read("seed/sprig.ll") + sprig.read("seed/sprig.ll.lock");
        sprig.write("seed/shims/memory.c", sprig.read("seed/shims/memory.c") + "int added;\n")
                .edit("seed/compiler/main.c", "print LLVM IR", "print the LLVM IR");
        genSeed(sprig).exits(1).says("nothing was written", "memory.c", "gen-shims");
        assertThat(sprig.read("seed/sprig.ll") + sprig.read("seed/sprig.ll.lock"))
                .isEqualTo(before);
    }

    @Test
    void saysWhenGitWouldLeaveANewLockOut() throws Exception {
        project.sh("git init -q");
        assertThat(genSeed(project).exits(0).err()).doesNotContain("git ignores");
        project.sh("rm seed.c.lock; echo '*.lock' > .gitignore");
        genSeed(project).exits(0).says("git add -f seed.c.lock");
    }

    @Test
    void aStepBeforeEmitRunsOnlyForItsPlatforms() throws Exception {
        project.configure("""
                [[compiler.before]]
                run = ['sh', '-c', 'echo "/* for Plan 9 */" >> source.c']
                writes = ['source.c']
                when = 'plan9'
                [platforms.arm64-plan9]
                seed = 'other.c'
                """);
        genSeed(project).exits(0);
        assertThat(project.read("other.c")).contains("for Plan 9");
        assertThat(project.read("seed.c") + project.read("source.c")).doesNotContain("for Plan 9");
    }

    @Test
    void aFailedLinkShowsTheErrorAndNotTheFilesThatWereRead() throws Exception {
        project.edit("seed.c", "return 0;", "int absent(void); return absent();");
        assertThat(genSeed(project).exits(1).says("absent", "flags-from").err()).doesNotContain("libc.so");
    }

    @Test
    void recordsTheParentAndThenLeavesBothFilesAlone() throws Exception {
        String parent = Sha256.of(project.path("seed.c"));
        genSeed(project.edit("source.c", "start", "begin")).exits(0);
        assertThat(project.read("seed.c")).isEqualTo(project.read("source.c"));
        assertThat(lock("seed")).isEqualTo(Sha256.of(project.path("seed.c")));
        assertThat(lock("parent")).isEqualTo(parent);

        String inodes = project.sh("ls -i seed.c seed.c.lock");
        assertThat(genSeed(project, "--json").json().get("changed").getAsBoolean())
                .isFalse();
        assertThat(project.sh("ls -i seed.c seed.c.lock")).isEqualTo(inodes);
    }

    @Test
    void repairsAWrongLockWithoutLosingTheParent() throws IOException {
        genSeed(project).exits(0).says("seed.c is current", "wrote seed.c.lock");
        String previous = project.read("seed.c.lock");
        genSeed(project.edit("source.c", "start", "begin")).exits(0);
        String right = project.read("seed.c.lock");

        // The first is what a run leaves that dies between the seed and the lock.
        for (String wrong : List.of(previous, right.replace(lock("seed"), "0".repeat(64)))) {
            genSeed(project.write("seed.c.lock", wrong)).exits(0).says("Update the seed's lock");
            assertThat(project.read("seed.c.lock")).isEqualTo(right);
        }
        genSeed(project.write("seed.c.lock", right.substring(0, 40))).exits(0);
        assertThat(lock("seed")).isEqualTo(Sha256.of(project.path("seed.c")));
    }

    @Test
    void neverOverwritesALockInALaterFormat() throws IOException {
        project.write("seed.c.lock", "{\"version\": 2}").edit("source.c", "start", "begin");
        genSeed(project).exits(3).says("format version 2");
        assertThat(project.read("seed.c")).isEqualTo(TestProject.COPIER);
        assertThat(project.read("seed.c.lock")).isEqualTo("{\"version\": 2}");
    }

    @Test
    void aCrlfCheckoutInAnotherFolderNeedsNothing() throws IOException {
        project.write("shims/a.c", "int a;\n").configure("[shims]\ndir = \"shims\"\nembedded = false");
        genSeed(project).exits(0);
        TestProject other = new TestProject(folder.resolve("else where"));
        for (String name : List.of("bootstrap.toml", "seed.c", "seed.c.lock", "source.c", "shims/a.c")) {
            other.write(name, project.read(name).replace("\n", "\r\n"));
        }
        genSeed(other).exits(0).says("nothing to do");
        genSeed(other.edit("source.c", "start", "begin")).exits(0);
        assertThat(other.read("seed.c")).contains("begin").doesNotContain("\r");
    }

    @Test
    void keepsPermissionsAndLinks() throws Exception {
        project.sh("mv seed.c real.c; ln -s real.c seed.c; chmod 440 real.c");
        genSeed(project.edit("source.c", "start", "begin")).exits(0);
        assertThat(project.path("seed.c")).isSymbolicLink().content().contains("begin");
        assertThat(project.sh("ls -l real.c")).startsWith("-r--r-----");
    }

    @Test
    void aGivenCompilerMendsAConflictOrWritesTheFirstSeed() throws Exception {
        project.sh("gcc source.c -o old");
        project.write("seed.c", "<<<<<<< HEAD\nint a;\n=======\nint b;\n>>>>>>> other\n" + TestProject.COPIER);
        genSeed(project).exits(1).says("conflict", "--compiler");
        genSeed(project, "--compiler", "absent").exits(2);
        genSeed(project, "--compiler", "old").exits(0);
        assertThat(project.read("seed.c")).isEqualTo(TestProject.COPIER);

        Files.delete(project.path("seed.c"));
        genSeed(project, "--compiler", "old").exits(0);
        assertThat(project.read("seed.c")).isEqualTo(TestProject.COPIER);
    }

    @Test
    void aGivenCompilerRunsBesideItsOwnFiles() throws Exception {
        project.script("tools/real", "cat \"$1\"")
                .script("tools/compiler", "exec \"${0%/*}/real\" \"$@\"")
                .edit("source.c", "start", "begin");

        genSeed(project, "--compiler", "tools/compiler").exits(0);

        assertThat(project.read("seed.c")).contains("begin");
        assertThat(project.read("tools/compiler")).contains("/real");
    }

    @Test
    void aGateGetsTheNewCompilerAndCanStopTheRefresh() throws IOException {
        project.script("gate", "\"$1\" verdict.txt | grep -q yes || { echo not ready; exit 1; }")
                .write("verdict.txt", "no")
                .configure("[gates]\ngen-seed = [[\"./gate\", \"{compiler}\"]]")
                .edit("source.c", "start", "begin");
        genSeed(project).exits(1).says("not ready");
        assertThat(project.read("seed.c")).isEqualTo(TestProject.COPIER);
        assertThat(project.path("seed.c.lock")).doesNotExist();
        genSeed(project.write("verdict.txt", "yes")).exits(0).says("wrote seed.c");
    }

    @Test
    void writesNothingIfTheSourceChangesMeanwhile() throws IOException {
        project.configure("[gates]\ngen-seed = [[\"sh\", \"-c\", \"echo >> source.c\"]]")
                .edit("source.c", "start", "begin");
        genSeed(project).exits(1).says("changed while");
        assertThat(project.read("seed.c")).isEqualTo(TestProject.COPIER);
    }

    @Test
    void writesEachPlatformsOwnSeed() throws IOException {
        project.write("riscv.c", TestProject.COPIER + "/* for RISC-V */\n").configure("""
                [platforms.riscv64-linux]
                seed = "seeds/riscv.c"
                emit = ["{compiler}", "riscv.c"]""");
        genSeed(project).exits(0).says("wrote seeds/riscv.c", "not run", "wrote seeds/riscv.c.lock");
        assertThat(project.read("seeds/riscv.c")).isEqualTo(project.read("riscv.c"));

        project.edit("source.c", "start", "begin").write("riscv.c", "int main() {");
        genSeed(project).exits(1).says("the new seeds/riscv.c would fail");
        assertThat(project.read("seed.c")).isEqualTo(TestProject.COPIER);
    }

    @Test
    void aSecondRunWaitsAndAKilledRunHarmsNothing() throws Exception {
        project.script("gate", "[ ! -e hold ] || { touch held; while [ -e hold ]; do sleep 0.1; done; }")
                .write("hold", "")
                .configure("[gates]\ngen-seed = [[\"./gate\"]]")
                .edit("source.c", "start", "begin")
                .variable("TMPDIR", folder.toString());
        Process first = project.process(Bootstrap.class, "gen-seed").start();
        try {
            while (first.isAlive() && !Files.exists(project.path("held"))) {
                Thread.sleep(50);
            }
            Process second = project.process(Bootstrap.class, "gen-seed").start();
            assertThat(second.inputReader().readLine()).contains("waiting for another gen-seed");
            assertThat(project.read("seed.c")).isEqualTo(TestProject.COPIER);
            first.destroyForcibly().waitFor();
            Files.delete(project.path("hold"));
            assertThat(second.inputReader().lines()).contains("wrote seed.c.lock");
            assertThat(second.waitFor()).isZero();
        } finally {
            Files.deleteIfExists(project.path("hold"));
        }
        assertThat(project.read("seed.c")).contains("begin");
        assertThat(lock("seed")).isEqualTo(Sha256.of(project.path("seed.c")));
    }

    private String lock(String key) throws IOException {
        return JsonParser.parseString(project.read("seed.c.lock"))
                .getAsJsonObject()
                .get(key)
                .getAsString();
    }

    private static Result genSeed(TestProject project, String... options) {
        return project.run(Bootstrap.PROGRAM, List.of("gen-seed"), options);
    }
}
