package dev.seedkit.release.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.Shell;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.release.cli.PackageRelease;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkflowsTest {
    static final String CI = ".github/workflows/ci.yml";
    static final String RELEASE = ".github/workflows/release.yml";
    private static final String FULL = """
            [[fixtures]]
            cases = "cases/*/"
            expect = "compile"
            [platforms.x86_64-linux]
            tier = 1
            [platforms.arm64-macos]
            tier = 1
            seed = "mac.c"
            [platforms.x86_64-macos]
            release-only = true
            [platforms.x86_64-windows]
            [ci]
            seedkit-repository = "owner/seedkit"
            seedkit-ref = "v1"
            branches = ["main", "release/*"]
            shards = 2
            timeout-minutes = 25
            apt-packages = ["minisign"]
            brew-packages = ["zstd"]
            msys2-packages = ["make"]
            secrets = ["SIGNING_KEY"]
            """;

    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path root) throws Exception {
        project = TestProject.copier(root).configure("emit-program = ['{compiler}', '{input}']");
    }

    private Result write() {
        return project.run(PackageRelease.PROGRAM, "workflows");
    }

    private Yaml job(String file, String name) throws Exception {
        return Yaml.read(project.path(file)).get("jobs", name);
    }

    private List<String> rows(String file, String job, String... keys) throws Exception {
        return job(file, job).matrix().stream()
                .map(row ->
                        String.join(" | ", List.of(keys).stream().map(row::text).toList()))
                .toList();
    }

    /** actionlint skips scripts whose shell comes from the matrix, so shellcheck reads each itself. */
    private static void lint(Path root, Path scratch) throws Exception {
        Shell.run(root, "actionlint " + CI + " " + RELEASE);
        TestProject scripts = new TestProject(scratch);
        int count = 0;
        for (String file : List.of(CI, RELEASE)) {
            Yaml workflow = Yaml.read(root.resolve(file));
            assertThat(workflow.node().toString()).contains("\"permissions\":{},");
            for (String name : workflow.texts("jobs").keySet()) {
                Yaml job = workflow.get("jobs", name);
                assertThat(job.text("timeout-minutes")).matches("\\d+");
                if (!name.equals("publish")) {
                    assertThat(job.texts("permissions")).isEqualTo(Map.of("contents", "read"));
                }
                for (Yaml step : job.list("steps")) {
                    assertThat(step.text("run")).doesNotContain("${{");
                    scripts.write(count++ + ".sh", "#!/bin/bash\nset -e\n" + step.text("run"));
                }
            }
        }
        scripts.sh("shellcheck ./*.sh");
    }

    @Test
    void thisRepositorysWorkflowsAreCurrentAndClean(@TempDir Path scratch) throws Exception {
        new TestProject(TestProject.CHECKOUT)
                .run(PackageRelease.PROGRAM, "workflows", "--check")
                .exits(0);
        lint(TestProject.CHECKOUT, scratch);
    }

    /** Only a runner can run setup-java, so this holds no more than what it is given. */
    @Test
    void theSetUpActionLeavesMavensSettingsAndAnnotationsAlone() throws Exception {
        Yaml action = Yaml.read(TestProject.CHECKOUT.resolve("workflows/setup/action.yml"));
        assertThat(action.list("runs", "steps"))
                .filteredOn(step -> step.text("uses").startsWith("actions/setup-java@"))
                .singleElement()
                .satisfies(step -> assertThat(step.texts("with"))
                        .containsEntry("overwrite-settings", "false")
                        .containsEntry("problem-matcher", "false"));
    }

    @Test
    void theLeastManifestGetsOnePlatformAndIsToldWhatIsMissing(@TempDir Path scratch) throws Exception {
        write().exits(0)
                .says("seedkit-repository", "SEEDKIT_REPOSITORY", "from a fork", "only x86_64-linux", "[[fixtures]]");
        assertThat(rows(RELEASE, "build", "platform", "runner")).containsExactly("x86_64-linux | ubuntu-24.04");
        assertThat(project.read(CI)).contains("vars.SEEDKIT_REF").doesNotContain("bootstrap test");
        lint(project.root(), scratch);
    }

    @Test
    void aJobThatCannotFindSeedkitSaysWhatToSet() throws Exception {
        write().exits(0);
        String find = job(CI, "seed").list("steps").get(1).text("run");
        Tool.run(project.root(), Map.of("REPOSITORY", "owner/seedkit", "REF", ""), "bash", "-ec", find)
                .exits(1)
                .says("SEEDKIT_REF", "from a fork");
        Tool.run(project.root(), Map.of("REPOSITORY", "owner/seedkit", "REF", "v1"), "bash", "-ec", find)
                .exits(0);
        assertThat(project.write(".seedkit/toolkit/pom.xml", "").sh("git init -q; git status --porcelain"))
                .doesNotContain(".seedkit");
    }

    @Test
    void theMatrixFollowsTheManifest(@TempDir Path scratch) throws Exception {
        project.configure(FULL);
        assertThat(write().exits(0).err()).isEmpty();

        assertThat(rows(CI, "seed", "platform")).containsExactly("x86_64-linux", "arm64-macos");
        assertThat(rows(CI, "test", "platform", "shard", "tier"))
                .containsExactly(
                        "x86_64-linux | 1/2 | 1",
                        "x86_64-linux | 2/2 | 1",
                        "arm64-macos | 1/2 | 1",
                        "arm64-macos | 2/2 | 1",
                        "x86_64-windows | 1/2 | 2",
                        "x86_64-windows | 2/2 | 2");
        assertThat(rows(RELEASE, "build", "runner", "shell", "packages"))
                .containsExactly(
                        "ubuntu-24.04 | bash | clang llvm libclang-rt-dev minisign",
                        "macos-15 | bash | llvm zstd",
                        "macos-15-intel | bash | zstd",
                        "windows-2025 | msys2 {0} | make");
        assertThat(project.read(CI))
                .contains("owner/seedkit/workflows/setup@v1", "actions/cache@", "--sanitize", "timeout-minutes: 25")
                .contains("core.autocrlf false")
                .doesNotContain("secrets.");
        assertThat(project.read(RELEASE))
                .containsOnlyOnce("secrets.SIGNING_KEY")
                .doesNotContain("actions/cache");
        assertThat(job(RELEASE, "publish").texts("permissions"))
                .isEqualTo(Map.of("contents", "write", "id-token", "write", "attestations", "write"));
        lint(project.root(), scratch);
    }

    @Test
    void dropsWhatIsNotNeeded(@TempDir Path scratch) throws Exception {
        project.configure("[platforms.arm64-macos]\nrelease-only = true\n[ci]\nattest = false");
        write().exits(0);
        assertThat(Yaml.read(project.path(CI)).texts("jobs")).containsOnlyKeys("seed");
        assertThat(project.read(CI)).doesNotContain("macos");
        assertThat(job(RELEASE, "publish").texts("permissions")).containsOnlyKeys("contents");
        lint(project.root(), scratch);
    }

    @Test
    void windowsChecksOutLineFeedsEvenWhereAttributesSayText(@TempDir Path home) throws Exception {
        project.configure("[platforms.x86_64-windows]");
        write().exits(0);
        // What Git for Windows does by default.
        Path system = Files.writeString(home.resolve("system"), "[core]\nautocrlf = true\neol = crlf\n");
        project.write(".gitattributes", "*.txt text=auto\n")
                .write("a.txt", "a\n")
                .write("b", "b\n");
        project.sh("git init -q; git add -A; rm a.txt b");
        project.sh("export GIT_CONFIG_SYSTEM=" + system + " GIT_CONFIG_GLOBAL=" + home.resolve("global") + "\n"
                + job(CI, "test").list("steps").getFirst().text("run") + "\ngit checkout -q a.txt b");
        assertThat(project.read("a.txt") + project.read("b")).isEqualTo("a\nb\n");
    }

    @Test
    void checksOutSubmodulesAndLfsFilesWhereTheRepositoryHasThem(@TempDir Path scratch) throws Exception {
        project.write(".gitattributes", "# *.ll filter=lfs\n");
        write().exits(0);
        assertThat(project.read(CI)).doesNotContain("submodules", "lfs");

        project.write(".gitmodules", "").write(".gitattributes", "*.ll filter=lfs diff=lfs -text\r\n");
        write().exits(0);
        for (Yaml job : List.of(job(CI, "seed"), job(CI, "test"), job(RELEASE, "build"), job(RELEASE, "publish"))) {
            assertThat(job.list("steps").getFirst().texts("with"))
                    .containsEntry("submodules", "recursive")
                    .containsEntry("lfs", "true");
        }
        lint(project.root(), scratch);

        project.configure("[ci]\nsubmodules = false\nlfs = false");
        write().exits(0);
        assertThat(project.read(CI)).doesNotContain("submodules", "lfs");
    }

    @Test
    void startsOnEveryBranchButThoseExcludedAndOnTheProjectsOwnTags() throws Exception {
        project.configure("[ci]\nbranches = ['!wip/*']");
        write().exits(0);
        assertThat(project.read(CI)).contains("branches:\n      - \"**\"\n      - \"!wip/*\"\n");
        assertThat(project.read(RELEASE)).contains("- \"v[0-9]+.[0-9]+*\"", "- \"copier-v[0-9]+.[0-9]+*\"");
    }

    @Test
    void aPlusInTheProjectsNameIsNoOperatorInATagFilter(@TempDir Path scratch) throws Exception {
        project.edit("bootstrap.toml", "\"copier\"", "\"c++\"");
        write().exits(0);
        lint(project.root(), scratch);
        assertThat(Yaml.read(project.path(RELEASE)).list("on", "push", "tags"))
                .extracting(filter -> filter.text())
                .contains("c\\+\\+-v[0-9]+.[0-9]+*");
    }

    @Test
    void anotherSystemNeedsItsOwnRunner() throws Exception {
        project.configure("[platforms.riscv64-linux]");
        write().exits(2).says("has no runner", "publish.platforms");
        project.configure("runner = 'riscv-board'");
        write().exits(0);
        assertThat(rows(RELEASE, "build", "runner")).containsExactly("riscv-board");
    }

    @Test
    void aProjectInAFolderOfAnyNameGetsWorkflowsAtTheTop(@TempDir Path top, @TempDir Path scratch) throws Exception {
        Shell.run(top, "git init -q");
        TestProject.copier(top.resolve("it's \"a\" $(id) ${{ github.token }}\n#{x}: y"))
                .run(PackageRelease.PROGRAM, "workflows")
                .exits(0);
        assertThat(Yaml.read(top.resolve(CI)).text("jobs", "seed", "defaults", "run", "working-directory"))
                .isEqualTo("it's \"a\" $(id) ${{ '${{' }} github.token }}\n#{x}: y");
        lint(top, scratch);
    }
}
