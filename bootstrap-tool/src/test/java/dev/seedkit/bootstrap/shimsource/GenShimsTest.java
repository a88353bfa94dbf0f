package dev.seedkit.bootstrap.shimsource;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GenShimsTest {
    @TempDir
    Path folder;

    private TestProject project(String embed) throws IOException {
        return TestProject.copier(folder)
                .write("shims/a.c", "\uFEFF\"{{name}}\" \\n $é <&>\r\n\r\nb")
                .configure("[shims]\ndir = \"shims\"\n[embed]\noutput = \"all.x\"\n" + embed);
    }

    @Test
    void writesSprigsFileByteForByte() throws IOException {
        TestProject sprig = TestProject.sprig(folder);
        String file = "seed/compiler/embedded_shims.c";
        String committed = sprig.read(file);
        sprig.edit(file, "\n", "\r\n")
                .run(Bootstrap.PROGRAM, "gen-shims", "--check")
                .exits(0);
        Files.delete(sprig.path(file));
        sprig.run(Bootstrap.PROGRAM, "gen-shims", "--check").exits(1).says("does not exist");
        sprig.run(Bootstrap.PROGRAM, "gen-shims").exits(0);
        assertThat(sprig.read(file)).isEqualTo(committed);
    }

    @Test
    void escapesTextForTheLanguageAndNothingElse() throws IOException {
        TestProject project = project("template = \"t\"").write("t", "{{#shims}}{{id}} {{count}} {{text}}{{/shims}}");
        project.run(Bootstrap.PROGRAM, "gen-shims").exits(0);
        assertThat(project.read("all.x")).isEqualTo("a_c 3 \\\"{{name}}\\\" \\\\n $é <&>\\n\\nb");
        project.configure("escapes = { '$' = '$$', '{' = '\\{', '{{' = '$' }");
        project.run(Bootstrap.PROGRAM, "gen-shims").exits(0);
        assertThat(project.read("all.x")).isEqualTo("a_c 3 \"$name}}\" \\n $$é <&>\n\nb");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void aTemplatesLineEndsMakeNoDifferenceAndAShimKeepsItsLoneCr(String end) throws IOException {
        TestProject project = project("template = \"t\"")
                .write("shims/a.c", "a\rb")
                .write("t", String.join(end, "top", "{{#shims}}", "{{text}}", "{{/shims}}", ""));
        project.run(Bootstrap.PROGRAM, "gen-shims").exits(0);
        assertThat(project.read("all.x")).isEqualTo("top\na\\rb\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{{nmae}}",
                "{{#shims}}",
                "{{#files}}{{/files}}",
                "{{>other}}",
                "{{}}",
                "{{=}}",
                "{{..}}",
                "{{#}}",
                "{{&}}"
            })
    void aWrongTemplateLosesNothing(String template) throws IOException {
        TestProject project = project("template = \"t\"").write("t", template).write("all.x", "old");
        project.run(Bootstrap.PROGRAM, "gen-shims").exits(2).says("the template t is wrong");
        assertThat(project.read("all.x")).isEqualTo("old");
    }

    @Test
    void anEmptyTemplateLosesNothing() throws IOException {
        TestProject project = project("template = \"t\"").write("t", "\n").write("all.x", "old");
        project.run(Bootstrap.PROGRAM, "gen-shims").exits(2).says("the template t is empty");
        assertThat(project.read("all.x")).isEqualTo("old");
    }

    @ParameterizedTest
    @ValueSource(strings = {"all.x", "{out}"})
    void runsTheProjectsGeneratorAndLeavesTheTreeAloneUnlessAsked(String target) throws IOException {
        TestProject project =
                project("generate = [\"./gen\", \"" + target + "\"]").write("all.x", "old");
        FileTime time = Files.getLastModifiedTime(project.path("all.x"));
        project.script("gen", "echo new > \"$1\"")
                .run(Bootstrap.PROGRAM, "gen-shims", "--check")
                .exits(1);
        project.script("gen", "echo half > \"$1\"; exit 1")
                .run(Bootstrap.PROGRAM, "gen-shims")
                .exits(1);
        project.script("gen", "true")
                .run(Bootstrap.PROGRAM, "gen-shims", "--check")
                .exits(1)
                .says("did not write");
        assertThat(project.read("all.x")).isEqualTo("old");
        assertThat(Files.getLastModifiedTime(project.path("all.x")).toMillis()).isEqualTo(time.toMillis());
        project.script("gen", "echo new > \"$1\"")
                .run(Bootstrap.PROGRAM, "gen-shims")
                .exits(0);
        assertThat(project.read("all.x")).isEqualTo("new\n");
        project.run(Bootstrap.PROGRAM, "gen-shims", "--check").exits(0);
    }
}
