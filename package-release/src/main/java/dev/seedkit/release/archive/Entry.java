package dev.seedkit.release.archive;

import dev.seedkit.core.files.Utf8Paths;
import dev.seedkit.core.process.Host;
import dev.seedkit.core.process.Parallel;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * One thing to pack.
 *
 * @param path its place in the archive, with {@code /} between the parts
 * @param source a file, a folder (without its contents) or a symbolic link (which is not followed)
 * @param executable whether a file is packed as 0755 even if it is neither a script nor a linked binary
 * @param size a file's when it was found; packing fails if it has another by then
 */
public record Entry(String path, Path source, boolean executable, Type type, long size) {
    private static final int WORTH_A_THREAD = 200;

    /** What the source is. */
    public enum Type {
        FILE,
        FOLDER,
        SYMLINK,
        SPECIAL
    }

    /** {@code source} alone, marked as the disk has it, so never as executable on Windows. */
    public static Entry of(String path, Path source) throws IOException {
        Class<? extends BasicFileAttributes> view =
                Host.WINDOWS ? BasicFileAttributes.class : PosixFileAttributes.class;
        BasicFileAttributes attributes = Files.readAttributes(source, view, LinkOption.NOFOLLOW_LINKS);
        if (attributes.isRegularFile()) {
            boolean executable = attributes instanceof PosixFileAttributes posix
                    && posix.permissions().contains(PosixFilePermission.OWNER_EXECUTE);
            return new Entry(path, source, executable, Type.FILE, attributes.size());
        }
        Type type = attributes.isSymbolicLink() ? Type.SYMLINK : attributes.isDirectory() ? Type.FOLDER : Type.SPECIAL;
        return new Entry(path, source, false, type, 0);
    }

    public Entry at(String newPath) {
        return new Entry(newPath, source, executable, type, size);
    }

    public Entry withExecutable(boolean bit) {
        return new Entry(path, source, bit, type, size);
    }

    /** {@code source} and all below it that is wanted, level by level. */
    public static List<Entry> tree(String path, Path source, Predicate<Path> wanted, int jobs) throws IOException {
        List<Entry> entries = new ArrayList<>();
        List<Entry> level = wanted.test(source) ? List.of(of(path, source)) : List.of();
        while (!level.isEmpty()) {
            entries.addAll(level);
            List<Entry> folders =
                    level.stream().filter(entry -> entry.type == Type.FOLDER).toList();
            List<Child> children = new ArrayList<>();
            parallel(folders, jobs)
                    .mapInBatches(folders, folder -> folder.children(wanted))
                    .forEach(children::addAll);
            level = parallel(children, jobs).mapInBatches(children, Child::entry);
        }
        return entries;
    }

    private static Parallel parallel(List<?> work, int jobs) {
        return new Parallel(Math.min(jobs, 1 + work.size() / WORTH_A_THREAD));
    }

    private List<Child> children(Predicate<Path> wanted) throws IOException {
        List<Child> children = new ArrayList<>();
        try (DirectoryStream<Path> sources = Files.newDirectoryStream(source, wanted::test)) {
            sources.forEach(child -> children.add(new Child(path, child)));
        }
        return children;
    }

    private record Child(String folder, Path source) {
        Entry entry() throws IOException {
            return of(folder + "/" + Utf8Paths.toName(source.getFileName()), source);
        }
    }
}
