package dev.seedkit.core.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Names and folders, the same on every system. */
public final class FileTree {
    private FileTree() {}

    public static String name(Path path) {
        return Objects.toString(path.getFileName(), "");
    }

    public static Path folderOf(Path path) {
        return Objects.requireNonNull(path.toAbsolutePath().getParent());
    }

    public static Path createFolderOf(Path file) throws IOException {
        return Files.createDirectories(folderOf(file));
    }

    /** Empty if the name cannot be a path on this system. */
    public static Optional<Path> resolve(Path base, String name) {
        try {
            return Optional.of(base.resolve(name));
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }

    /** The path with forward slashes, relative to {@code root} if it lies below it. */
    public static String relative(Path root, Path path) {
        String text = (path.startsWith(root) ? root.relativize(path) : path).toString();
        return text.isEmpty() ? "." : text.replace(File.separatorChar, '/');
    }

    /** A folder's entries in name order. */
    public static List<Path> list(Path folder) throws IOException {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            stream.forEach(entries::add);
        }
        entries.sort(Comparator.comparing(Path::toString));
        return entries;
    }

    /** Deletes a file or a whole folder, read-only parts included, and never follows a link. */
    public static void delete(Path path) throws IOException {
        try {
            Files.deleteIfExists(path);
        } catch (DirectoryNotEmptyException _) {
            File folder = path.toFile();
            var _ = folder.setReadable(true) && folder.setWritable(true) && folder.setExecutable(true);
            for (Path entry : list(path)) {
                delete(entry);
            }
            Files.deleteIfExists(path);
        }
    }

    public static void makeExecutable(Path file) throws IOException {
        if (!file.toFile().setExecutable(true, false)) {
            throw new IOException("cannot make " + file + " executable");
        }
    }
}
