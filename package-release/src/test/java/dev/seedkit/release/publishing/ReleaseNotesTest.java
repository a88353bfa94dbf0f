package dev.seedkit.release.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.process.Shell;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.release.cli.PackageRelease;
import java.nio.file.Path;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReleaseNotesTest {
    private static final String COMMIT = "git commit -q --allow-empty -m ";

    private Builds builds;
    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path root) throws Exception {
        builds = new Builds(root);
        project = builds.project;
    }

    private String notes() throws Exception {
        builds.add("x86_64-linux");
        builds.collect().exits(0);
        String text = project.read("dist/RELEASE_NOTES.md");
        return text.substring(0, text.indexOf("\n\n## Platforms"));
    }

    private void commit(String script) throws Exception {
        builds.commit = project.sh("git init -q\n" + script.replace("commit ", COMMIT) + "\ngit rev-parse HEAD")
                .strip();
    }

    @ParameterizedTest
    @ValueSource(strings = {"## 1.2.3", "## [1.2.3] - 2026-01-05", "## v1.2.3 (after 1.2.2)", "Version 1.2.3\n---"})
    void takesTheVersionsOwnSection(String heading) throws Exception {
        String section = "### Fixed\n\n- `a` *b*\n\n```\n## 1.2.2\n```";
        String changelog = "# Changes\n## 11.2.3\nno\n## 1.2.30\nno\n## 1.2.3-rc1\nno\n\n" + heading + "\n\n" + section
                + "\n\n## 1.2.2\nno\n";
        project.write("Changelog.md", "\uFEFF" + changelog.replace("\n", "\r\n"));
        assertThat(notes()).isEqualTo(section);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.2", "1.2.3.4"})
    void findsTheSectionOfAnyVersionThatATagCanName(String version) throws Exception {
        builds.version = version;
        project.write("CHANGELOG.md", "## 1.2.3\nno\n## " + version + "\nyes\n");
        assertThat(notes()).isEqualTo("yes");
    }

    @Test
    void aCrAloneEndsALine() throws Exception {
        project.write("CHANGELOG.md", "## 1.2.3\r\r- one\r- two\r\r## 1.2.2\r- old\r");
        assertThat(notes()).isEqualTo("- one\n- two");
    }

    @Test
    void leavesOutTheLinksAtTheEndOfANamedChangelog() throws Exception {
        project.configure("[publish]\nchangelog = 'docs/NEWS'");
        builds.add("x86_64-linux");
        builds.collect().exits(2).says("docs/NEWS");
        project.write("docs/NEWS", "# [1.2.3]\n\n- first\n\n[1.2.3]: https://example.org\n");
        assertThat(notes()).isEqualTo("- first");
    }

    @Test
    void listsTheCommitsSinceTheLastReleaseWhenTheSectionIsEmpty() throws Exception {
        project.write("CHANGELOG.md", "## 1.2.3\n\n## 1.2.2\n- old\n");
        commit("commit old; git tag v1.2.2; commit one; git tag nightly; commit two; git tag v1.2.3");
        project.sh(COMMIT + "later");
        assertThat(notes()).isEqualTo("## Changes since v1.2.2\n\n- two\n- one");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<b>x</b> *y* _z_ [a](b) `c` &amp; \\* $(d)", "# 1", "1. one", "- > two"})
    void subjectsStayText(String subject) throws Exception {
        commit("commit " + Shell.quote(subject));
        String item = notes().substring("## Changes\n\n- ".length());
        assertThat(TextContentRenderer.builder()
                        .build()
                        .render(Parser.builder().build().parse(item)))
                .isEqualTo(subject);
        assertThat(item).contains("\\");
    }

    @Test
    void fitsGitHubsLimit() throws Exception {
        project.write("CHANGELOG.md", "## 1.2.3\n" + "- a change of some kind\n".repeat(10_000));
        assertThat(notes()).hasSizeLessThan(121_000).endsWith("kind\n\n(5000 more lines did not fit.)");
    }

    @Test
    void saysWhenThereIsNothingToTell() throws Exception {
        assertThat(notes()).isEqualTo("Built from commit " + builds.commit + ".");
        project.run(PackageRelease.PROGRAM, "collect", "dist").says("the notes list no changes");
    }

    @Test
    void aShallowCloneSaysWhatToFetch() throws Exception {
        commit("commit old; git tag v1.2.2; commit one; commit two");
        project.sh("git clone -q --depth 1 file://$PWD shallow; rm -rf .git; mv shallow/.git .");
        builds.add("x86_64-linux");
        builds.collect().exits(3).says("git fetch");
    }
}
