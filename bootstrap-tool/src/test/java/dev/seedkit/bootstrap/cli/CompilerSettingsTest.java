package dev.seedkit.bootstrap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.testing.TestProject;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A compiler with a working folder and variables of its own. */
class CompilerSettingsTest {
    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path folder) throws Exception {
        project = TestProject.copier(folder)
                .write("sub/t/a.c", "int main(void) { return 0; }")
                .edit("bootstrap.toml", "source.c", "../source.c")
                .configure("cwd = 'sub'\nenv = { LIBRARY = '{root}/sub' }");
    }

    @Test
    void aDerivedOutputIsFoundAndRemoved() throws Exception {
        project.configure("""
                emit-program = ["{compiler}", "{input}", "{dir}/{stem}.out"]
                program-output = "{dir}/{stem}.out"
                [[fixtures]]
                cases = "sub/t/*.c"
                expected-text = ""
                """);
        project.run(Bootstrap.PROGRAM, "test").exits(0).says("1 passed");
        assertThat(project.path("sub/t/a.out")).doesNotExist();
    }

    @Test
    void aGateGetsNamesThatHoldInItsFolderAndTheCompilersVariables() throws Exception {
        project.edit("source.c", "start", "begin").configure("""
                [lists.cases]
                files = ["sub/t/*.c"]
                [gates]
                gen-seed = [
                  ["sh", "-c", '"$0" "$LIBRARY/t/a.c"', "{compiler}"],
                  ["sh", "-c", 'cat "$0" && test -z "$LIBRARY"', "{list:cases}"],
                ]
                """);
        project.run(Bootstrap.PROGRAM, "gen-seed").exits(0).says("wrote seed.c");
    }
}
