package dev.seedkit.bootstrap.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViaHistoryTest {
    @TempDir
    Path folder;

    @Test
    void crossesANewPreludeFunctionInSprigAndLeavesTheCheckoutAlone() throws Exception {
        Repo repo = Repo.of(TestProject.sprig(folder));
        repo.commit("Start");
        String function = "static int seven(void) { return 7; }";
        String guard = "#define SPRIG_PRELUDE_H";
        repo.project
                .edit("seed/shims/prelude.h", guard, guard + "\n" + function)
                .edit("seed/compiler/embedded_shims.c", guard, guard + "\");\n    embed_line(\"" + function);
        String stone = repo.commit("Add seven");
        repo.project.write(
                "seed/compiler/text.c",
                repo.project.read("seed/compiler/text.c") + "int eight(void) { return seven() + 1; }\n");
        String snapshot = "find . -type f ! -path './build/*' ! -path './.seedkit/*' | sort | xargs sha256sum";
        String before = repo.project.sh(snapshot);

        repo.bootstrap("from-seed", "--quick").exits(1).says("--via-history");
        repo.viaHistory().exits(0).says("stepping stone: " + stone + " Add seven");

        assertThat(repo.project.sh("build/sprig emit seed/compiler")).contains("@eight(");
        assertThat(repo.project.sh(snapshot)).isEqualTo(before);
    }

    @Test
    void needsNoRepositoryWhileTheSeedIsEnough() throws Exception {
        TestProject project = TestProject.copier(folder);
        Result result = project.run(Bootstrap.PROGRAM, "from-seed", "--via-history", "--json");
        assertThat(result.exits(0).json().getAsJsonArray("stones")).isEmpty();
    }

    @Test
    void saysWhenThereIsNoHistory() throws Exception {
        Repo.small(folder).line("use a").viaHistory().exits(1).says("what is a?", "no git history");
    }

    @ParameterizedTest
    @ValueSource(strings = {"use", "crash", "garble"})
    void findsTheStoneHoweverTheSeedFails(String verb) throws Exception {
        Repo repo = Repo.started(folder);
        String stone = repo.add("a").commit("Add a");
        repo.line(verb + " a").commit("Use a");
        repo.busywork(3, "source.c");

        Result result = repo.bootstrap("from-seed", "--via-history", "--json").exits(0);

        assertThat(result.json().getAsJsonArray("stones"))
                .singleElement()
                .satisfies(
                        used -> assertThat(used.getAsJsonObject().get("commit").getAsString())
                                .startsWith(stone));
    }

    @Test
    void crossesThreeFeaturesInThousandsOfCommitsWithFewBuilds() throws Exception {
        Repo repo = Repo.started(folder);
        List<String> stones = new ArrayList<>();
        for (String feature : List.of("a", "b", "c")) {
            repo.busywork(700, "source.c");
            stones.add(repo.add(feature).commit("Add " + feature));
            repo.line("use " + feature).commit("Use " + feature);
        }
        repo.busywork(700, "source.c");

        Result result = repo.viaHistory().exits(0).says(stones.toArray(String[]::new));

        assertThat(result.err().lines().filter(line -> line.startsWith("try "))).hasSizeBetween(3, 45);
        assertThat(result.err().lines().filter(line -> line.startsWith("build ")))
                .hasSize(3);
    }

    @Test
    void skipsCommitsOutsideTheDeclaredSources() throws Exception {
        Repo repo = Repo.small(folder);
        repo.project.configure("sources = [\"source.c\"]");
        repo.commit("Start");
        repo.busywork(200, "notes.txt");
        repo.add("a").commit("Add a");
        repo.busywork(200, "notes.txt");
        repo.line("use a").viaHistory().exits(0).says("searching 2 commits");
    }

    @Test
    void getsPastBrokenCommitsAroundTheOnlyStone() throws Exception {
        Repo repo = Repo.started(folder);
        repo.line("use typo").commit("Break");
        repo.busywork(137, "source.c");
        String stone = repo.remove("use typo").add("a").commit("Mend, and add a");
        repo.line("use a").commit("Use a");
        repo.busywork(90, "source.c");

        repo.viaHistory().exits(0).says("stepping stone: " + stone);
    }

    @Test
    void findsTheOneCommitThatWentWithoutTheFeature() throws Exception {
        Repo repo = Repo.started(folder);
        repo.add("a").line("use a").commit("Add and use a");
        repo.busywork(137, "source.c");
        String stone = repo.remove("use a").commit("Do without a");
        repo.line("use a").commit("Use a again");
        repo.busywork(90, "source.c");

        repo.viaHistory().exits(0).says("stepping stone: " + stone);
    }

    @Test
    void avoidsACommitWhoseCompilerIsBroken() throws Exception {
        Repo repo = Repo.started(folder);
        String stone = repo.add("a").commit("Add a");
        repo.project.edit("source.c", "return 0;", "return 9;");
        repo.commit("Always fail");
        repo.project.edit("source.c", "return 9;", "return 0;");
        repo.line("use a").commit("Mend, and use a");

        repo.viaHistory().exits(0).says("stepping stone: " + stone);
    }

    @ParameterizedTest
    @ValueSource(strings = {"main", "side"})
    void findsAStoneOnEitherSideOfAMerge(String branch) throws Exception {
        Repo repo = Repo.started(folder);
        repo.project.sh("git branch side; git checkout -q " + branch);
        String stone = repo.add("a").commit("Add a");
        repo.line("use a").commit("Use a");
        repo.project.sh("git checkout -q " + (branch.equals("main") ? "side" : "main"));
        repo.busywork(20, "source.c");
        repo.project.sh("git checkout -q main; git merge -q side -m Merge");

        repo.viaHistory().exits(0).says("stepping stone: " + stone);
    }

    @Test
    void findsAStoneOnTheBranchThatIsBeingMerged() throws Exception {
        Repo repo = Repo.started(folder);
        repo.project.sh("git checkout -qb side");
        String stone = repo.add("a").commit("Add a");
        repo.line("use a").commit("Use a");
        repo.project.sh("git worktree add -q linked main; git -C linked merge -q --no-ff --no-commit side");

        repo.bootstrap("from-seed", "--via-history", "--quick", "-C", "linked")
                .exits(0)
                .says("stepping stone: " + stone);
    }

    @Test
    void explainsAMergeThatNeitherSideCanBuild() throws Exception {
        Repo repo = Repo.started(folder);
        repo.project.sh("git branch side");
        repo.add("a").commit("Add a");
        repo.project.sh("git checkout -q side");
        repo.add("b").commit("Add b");
        repo.project.sh("git merge -q -s ours --no-commit main");
        repo.add("a").line("use a").line("use b");
        repo.viaHistory().exits(1).says("it is a merge");

        String merge = repo.commit("Merge");
        repo.viaHistory().exits(1).says(merge, "it is a merge");
    }

    @Test
    void buildsAPastCommitWithItsOwnManifestOrElseTodays() throws Exception {
        Repo repo = Repo.small(folder);
        String manifest = repo.project.read("bootstrap.toml");
        repo.project.sh("rm bootstrap.toml");
        repo.commit("Start");
        String first = repo.add("a").commit("Add a");
        repo.line("use a").add("b").project.write("bootstrap.toml", manifest.replace("source.c", "old.c"));
        repo.project.sh("mv source.c old.c");
        String second = repo.commit("Use a, add b");
        repo.project.write("bootstrap.toml", manifest).sh("mv old.c source.c");

        repo.line("use b").viaHistory().exits(0).says(first, second);
    }

    @Test
    void buildsTheSeedWithItsOwnShimsWhenOneHasGone() throws Exception {
        Repo repo = Repo.small(folder);
        repo.project
                .configure("[shims]\ndir = \"shims\"\nembedded = false")
                .write("shims/a.c", "int old(void) { return 0; }\n")
                .edit("seed.c", "return 0;", "int old(void); return old();");
        String start = repo.commit("Start");
        repo.project.edit("shims/a.c", "old", "fresh");

        repo.viaHistory().exits(0).says("stepping stone: " + start);
    }

    @Test
    void servesAProjectInASubfolderWhoseBuildAsksGit() throws Exception {
        Repo repo = Repo.small(folder);
        repo.project.configure("""
                [[compiler.before]]
                run = ["sh", "-c", "git describe --tags > stamp"]
                writes = ["stamp"]""");
        repo.project.sh("mkdir sub; mv *.c bootstrap.toml sub");
        repo.commit("Start");
        repo.project.edit("sub/source.c", "[] = \"-", "[] = \"-a-").sh("git tag v1");
        String stone = repo.commit("Add a");
        repo.project.sh("echo '// use a' >> sub/source.c");

        repo.bootstrap("-C", "sub", "from-seed", "--via-history").exits(0).says("stepping stone: " + stone);
    }

    @Test
    void namesTheCommitThatBothAddsAndUses() throws Exception {
        Repo repo = Repo.started(folder);
        repo.busywork(300, "source.c");
        String culprit = repo.add("a").line("use a").commit("Add and use a");
        repo.busywork(700, "source.c");

        Result result = repo.viaHistory().exits(1).says("can build commit " + culprit, "what is a?", "two steps");

        assertThat(result.err().lines().filter(line -> line.startsWith("try "))).hasSizeLessThan(40);
        assertThat(repo.project.path("build")).doesNotExist();
    }

    @Test
    void blamesUncommittedEditsThatBothAddAndUse() throws Exception {
        Repo.started(folder).add("a").line("use a").viaHistory().exits(1).says("the uncommitted edits", "two steps");
    }

    @Test
    void saysWhatAShallowOrPartialCloneMustFetch() throws Exception {
        Repo repo = Repo.started(folder.resolve("origin"));
        repo.add("a").commit("Add a");
        repo.line("use a").commit("Use a");
        repo.project.sh("""
                git config uploadpack.allowFilter true
                git clone -q --depth 1 "file://$PWD" ../shallow
                git clone -q --filter=blob:none "file://$PWD" ../partial""");

        for (String clone : List.of("shallow", "partial")) {
            TestProject project = new TestProject(folder.resolve(clone));
            Result result = project.run(Bootstrap.PROGRAM, "from-seed", "--via-history", "--json");
            String advice =
                    result.exits(3).json().getAsJsonObject("error").get("next").getAsString();
            project.sh(advice.replaceAll(" \\(.*", ""));
            project.run(Bootstrap.PROGRAM, "from-seed", "--via-history").exits(0);
        }
    }
}
