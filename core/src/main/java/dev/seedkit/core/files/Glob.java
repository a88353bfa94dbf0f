package dev.seedkit.core.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A path pattern with {@code *}, {@code ?}, {@code [ab]}, {@code {a,b}} and {@code **} for any depth. One that ends in
 * a slash finds folders; any other finds files.
 */
public final class Glob {
    private static final Set<String> NEVER_ENTERED = Set.of(".git", ".seedkit", "seedkit-cache");

    private final String text;
    private final String base;
    private final int depth;
    private final PathMatcher belowBase;

    /** Throws {@link IllegalArgumentException} if the pattern is malformed. */
    public Glob(String text) {
        this.text = text;
        List<String> names = Arrays.asList(text.split("/"));
        int literal = 0;
        while (literal < names.size() && names.get(literal).chars().noneMatch(c -> "*?[{".indexOf(c) >= 0)) {
            literal++;
        }
        base = String.join("/", names.subList(0, literal));
        String rest = String.join("/", names.subList(literal, names.size()));
        depth = rest.contains("**") ? Integer.MAX_VALUE : names.size() - literal;
        // Java's ** followed by a slash needs at least one folder; users expect none to match too.
        belowBase = FileSystems.getDefault().getPathMatcher("glob:" + rest.replace("**/", "{**/,}"));
    }

    /** Every file that the patterns match, or that lies in a folder which one names, in pattern then name order. */
    public static List<Path> files(Path root, List<Glob> patterns) throws IOException {
        Set<Path> files = new LinkedHashSet<>();
        for (Glob pattern : patterns) {
            for (Path found : pattern.find(root)) {
                files.addAll(Files.isDirectory(found) ? filesBelow(found) : List.of(found));
            }
        }
        return List.copyOf(files);
    }

    public static List<Path> filesBelow(Path folder) throws IOException {
        return new Glob("**").find(folder);
    }

    /** The path that the pattern names before its first wildcard. */
    public Path start(Path root) {
        return root.resolve(base).normalize();
    }

    /** Whether this matches the path or a folder above it, as an exclusion does. */
    public boolean covers(Path root, Path path) {
        Path start = start(root);
        if (depth == 0) {
            return path.startsWith(start);
        }
        boolean onlyFolders = text.endsWith("/");
        for (Path above = path; above != null && above.startsWith(start); above = above.getParent()) {
            if (belowBase.matches(below(start, above))
                    && (!onlyFolders || (!above.equals(start) && Files.isDirectory(above)))) {
                return true;
            }
        }
        return false;
    }

    /** Whether the pattern has no slash, and matches this name. */
    public boolean matchesName(String name) {
        return !text.contains("/")
                && (depth == 0 ? Path.of(text).equals(Path.of(name)) : belowBase.matches(Path.of(name)));
    }

    /** Far quicker than {@code relativize}, which normalises both paths. */
    private static Path below(Path start, Path path) {
        return path.getNameCount() == start.getNameCount()
                ? Path.of("")
                : path.subpath(start.getNameCount(), path.getNameCount());
    }

    /** The matches in name order. A pattern with no wildcard finds whatever has that name. */
    public List<Path> find(Path root) throws IOException {
        Path start = start(root);
        if (!Files.exists(start)) {
            return List.of();
        }
        if (depth == 0) {
            return List.of(start);
        }
        List<Path> found = new ArrayList<>();
        Files.walkFileTree(start, Set.of(FileVisitOption.FOLLOW_LINKS), depth, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return folder.equals(start) ? FileVisitResult.CONTINUE : visitFile(folder, attributes);
            }

            @Override
            public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
                String name = FileTree.name(path);
                if (NEVER_ENTERED.contains(name) || name.startsWith(TemporarySibling.PREFIX)) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                boolean wanted = text.endsWith("/") ? attributes.isDirectory() : attributes.isRegularFile();
                if (wanted && belowBase.matches(below(start, path))) {
                    found.add(path);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path path, IOException e) throws IOException {
                return e instanceof FileSystemLoopException ? FileVisitResult.CONTINUE : super.visitFileFailed(path, e);
            }
        });
        found.sort(Comparator.comparing(path -> path.toString().replace(File.separatorChar, '/')));
        return List.copyOf(found);
    }

    @Override
    public String toString() {
        return text;
    }
}
