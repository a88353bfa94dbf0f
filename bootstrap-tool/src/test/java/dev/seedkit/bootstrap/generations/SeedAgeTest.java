package dev.seedkit.bootstrap.generations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.manifest.ManifestReader;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeedAgeTest {
    @Test
    void theLockOverrulesFileTimesWhileItMatchesTheSeed(@TempDir Path folder) throws Exception {
        TestProject project = TestProject.copier(folder);
        project.run(Bootstrap.PROGRAM, "gen-seed").exits(0);
        project.sh("touch -t 200001010000 seed.c");
        assertThat(looksBehind(project)).isFalse();

        project.edit("source.c", "start", "begin").sh("touch -t 199001010000 source.c");
        assertThat(looksBehind(project)).isTrue();

        project.edit("seed.c", "start", "first");
        assertThat(looksBehind(project)).isFalse();

        project.write("seed.c.lock", "{").sh("touch -t 198001010000 seed.c");
        assertThat(looksBehind(project)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"masks", "drop-lines"})
    void aSeedFormThatDiffersOverrulesTheLock(String key, @TempDir Path folder) throws Exception {
        TestProject project =
                TestProject.copier(folder).edit("bootstrap.toml", "[seed]", "[seed]\n" + key + " = ['built on .*']");
        project.run(Bootstrap.PROGRAM, "gen-seed").exits(0);

        assertThat(looksBehind(project)).isTrue();
    }

    private static boolean looksBehind(TestProject project) throws IOException {
        return SeedAge.looksBehind(ManifestReader.read(project.path("bootstrap.toml")), project.path("seed.c"));
    }
}
