package dev.seedkit.core.toolchain;

import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Scratch;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.process.Host;
import dev.seedkit.core.process.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Small scripts that let any toolchain be called as clang is. */
public final class DriverScripts {
    private DriverScripts() {}

    /** Writes a program named {@code clang} that runs the toolchain, and returns the folder to put on the path. */
    public static Path clangFolder(Toolchain toolchain, Host host, Scratch scratch) throws IOException {
        Path folder = scratch.folder("bin");
        if (Host.WINDOWS) {
            return windowsFolder(toolchain, folder);
        }
        // A chosen wrapper may itself call clang, and must not find this script.
        String path = "PATH=" + Shell.quote(host.variable("PATH").orElse("")) + "\n";
        boolean split =
                toolchain.kind() == Toolchain.Kind.LLC || toolchain.irCompiler().contains("-opaque-pointers");
        write(
                folder.resolve("clang"),
                split
                        ? path
                                + function("run_ir", toolchain.irCompiler())
                                + function("run_cc", toolchain.cc())
                                + Text.resource(DriverScripts.class, "split-driver.sh")
                        : path + "exec " + Shell.join(toolchain.cc()) + " \"$@\"\n");
        return folder;
    }

    private static Path windowsFolder(Toolchain toolchain, Path folder) throws IOException {
        Path program = Path.of(toolchain.cc().getFirst());
        if (toolchain.cc().size() == 1 && FileTree.name(program).equalsIgnoreCase("clang.exe")) {
            return FileTree.folderOf(program);
        }
        String command = toolchain.cc().stream()
                .map(word -> '"' + word.replace("%", "%%") + '"')
                .collect(Collectors.joining(" "));
        Files.writeString(folder.resolve("clang.cmd"), "@" + command + " %*\r\n");
        return folder;
    }

    static Path llc(Scratch scratch, List<String> opt, List<String> llc) throws IOException {
        return write(
                scratch.file("opt-and-llc"),
                function("run_opt", opt)
                        + function("run_llc", llc)
                        + Text.resource(DriverScripts.class, "llc-driver.sh"));
    }

    private static String function(String name, List<String> command) {
        return name + "() { " + Shell.join(command) + " \"$@\"; }\n";
    }

    private static Path write(Path file, String body) throws IOException {
        Files.writeString(file, "#!/bin/sh\n" + body);
        FileTree.makeExecutable(file);
        return file;
    }
}
