package dev.seedkit.faults;

import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A project and a home folder that cannot be written. */
class ReadOnlyTest {
    @TempDir
    static Path folder;

    private static Subject subject;

    @BeforeAll
    static void prepare() throws Exception {
        subject = Subject.in(folder);
    }

    @ParameterizedTest
    @CsvSource({
        "CHECK_SEED, 0, the seed is behind",
        "TEST, 0, 2 passed",
        "FROM_SEED, 3, permission denied",
        "GEN_SEED, 3, permission denied",
        "RELEASE, 3, permission denied"
    })
    void checksStillPassAndWritersNameTheCause(Job job, int exit, String message) throws Exception {
        TestProject project = subject.copyTo(folder.resolve(job.name()));
        project.variable("HOME", project.root().toString()).sh("chmod -R a-w .");
        String[] wrapper = project.heedingPermissions().toArray(String[]::new);
        Result result = Result.of(job.process(project, wrapper));
        project.sh("chmod -R u+w .");

        result.exits(exit).says(message);
        subject.assertUnchanged(project);
    }
}
