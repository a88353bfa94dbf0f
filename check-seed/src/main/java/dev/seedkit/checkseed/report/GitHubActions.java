package dev.seedkit.checkseed.report;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.seedkit.bootstrap.verdict.Check;
import dev.seedkit.bootstrap.verdict.Verdict;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.process.Host;
import dev.seedkit.core.workspace.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Shows a verdict in a GitHub Actions run, for the project at {@code root}. */
public record GitHubActions(Invocation invocation, Path root) {
    // The runner cuts a message after this many characters.
    private static final int LONGEST_MESSAGE = 4096;

    public static boolean runs(Host host) {
        return host.variable("GITHUB_ACTIONS").filter("true"::equals).isPresent();
    }

    /** Workflow commands. A failure that names no file goes on its seed. */
    public List<String> annotations(Verdict verdict) throws IOException {
        List<String> commands = new ArrayList<>();
        for (Check check : verdict.checks()) {
            for (Failure failure : check.failures()) {
                commands.add(annotation(
                        "error",
                        Objects.requireNonNullElse(failure.location(), new Failure.Location(check.seed(), 1)),
                        message(failure)));
            }
        }
        for (Verdict.Warning warning : verdict.warnings()) {
            commands.add(annotation("warning", new Failure.Location(warning.seed(), 1), warning.text()));
        }
        return commands;
    }

    /** Adds to the job's summary. Being unable to is no verdict on the seed. */
    public void writeSummary(Verdict verdict) {
        Optional<String> file = invocation.host().variable("GITHUB_STEP_SUMMARY");
        try {
            if (file.isPresent()) {
                Files.writeString(invocation.resolve(Path.of(file.get())), JobSummary.of(verdict), CREATE, APPEND);
            }
        } catch (IOException e) {
            invocation.progress().note("cannot write the job summary: " + e);
        }
    }

    /** Where it is too long, the middle of the evidence gives way, so that its end and the next step stay. */
    private static String message(Failure failure) {
        String text = String.join("\n", VerdictText.explanation(failure));
        if (text.length() <= LONGEST_MESSAGE) {
            return text;
        }
        String gap = "\n  (the job's log has the rest)\n";
        int half = (LONGEST_MESSAGE - gap.length()) / 2;
        return text.substring(0, half) + gap + text.substring(text.length() - half);
    }

    private String annotation(String level, Failure.Location location, String message) throws IOException {
        Path file = root.toRealPath().resolve(location.file()).normalize();
        return "::" + level + " file=" + property(FileTree.relative(repository(), file)) + ",line="
                + Math.max(1, location.line()) + ",title=check-seed::" + data(message);
    }

    /** GitHub places an annotation by its path in the repository, wherever the job checked that out. */
    private Path repository() throws IOException {
        Path project = root.toRealPath();
        for (Path folder = project; folder != null; folder = folder.getParent()) {
            if (Files.exists(folder.resolve(".git"))) {
                return folder;
            }
        }
        // Without git on the runner, the checkout action unpacks an archive into the workspace.
        Path workspace =
                invocation.host().variable("GITHUB_WORKSPACE").map(Path::of).orElse(project);
        return Files.isDirectory(workspace) && project.startsWith(workspace.toRealPath())
                ? workspace.toRealPath()
                : project;
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
