package dev.seedkit.core.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileTreeTest {
    @Test
    void aLinkToAFolderServesAsAFilesFolder(@TempDir Path folder) throws IOException {
        Path real = Files.createDirectory(folder.resolve("real"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);

        assertThat(FileTree.createFolderOf(link.resolve("file"))).isEqualTo(link);
        FileTree.createFolderOf(link.resolve("below/file"));
        assertThat(real.resolve("below")).isDirectory();
    }
}
