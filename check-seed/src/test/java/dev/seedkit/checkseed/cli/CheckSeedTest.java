package dev.seedkit.checkseed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckSeedTest {
    @TempDir
    Path folder;

    @Test
    void sprigIsCurrentAlsoInACrlfCheckoutAndTheTreeIsUntouched() throws Exception {
        TestProject sprig = TestProject.sprig(folder);
        sprig.sh("git init -q; git add -A");
        check(sprig, "--exact").exits(0).says("it matches its lock", "the seed is current");
        assertThat(sprig.sh("git ls-files --modified --others --exclude-standard"))
                .isEmpty();

        for (String name : List.of("seed/sprig.ll", "seed/sprig.ll.lock")) {
            sprig.write(name, sprig.read(name).replace("\n", "\r\n"));
        }
        check(sprig, "--exact").exits(0).says("it matches its lock", "the seed is current");
    }

    @Test
    void aByteOrderMarkOnTheSeedChangesNothing() throws IOException {
        TestProject sprig = TestProject.sprig(folder);
        sprig.write("seed/sprig.ll", "\uFEFF" + sprig.read("seed/sprig.ll"));
        check(sprig, "--exact").exits(0).says("it matches its lock", "reached at generation 0", "the seed is current");
        sprig.run(Bootstrap.PROGRAM, "gen-seed").exits(0).says("nothing to do");
    }

    @Test
    void theLockShowsThatShimsWhichTheSeedDoesNotNameWereSwapped() throws Exception {
        String embedded = "const char *first = \"int one = 1;\\n\", *second = \"long two = 2;\\n\";\n";
        TestProject project = TestProject.copier(folder)
                .configure("[shims]\ndir = \"shims\"")
                .write("shims/a.h", "int one = 1;\n")
                .write("shims/b.h", "long two = 2;\n")
                .write("source.c", embedded + TestProject.COPIER);
        project.run(Bootstrap.PROGRAM, "gen-seed").exits(0);
        check(project.edit("shims/a.h", "\n", "\n\n"), "--static").exits(0);

        project.write("shims/a.h", "long two = 2;\n").write("shims/b.h", "int one = 1;\n");
        check(project).exits(1).says("the seed is stale", "its text is there only as shims/b.h, says seed.c.lock");
        project.run(Bootstrap.PROGRAM, "gen-seed").exits(1).says("nothing was written");

        project.edit("source.c", "*first", "*other").edit("source.c", "*second", "*first");
        project.run(Bootstrap.PROGRAM, "gen-seed").exits(0);
        check(project, "--exact").exits(0);
    }

    @Test
    void aSeedThatIsBehindPassesUnlessExact() throws IOException {
        TestProject project = TestProject.copier(folder).edit("source.c", "start", "begin");
        assertThat(outcome(check(project, "--json").exits(0))).isEqualTo("behind: passed passed passed passed");
        assertThat(outcome(check(project, "--json", "--exact").exits(1)))
                .isEqualTo("behind: passed passed passed failed");
    }

    @Test
    void anOldShimMakesTheSeedStaleBeforeAnythingIsBuilt() throws IOException {
        TestProject sprig = TestProject.sprig(folder);
        sprig.write("seed/shims/memory.c", "int added;\n" + sprig.read("seed/shims/memory.c"));
        Result result = check(sprig, "--json").exits(1).says("seed/shims/memory.c", "int added;");
        assertThat(outcome(result)).isEqualTo("stale: passed failed not-run not-run");
    }

    @Test
    void aSeedThatRejectsTheSourceIsStale() throws IOException {
        TestProject project = TestProject.copier(folder).edit("seed.c", "/* start */", "return 1;");
        assertThat(outcome(check(project, "--json").exits(1))).isEqualTo("stale: passed passed failed not-run");
    }

    @Test
    void outputThatVariesIsNotBlamedOnTheSeed() throws IOException {
        TestProject project = TestProject.copier(folder)
                .script("emit", "\"$1\" source.c; echo \"/* $$ */\"")
                .edit("bootstrap.toml", "[\"{compiler}\", \"source.c\"]", "[\"./emit\", \"{compiler}\"]");
        assertThat(check(project).exits(1).says("non-deterministic").all()).doesNotContain("stale");
    }

    @Test
    void aMissingOrDamagedSeedFailsTheFirstCheck() throws Exception {
        TestProject project = TestProject.copier(folder).write("seed.c", TestProject.COPIER.substring(0, 120));
        assertThat(outcome(check(project, "--json").exits(1))).endsWith("failed not-run not-run not-run");
        project.sh("rm seed.c");
        assertThat(check(project, "--json", "--static").exits(1).errorKind()).isEqualTo("no-seed");
    }

    @Test
    void theSeedMustMatchItsLock() throws IOException {
        TestProject project = TestProject.copier(folder);
        project.run(Bootstrap.PROGRAM, "gen-seed").exits(0);
        check(project.edit("seed.c", "start", "begin"), "--static").exits(1).says("does not match its lock");
        check(project.write("seed.c.lock", "{\"vers"), "--static").exits(1).says("truncated");
        Result later = check(project.write("seed.c.lock", "{\"version\": 7}"), "--json");
        assertThat(outcome(later.exits(3).says("upgrade Seedkit"))).isEqualTo("behind: not-run passed passed passed");
    }

    @Test
    void withoutAToolchainOnlyTheStaticChecksCanPass() throws IOException {
        TestProject sprig = TestProject.sprig(folder)
                .variable("PATH", folder.resolve("none").toString());
        assertThat(outcome(check(sprig, "--static", "--json").exits(0)))
                .isEqualTo("unknown: passed passed not-run not-run");
        check(sprig, "--cc", "absent").exits(3).says("not run  fixed point", "no verdict");
        check(sprig, "--static", "--exact").exits(2);
    }

    @Test
    void againstComparesWithWhatAnotherCompilerEmits() throws Exception {
        TestProject project = TestProject.copier(folder)
                .script("other", "cat \"$1\"; echo '/* more */'")
                .script("broken", "exit 1");
        project.sh("gcc source.c -o same");
        check(project, "--against", "same").exits(0).says("same emits the same fixed point");
        check(project, "--against", "other").exits(1).says("differs from what other emits", "+ /* more */");
        assertThat(outcome(check(project, "--json", "--against", "broken").exits(1)))
                .isEqualTo("current: passed passed passed passed failed");
        check(project, "--against", "absent").exits(2);
    }

    @Test
    void anotherPlatformsSeedIsReadButNotRun() throws IOException {
        TestProject project = TestProject.copier(folder)
                .write("riscv.c", TestProject.COPIER + "/* old */\n")
                .configure("[platforms.riscv64-linux]\nseed = \"riscv.c\"");
        assertThat(outcome(check(project, "--json").exits(0))).endsWith("passed passed not-run not-run");
        check(project, "--exact").exits(1).says("riscv.c is behind");
        check(project.write("riscv.c", "int main() {"), "--static").exits(1).says("riscv.c");
        check(project.edit("bootstrap.toml", "riscv.c", "absent.c"), "--static")
                .exits(1)
                .says("platforms.riscv64");
    }

    @Test
    void annotatesTheFileByItsPathInTheRepository() throws Exception {
        TestProject repository = new TestProject(folder).write("summary.md", "earlier\n");
        repository.sh("git init -q");
        TestProject sprig = TestProject.sprig(folder.resolve("a,b:100%"))
                .variable("GITHUB_ACTIONS", "true")
                .variable("GITHUB_STEP_SUMMARY", repository.path("summary.md").toString());
        sprig.write("seed/shims/memory.c", sprig.read("seed/shims/memory.c").replaceFirst("\n", "\n// 5% ``` <b>\n"));

        assertThat(check(sprig, "--static").exits(1).out().lines().filter(line -> line.startsWith("::")))
                .first()
                .asString()
                .startsWith("::error file=a%2Cb%3A100%25/seed/shims/memory.c,line=2,")
                .contains("%0A", "// 5%25 ```");
        assertThat(repository.read("summary.md"))
                .startsWith("earlier\n")
                .contains("the seed is stale", "| shims | failed |", "| fixed point | not run |")
                .containsPattern("(?m)^    .*``` <b>$");
        assertThat(outcome(check(sprig, "--static", "--json"))).startsWith("stale");
    }

    @Test
    void aLongAnnotationKeepsTheLastErrorAndTheNextStep() throws IOException {
        TestProject project = TestProject.copier(folder)
                .variable("GITHUB_ACTIONS", "true")
                .script("emit", "printf '%0290d\\n' $(seq 19) >&2; echo last error >&2; exit 1")
                .edit("bootstrap.toml", "[\"{compiler}\", \"source.c\"]", "[\"./emit\", \"{compiler}\"]");
        String command = check(project)
                .exits(1)
                .out()
                .lines()
                .filter(line -> line.startsWith("::error"))
                .findFirst()
                .orElseThrow();
        assertThat(command.substring(command.indexOf("::", 2) + 2).replace("%0A", "\n"))
                .hasSizeLessThanOrEqualTo(4096)
                .contains("the job's log has the rest", "last error", "next: ");
    }

    private static Result check(TestProject project, String... options) {
        return project.run(CheckSeed.PROGRAM, options);
    }

    private static String outcome(Result result) {
        return result.json().get("standing").getAsString() + ": "
                + result.json().getAsJsonArray("checks").asList().stream()
                        .map(check -> check.getAsJsonObject().get("status"))
                        .map(JsonElement::getAsString)
                        .collect(Collectors.joining(" "));
    }
}
