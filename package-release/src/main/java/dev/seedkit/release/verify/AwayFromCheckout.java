package dev.seedkit.release.verify;

import dev.seedkit.bootstrap.fixtures.Elsewhere;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Glob;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Puts the unpacked compiler in a user's position. It works in a folder that holds only a copy of the smoke fixture, and
 * each argument or variable that leads into the checkout leads into the unpacked archive instead.
 */
final class AwayFromCheckout implements Elsewhere {
    private final Workspace workspace;
    private final Path top;
    private final Path work;
    private final Map<String, String> environment;
    private final Map<String, String> moves = new LinkedHashMap<>();
    private final Pattern moved;

    AwayFromCheckout(Machine machine, Path top, @Nullable Path fixture) throws IOException {
        workspace = machine.workspace();
        this.top = top;
        work = workspace.scratch().folder("user");
        environment = workspace
                .placeholders(machine.platform())
                .with("unpacked", top)
                .environment(workspace.manifest().release().environment());
        // The first that matches counts, and the scratch folder may itself lie in the checkout.
        moves.put(
                workspace.scratch().root().toString(),
                workspace.scratch().root().toString());
        if (fixture != null) {
            copy(fixture);
            moves.put(fixture.toString(), inWork(fixture).toString());
            Path folder = FileTree.folderOf(fixture);
            if (!Files.isDirectory(fixture) && !workspace.root().startsWith(folder)) {
                moves.put(folder.toString(), FileTree.folderOf(inWork(fixture)).toString());
            }
        }
        moves.put(workspace.root().toString(), top.toString());
        // A whole path, alone, in a list or after an option such as -I; never the middle of another path.
        moved = Pattern.compile(moves.keySet().stream()
                .map(Pattern::quote)
                .collect(Collectors.joining("|", "(?<![\\w./]{2})(?:", ")(?![^/\\\\:;,\\s])")));
    }

    @Override
    public Command move(Command command) {
        Map<String, String> variables = new TreeMap<>(command.environment());
        workspace.invocation().host().environment().forEach((name, value) -> {
            // The runner sets these two itself.
            if (!name.equals("TMPDIR") && !name.equals("PWD") && !move(value).equals(value)) {
                variables.putIfAbsent(name, value);
            }
        });
        variables.putAll(environment);
        variables.replaceAll((_, value) -> move(value));
        List<String> arguments = command.arguments().stream()
                .map(argument -> isPacked(argument) ? top.resolve(argument).toString() : move(argument))
                .toList();
        return new Command(arguments, work, variables, command.input(), command.mergesErrors(), command.limits());
    }

    @Override
    public Path moveProduct(Path product) {
        return product.startsWith(FileTree.folderOf(work)) ? product : inWork(product);
    }

    private String move(String text) {
        return moved.matcher(text).replaceAll(match -> Matcher.quoteReplacement(moves.getOrDefault(match.group(), "")));
    }

    /** Such as {@code std/core.x}. A bare word is left alone, since it may be a subcommand. */
    private boolean isPacked(String argument) {
        return argument.contains("/")
                && FileTree.resolve(top, argument)
                        .filter(path -> path.startsWith(top) && Files.exists(path))
                        .isPresent();
    }

    private void copy(Path fixture) throws IOException {
        for (Path file : Files.isDirectory(fixture) ? Glob.filesBelow(fixture) : List.of(fixture)) {
            copy(file, inWork(file));
        }
        for (Glob pattern : workspace.manifest().release().smokeFiles()) {
            // What is packed must do by itself, so the checkout fills no gap in it.
            List<Path> packed = Glob.files(top, List.of(pattern)).stream()
                    .filter(file -> file.startsWith(top))
                    .toList();
            for (Path file : packed.isEmpty() ? Glob.files(workspace.root(), List.of(pattern)) : packed) {
                copy(file, packed.isEmpty() ? inWork(file) : work.resolve(top.relativize(file)));
            }
        }
    }

    private static void copy(Path file, Path to) throws IOException {
        FileTree.createFolderOf(to);
        Files.copy(file, to, StandardCopyOption.REPLACE_EXISTING);
    }

    private Path inWork(Path path) {
        Path root = workspace.root();
        return work.resolve(path.startsWith(root) ? root.relativize(path) : path.subpath(0, path.getNameCount()));
    }
}
