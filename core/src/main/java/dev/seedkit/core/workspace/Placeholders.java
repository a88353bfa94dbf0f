package dev.seedkit.core.workspace;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.manifest.CommandTemplate;
import dev.seedkit.core.manifest.FileList;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.manifest.Template;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.toolchain.InstallAdvice;
import dev.seedkit.core.toolchain.LlvmPrograms;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Fills in the manifest's placeholders. {@code {scratch}} is a new folder unless one is given. */
public final class Placeholders {
    private final Manifest manifest;
    private final PlatformSettings platform;
    private final Invocation invocation;
    private final ToolchainChoice toolchains;
    private final Map<String, List<String>> values = new HashMap<>();
    private @Nullable Path input;

    Placeholders(Manifest manifest, PlatformSettings platform, Invocation invocation, ToolchainChoice toolchains) {
        this.manifest = manifest;
        this.platform = platform;
        this.invocation = invocation;
        this.toolchains = toolchains;
    }

    public Placeholders with(String name, List<String> value) {
        Placeholders copy = new Placeholders(manifest, platform, invocation, toolchains);
        copy.values.putAll(values);
        copy.values.put(name, value);
        copy.input = input;
        return copy;
    }

    public Placeholders with(String name, Path value) {
        return with(name, List.of(value.toString()));
    }

    /** Sets {@code {input}}, its {@code {stem}} and its {@code {dir}}. */
    public Placeholders withInput(Path file) {
        Placeholders copy = with("stem", List.of(FilenameUtils.removeExtension(FileTree.name(file))));
        copy.input = file;
        return copy;
    }

    /** Files are named as seen from the manifest's folder. */
    public List<String> expand(List<Template> templates) {
        return expand(templates, manifest.root());
    }

    public String text(Template template) {
        return String.join(" ", expand(List.of(template)));
    }

    /** Variables for the compiler: files are named as seen from its working folder. */
    public Map<String, String> environment(Map<String, Template> variables) {
        Map<String, String> environment = new TreeMap<>();
        variables.forEach((name, template) ->
                environment.put(name, String.join(" ", expand(List.of(template), manifest.compilerFolder()))));
        return environment;
    }

    /** One of the project's commands: run in the manifest's folder, with the toolchain as {@code clang}. */
    public Command command(CommandTemplate template) throws IOException {
        return command(template, manifest.root());
    }

    /** A run of the project's compiler, with its working folder, environment and limits. */
    public Command compilerCommand(CommandTemplate template) throws IOException {
        return withCompilerEnvironment(command(template, manifest.compilerFolder()))
                .within(manifest.compiler().limits());
    }

    public Command withCompilerEnvironment(Command command) {
        return command.withEnvironment(environment(manifest.compiler().environment()))
                .withEnvironment(environment(platform.environment()));
    }

    private Command command(CommandTemplate template, Path folder) throws IOException {
        List<String> arguments = expand(template.arguments(), folder);
        if (arguments.isEmpty()) {
            throw template.place().wrong("expands to nothing").next("start the command with a program");
        }
        return Command.of(folder, arguments).withEnvironment(toolchains.childEnvironment());
    }

    private List<String> expand(List<Template> templates, Path folder) {
        return templates.stream()
                .flatMap(template -> template.expand(name -> value(name, folder)).stream())
                .toList();
    }

    /** Files are named as seen from {@code folder}. */
    public List<String> value(String name, Path folder) {
        try {
            if (name.equals("scratch") && !values.containsKey(name)) {
                values.put(name, List.of(invocation.scratch().folder("work").toString()));
            }
            List<String> given = values.get(name);
            return given != null ? given : builtIn(name, folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A file's name never starts with a dash, which a program would read as an option. */
    private static String seenFrom(Path folder, Path file) {
        String name = FileTree.relative(folder, file);
        return name.startsWith("-") ? "./" + name : name;
    }

    private List<String> builtIn(String name, Path folder) throws IOException {
        if (name.startsWith(FileList.PLACEHOLDER_PREFIX)) {
            FileList list = manifest.lists().get(name.substring(FileList.PLACEHOLDER_PREFIX.length()));
            return Objects.requireNonNull(list).select(manifest, platform.platform()).stream()
                    .map(file -> seenFrom(folder, file))
                    .toList();
        }
        return switch (name) {
            case "root" -> List.of(manifest.root().toString());
            case "input" -> List.of(seenFrom(folder, Objects.requireNonNull(input)));
            case "dir" -> List.of(seenFrom(folder, FileTree.folderOf(Objects.requireNonNull(input))));
            case "platform" -> List.of(platform.platform().name());
            case "os" -> List.of(platform.platform().os());
            case "arch" -> List.of(platform.platform().arch());
            case "triple" -> List.of(platform.triple());
            case "symbol-prefix" -> List.of(platform.tools().symbolPrefix());
            case "cc" -> toolchains.current().cc();
            case "llvm-config" -> List.of(llvmConfig().toString());
            default -> throw new IllegalStateException("{" + name + "} was given no value");
        };
    }

    private Path llvmConfig() throws IOException {
        return new LlvmPrograms(invocation.host())
                .companion(toolchains.current(), "llvm-config")
                .orElseThrow(() -> Failure.notRun("missing-tool", "the manifest needs llvm-config, which was not found")
                        .next(InstallAdvice.systemPackage("llvm-dev")));
    }
}
