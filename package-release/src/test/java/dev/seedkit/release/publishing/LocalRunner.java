package dev.seedkit.release.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.checkseed.cli.CheckSeed;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.process.Shell;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.release.cli.PackageRelease;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs a workflow's commands in order, as GitHub's runner would. The actions that only move files are carried out with
 * git and cp, and the set-up action's part is played by launchers for the classes under test.
 */
final class LocalRunner {
    private static final Pattern EXPRESSION = Pattern.compile("\\$\\{\\{ (.*?) }}");

    final TestProject machine;
    private final Map<String, String> context = new HashMap<>();
    private final Map<String, String> variables = new HashMap<>();

    LocalRunner(Path root) throws IOException {
        machine = new TestProject(root);
        Map<String, Class<?>> programs = Map.of(
                "bootstrap", Bootstrap.class, "check-seed", CheckSeed.class, "package-release", PackageRelease.class);
        for (var program : programs.entrySet()) {
            String java = Shell.join(machine.process(program.getValue()).command());
            machine.script("bin/" + program.getKey(), "exec " + java + " \"$@\"");
        }
        machine.write("bin/gh", Text.resource(LocalRunner.class, "gh.sh"));
        FileTree.makeExecutable(machine.path("bin/gh"));
        Files.createDirectories(machine.path("release"));
        Files.createDirectories(machine.path("artifacts"));
        context.putAll(Map.of(
                "github.token", "token",
                "github.repository", "owner/sprig",
                "runner.temp", machine.path("temp").toString()));
    }

    void secret(String name, String value) {
        context.put("secrets." + name, value);
    }

    /** Each row of the job's matrix in turn, on a fresh machine. */
    void runJob(Yaml job, Path repository, String ref) throws Exception {
        for (int index = 0; index < Math.max(1, job.matrix().size()); index++) {
            if (!job.matrix().isEmpty()) {
                job.matrix().get(index).texts().forEach((key, value) -> context.put("matrix." + key, value));
            }
            context.put("strategy.job-index", String.valueOf(index));
            machine.sh("rm -rf work temp; mkdir work temp; touch temp/env");
            variables.clear();
            job.texts("env").forEach((name, value) -> variables.put(name, evaluate(value)));
            for (Yaml step : job.list("steps")) {
                if (!holds(step.text("if"))) {
                    continue;
                }
                if (step.text("uses").isEmpty()) {
                    runStep(step, ref).exits(0);
                    Files.readAllLines(machine.path("temp/env")).stream()
                            .map(line -> line.split("=", 2))
                            .forEach(pair -> variables.put(pair[0], pair[1]));
                } else {
                    use(step, repository, ref);
                }
            }
        }
    }

    @CanIgnoreReturnValue
    Result runStep(Yaml step, String ref) throws Exception {
        Map<String, String> all = new HashMap<>(variables);
        all.putAll(Map.of(
                "PATH", machine.path("bin") + ":" + System.getenv("PATH"),
                "HOME", machine.root().toString(),
                "RELEASE", machine.path("release").toString(),
                "RUNNER_TEMP", machine.path("temp").toString(),
                "GITHUB_ACTIONS", "true",
                "GITHUB_ENV", machine.path("temp/env").toString(),
                "GITHUB_REPOSITORY", evaluate("${{ github.repository }}"),
                "GITHUB_REF", ref,
                "GITHUB_REF_NAME", nameOf(ref)));
        step.texts("env").forEach((name, value) -> all.put(name, evaluate(value)));
        Path work = Files.createDirectories(machine.path("work"));
        return Tool.run(work, all, "bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step.text("run"));
    }

    private void use(Yaml step, Path repository, String ref) throws Exception {
        String action = step.text("uses").replaceFirst("@.*", "");
        switch (action) {
            case "actions/checkout" ->
                machine.sh("git clone -q -b " + Shell.quote(nameOf(ref))
                        + (step.text("with", "fetch-depth").equals("0") ? "" : " --depth 1") + " " + repository.toUri()
                        + " work");
            case "actions/upload-artifact" ->
                machine.sh("cp -R " + input(step, "path") + " artifacts/" + input(step, "name"));
            // An artifact gets a folder of its own only if there are several.
            case "actions/download-artifact" ->
                machine.sh(
                        "set -- artifacts/" + step.text("with", "pattern") + "; [ $# -gt 1 ] || set -- \"$1\"/*; mkdir "
                                + input(step, "path") + "; cp -R \"$@\" " + input(step, "path"));
            case "actions/attest" -> machine.sh("test -s " + input(step, "subject-checksums"));
            default -> assertThat(action).isIn("actions/cache", "./workflows/setup");
        }
    }

    private boolean holds(String condition) {
        return switch (condition) {
            case "", "${{ !cancelled() }}" -> true;
            case "matrix.tier == 1" -> "1".equals(context.get("matrix.tier"));
            default -> throw new AssertionError("unknown condition: " + condition);
        };
    }

    private String input(Yaml step, String name) {
        return Shell.quote(evaluate(step.text("with", name)));
    }

    private String evaluate(String text) {
        return EXPRESSION
                .matcher(text)
                .replaceAll(match ->
                        Matcher.quoteReplacement(Objects.requireNonNull(context.get(match.group(1)), match.group())));
    }

    private static String nameOf(String ref) {
        return ref.replaceFirst("refs/\\w+/", "");
    }
}
