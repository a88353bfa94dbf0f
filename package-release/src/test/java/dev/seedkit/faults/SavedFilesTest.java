package dev.seedkit.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.release.cli.Mini;
import dev.seedkit.release.cli.PackageRelease;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file that an editor saved in its own way never quietly changes what Seedkit writes. */
class SavedFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "UTF-16"})
    void anotherEncodingIsRefusedByName(Charset encoding) throws Exception {
        TestProject project = Mini.project(folder).configure("[publish]\nrepository = 'example/mini'");
        Mini.tag(project);
        project.run(PackageRelease.PROGRAM).exits(0);

        Files.writeString(project.path("CHANGELOG.md"), "## 1.2.3\n\nCafé\n", encoding);
        project.run(PackageRelease.PROGRAM, "collect", "dist").exits(1).says("CHANGELOG.md is not UTF-8");

        project.write("shims/a.c", "int a;\n")
                .configure("[shims]\ndir = 'shims'\n[embed]\noutput = 'out.c'\ntemplate = 'form'");
        Files.writeString(project.path("form"), "// Café\n{{#shims}}{{text}}{{/shims}}", encoding);
        project.run(Bootstrap.PROGRAM, "gen-shims").exits(2).says("form is not UTF-8");
        assertThat(project.path("out.c")).doesNotExist();

        Files.writeString(project.path("bootstrap.toml"), project.read("bootstrap.toml") + "# Café", encoding);
        project.run(Bootstrap.PROGRAM, "from-seed").exits(2).says("bootstrap.toml", "is not UTF-8");
    }

    @Test
    void spacesAfterANameInAChecksumListAreNamed() throws Exception {
        TestProject project = new TestProject(folder).write("a", "a");
        project.sh("sha256sum a | sed 's/$/ /' > SUMS");
        project.run(PackageRelease.PROGRAM, "sums", "--check", "SUMS").exits(1).says("white space");
    }
}
