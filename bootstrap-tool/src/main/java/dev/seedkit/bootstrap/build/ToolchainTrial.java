package dev.seedkit.bootstrap.build;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.process.Run;
import dev.seedkit.core.toolchain.CodeFormat;
import dev.seedkit.core.toolchain.Toolchain;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tries a toolchain on a trivial program. If that fails too, a failed build says nothing about the project. */
public record ToolchainTrial(Workspace workspace, Toolchain toolchain) {
    private static final String PROGRAM = "#include <stdio.h>\nint main(void) { return 0; }\n";

    Run compile() throws IOException {
        return run(toolchain.compile(CodeFormat.C, folder()));
    }

    /** Exit 3 in place of {@code fault}, unless the toolchain compiles. */
    void requireCompiles(Failure fault) throws IOException {
        require(compile(), fault);
    }

    /** The same, unless it also links. */
    public void requireLinks(Failure fault) throws IOException {
        require(run(Command.of(folder(), toolchain.cc())), fault);
    }

    private void require(Run run, Failure fault) throws IOException {
        if (!run.succeeded()) {
            throw Failure.notRun("broken-toolchain", toolchain.name() + " cannot build even a trivial C program")
                    .details(run.evidence())
                    .detail("it was tried because " + fault.summary())
                    .details(fault.details())
                    .next("install what it lacks, or choose another toolchain with --cc");
        }
    }

    private Path folder() throws IOException {
        return workspace.scratch().folder("trial");
    }

    private Run run(Command command) throws IOException {
        Files.writeString(command.folder().resolve("trial.c"), PROGRAM);
        return workspace.run(command.plus("trial.c", "-o", "trial.out"));
    }
}
