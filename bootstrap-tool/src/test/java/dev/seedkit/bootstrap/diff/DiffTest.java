package dev.seedkit.bootstrap.diff;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.difflib.DiffUtils;
import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffTest {
    @TempDir
    Path folder;

    @Test
    void aOneLineEditIsOneFunctionAndItsString() throws IOException {
        TestProject sprig = TestProject.sprig(folder);
        diff(sprig).says("no difference");
        sprig.edit("seed/compiler/main.c", "print LLVM IR", "print the LLVM IR");
        diff(sprig).says("1 function changed", "print the LLVM IR");
        assertThat(diff(sprig, "--json", "gen1", "gen9").json().get("same").getAsBoolean())
                .isTrue();
    }

    @Test
    void comparesGenerationsThatNeverConverge() throws IOException {
        TestProject project = TestProject.copier(folder)
                .script("emit", "\"$1\" source.c; echo \"/* $$ */\"")
                .edit("bootstrap.toml", "[\"{compiler}\", \"source.c\"]", "[\"./emit\", \"{compiler}\"]");
        diff(project, "gen1", "gen2").says("1 line removed, 1 added");
        diff(project, "gen0", "gen1").says("0 lines removed, 1 added");
    }

    @Test
    void comparesRevisionsOfAProjectInASubfolder() throws Exception {
        TestProject project = TestProject.copier(folder.resolve("sub"));
        String commit = "git add -A; git commit -qm seed";
        project.sh("git init -q ..; " + commit + "; git tag v1");
        project.edit("seed.c", "start", "begin").sh(commit);
        project.edit("seed.c", "end", "stop");

        diff(project, "v1", "HEAD").says("- 6:     /* start */", "+ 6:     /* begin */", "1 line removed, 1 added");
        diff(project, "HEAD~1").says("2 lines removed, 2 added");
        diff(project, "v1:sub/source.c", "v1").says("no difference");
        project.run(Bootstrap.PROGRAM, "diff", "v2").exits(2).says("no file, revision or generation");
        project.run(Bootstrap.PROGRAM, "diff", "v1:absent.c").exits(2).says("there is no absent.c");
    }

    @Test
    void aRevisionsSeedIsFoundUnderTheNameThatItHadThen() throws Exception {
        TestProject project = TestProject.copier(folder);
        String commit = "git add -A; git commit -qm seed";
        project.sh("git init -q; " + commit + "; git mv seed.c later.c");
        project.edit("bootstrap.toml", "seed.c", "later.c")
                .edit("later.c", "start", "begin")
                .sh(commit);

        diff(project, "HEAD~").says("1 line removed, 1 added");
    }

    @Test
    void twoFilesNeedNoProject() throws IOException {
        TestProject files = new TestProject(folder)
                .write("a.s", "one\ntwo\n")
                .write("b.s", "one\r\ntwo\r\n")
                .write("a.bin", "\0one")
                .write("b.bin", "\0other")
                .write("a.ll", "define void @f() {\n  ret void\n}\n")
                .write("b.ll", "define void @f() {\n");
        diff(files, "a.s", "b.s").says("no difference but line ends");
        diff(files, "a.bin", "b.bin").says("first differ at byte 2");
        diff(files, "a.ll", "b.ll").says("2 lines removed");
    }

    @Test
    void countsTheFewestLinesThatExplainARandomEdit() throws IOException {
        Random random = new Random(3);
        for (int round = 0; round < 200; round++) {
            List<String> before = random.ints(random.nextInt(30), 0, 8)
                    .mapToObj(String::valueOf)
                    .toList();
            List<String> after = random.ints(random.nextInt(30), 2, 10)
                    .mapToObj(String::valueOf)
                    .toList();
            LineDiff lines = lineDiff(before, after);
            assertThat(lines.removed())
                    .isEqualTo(DiffUtils.diff(before, after).getDeltas().stream()
                            .mapToInt(delta -> delta.getSource().size())
                            .sum());
            assertThat(lines.added() - lines.removed()).isEqualTo(after.size() - before.size());
        }
    }

    @Test
    void givesABoundWhenEverythingMoved() throws IOException {
        List<String> before =
                IntStream.range(0, 50_000).mapToObj(String::valueOf).toList();
        LineDiff lines = lineDiff(before, before.reversed());
        assertThat(lines.exact()).isFalse();
        assertThat(lines.removed()).isEqualTo(50_000);
    }

    private LineDiff lineDiff(List<String> before, List<String> after) throws IOException {
        return LineDiff.of(Files.write(folder.resolve("before"), before), Files.write(folder.resolve("after"), after));
    }

    private static Result diff(TestProject project, String... operands) {
        return project.run(Bootstrap.PROGRAM, List.of("diff"), operands).exits(0);
    }

    @Test
    void bitcodeIsReadByALaterToolchainIfTheFirstIsTooOld() throws Exception {
        TestProject files = new TestProject(folder).variable("CC", "clang-14");
        files.sh("""
                for n in 1 2; do
                    echo "int main(void) { return $n; }" > a.c
                    clang-19 -c -emit-llvm a.c -o $n.bc
                done""");
        files.run(Bootstrap.PROGRAM, "diff", "1.bc", "2.bc").exits(0).says("1 function changed");
        files.run(Bootstrap.PROGRAM, "diff", "--cc", "clang-14", "1.bc", "2.bc")
                .exits(1)
                .says("reading the bitcode");
    }
}
