package dev.seedkit.release.cli;

import static dev.seedkit.release.cli.Mini.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.testing.TestProject;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The clean-tree gate where JGit's answer is not git's. */
class CleanTreeTest {
    private static final String FUNCTIONS = """
            export GIT_ALLOW_PROTOCOL=file GIT_OPTIONAL_LOCKS=0
            commit() { git add -A; git commit -q --allow-empty -m change; git tag -f v1.2.3; }
            included() { git config "includeIf.gitdir:$PWD/.path" more; git config -f .git/more "$@"; }
            own() { git config extensions.worktreeConfig true; git config --worktree "$@"; }
            """;

    private TestProject project;

    @BeforeEach
    void tagProject(@TempDir Path folder) throws Exception {
        project = Mini.project(folder.resolve("work"));
        Mini.tag(project);
    }

    private void prepare(String script, String status) throws Exception {
        Mini.git(project, FUNCTIONS + script);
        assertThat(project.sh(FUNCTIONS + "git status --porcelain")).isEqualTo(status);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            includeIf        | included core.excludesFile "$PWD/../ignored"; echo x > ../ignored; touch x
            config.worktree  | own status.showUntrackedFiles no; touch x
            ignoreCase       | git config core.ignoreCase true; echo '*.log' > .gitignore; commit; touch X.LOG
            ignoreSubmodules | git clone -q . ../lib; git submodule -q add ../lib lib; commit; git config diff.ignoreSubmodules dirty; echo b > lib/README.md
            byte order mark  | printf '\\357\\273\\277x\\n' > .gitignore; commit; touch x
            ident            | echo 'a ident' > .gitattributes; echo '$Id$' > a; commit; rm a; git checkout -q a; touch -t 200101010000 a
            encoding         | echo 'a working-tree-encoding=UTF-16LE' > .gitattributes; printf 'a\\0' > a; commit; touch -t 200101010000 a
            """)
    void aTreeThatGitCallsCleanIsReleased(String setting, String script) throws Exception {
        prepare(script, "");
        String repository = "find .git -exec ls -ld --full-time {} + | sort";
        String before = project.sh(repository);
        run(project).exits(0);
        assertThat(project.sh(repository)).isEqualTo(before);

        run(project.write("README.md", "changed")).exits(1).says("1 uncommitted path", "README.md");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            includeIf       | git config status.showUntrackedFiles no; included status.showUntrackedFiles all
            config.worktree | git config status.showUntrackedFiles no; own status.showUntrackedFiles all
            ignoreCase      | git config core.ignoreCase true; printf '*.log\\n!KEPT.log\\n' > .gitignore; commit
            byte order mark | echo '*.log' >> .git/info/exclude; printf '\\357\\273\\277!kept.log\\n' > .gitignore; commit
            """)
    void aTreeThatGitCallsDirtyIsRefused(String setting, String script) throws Exception {
        prepare(script + "; touch kept.log", "?? kept.log\n");
        run(project).exits(1).says("dirty", "kept.log");
    }

    @ParameterizedTest
    @ValueSource(strings = {".", "tmp"})
    void theScratchFolderIsNoChange(String temporary) throws Exception {
        project.sh("mkdir tmp");
        run(project.variable("TMPDIR", project.path(temporary).toString())).exits(0);
        run(project.write("tmp/notes.txt", "mine")).exits(1).says("1 uncommitted path", "tmp/");
    }

    @Test
    void aDirtyTreeStaysDirtyWithoutGitOrInAnotherRepositorysHook() throws Exception {
        project.sh("git clone -q . ../other; echo more >> README.md");
        project.variable("GIT_DIR", project.path("../other/.git").toString())
                .variable("GIT_WORK_TREE", project.path("../other").toString())
                .variable("GIT_INDEX_FILE", project.path("../other/.git/absent").toString());
        run(project).exits(1).says("1 uncommitted path", "README.md");
        run(project.variable("PATH", project.path("absent").toString()))
                .exits(1)
                .says("dirty", "README.md");
    }
}
