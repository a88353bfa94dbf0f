package dev.seedkit.release.publishing;

import static dev.seedkit.release.publishing.WorkflowsTest.CI;
import static dev.seedkit.release.publishing.WorkflowsTest.RELEASE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.release.cli.PackageRelease;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Manifests that cannot become workflows, and files that drifted or are not Seedkit's. */
class WorkflowRefusalsTest {
    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path root) throws Exception {
        project = TestProject.copier(root).configure("emit-program = ['{compiler}', '{input}']");
    }

    private Result workflows(String... options) {
        return project.run(PackageRelease.PROGRAM, List.of("workflows"), options);
    }

    @Test
    void refusesMoreJobsThanAMatrixTakes() throws Exception {
        project.configure("[[fixtures]]\ncases = 'cases/*/'\nexpect = 'compile'\n[ci]\nshards = 32");
        for (String arch : List.of("x86_64", "arm64", "riscv64")) {
            for (String system : List.of("linux", "freebsd", "netbsd")) {
                project.configure("[platforms." + arch + "-" + system + "]\nrunner = 'own'");
            }
        }
        workflows().exits(2).says("288 jobs", "at most 256");
    }

    @Test
    void checkFailsOnDriftAndWritesNothing() throws Exception {
        workflows("--check").exits(1).says("ci.yml does not exist");
        assertThat(project.path(".github")).doesNotExist();
        workflows().exits(0);
        project.write(CI, "\uFEFF" + project.read(CI).replace("\n", "\r\n")).variable("GITHUB_REPOSITORY", "a/b");
        workflows("--check").exits(0);

        project.edit(RELEASE, "timeout-minutes: 60", "timeout-minutes: 5");
        workflows("--check").exits(1).says("release.yml differs", "-    timeout-minutes: 5");
        workflows().exits(0).says("ci.yml is up to date", "wrote " + RELEASE);
        project.configure("[platforms.arm64-linux]");
        workflows("--check").exits(1).says("ubuntu-24.04-arm");
    }

    @Test
    void keepsAHandWrittenWorkflowUnlessForced() throws Exception {
        project.write(RELEASE, "name: mine\n");
        workflows().exits(2).says("--force");
        assertThat(project.read(RELEASE)).isEqualTo("name: mine\n");
        assertThat(project.path(CI)).doesNotExist();
        workflows("--force").exits(0);
        workflows("--check").exits(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"macos-13", "macOS-12", "macos-13-xlarge", "macos-14", "ubuntu-20.04", "windows-2019"})
    void refusesARetiredRunner(String label) throws Exception {
        project.configure("[platforms.x86_64-macos]\nrelease-only = true\nrunner = '" + label + "'");
        workflows().exits(2).says("bootstrap.toml:8", label + " is retired", "use macos-15-intel");
        assertThat(project.path(".github")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [platforms.arm64-linux] | runner = %s
            [ci]                    | seedkit-repository = %s
            [ci]                    | seedkit-ref = %s
            [ci]                    | seedkit-path = %s
            [ci]                    | branches = [%s]
            [ci]                    | apt-packages = [%s]
            [ci]                    | secrets = [%s]
            [ci]                    | seedkit-ref = "v1"
            [ci]                    | seedkit-path = ".."
            """)
    void refusesTextThatIsNotWhatItsKeyMeans(String table, String line) throws Exception {
        project.configure(table + "\n" + line.replace("%s", Builds.toml("a' $(id) ${{ github.token }}\nb")));
        workflows().exits(2).says("bootstrap.toml:");
        assertThat(project.path(".github")).doesNotExist();
    }
}
