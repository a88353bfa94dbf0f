package dev.seedkit.bootstrap.script;

import dev.seedkit.bootstrap.build.LinkSources;
import dev.seedkit.bootstrap.build.Optimisation;
import dev.seedkit.bootstrap.build.Target;
import dev.seedkit.bootstrap.shims.NativeSource;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.manifest.CommandTemplate;
import dev.seedkit.core.manifest.CompilerSettings;
import dev.seedkit.core.manifest.LinkSettings;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.manifest.Template;
import dev.seedkit.core.process.Shell;
import dev.seedkit.core.toolchain.CodeFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The engine's steps for one platform, as the shell functions that the script's loop calls. */
final class PlatformFunctions {
    private final Target target;
    private final Manifest manifest;
    private final PlatformSettings.Tools tools;
    private final ShellWords shell;
    private final List<String> lines = new ArrayList<>();
    private final List<String> objects = new ArrayList<>();

    private PlatformFunctions(Target target) {
        this.target = target;
        manifest = target.workspace().manifest();
        tools = target.settings().tools();
        shell = ShellWords.of(manifest, target.placeholders());
    }

    static List<String> of(Target target) throws IOException {
        PlatformFunctions functions = new PlatformFunctions(target);
        functions.lines.add("sk_seed=" + functions.shell.path(functions.seed()));
        functions.define("compile_shims", functions.compileShims());
        functions.define("build", functions.build());
        functions.define("build_next", functions.buildNext());
        functions.define("emit", functions.emit());
        return List.copyOf(functions.lines);
    }

    private void define(String name, List<String> body) {
        lines.add(name + "() {");
        (body.isEmpty() ? List.of(":") : body).forEach(line -> lines.add("    " + line));
        lines.add("}");
    }

    private List<String> compileShims() throws IOException {

        List<String> body = new ArrayList<>();
        for (NativeSource source : LinkSources.withShims(target)) {
            if (CodeFormat.byName(source.file()) == CodeFormat.OTHER) {
                objects.add(shell.path(source.file()));
                continue;
            }
            String object = work(objects.size() + tools.objectSuffix());
            List<String> flags =
                    new ArrayList<>(source.flags().stream().map(Shell::quote).toList());
            String input = shell.path(source.file());
            if (!source.taggedHeaders().isEmpty()) {
                input = withChosenHeaders(source, body);
                flags.add("-iquote" + shell.path(FileTree.folderOf(source.file())));
            }
            body.add(compile(CodeFormat.byName(source.file()), input, flags, object));
            objects.add(object);
        }
        if (tools.archiver() != null && !objects.isEmpty()) {
            String archive = work("libshims.a");
            body.add(
                    shell.with("objects", objects).with("out", List.of(archive)).command(tools.archiver()));
            objects.clear();
            objects.add(archive);
        }
        return body;
    }

    private String withChosenHeaders(NativeSource source, List<String> body) {
        body.add("fresh_scratch");
        body.add("find " + shell.path(FileTree.folderOf(source.file()))
                + "/ -maxdepth 1 -name '*.h' -exec cp {} \"$sk_scratch\" ';'");
        source.taggedHeaders().forEach((name, chosen) -> body.add("cp -f " + shell.path(chosen) + " " + scratch(name)));
        body.add("cp " + shell.path(source.file()) + " " + scratch(source.file()));
        return scratch(source.file());
    }

    private String compile(CodeFormat format, String input, List<String> flags, String object) {
        CommandTemplate own =
                format.isLlvm() ? null : format == CodeFormat.ASSEMBLY ? tools.assembler() : tools.cCompiler();
        if (own != null) {
            return shell.with("input", List.of(input))
                    .with("flags", flags)
                    .with("out", List.of(object))
                    .command(own);
        }
        return "$sk_cc " + (format.isLlvm() ? "$sk_ir " : "") + "-c " + String.join(" ", Optimisation.FULL.flags(flags))
                + " " + input + " -o " + object;
    }

    private List<String> build() {
        LinkSettings link = manifest.link();
        List<String> body = new ArrayList<>();
        List<String> flags = new ArrayList<>();
        link.flags().forEach(flag -> flags.add(shell.word(flag)));
        target.settings().linkFlags().forEach(flag -> flags.add(shell.word(flag)));
        for (int i = 0; i < link.flagsFrom().size(); i++) {
            body.add("sk_flags" + i + "=$(" + shell.command(link.flagsFrom().get(i)) + ")");
            flags.add("$sk_flags" + i);
        }
        ShellWords linking = shell.with("flags", flags);
        if (!link.steps().isEmpty()) {
            link.steps()
                    .forEach(step -> body.add(linking.with("objects", objects).command(step)));
            return body;
        }
        CodeFormat format = CodeFormat.byName(seed());
        List<String> compileFlags =
                new ArrayList<>(link.compileFlags().stream().map(shell::word).toList());
        if (!format.isLlvm()) {
            compileFlags.addAll(List.of("-w", "-iquote" + shell.path(FileTree.folderOf(seed()))));
        }
        List<String> all = new ArrayList<>(List.of(work("module" + tools.objectSuffix())));
        body.add(compile(format, "\"$sk_input\"", compileFlags, all.getFirst()));
        all.addAll(objects);
        if (tools.linker() != null) {
            body.add(linking.with("objects", all).command(tools.linker()));
        } else {
            all.addAll(flags);
            body.add("$sk_cc " + String.join(" ", all) + " -o \"$sk_out\"");
        }
        return body;
    }

    private List<String> buildNext() {
        CommandTemplate byCompiler = manifest.link().byCompiler();
        return byCompiler == null ? List.of("build") : afterBeforeSteps(List.of(compilerCommand(byCompiler)));
    }

    private List<String> emit() {
        CompilerSettings settings = manifest.compiler();
        CommandTemplate emit = manifest.emitFor(target.settings());
        String emitted = work("emitted");
        String orFail = " || fail \"generation $sk_generation cannot compile the source\"";
        if (settings.output() == null && !emit.uses("out")) {
            return afterBeforeSteps(List.of(compilerCommand(emit) + " >" + emitted + " || { head -n 20 " + emitted
                    + " >&2; false; }" + orFail));
        }
        String product = settings.output() == null ? "\"$sk_out\"" : shell.word(settings.output());
        return afterBeforeSteps(List.of(
                "rm -f -- " + product,
                compilerCommand(emit) + " >&2" + orFail,
                "[ ! -f " + product + " ] || mv -- " + product + " " + emitted));
    }

    private List<String> afterBeforeSteps(List<String> work) {
        List<String> body = new ArrayList<>();
        manifest.compiler()
                .before(target.settings().platform())
                .forEach(step -> body.add(compilerCommand(step.run()) + " >&2"));
        body.addAll(work);
        body.add("restore");
        return body;
    }

    private String compilerCommand(CommandTemplate command) {
        Map<String, Template> environment = new TreeMap<>(manifest.compiler().environment());
        environment.putAll(target.settings().environment());
        ShellWords words = shell.forCompiler();
        StringBuilder text = new StringBuilder();
        environment.forEach((name, value) ->
                text.append(name).append('=').append(words.word(value)).append(' '));
        text.append(words.command(command)).append(" </dev/null");
        Path folder = manifest.compiler().folder();
        return folder == null ? text.toString() : "(cd " + shell.path(folder) + " && " + text + ")";
    }

    private Path seed() {
        return manifest.seedFor(target.settings());
    }

    private static String work(String name) {
        return "\"$sk_work/" + name + "\"";
    }

    private static String scratch(Path file) {
        return "\"$sk_scratch\"/" + Shell.quote(FileTree.name(file));
    }
}
