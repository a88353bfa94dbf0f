package dev.seedkit.bootstrap.cli;

import dev.seedkit.bootstrap.script.BootstrapScript;
import dev.seedkit.core.cli.Action;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.AtomicFile;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.GeneratedFile;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.process.Shell;
import dev.seedkit.core.report.Report;
import dev.seedkit.core.workspace.Invocation;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "gen-script",
        description = "Write a plain sh bootstrap, for people who have clang and no Java.",
        footerHeading = "%nExample:%n",
        footer = "  bootstrap gen-script && sh bootstrap.sh")
final class GenScriptCommand implements Action {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where the script goes (default: bootstrap.sh).")
    @Nullable
    Path output;

    @Option(names = "--check", description = "Write nothing, and fail if the script is out of date.")
    boolean check;

    record Result(Path script, boolean written) {}

    @Override
    public Report run(Invocation invocation) throws IOException {
        Workspace workspace = invocation.workspace();
        Path named = output == null ? workspace.root().resolve("bootstrap.sh") : output;
        Path file = check ? invocation.resolve(named) : invocation.output("-o", named);
        String name = workspace.manifest().relative(file);
        GeneratedFile script = GeneratedFile.at(file, BootstrapScript.MARK, BootstrapScript.render(workspace, file));
        // Unlike other files, a script with CRLF line ends does not run, so it is written again.
        if (script.isCurrent() && (check || !Text.occursIn(file, "\r\n"))) {
            return Report.passed(new Result(file, false), name + " is up to date");
        }
        if (check) {
            throw Failure.failed("drift", name + (script.present() == null ? " does not exist" : " is out of date"))
                    .at(name, 1)
                    .next("bootstrap gen-script" + (output == null ? "" : " -o " + Shell.quote(output.toString())));
        }
        if (script.isHandWritten()) {
            throw Failure.usage("usage", name + " exists, and gen-script did not write it")
                    .next("remove it, or name another file with -o");
        }
        AtomicFile.replace(file, draft -> FileTree.makeExecutable(Files.writeString(draft, script.wanted())));
        return Report.passed(new Result(file, true), "wrote " + name);
    }
}
