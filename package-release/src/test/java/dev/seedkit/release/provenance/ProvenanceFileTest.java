package dev.seedkit.release.provenance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProvenanceFileTest {
    @TempDir
    Path folder;

    private static String sample() throws IOException {
        return Text.resource(ProvenanceFileTest.class, "version-1.intoto.json");
    }

    private Provenance read(String text) throws IOException {
        return ProvenanceFile.read(Files.writeString(folder.resolve("a.intoto.json"), text));
    }

    @Test
    void versionOneIsReadAndWrittenBackUnchanged() throws IOException {
        Provenance provenance = read(sample());
        assertThat(provenance.archive().sha256()).isEqualTo("a".repeat(64));
        assertThat(provenance.checks().ran()).isEqualTo(Provenance.Ran.NATIVE);
        assertThat(ProvenanceFile.text(provenance)).isEqualTo(sample());
    }

    @Test
    void aByteOrderMarkCrlfAndUnknownFieldsChangeNothing() throws IOException {
        String saved =
                "\uFEFF" + sample().replace("\"tag\"", "\"new\": 1, \"tag\"").replace("\n", "\r\n");
        assertThat(read(saved)).isEqualTo(read(sample()));
    }

    @Test
    void everyTruncationIsRefused() throws IOException {
        String whole = sample().strip();
        for (int length = 0; length < whole.length(); length++) {
            assertThat(refusal(whole.substring(0, length)).kind()).isEqualTo("bad-provenance");
        }
    }

    @Test
    void aLaterVersionAsksForAnUpgrade() throws IOException {
        Failure failure = refusal(sample().replace("provenance:v1", "provenance:v2"));

        assertThat(failure.kind()).isEqualTo("later-provenance");
    }

    @Test
    void aMissingFieldIsNeverTakenForFalse() throws IOException {
        Failure failure = refusal(sample().replace("\"snapshot\": false,", ""));

        assertThat(failure.details()).containsExactly("predicate.snapshot is missing");
    }

    private Failure refusal(String text) {
        return assertThatExceptionOfType(Failure.class)
                .isThrownBy(() -> read(text))
                .actual();
    }
}
