package dev.seedkit.faults;

import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FullDiskTest {
    @TempDir
    Path folder;

    @Test
    void everyCommandGivesTheRightResultOrNamesTheFullDisk() throws Exception {
        ProcessBuilder builder = new TestProject(folder).process(FullDisks.class);
        builder.command().add(1, "-Dseedkit.root=" + TestProject.CHECKOUT);
        builder.command().addAll(0, List.of("unshare", "--map-root-user", "--mount"));
        Result.of(builder).exits(0);
    }
}
