package dev.seedkit.bootstrap.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedShimsTest {
    private static final String A = "#include <stdio.h>\nint first_function(void) {\n    return 12345678;\n}\n";
    private static final String B = "#include <stdlib.h>\nlong second_function(int n) {\n    return labs(n);\n}\n";

    @TempDir
    Path folder;

    private TestProject holding(String code) throws IOException {
        return Probe.project(folder, "seed.c")
                .write("shims/a.c", A)
                .write("shims/b.c", B)
                .write("seed.c", "#include <stdio.h>\nvoid use(const void *);\n" + code);
    }

    private static String lines(String text) {
        return text.lines().map(line -> Layout.quote(line) + ",").collect(Collectors.joining());
    }

    @Test
    void tellsDriftFromAStaleSeed() throws IOException {
        TestProject sprig = TestProject.sprig(folder).edit("seed/shims/files.c", "\n", "\r\n");
        assertThat(Probe.check(sprig)).isEqualTo(new EmbeddedShims.Result(5, List.of()));

        sprig.edit("seed/shims/console.c", "byte for byte", "byte by byte");
        List<Failure> drifted = Probe.check(sprig).failures();
        assertThat(drifted).extracting(Failure::kind).containsExactly("shim-stale", "shims-drift");
        assertThat(drifted.getFirst().next()).isEqualTo("bootstrap gen-shims && bootstrap gen-seed");
        assertThat(drifted.getFirst().details())
                .containsExactly(
                        "shim seed/shims/console.c differs from the seed's copy at line 1",
                        "  on disk: // Standard output and standard error, byte by byte.",
                        "  in seed: // Standard output and standard error, byte for byte.");

        sprig.run(Bootstrap.PROGRAM, "gen-shims").exits(0);
        assertThat(Probe.check(sprig).failures()).extracting(Failure::next).containsExactly("bootstrap gen-seed");
    }

    @Test
    void showsDriftThatIsOnlyIndentationOrAMissingEnd() throws IOException {
        TestProject project = holding("int main() {}")
                .configure("[embed]\noutput = \"out.c\"\ntemplate = \"template\"")
                .write("template", "one\ntwo\n");
        project.write("out.c", "one\n")
                .run(Bootstrap.PROGRAM, "gen-shims", "--check")
                .exits(1)
                .says("the file ends");
        project.write("out.c", " one\n")
                .run(Bootstrap.PROGRAM, "gen-shims", "--check")
                .exits(1)
                .says("\" one\"");
    }

    @Test
    void followsNamesThroughBitcode() throws Exception {
        TestProject sprig = TestProject.sprig(folder).edit("bootstrap.toml", "sprig.ll", "sprig.bc");
        sprig.sh("clang-19 -w -c -emit-llvm seed/sprig.ll -o seed/sprig.bc");
        assertThat(Probe.failures(sprig)).isEmpty();
        sprig.sh("cp seed/shims/memory.c seed/shims/memory+plan9.h");
        assertThat(Probe.failures(sprig)).contains("shim-missing seed/shims/memory+plan9.h:1");
        sprig.sh("cd seed/shims; rm *+*; mv files.c x; mv memory.c files.c; mv x memory.c");
        assertThat(Probe.failures(sprig))
                .contains("shim-stale seed/shims/files.c:1", "shim-stale seed/shims/memory.c:1");
    }

    @Test
    void readsAListOfSignedBytes() throws IOException {
        String text = "// Grüße\n" + A;
        String bytes = Arrays.toString(text.getBytes(UTF_8)).replace('[', '{').replace(']', '}');
        TestProject project =
                holding("const char a[] = " + bytes + ";\nint main() { use(a); use(" + Layout.quote(B) + "); }");
        assertThat(Probe.failures(project.write("shims/a.c", text))).isEmpty();
        assertThat(Probe.failures(project.edit("shims/a.c", "ü", "ö"))).containsExactly("shim-stale shims/a.c:1");
    }

    @Test
    void anUnusedCurrentCopyDoesNotHideAStaleOne() throws IOException {
        TestProject project = holding("const char *spare = " + Layout.quote(A) + ";\nconst char *used[] = {"
                + Layout.quote(A.replace("123", "321")) + "," + Layout.quote(B) + "};\nint main() { use(used); }");
        assertThat(Probe.failures(project)).containsExactly("shim-stale shims/a.c:3");
        project.edit("seed.c", "use(used);", "use(used); use(spare);");
        assertThat(Probe.failures(project)).containsExactly("shim-ambiguous shims/a.c:1");
    }

    @Test
    void doesNotGuessWhereOneShimEndsOrInWhatOrderPartsGo() throws IOException {
        TestProject project = holding("const char *all[] = {" + lines(A + B) + "};\nint main() { use(all); }");
        assertThat(Probe.failures(project)).containsExactly("shim-ambiguous shims/a.c:1", "shim-ambiguous shims/b.c:1");
        int half = A.indexOf("    return");
        project = holding("const char *x[] = {" + lines(A.substring(0, half)) + "}, *y[] = {" + lines(A.substring(half))
                + "}, *z[] = {" + lines(B) + "};\nint main() { use(x); use(y); use(z); }");
        assertThat(Probe.failures(project)).containsExactly("shim-ambiguous shims/a.c:1");
        assertThat(Probe.check(project).failures().getFirst().exit()).isEqualTo(ExitCode.NOT_RUN);
    }

    @Test
    void anEmptiedShimIsStaleThoughNoOtherSharesItsOldLines() throws Exception {
        TestProject project = holding("void save(const char *, const char **);\nconst char *a[] = {" + lines(A)
                        + "0}, *b[] = {\"long unlike;\", \"short any;\", 0}, *e[] = {0}, *o[] = {\"int one;\", 0};\n"
                        + "int main() { save(\"a.c\", a); save(\"b.c\", b); save(\"e.c\", e); save(\"o.c\", o); }")
                .write("shims/b.c", "")
                .write("shims/e.c", "")
                .write("shims/o.c", "int one;");
        assertThat(Probe.failures(project)).containsExactly("shim-stale shims/b.c:1");
        project.edit("bootstrap.toml", "seed.c", "seed.ll").sh("clang-19 -S -emit-llvm seed.c");
        assertThat(Probe.failures(project)).containsExactly("shim-stale shims/b.c:1");
    }

    @Test
    void aMessageAfterAnEmptyShimsNameIsNotItsOldText() throws IOException {
        TestProject project = holding("void save(const char *, const char **);\nconst char *a[] = {" + lines(A)
                        + "0}, *b[] = {0};\nint main() { save(\"a.c\", a); save(\"b.c\", b); puts(\"all written\"); }")
                .write("shims/b.c", "");
        assertThat(Probe.failures(project)).isEmpty();
        assertThat(Probe.failures(project.edit("seed.c", "= {0}", "= {\"int one;\", 0}")))
                .containsExactly("shim-stale shims/b.c:1");
    }

    @Test
    void anEmptyTextElsewhereDoesNotProveAnEmptyShim() throws IOException {
        TestProject project = holding("const char *text(int n) { if (n == 1) return " + Layout.quote(A)
                        + "; if (n == 2) return " + Layout.quote(B) + "; return \"\"; }\n"
                        + "int main(int n) { use(text(n)); }")
                .write("shims/b.c", "");
        assertThat(Probe.failures(project)).containsExactly("shim-ambiguous shims/b.c:1");
    }

    @Test
    void takesBlocksInTheOrderOfTheirJumps() throws IOException {
        List<String> lines = A.lines().toList();
        StringBuilder constants = new StringBuilder("declare void @line(ptr)\n");
        StringBuilder blocks = new StringBuilder("b4:\n  ret i32 0\n");
        for (int at : List.of(2, 0, 3, 1)) {
            constants.append("@s%d = private constant [%d x i8] c\"%s\"\n"
                    .formatted(at, lines.get(at).length(), lines.get(at)));
            blocks.append("b%d:\n  call void @line(ptr @s%d)\n  br label %%b%d\n".formatted(at, at, at + 1));
        }
        TestProject project = Probe.project(folder, "seed.ll")
                .write("shims/a.c", A)
                .write("seed.ll", constants + "define i32 @main() {\n  br label %b0\n" + blocks + "}\n");
        assertThat(Probe.failures(project)).isEmpty();
    }

    @Test
    void doesNotCallAShimStaleWhereItCannotTellTheOrderOrTheFirstLine() throws IOException {
        List<String> lines = A.lines().map(Layout::quote).toList();
        StringBuilder backwards = new StringBuilder();
        String added = "\"\"";
        for (String line : lines) {
            backwards.insert(0, "prepend(&rest, box(" + line + "));");
            added = "add(" + added + ", " + line + ")";
        }
        for (String code : List.of(backwards.toString(), added + ";")) {
            TestProject project = Probe.project(folder, "seed.c")
                    .write("shims/a.c", A)
                    .write("seed.c", "int main() { void *rest = 0; " + code + " }");
            assertThat(Probe.failures(project)).containsExactly("shim-ambiguous shims/a.c:1");
        }
    }

    @Test
    void readsTwoBoxedLinesThatAreConsedFromTheLastToTheFirst() throws Exception {
        TestProject project = Probe.project(folder, "seed.c").write("seed.c", """
            void *box(const char *), *cons(void *, void *); void use(void *);
            int main() { void *rest = 0; rest = cons(box("y;"), rest); rest = cons(box("x;"), rest); use(rest); }
            """);
        project.sh("clang-19 -w -S -emit-llvm seed.c");
        for (String seed : List.of("seed.c", "seed.ll")) {
            project.edit("bootstrap.toml", "seed.c", seed);
            assertThat(Probe.failures(project.write("shims/a.c", "x;\ny;\n"))).isEmpty();
            assertThat(Probe.failures(project.write("shims/a.c", "y;\nx;\n")))
                    .containsExactly("shim-ambiguous shims/a.c:1");
        }
    }

    @Test
    void twoLinesInTheOtherOrderAreStaleOnlyIfAnotherShimShowsTheDirection() throws IOException {
        TestProject project = holding("const char *a[] = {" + lines(A) + "0}, *b[] = {\"y;\", \"x;\", 0};\n"
                        + "int main() { use(a); use(b); }")
                .write("shims/b.c", "x;\ny;\n");
        assertThat(Probe.failures(project)).containsExactly("shim-stale shims/b.c:1");
        FileTree.delete(project.path("shims/a.c"));
        assertThat(Probe.failures(project)).containsExactly("shim-ambiguous shims/b.c:1");
    }

    @Test
    void readsOutputCallsThatTheOptimiserRewrote() throws Exception {
        StringBuilder body = new StringBuilder("FILE *f;");
        Map.of("a.c", A, "b.c", B).forEach((name, text) -> {
            body.append("f = fopen(\"" + name + "\", \"w\");");
            text.lines().forEach(line -> body.append("fputs(" + Layout.quote(line) + ", f); fputc('\\n', f);"));
            body.append("fclose(f);");
        });
        TestProject project = holding("int main() {" + body + "}");
        assertThat(Probe.failures(project)).isEmpty();
        project.edit("bootstrap.toml", "seed.c", "seed.ll").sh("clang-19 -O2 -S -emit-llvm seed.c");
        assertThat(Probe.failures(project)).isEmpty();
        assertThat(Probe.failures(project.edit("shims/b.c", "}\n", ""))).containsExactly("shim-stale shims/b.c:4");
    }

    @Test
    void doesNotCallAShimMissingWhoseCopyWasMergedWithAnEqualOne() throws Exception {
        String table = "[] = {" + lines(A) + "0};\n";
        TestProject project = holding("static const char *const a" + table + "static const char *const b" + table
                        + "static void put(const char *const *line) { while (*line) puts(*line++); }\n"
                        + "int main(int n) { if (n == 2) put(a); if (n == 3) put(b); }")
                .write("shims/b.c", A);
        assertThat(Probe.failures(project)).isEmpty();
        project.edit("bootstrap.toml", "seed.c", "seed.ll").sh("clang-14 -w -O1 -S -emit-llvm seed.c");
        assertThat(Probe.failures(project)).containsExactly("shim-ambiguous shims/b.c:1");
        assertThat(Probe.check(project.edit("shims/b.c", "123", "4")).failures())
                .extracting(Failure::exit)
                .containsExactly(ExitCode.FAILED);
    }

    @Test
    void asksTheCompilerForShimsThatItEncodes() throws IOException {
        StringBuilder shifted = new StringBuilder();
        A.chars().forEach(c -> shifted.append(c + 1).append(','));
        TestProject project = holding("int code[] = {" + shifted + "0};\nint main(int n, char **v) {"
                + "FILE *f = fopen(v[1], \"wb\"); for (int *c = code; *c; c++) fputc(*c - 1, f); return fclose(f); }");
        assertThat(Probe.check(project).failures().getFirst().details())
                .anyMatch(line -> line.contains("[embed] extract"));
        project.configure("[embed]\nextract = [\"{compiler}\", \"{out}/a.c\"]");
        assertThat(Probe.failures(project)).containsExactly("shim-missing shims/b.c:1");
        assertThat(Probe.failures(project.edit("shims/a.c", "123", "4"))).contains("shim-stale shims/a.c:3");
    }

    @Test
    void leavesOutAFolderThatIsNotEmbeddedButNeedsItToExist() throws IOException {
        TestProject project = holding("int main() {}").configure("embedded = false");
        assertThat(Probe.check(project)).isEqualTo(new EmbeddedShims.Result(0, List.of()));
        FileTree.delete(project.path("shims"));
        assertThat(Probe.failures(project)).containsExactly("no-shims");
    }
}
