package dev.seedkit.bootstrap.compiler;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.workspace.Invocation;
import java.nio.file.Files;
import java.nio.file.Path;

/** An existing compiler that the user names on the command line. */
public final class GivenCompiler {
    private GivenCompiler() {}

    /** The file, or else the program of that name on the search path. Found before any work is done. */
    public static Path find(Invocation invocation, String option, Path named) {
        Path file = invocation.resolve(named);
        if (Files.isRegularFile(file)) {
            return file;
        }
        return invocation
                .host()
                .find(named.toString())
                .orElseThrow(() -> Failure.usage("usage", "there is no compiler at " + file)
                        .next("give " + option + " the compiler's executable, or its name on PATH"));
    }
}
