package dev.seedkit.bootstrap.script;

import com.samskivert.mustache.Mustache;
import dev.seedkit.bootstrap.build.Target;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.manifest.CompilerSettings;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.process.Shell;
import dev.seedkit.core.toolchain.CodeFormat;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The text of the script. It depends on the manifest and the files' names, and on nothing of this machine. */
public final class BootstrapScript {
    /** The line by which a file is known to be this script, and so safe to overwrite. */
    public static final String MARK = "Written by `bootstrap gen-script` from bootstrap.toml. Do not edit.";

    private BootstrapScript() {}

    /** {@code file} is where the script will lie. */
    public static String render(Workspace workspace, Path file) throws IOException {
        Manifest manifest = workspace.manifest();
        CompilerSettings compiler = manifest.compiler();
        ShellWords shell = ShellWords.of(manifest, workspace.placeholders(anyUnix(manifest)));
        List<Map<String, Object>> branches = branches(workspace);
        List<String> guarded = guarded(compiler, shell);

        Map<String, Object> values = new HashMap<>();
        values.put("mark", MARK);
        values.put("name", manifest.name());
        values.put("usage", "sh " + FileTree.name(file).replaceAll("\\p{Cntrl}", "?"));
        values.put(
                "toRoot",
                Shell.quote("./"
                        + FileTree.folderOf(file)
                                .relativize(manifest.root())
                                .toString()
                                .replace('\\', '/')));
        values.put("output", shell.path(manifest.defaultOutput()));
        values.put(
                "compiler",
                compiler.home() == null
                        ? "\"$sk_work\"/compiler/" + Shell.quote(manifest.name())
                        : shell.path(compiler.home()) + "/.bootstrap-$$-" + Shell.quote(manifest.name()));
        values.put("guarded", guarded);
        values.put("guards", !guarded.isEmpty());
        values.put("readsIr", CodeFormat.byName(manifest.seed().path()).isLlvm());
        values.put("ownSteps", !manifest.link().steps().isEmpty());
        values.put("leastLlvm", manifest.leastLlvm().major());
        values.put("usesLlvmConfig", branches.toString().contains("$sk_llvm_config"));
        values.put("maxGenerations", compiler.maxGenerations());
        values.put("branches", branches);
        return Mustache.compiler()
                .escapeHTML(false)
                .zeroIsFalse(true)
                .compile(Text.resource(BootstrapScript.class, "bootstrap.sh.mustache"))
                .execute(values);
    }

    private static List<String> guarded(CompilerSettings compiler, ShellWords shell) {
        Set<String> files = new LinkedHashSet<>();
        compiler.before().forEach(step -> step.writes().forEach(file -> files.add(shell.path(file))));
        if (compiler.output() != null
                && !compiler.output().uses("out")
                && !compiler.output().uses("scratch")) {
            files.add(shell.word(compiler.output()));
        }
        return List.copyOf(files);
    }

    /** Platforms with the same steps share a branch, and the last one takes any other Unix. */
    private static List<Map<String, Object>> branches(Workspace workspace) throws IOException {
        Manifest manifest = workspace.manifest();
        Map<String, PlatformSettings> platforms = new LinkedHashMap<>();
        for (PlatformSettings declared : manifest.platforms()) {
            // As in the engine, a machine is the platform of its own name, and never a variant such as "musl".
            Platform platform = declared.platform();
            if (platform.name().equals(platform.arch() + "-" + platform.os())) {
                platforms.put(platform.name(), declared);
            }
        }
        Platform.BUILT_IN.forEach(name -> platforms.putIfAbsent(name, manifest.platform(name)));
        platforms.put("*", anyUnix(manifest));

        Map<List<String>, List<String>> patterns = new LinkedHashMap<>();
        for (Map.Entry<String, PlatformSettings> platform : platforms.entrySet()) {
            List<String> lines = functions(workspace, platform.getValue());
            List<String> names = new ArrayList<>(patterns.getOrDefault(lines, List.of()));
            names.add(platform.getKey());
            patterns.remove(lines);
            patterns.put(lines, names);
        }
        List<Map<String, Object>> branches = new ArrayList<>();
        patterns.forEach((lines, names) ->
                branches.add(Map.of("pattern", names.contains("*") ? "*" : String.join(" | ", names), "lines", lines)));
        return branches;
    }

    private static List<String> functions(Workspace workspace, PlatformSettings platform) throws IOException {
        try {
            return PlatformFunctions.of(new Target(workspace, platform, null));
        } catch (Failure failure) {
            // A tie on a platform that the project never declared is no reason to have no script for the others.
            if (!failure.kind().equals("variant-tie")
                    || workspace.manifest().platforms().contains(platform)) {
                throw failure;
            }
            return List.of("fail " + Shell.quote(failure.summary()));
        }
    }

    private static PlatformSettings anyUnix(Manifest manifest) {
        return manifest.platformOrDefault(Platform.of("other-posixy", "other", "posixy", List.of()));
    }
}
