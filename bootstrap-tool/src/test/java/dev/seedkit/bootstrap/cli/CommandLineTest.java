package dev.seedkit.bootstrap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.files.Disk;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What all commands share: the files that options name, and whose fault a failure is. */
class CommandLineTest {
    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path folder) throws Exception {
        project = TestProject.copier(folder.resolve("project"));
    }

    private Result run(String line) {
        return project.run(Bootstrap.PROGRAM, line.split(" "));
    }

    @Test
    void aCompilersBareNameIsAFileHereOrElseAProgramOnThePath() throws Exception {
        project.script("../tools/installed", "cat \"$1\"")
                .variable("PATH", project.path("../tools").normalize() + ":" + System.getenv("PATH"))
                .configure("[[fixtures]]\ncases = 'source.c'\nrun = ['{compiler}', '{input}']\nexpected-text = ''")
                .sh("git init -q; git add .; git commit -qm first");
        run("test --compiler installed").exits(1).says("tools/installed source.c");
        run("audit --with installed").exits(0).says("1 verified");
        run("gen-seed --compiler installed").exits(0);

        project.script("installed", "true");
        run("test --compiler installed").exits(0);
        run("test --compiler absent").exits(2).says("PATH");
    }

    @ParameterizedTest
    @ValueSource(strings = {"from-seed --trace", "from-seed -o", "test --junit", "gen-script -o"})
    void anOutputThatCannotBeAFileIsRefusedBeforeAnyWork(String option) throws Exception {
        project.sh("mkdir folder; ln -s seed.c link");
        run(option + " link/below").exits(2).says("is not a folder");
        run(option + " folder").exits(2).says("is not a file");
        project.sh("mkfifo pipe");
        run(option + " pipe").exits(2).says("is not a file");
        assertThat(project.path(".seedkit")).doesNotExist();
    }

    @Test
    void aFolderNamedThroughALinkIsWhereTheLinkLeads() throws Exception {
        project.sh("mkdir sub; ln -s project/sub ../link");
        run("-C ../link gen-script -o ../made.sh").exits(0);
        assertThat(project.path("made.sh")).exists();
    }

    @ParameterizedTest
    @CsvSource({"gcc @%s, -Dputc=absent", "sh %s, gcc -Dputc=absent \"$@\""})
    void aFileThatTheToolchainsCommandNamesIsPartOfEveryKey(String command, String broken) throws Exception {
        String[] arguments = {"from-seed", "--cc", command.formatted(project.path("../named"))};
        // A new name in the project's folder would itself cause a rebuild.
        project.write("build/copier", "").write("../named", broken.replace("-Dputc=absent", "-w"));
        project.run(Bootstrap.PROGRAM, arguments).exits(0);
        project.write("../named", broken)
                .run(Bootstrap.PROGRAM, arguments)
                .exits(1)
                .says("absent");
    }

    @Test
    void theAdviceForAnOldScriptNamesThatScript() {
        run("gen-script --check -o other.sh").exits(1).says("next: bootstrap gen-script -o other.sh");
    }

    @Test
    void aMessageThatOnlyQuotesTheWordsForAFullDiskIsTheProjectsFault() throws Exception {
        project.script("emit", "echo 'errno.src:28: error near \"" + Disk.FULL + "\"' >&2; exit 1")
                .edit("bootstrap.toml", "[\"{compiler}\"", "['./emit', \"{compiler}\"");
        // On a disk that is nearly full, the words are believed.
        run("from-seed").exits(Disk.isTight(project.root()) ? 3 : 1);
    }
}
