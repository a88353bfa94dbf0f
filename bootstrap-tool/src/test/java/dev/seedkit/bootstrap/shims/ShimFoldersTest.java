package dev.seedkit.bootstrap.shims;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds a compiler that, given no argument, prints what its shims' {@code greeting} returns. */
class ShimFoldersTest {
    private static final String FOLDER = "[[shims]]\nembedded = false\ndir = ";

    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        String compiler = TestProject.COPIER.replace(
                "    FILE *in",
                "    const char *greeting(void);\n    if (argc < 2) return !puts(greeting());\n    FILE *in");
        project = TestProject.copier(folder).compiler(compiler);
    }

    @Test
    void aFoldersDefinesAndIncludesReachNoOther() throws Exception {
        project.write("one/a.c", "#include <word.h>\nconst char *greeting(void) { return WORD NUMBER; }")
                .write("headers/word.h", "#define WORD \"first \"")
                .write("two/a.c", """
                        #if __has_include(<word.h>) || defined ONLY_ONE || NUMBER != 2
                        #error leaked
                        #endif
                        """)
                .configure(FOLDER + "'one'\ndefines = ['NUMBER=\"1\"', 'ONLY_ONE']\ninclude = ['headers']")
                .configure(FOLDER + "'two'\ndefines = ['NUMBER=2']");
        assertThat(greeting()).isEqualTo("first 1");
    }

    @Test
    void guardsChooseDefinesAndIncludes() throws Exception {
        project.write("shims/a.c", "#include <word.h>\nconst char *greeting(void) { return WORD KIND; }")
                .write("win/word.h", "#define WORD \"windows \"")
                .write("unix/word.h", "#define WORD \"unix \"")
                .configure(FOLDER + "'shims'")
                .configure("""
                        include = [{ dir = "win", when = "not posixy" }, { dir = "unix", when = "posixy" }]
                        defines = [
                          { define = 'KIND="futex"', when = "fast" },
                          { define = 'KIND="spin"', when = "not fast" },
                        ]
                        [tags]
                        futex = "linux or openbsd:6.2"
                        fast = "futex and not windows"
                        """);
        assertThat(greeting()).isEqualTo("unix futex");
    }

    @Test
    void aMacroDefinedTwiceShowsBothLinesEvenWithEqualValues() throws IOException {
        project.write("shims/a.c", "").configure(FOLDER + "'shims'").configure("""
                defines = [
                  "SIZE=1",
                  # a comment

                  { define = "SIZE=1", when = "windows" },
                ]
                [platforms.x86_64-windows]
                """);
        build().exits(2).says("SIZE is defined twice for x86_64-windows", "toml:11: shims.defines: SIZE=1", "toml:14:");
    }

    @Test
    void aMistypedTagIsRefused() throws IOException {
        project.configure(FOLDER + "'shims'\ndefines = [{ define = 'A', when = 'linxu' }]");
        build().exits(2).says("unknown tag \"linxu\"", "did you mean linux?");
    }

    @Test
    void linkFlagsApplyOnceToTheWholeProgram() throws Exception {
        project.write("one/a.c", "const char *greeting(void) { return \"hello\"; }")
                .write("two/b.c", "int b;")
                .write("extra.c", "int defined_once = 1;")
                .configure(FOLDER + "'one'\n" + FOLDER + "'two'\n[link]\nflags = ['extra.c']");
        assertThat(greeting()).isEqualTo("hello");
    }

    @Test
    void aHeadersPlainNameLeadsToItsVariantAndEditsAreSeen() throws Exception {
        project.write("shims/a.c", "\uFEFF#include \"all.h\"\r\nconst char *greeting(void) { return WORD END; }\r\n")
                .write("shims/all.h", "#include \"word.h\"\n#include \"inner/end.h\"")
                .write("shims/inner/end.h", "#define END \"!\"")
                .write("shims/word.h", "#define WORD \"fallback\"")
                .write("shims/word+linux.h", "#define WORD \"linux\"")
                .write("shims/word+windows.h", "#error wrong system")
                .configure(FOLDER + "'shims'");
        assertThat(greeting()).isEqualTo("linux!");
        project.edit("shims/word+linux.h", "linux", "edited");
        assertThat(greeting()).isEqualTo("edited!");
        project.edit("shims/inner/end.h", "!", "?");
        assertThat(greeting()).isEqualTo("edited?");
        project.write("shims/word+linux.h", "\n#error broken");
        build().exits(1).says("shims/word+linux.h:2:");
    }

    @Test
    void aShimBesideATaggedHeaderKeepsItsBytes() throws Exception {
        project.write("shims/word+linux.h", "").configure(FOLDER + "'shims'");
        Files.writeString(
                project.path("shims/a.c"),
                "const char *greeting(void) { return sizeof \"\u00e9\" == 2 ? \"kept\" : \"changed\"; }",
                StandardCharsets.ISO_8859_1);
        assertThat(greeting()).isEqualTo("kept");
    }

    @Test
    void theOlderFormIsOffUnlessAskedFor() throws Exception {
        project.write("shims/os-linux.c", "const char *greeting(void) { return \"linux\"; }")
                .write("shims/os-osx.c", "#error wrong system")
                .configure(FOLDER + "'shims'");
        build().exits(1).says("shims/os-osx.c does not compile");
        project.configure("os-suffix = true");
        assertThat(greeting()).isEqualTo("linux");
    }

    @Test
    void zigAloneBuildsThem() throws Exception {
        project.write("shims/a.c", "const char *greeting(void) { return \"zig\"; }")
                .configure(FOLDER + "'shims'")
                .variable("PATH", project.path("tools").toString())
                .sh("mkdir tools; ln -s \"$(command -v zig)\" tools/zig");
        assertThat(greeting()).isEqualTo("zig");
    }

    @Test
    void aTieIsAnError() throws IOException {
        project.write("shims/os+linux.c", "").write("shims/os+posixy.c", "").configure(FOLDER + "'shims'");
        build().exits(1).says("equally well", "os+linux.c", "os+posixy.c");
    }

    @Test
    void aCommandGetsThePlatformsFilesOfAList() throws Exception {
        project.write("shims/a.c", "const char *greeting(void) { return \"\"; }")
                .sh("mkdir lib old; cd lib; touch z.x io+linux.x io+plan9.x a.x a_test.x net+plan9.x ../old/os-osx.x"
                        + " ../old/os-linux.x");
        project.edit(
                        "bootstrap.toml",
                        "emit = [\"{compiler}\", \"source.c\"]",
                        "emit = ['./emit', '{compiler}', '{list:lib}']")
                .script("emit", "$1 source.c; shift; echo \"$*\" > \"$LOG\"")
                .variable("LOG", project.path("arguments").toString())
                .configure(FOLDER + "'shims'")
                .configure("""
                        [lists.lib]
                        files = ["lib/z.x", "lib/io.x", "old/os.x", "lib/*.x"]
                        exclude = ["lib/*_test.x"]
                        os-suffix = true
                        """);
        build().exits(0);
        assertThat(project.read("arguments")).isEqualTo("lib/z.x lib/io+linux.x old/os-linux.x lib/a.x\n");
    }

    private Result build() {
        return project.run(Bootstrap.PROGRAM, "from-seed", "--quick");
    }

    private String greeting() throws IOException, InterruptedException {
        build().exits(0);
        return project.sh("build/copier").strip();
    }
}
