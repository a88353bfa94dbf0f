package dev.seedkit.core.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobTest {
    @TempDir
    Path folder;

    @BeforeEach
    void tree() throws IOException {
        for (String name : List.of("a.c", "src/b.c", "src/b.h", "src/deep/c.c", "src/.git/d.c")) {
            FileTree.createFolderOf(folder.resolve(name));
            Files.createFile(folder.resolve(name));
        }
        Files.createSymbolicLink(folder.resolve("src/deep/loop"), folder.resolve("src"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *.c          | a.c
            src/**       | src/b.c src/b.h src/deep/c.c
            src/**/*.c   | src/b.c src/deep/c.c
            **/*.c       | a.c src/b.c src/deep/c.c
            ./src/*.{c,h}| src/b.c src/b.h
            src/*/       | src/deep
            src          | src
            none/*       | ''
            """)
    void finds(String pattern, String expected) throws IOException {
        assertThat(String.join(
                        " ",
                        new Glob(pattern)
                                .find(folder).stream()
                                        .map(path -> FileTree.relative(folder, path))
                                        .toList()))
                .isEqualTo(expected);
    }

    @Test
    void anExclusionCoversWhatLiesBelowIt() {
        assertThat(new Glob("src/deep").covers(folder, folder.resolve("src/deep/c.c")))
                .isTrue();
        assertThat(new Glob("*/de*").covers(folder, folder.resolve("src/deep/c.c")))
                .isTrue();
        assertThat(new Glob("src/*.h").covers(folder, folder.resolve("src/b.c")))
                .isFalse();
    }

    @Test
    void anExclusionThatEndsInASlashCoversOnlyFoldersAndTheirContent() {
        Glob pattern = new Glob("src/*/");
        assertThat(Stream.of("src", "src/b.c", "src/deep", "src/deep/c.c"))
                .filteredOn(name -> pattern.covers(folder, folder.resolve(name)))
                .containsExactly("src/deep", "src/deep/c.c");
    }
}
