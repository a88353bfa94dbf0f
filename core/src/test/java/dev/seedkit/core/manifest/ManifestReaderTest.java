package dev.seedkit.core.manifest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManifestReaderTest {
    private static final String SMALLEST = """
            [project]
            name = "x"
            [seed]
            path = "seed.ll"
            [compiler]
            emit = ["{compiler}", "src"]
            """;

    @TempDir
    Path folder;

    private Manifest read(String text) throws IOException {
        return ManifestReader.read(Files.writeString(folder.resolve("bootstrap.toml"), text));
    }

    @Test
    void anInlineTableThatBreaksTheParserIsAWrongManifest() {
        refused(SMALLEST + "env = { A = 'x', # \0 }\n", "1: is not valid TOML", "unclosed");
    }

    private void refused(String text, String where, String next) {
        assertThatThrownBy(() -> read(text)).isInstanceOfSatisfying(Failure.class, failure -> {
            assertThat(failure.exit()).isEqualTo(ExitCode.USAGE);
            assertThat(failure.summary()).contains("bootstrap.toml:" + where);
            assertThat(failure.next()).contains(next);
        });
    }

    @Test
    void threeTablesAreEnough() throws IOException {
        Manifest manifest = read(SMALLEST);
        assertThat(manifest.seed().path()).isEqualTo(folder.toRealPath().resolve("seed.ll"));
        assertThat(manifest.defaultOutput()).isEqualTo(folder.toRealPath().resolve("build/x"));
        assertThat(manifest.compiler().maxGenerations()).isEqualTo(4);
        assertThat(manifest.compiler().limits().time()).hasSeconds(600);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            timout = 5                  | 7: compiler.timout: unknown key | did you mean timeout?
            Timeout = 5                 | 7: compiler.Timeout             | did you mean timeout?
            emit_program = ['a']        | 7: compiler.emit_program        | did you mean emit-program?
            colour = 1                  | 7: compiler.colour              | use one of: emit
            timeout = '5'               | 7: compiler.timeout             | a whole number
            timeout = 0                 | 7: compiler.timeout             | from 1
            build = 'cc {input}'        | 7: compiler.build               | ["program", "argument"]
            build = ['{compilr}']       | 7: compiler.build               | did you mean {compiler}?
            version = ['{input}']       | 7: compiler.version             | {compiler}
            sources = ['src/[a']        | 7: compiler.sources             | correct the file pattern
            crash-patterns = ['(']      | 7: compiler.crash-patterns      | correct the regular expression
            [shim]                      | 7: shim: unknown key            | did you mean shims?
            [shims]                     | 7: shims.dir: is missing        | add dir to [shims]
            timeout =                   | 7                               | TOML
            emit = ['again']            | 7                               | TOML
            """)
    void aWrongLineGivesItsPlaceAndTheNextStep(String line, String where, String next) {
        refused(SMALLEST + line + "\n", where, next);
    }

    @Test
    void aMistypedRequiredKeyIsATypoAndNotAMissingKey() {
        refused(SMALLEST.replace("emit =", "emitt ="), "6: compiler.emitt: unknown key", "did you mean emit?");
        refused(SMALLEST.replace("[seed]", "[sead]"), "3: sead: unknown key", "did you mean seed?");
        refused("", "1: project: is missing", "add a [project] table");
    }

    @Test
    void aNameCannotLeadOutOfAFolder() {
        refused(SMALLEST.replace("\"x\"", "\"../x\""), "2: project.name", "letters");
    }

    @Test
    void readsAFileAsWindowsSavesIt() throws IOException {
        assertThat(read("\uFEFF\r\n" + SMALLEST.replace("\n", "\r\n\r\n")).name())
                .isEqualTo("x");
    }

    @Test
    void everyTruncationIsReadOrRefusedWithAPlace() throws IOException {
        String whole = Files.readString(TestProject.CHECKOUT.resolve("bootstrap.toml"));
        for (int length = 0; length < whole.length(); length++) {
            try {
                assertThat(read(whole.substring(0, length)).name()).isEqualTo("sprig");
            } catch (Failure failure) {
                assertThat(failure.summary()).containsPattern("bootstrap.toml:\\d+");
            }
        }
    }

    @Test
    void valuesStayTextAndShellBracesAreLeftAlone() throws IOException {
        Manifest manifest = read(SMALLEST + "build = ['{compiler}', '-o{out}', '${home} {{out}} {A} {}']");
        Map<String, List<String>> values = Map.of("compiler", List.of("a b", "c"), "out", List.of("{compiler} $1"));
        assertThat(manifest.compiler().build().arguments().stream()
                        .flatMap(argument -> argument.expand(values::get).stream()))
                .containsExactly("a b", "c", "-o{compiler} $1", "${home} {out} {A} {}");
    }
}
