package dev.seedkit.bootstrap.adoption;

import dev.seedkit.core.files.Text;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.process.Shell;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How the compiler emits itself. {@code origin} is the line of the project's own scripts that it was read from, or
 * empty for a pure guess.
 */
record EmitGuess(List<String> command, List<Map<String, String>> variables, String origin, List<String> sources) {
    private static final Pattern SCRIPT = Pattern.compile("(?i)[^.]*|.*\\.(sh|bash|mk|md)");
    private static final Pattern SOURCE_FOLDER = Pattern.compile("(.*/)?(self.?host(ed)?|compiler|src)/");
    private static final long MOST_BYTES = 128 << 10;

    static EmitGuess of(ProjectTree tree, String seed) throws IOException {
        for (String file : tree.files()) {
            if (SCRIPT.matcher(ProjectTree.name(file)).matches() && tree.size(file) <= MOST_BYTES) {
                List<String> lines =
                        Text.read(tree.root().resolve(file)).lines().toList();
                for (int i = 0; i < lines.size(); i++) {
                    Optional<List<String>> command = writing(seed, lines.get(i));
                    if (command.isPresent()) {
                        return new EmitGuess(
                                command.get(),
                                variables(lines.get(i)),
                                file + ":" + (i + 1),
                                sourcesOf(tree, command.get()));
                    }
                }
            }
        }
        List<String> sources = sourcesOf(tree, List.of());
        return new EmitGuess(List.of("{compiler}", "emit", sources.getFirst()), List.of(), "", sources);
    }

    /** Reads {@code [VAR=x] program arguments > seed}, or the same with {@code -o seed}. */
    private static Optional<List<String>> writing(String seed, String line) {
        List<String> words = new ArrayList<>(line.contains(seed) ? Shell.split(line) : List.of());
        while (!words.isEmpty() && words.getFirst().matches("\\w+=.*")) {
            words.removeFirst();
        }
        int at = Math.max(words.indexOf(seed), words.indexOf("./" + seed));
        if (at < 3 || !List.of(">", "-o").contains(words.get(at - 1))) {
            return Optional.empty();
        }
        List<String> command = new ArrayList<>(words.subList(0, at - 1));
        command.set(0, "{compiler}");
        if (command.stream().skip(1).anyMatch(word -> !word.matches("[\\w./=+-]+"))) {
            return Optional.empty();
        }
        if (words.get(at - 1).equals("-o")) {
            command.addAll(List.of("-o", "{out}"));
        }
        return Optional.of(command);
    }

    /** The plain assignments before the program. This system's name becomes that of the one being built for. */
    private static List<Map<String, String>> variables(String line) {
        return Shell.split(line).stream()
                .takeWhile(word -> word.matches("\\w+=.*"))
                .filter(word -> word.matches("\\w+=[\\w./+-]*"))
                .map(word -> word.split("=", 2))
                .map(pair -> Map.of(
                        "key", pair[0], "value", pair[1].equals(Platform.host().os()) ? "{os}" : pair[1]))
                .toList();
    }

    /** The folders that the command names, or else the one that is named like a compiler's source. */
    private static List<String> sourcesOf(ProjectTree tree, List<String> command) {
        List<String> folders =
                tree.files().stream().map(ProjectTree::folder).distinct().toList();
        List<String> named = command.stream()
                .map(word -> tree.files().contains(word) ? ProjectTree.folder(word) : word + "/")
                .filter(folder -> !folder.isEmpty() && folders.contains(folder))
                .distinct()
                .toList();
        String likely = folders.stream()
                .filter(folder -> SOURCE_FOLDER.matcher(folder).matches()
                        && !ProjectTree.TESTS.matcher(folder).find())
                .min((a, b) -> a.length() - b.length())
                .orElse("src/");
        return (named.isEmpty() ? List.of(likely) : named)
                .stream()
                        .map(folder -> folder.substring(0, folder.length() - 1))
                        .toList();
    }

    /** The same command for any program, if exactly one of its arguments names the source. Otherwise empty. */
    List<String> programCommand() {
        List<String> inputs = command.stream()
                .filter(word -> sources.stream().anyMatch(source -> (word + "/").startsWith(source + "/")))
                .toList();
        return inputs.size() == 1
                ? command.stream()
                        .map(word -> inputs.contains(word) ? "{input}" : word)
                        .toList()
                : List.of();
    }
}
