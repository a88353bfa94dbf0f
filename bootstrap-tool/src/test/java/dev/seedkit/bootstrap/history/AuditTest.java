package dev.seedkit.bootstrap.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditTest {
    @TempDir
    Path folder;

    private static List<String> statuses(Repo repo, int exit, String... options) {
        Result result = repo.project.run(Bootstrap.PROGRAM, List.of("audit", "--json"), options);
        return result.exits(exit).json().getAsJsonArray("seeds").asList().stream()
                .map(seed -> seed.getAsJsonObject().get("status").getAsString())
                .toList();
    }

    @Test
    void retracesTheSteppingStonesOfGenSeed() throws Exception {
        Repo repo = Repo.started(folder);
        String stone = repo.add("a").commit("Add a");
        repo.line("use a").bootstrap("gen-seed").exits(1);
        repo.bootstrap("gen-seed", "--via-history").exits(0).says("stepping stone: " + stone);
        repo.commit("Use a");

        repo.bootstrap("audit").exits(0).says("through " + stone, "1 verified, 1 trusted");
    }

    @Test
    void aLinkThatCannotBeRebuiltIsNotRun() throws Exception {
        Repo repo = Repo.started(folder);
        repo.add("a").line("use a").refreshSeed().commit("Add and use a");
        repo.add("b").refreshSeed().commit("Add b");
        repo.project.sh("mkdir build; gcc source.c -o build/by-gcc");

        assertThat(statuses(repo, 3)).containsExactly("trusted", "not-run", "verified");
        assertThat(statuses(repo, 0, "--with", "build/by-gcc")).containsOnly("verified");
    }

    @Test
    void followsASeedThatMovedWithOrWithoutAManifest() throws Exception {
        Repo repo = Repo.small(folder);
        String manifest = repo.project.read("bootstrap.toml");
        repo.project.sh("rm bootstrap.toml");
        repo.commit("Start");
        repo.add("a").project.sh("rm seed.c; cp source.c second.c");
        repo.commit("Move and refresh");
        repo.project
                .write("bootstrap.toml", manifest.replace("seed.c", "third.c"))
                .sh("mv second.c third.c");
        repo.commit("Only move");
        repo.add("b").project.write("bootstrap.toml", manifest).sh("cp source.c seed.c");
        repo.commit("Name another file");

        assertThat(statuses(repo, 0)).containsExactly("trusted", "verified", "verified");
    }

    @Test
    void followsAProjectIntoASubfolder() throws Exception {
        Repo repo = Repo.started(folder);
        repo.add("a").refreshSeed().commit("Add a");
        repo.project.sh("mkdir cc; git mv bootstrap.toml seed.c source.c cc");
        repo.commit("Move");

        repo.bootstrap("audit", "-C", "cc").exits(0).says("1 verified, 1 trusted");
    }

    @Test
    void followsASymbolicLinkToEachSeed() throws Exception {
        Repo repo = Repo.small(folder);
        repo.project.sh("mkdir v1; mv seed.c v1; ln -s v1/seed.c");
        repo.commit("Start");
        repo.add("a").project.sh("cp source.c v1/seed.c");
        repo.commit("Refresh in place");
        repo.add("b").project.sh("mkdir v2; cp source.c v2/seed.c; ln -sf v2/seed.c");
        repo.commit("Point to another");

        assertThat(statuses(repo, 0)).containsExactly("trusted", "verified", "verified");
        repo.bootstrap("diff", "HEAD~2", "HEAD").exits(0).says("1 line removed, 1 added");
    }

    @Test
    void followsASeedIntoASubmodule() throws Exception {
        Repo repo = Repo.started(folder.resolve("project"));
        repo.project.edit("bootstrap.toml", "seed.c", "seeds/seed.c").sh("git init -q seeds; mv seed.c seeds");
        String pin = "git -C seeds add -A; git -C seeds commit -qm Seed";
        repo.project.sh(pin);
        repo.line("note x").commit("Move the seed");
        repo.add("a").project.sh("cp source.c seeds/seed.c; " + pin);
        repo.commit("Refresh");
        repo.line("note y").commit("Leave the seed behind");
        assertThat(statuses(repo, 0)).containsExactly("trusted", "verified");
        repo.bootstrap("diff", "HEAD~2", "HEAD").exits(0).says("1 line removed, 2 added");

        repo.project.sh("sed s/what/who/ source.c > seeds/seed.c; " + pin);
        repo.commit("Edit the seed");
        assertThat(statuses(repo, 1)).endsWith("verified", "failed");

        repo.project.sh("mv seeds ..; git clone -q --depth 1 \"file://$PWD/../seeds\"");
        String next = repo.bootstrap("audit", "--json")
                .exits(3)
                .says("the submodule seeds lacks its commit")
                .json()
                .getAsJsonObject("error")
                .get("next")
                .getAsString();
        repo.project.sh(next);
        assertThat(statuses(repo, 1)).endsWith("verified", "failed");
    }

    @Test
    void aSeedThatWasOnlySavedAnewKeepsItsVerdict() throws Exception {
        Repo repo = Repo.started(folder);
        repo.line("note x")
                .project
                .write("seed.c", "\uFEFF" + repo.project.read("seed.c").replace("\n", "\r\n"));
        assertThat(statuses(repo, 0)).containsExactly("trusted");
        repo.commit("Save on Windows");
        assertThat(statuses(repo, 0)).containsExactly("trusted", "trusted");
    }

    @Test
    void anLfsPointerInTheCheckoutIsNamedAsSuch() throws Exception {
        Repo repo = Repo.started(folder);
        repo.project.write("seed.c", "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 3\n");

        repo.bootstrap("audit").exits(1).says("git lfs pull");
        repo.bootstrap("diff", "HEAD").exits(1).says("git lfs pull");
        repo.commit("Point");
        repo.bootstrap("diff", "HEAD~", "HEAD").exits(3).says("git lfs fetch");
    }

    @Test
    void aSeedIsNotTheOldestBecauseTheLastWasRemovedFirst() throws Exception {
        Repo repo = Repo.started(folder);
        repo.project.sh("rm seed.c");
        repo.commit("Remove");
        repo.refreshSeed().project.edit("seed.c", "what is", "who is");
        repo.commit("Add");

        assertThat(statuses(repo, 1)).containsExactly("trusted", "failed");
    }

    @Test
    void auditsBothSidesOfAMergeAndAcceptsARevert() throws Exception {
        Repo repo = Repo.started(folder);
        repo.project.sh("git checkout -qb side");
        repo.add("a").refreshSeed().commit("Add a");
        repo.project.sh("git checkout -q main");
        repo.line("note x").refreshSeed().commit("Note");
        repo.project.sh("git merge -q side -m Merge; git checkout -q side -- seed.c");
        repo.commit("Go back to an earlier seed");

        assertThat(statuses(repo, 0)).containsExactly("trusted", "verified", "verified", "verified", "verified");
    }

    @Test
    void ignoresOnlyWhatIsMasked() throws Exception {
        Repo repo = Repo.started(folder);
        repo.line("stamp 1").refreshSeed().project.edit("seed.c", "stamp 1", "stamp 2");
        repo.commit("Refresh");
        assertThat(statuses(repo, 1)).containsExactly("trusted", "failed");
        repo.bootstrap("audit").says("stamp 2", "in all: 1 line removed, 1 added");

        repo.project.edit("bootstrap.toml", "[compiler]", "masks = ['stamp \\d']\n[compiler]");
        assertThat(statuses(repo, 0)).containsExactly("trusted", "verified");

        repo.project.edit("seed.c", "what is", "who is");
        repo.bootstrap("audit")
                .exits(1)
                .says("the uncommitted seed is not", "who is", "1 verified, 1 trusted, 1 failed");
    }

    @Test
    void anUncommittedSeedIsTheLastLinkButConvertedLineEndsAreNot() throws Exception {
        Repo repo = Repo.started(folder);
        repo.project.edit("seed.c", "\n", "\r\n");
        assertThat(statuses(repo, 0)).containsExactly("trusted");

        repo.add("a").refreshSeed().bootstrap("audit").exits(0).says("verified  seed.c: uncommitted");
    }

    @Test
    void anotherPlatformsSeedIsEmittedHere() throws Exception {
        Repo repo = Repo.small(folder);
        repo.project
                .configure("[platforms.arm64-macos]\nseed = \"mac-seed.c\"\nemit = [\"{compiler}\", \"mac.c\"]")
                .sh("echo one > mac.c; cp mac.c mac-seed.c");
        repo.commit("Start");
        repo.project.sh("echo two > mac.c; cp mac.c mac-seed.c");
        repo.commit("Refresh");
        repo.project.sh("echo three > mac-seed.c");

        assertThat(statuses(repo, 1)).containsExactly("trusted", "trusted", "verified", "failed");
    }

    @Test
    void withoutHistoryOnlyAnIndependentCompilerVerifies() throws Exception {
        Repo repo = Repo.small(folder);
        repo.project.sh("rm -rf .git; gcc source.c -o by-gcc");

        assertThat(statuses(repo, 3)).containsExactly("not-run");
        assertThat(statuses(repo, 0, "--with", "by-gcc")).containsExactly("verified");
        repo.bootstrap("audit", "--with", "missing").exits(2);
    }

    @Test
    void aShallowCloneTrustsNothing() throws Exception {
        Repo repo = Repo.started(folder.resolve("origin"));
        repo.add("a").refreshSeed().commit("Add a");
        repo.project.sh("git clone -q --depth 1 \"file://$PWD\" ../clone");

        new TestProject(folder.resolve("clone"))
                .run(Bootstrap.PROGRAM, "audit")
                .exits(3)
                .says("1 not run", "git fetch --unshallow");
    }
}
