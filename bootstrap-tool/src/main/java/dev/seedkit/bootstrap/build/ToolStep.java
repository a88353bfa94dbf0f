package dev.seedkit.bootstrap.build;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.process.Outcome;
import dev.seedkit.core.process.Run;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** One command of a build, which works on {@code subject} and fails as {@code fault}. */
record ToolStep(Workspace workspace, BuildFault fault, String subject) {
    /** What gcc and clang say when a program that they started was killed. */
    private static final Pattern HELPER_KILLED = Pattern.compile(
            "(?m)^[\\w.+-]+: (fatal )?error: (Killed signal terminated|\\S+ terminated with signal 9 |unable to execute command: Killed)");

    Run run(Command command) throws IOException {
        Run run = workspace.run(command);
        if (run.outcome() instanceof Outcome.NotStarted) {
            return run.orFail(fault.kind(), "a tool that builds " + subject, "");
        }
        if (!run.succeeded() && wasKilled(run)) {
            throw Failure.notRun(
                            "tool-killed",
                            "a tool that builds " + subject + " was killed, as happens when memory runs out")
                    .details(run.evidence())
                    .next("free some memory, or run fewer programs at once with --jobs");
        }
        if (!run.succeeded()) {
            throw failure(run, "the command " + run.outcome().describe());
        }
        return run;
    }

    /** Also fails if the command leaves no {@code product}. */
    Run run(Command command, Path product) throws IOException {
        Run run = run(command);
        if (!Files.isRegularFile(product)) {
            throw failure(run, "the command exited with code 0, but did not write " + product);
        }
        return run;
    }

    private static boolean wasKilled(Run run) throws IOException {
        return run.outcome().equals(Outcome.Signalled.KILLED)
                || HELPER_KILLED.matcher(run.errors()).find();
    }

    private Failure failure(Run run, String ending) throws IOException {
        boolean linking = fault == BuildFault.DOES_NOT_LINK;
        return Failure.failed(fault.kind(), subject + (linking ? " does not link" : " does not compile"))
                .details(run.evidence())
                .detail(ending)
                .next(
                        linking
                                ? "define what is missing in a shim, or add its library to [link] flags or flags-from"
                                : "correct " + subject);
    }
}
