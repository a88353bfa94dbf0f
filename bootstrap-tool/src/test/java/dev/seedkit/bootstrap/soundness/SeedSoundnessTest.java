package dev.seedkit.bootstrap.soundness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.ManifestReader;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeedSoundnessTest {
    private static final String MAIN = "define i32 @main() {\n  ret i32 0\n}\n";

    @TempDir
    Path folder;

    /** The failure's kind and line, or the warnings. */
    private String check(String name, byte[] seed) throws IOException {
        Manifest manifest = ManifestReader.read(TestProject.copier(folder).path("bootstrap.toml"));
        try {
            Path file = Files.write(manifest.root().resolve(name), seed);
            return String.join("\n", SeedSoundness.check(manifest, manifest.platform("x86_64-linux"), file));
        } catch (Failure failure) {
            return failure.kind() + ":"
                    + Objects.requireNonNull(failure.location()).line();
        }
    }

    private String check(String name, String seed) throws IOException {
        return check(name, seed.getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"s.ll", "s.bc", "s.c", "s.s", "s.wat"})
    void namesWhatGitLeavesBehind(String name) throws IOException {
        assertThat(check(name, "\r\n")).isEqualTo("seed-empty:1");
        assertThat(check(name, "version https://git-lfs.github.com/spec/v1\n")).isEqualTo("seed-lfs-pointer:1");
        assertThat(check(name, "\n<<<<<<< HEAD\n=======\n>>>>>>> side\n")).isEqualTo("seed-conflict:2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void namesASeedSavedAsUtf16(Charset charset) throws IOException {
        assertThat(check("s.ll", ("\uFEFF" + MAIN).getBytes(charset))).isEqualTo("seed-utf16:1");
        TestProject project = TestProject.copier(folder);
        Files.write(project.path("seed.c"), "\uFEFFint main(void) {}\r\n".getBytes(charset));
        project.run(Bootstrap.PROGRAM, "from-seed")
                .exits(1)
                .says("the seed seed.c is saved as UTF-16")
                .says("save it as UTF-8");
    }

    @Test
    void takesNoTextInsideStringsOrSkippedCodeForDamage() throws IOException {
        assertThat(check("s.ll", "@s = constant [13 x i8] c\"\n<<<<<<< a\n{\n\"\n" + MAIN))
                .isEmpty();
        assertThat(check("s.c", """
                /*
                =======
                */
                #if 0
                it's {
                #endif
                #if A
                int main(void) {
                #else
                int main(int n) {
                #endif
                return *"\\
                <<<<<<< {"; }
                """)).isEmpty();
        assertThat(check("s.s", "main:\n=======\n ret\n")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"s.c, true", "s.ll, clang-19 -g -S -emit-llvm s.c", "s.bc, clang-19 -c -emit-llvm s.c"})
    void findsACutAnywhere(String name, String command) throws Exception {
        new TestProject(folder)
                .write(
                        "s.c",
                        "static int f(void);\nint main(void) { return f(); }\nstatic int f(void) { return *\"a\"; }")
                .sh(command.replace("-emit", "--target=x86_64-linux-gnu -emit"));
        byte[] whole = Files.readAllBytes(folder.resolve(name));
        assertThat(check(name, whole)).doesNotStartWith("seed-");
        for (int length = 5; length < whole.length - 2; length += 1 + whole.length / 100) {
            assertThat(check(name, Arrays.copyOf(whole, length)))
                    .as("cut at %d", length)
                    .matches("seed-(truncated|malformed):\\d+");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"arm64-apple-macosx14.0.0", "aarch64-linux-gnu", "x86_64-w64-mingw32", "i686-pc-linux-gnu"})
    void refusesAnotherPlatformsSeed(String triple) throws Exception {
        assertThat(check("s.ll", "\ntarget triple = \"" + triple + "\"\n" + MAIN))
                .isEqualTo("seed-foreign-triple:2");
        new TestProject(folder).sh("clang-19 -w -c -emit-llvm s.ll --target=" + triple);
        assertThat(check("s.bc", Files.readAllBytes(folder.resolve("s.bc")))).isEqualTo("seed-foreign-triple:1");
        assertThat(check("s.ll", "target triple = \"x86_64-alpine-linux-musl\"\n" + MAIN))
                .isEmpty();
    }

    @Test
    void warnsOfABuildersPathsOnly() throws IOException {
        assertThat(check("s.c", "char *p[] = {\"/home/u/a.c:3\", \"/usr/lib\", \"x/home/y\"}; int main() {}"))
                .contains("1 absolute path", "/home/u/a.c");
    }

    @Test
    void stopsABootstrapBeforeTheSeedIsCompiled() throws IOException {
        TestProject project = TestProject.copier(folder).edit("seed.c", "return 0;\n}", "");
        project.run(Bootstrap.PROGRAM, "from-seed").exits(1).says("the seed seed.c is truncated");
    }
}
