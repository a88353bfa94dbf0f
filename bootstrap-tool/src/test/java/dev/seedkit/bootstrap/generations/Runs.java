package dev.seedkit.bootstrap.generations;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;

/** Shorthand for the tests of from-seed. */
final class Runs {
    private Runs() {}

    static Result fromSeed(TestProject project, String... options) {

        return project.run(Bootstrap.PROGRAM, List.of("from-seed", "--json"), options);
    }

    /** Bootstraps the copier, and gives the code that it exits with when its argument is a dash. */
    static String status(TestProject project) throws IOException, InterruptedException {
        fromSeed(project).exits(0);
        return project.sh("build/copier - || echo $?").strip();
    }

    static int emits(Result result) {
        return result.exits(0).json().getAsJsonObject("timing").get("emits").getAsInt();
    }

    static String build(Result result, int generation) {
        return result.json()
                .getAsJsonArray("generations")
                .get(generation)
                .getAsJsonObject()
                .get("build")
                .getAsString();
    }

    /** Makes the seed plainly older than the sources, as it is after a day's work. */
    static void age(Path seed) throws IOException {
        Files.setLastModifiedTime(seed, FileTime.fromMillis(System.currentTimeMillis() - 60_000));
    }
}
