package dev.seedkit.release.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The release workflow's last step, against a stand-in for gh. */
class PublishStepTest {
    private LocalRunner runner;
    private TestProject machine;

    @BeforeEach
    void collect(@TempDir Path root) throws Exception {
        runner = new LocalRunner(root);
        machine = runner.machine;
        Builds builds = new Builds(machine.path("temp"));
        builds.add("x86_64-linux");
        builds.collect().exits(0);
        machine.write("temp/dist/SHA256SUMS.sig", "first");
    }

    private Result publish(String tag) throws Exception {
        List<Yaml> steps = Yaml.read(TestProject.CHECKOUT.resolve(".github/workflows/release.yml"))
                .list("jobs", "publish", "steps");
        return runner.runStep(steps.getLast(), "refs/tags/" + tag);
    }

    @ParameterizedTest
    @CsvSource({"drop, connection reset", "corrupt, differ from those built"})
    void aFailedUploadStaysADraftAndARerunFinishesIt(String fault, String said) throws Exception {
        machine.write("release/" + fault, "");
        publish("v1.2.3").exits(1).says(said);
        assertThat(machine.read("release/draft")).isEqualTo("true\n");

        Files.delete(machine.path("release/" + fault));
        publish("v1.2.3").exits(0);
        assertThat(machine.read("release/draft")).isEqualTo("false\n");
        assertThat(machine.read("release/calls")).containsOnlyOnce("create");
        machine.sh(
                "diff -r -x RELEASE_NOTES.md temp/dist release/assets; cmp release/notes temp/dist/RELEASE_NOTES.md");
    }

    @Test
    void aPublishedReleaseIsComparedAndNeverChanged() throws Exception {
        publish("v1.2.3").exits(0);
        machine.write("release/calls", "").write("temp/dist/SHA256SUMS.sig", "second");
        publish("v1.2.3").exits(0).says("Already published");
        machine.write("temp/dist/install.sh", "other");
        publish("v1.2.3").exits(1).says("already published with other files");
        assertThat(machine.read("release/calls").lines()).containsOnly("view v1.2.3");
    }

    @Test
    void anOutageIsNotTakenForAMissingRelease() throws Exception {
        machine.write("release/outage", "");
        publish("v1.2.3").exits(1).says("HTTP 502");
        assertThat(machine.read("release/calls")).doesNotContain("create");
    }

    @Test
    void aStrayFileInTheDraftStopsIt() throws Exception {
        machine.write("release/draft", "true\n").write("release/assets/stray.zip", "");
        publish("v1.2.3").exits(1).says("stray.zip");
        assertThat(machine.read("release/draft")).isEqualTo("true\n");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '^',
            value = {
                "v1.2.3, false",
                "1.2.3-rc1, true",
                "v1.2.3+a-b, false",
                "sprig-v1.2.3, false",
                "sprig-1.2.3-rc1, true",
                "v1.2.3-'\"$(>pwned)`>pwned`;${{x}}, true"
            })
    void theTagStaysTextAndSaysWhetherItIsAPrerelease(String tag, String prerelease) throws Exception {
        publish(tag).exits(0);
        assertThat(machine.read("release/prerelease")).isEqualTo(prerelease + "\n");
        assertThat(machine.read("release/calls")).contains("create " + tag + "\n");
        assertThat(machine.sh("find . -name pwned")).isEmpty();
    }
}
