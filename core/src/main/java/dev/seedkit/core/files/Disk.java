package dev.seedkit.core.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The signs of a full disk. */
public final class Disk {
    /** The system's words for it. */
    public static final String FULL = "No space left on device";

    private static final List<String> MESSAGES = List.of(FULL, "Disk quota exceeded", "not enough space on the disk");
    private static final int LEAST_BYTES = 64 << 10;
    private static final int LEAST_FILES = 200;
    private static final long AMPLE_BYTES = 4L << 30;

    private Disk() {}

    public static boolean isNamedAsFull(String message) {
        return MESSAGES.stream().anyMatch(message::contains);
    }

    /** Whether one program's files could fill the disk. */
    public static boolean isTight(Path folder) {
        return folder.toFile().getUsableSpace() < AMPLE_BYTES;
    }

    /** A disk can run out of files before it runs out of bytes. Java cannot count them, so some are made. */
    public static boolean isShortOfFiles(Scratch scratch) {
        try {
            return scratch.tidyAfter(() -> {
                for (int made = 0; made < LEAST_FILES; made++) {
                    Files.createFile(scratch.file("probe"));
                }
                return false;
            });
        } catch (IOException e) {
            return isNamedAsFull(String.valueOf(e.getMessage()));
        }
    }

    /** Some file systems count no free space, and root may use their reserve, so a low count is put to the test. */
    public static boolean isFull(Path folder) {
        if (folder.toFile().getUsableSpace() >= LEAST_BYTES || !Files.isDirectory(folder)) {
            return false;
        }
        try (TemporarySibling probe = TemporarySibling.of(folder.resolve("probe"))) {
            Files.write(probe.path(), new byte[LEAST_BYTES]);
            return false;
        } catch (IOException e) {
            return isNamedAsFull(String.valueOf(e.getMessage()));
        }
    }
}
