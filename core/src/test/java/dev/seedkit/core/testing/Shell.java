package dev.seedkit.core.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs the real tools that tests make their input with, or compare against. Git can commit there. */
public final class Shell {
    private Shell() {}

    /** Returns all that the script prints, and fails the test unless it succeeds. It may hold any UTF-8 text. */
    public static String run(Path folder, String script) throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder("sh", "-e").directory(folder.toFile()).redirectErrorStream(true);
        isolate(builder.environment());
        for (String role : List.of("AUTHOR", "COMMITTER")) {
            builder.environment().put("GIT_" + role + "_NAME", "Test");
            builder.environment().put("GIT_" + role + "_EMAIL", "test@example.com");
        }
        Process process = builder.start();
        try (var in = process.getOutputStream()) {
            in.write(("{\n" + script + "\n} </dev/null\n").getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as("%s%n%s", script, output).isZero();
        return output;
    }

    /** Keeps out the settings of whoever runs the tests: a person, a git hook, or CI. */
    static void isolate(Map<String, String> environment) {
        environment
                .keySet()
                .removeIf(name -> name.matches(
                        "CC|CI|GITHUB_.*|GIT_(DIR|WORK_TREE|INDEX_FILE)|SEEDKIT_CACHE.*|SOURCE_DATE_EPOCH"));
        environment.put("GIT_CONFIG_GLOBAL", "/dev/null");
    }
}
