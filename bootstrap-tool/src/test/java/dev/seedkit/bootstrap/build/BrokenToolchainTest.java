package dev.seedkit.bootstrap.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrokenToolchainTest {
    @Test
    void noShimIsBlamedWhenZigCannotWriteItsCache(@TempDir Path folder) throws IOException {
        TestProject project = TestProject.sprig(folder);
        project.variable(
                "ZIG_GLOBAL_CACHE_DIR", project.path("bootstrap.toml/cache").toString());
        Result result = project.run(Bootstrap.PROGRAM, "from-seed", "--cc", "zig cc", "--json");
        assertThat(result.exits(3).says("global cache").errorKind()).isEqualTo("broken-toolchain");
    }
}
