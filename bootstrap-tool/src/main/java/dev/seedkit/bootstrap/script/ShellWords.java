package dev.seedkit.bootstrap.script;

import dev.seedkit.core.manifest.CommandTemplate;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.Template;
import dev.seedkit.core.process.Shell;
import dev.seedkit.core.workspace.Placeholders;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes the manifest's text as shell words. What is known only when the script runs becomes one of its variables. */
record ShellWords(Manifest manifest, Placeholders known, Map<String, List<String>> variables, Path folder) {
    static final String ROOT = "\"$sk_root\"";

    static ShellWords of(Manifest manifest, Placeholders known) {
        Map<String, List<String>> variables = new HashMap<>();
        for (String name : List.of("compiler", "input", "out", "root", "scratch", "os", "arch", "llvm-config")) {
            variables.put(name, List.of("\"$sk_" + name.replace('-', '_') + "\""));
        }
        variables.put("platform", List.of("\"$sk_arch-$sk_os\""));
        variables.put("cc", List.of("$sk_cc"));
        return new ShellWords(manifest, known, variables, manifest.root());
    }

    /** {@code words} are shell text already. */
    ShellWords with(String placeholder, List<String> words) {
        Map<String, List<String>> more = new HashMap<>(variables);
        more.put(placeholder, words);
        return new ShellWords(manifest, known, more, folder);
    }

    /** For a command that runs in the compiler's working folder. */
    ShellWords forCompiler() {
        return new ShellWords(manifest, known, variables, manifest.compilerFolder());
    }

    String command(CommandTemplate command) {
        // This way the program is never taken for a keyword, or for one of the script's functions.
        return "command " + command.arguments().stream().map(this::word).collect(Collectors.joining(" "));
    }

    String word(Template template) {
        if (template.pieces().isEmpty()) {
            return "''";
        }
        boolean alone = template.pieces().size() == 1;
        return template.render(
                Shell::quote,
                name -> values(name).stream()
                        .map(value -> alone || !value.startsWith("$") ? value : '"' + value + '"')
                        .collect(Collectors.joining(alone ? " " : "' '")));
    }

    /** A path that holds in any working folder. */
    String path(Path file) {
        return ROOT + "/"
                + Shell.quote(manifest.root().relativize(file).toString().replace('\\', '/'));
    }

    private List<String> values(String name) {
        List<String> words = variables.get(name);
        return words != null
                ? words
                : known.value(name, folder).stream().map(Shell::quote).toList();
    }
}
