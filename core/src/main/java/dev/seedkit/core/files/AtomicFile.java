package dev.seedkit.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;

/** Replaces a file that the user keeps, so that it is always the old one or the whole new one. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Writes, and may check, the new content. Throwing leaves the old file as it was. */
    @FunctionalInterface
    public interface Draft {
        void writeTo(Path draft) throws IOException;
    }

    public static void replace(Path target, Draft content) throws IOException {
        swap(target, content, false);
    }

    /** Changes only the content: a file that exists keeps its permissions, and a link to it stays a link. */
    public static void rewrite(Path target, Draft content) throws IOException {
        boolean exists = Files.isRegularFile(target);
        swap(exists ? target.toRealPath() : target, content, exists);
    }

    private static void swap(Path target, Draft content, boolean keepsPermissions) throws IOException {
        try (TemporarySibling draft = TemporarySibling.of(target)) {
            content.writeTo(draft.path());
            store(draft.path());
            if (keepsPermissions && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft.path(), Files.getPosixFilePermissions(target));
            }
            Files.move(draft.path(), target, ATOMIC_MOVE);
        }
    }

    public static void write(Path target, String text) throws IOException {
        replace(target, draft -> Files.writeString(draft, text, UTF_8));
    }

    /** Copies content and permissions, and leaves a target that already has them untouched. */
    public static void copy(Path source, Path target) throws IOException {
        boolean same = Files.isRegularFile(target)
                && Files.isExecutable(target) == Files.isExecutable(source)
                && Files.mismatch(source, target) < 0;
        if (!same) {
            replace(target, draft -> Files.copy(source, draft, COPY_ATTRIBUTES));
        }
    }

    /** Returns the draft once its bytes are on the disk itself. */
    public static Path store(Path draft) throws IOException {
        // The copy of a read-only file is read-only too.
        try (FileChannel written = FileChannel.open(draft, Files.isWritable(draft) ? WRITE : READ)) {
            written.force(true);
        }
        return draft;
    }
}
