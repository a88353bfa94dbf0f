package dev.seedkit.faults;

import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.release.cli.PackageRelease;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedInstallTest {
    @Test
    void aClassThatDoesNotLoadIsNotTheProjectsFault(@TempDir Path folder) throws Exception {
        ProcessBuilder builder = TestProject.copier(folder).process(PackageRelease.class, "workflows");
        builder.command().replaceAll(word -> word.replaceAll("[^:]*/jmustache-[^/:]*\\.jar", "absent.jar"));
        Result.of(builder).exits(3).says("internal error", "NoClassDefFoundError", "next:");
    }
}
