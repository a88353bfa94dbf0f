package dev.seedkit.bootstrap.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrokenToolchainTest {
    @Test
    void noShimIsBlamedWhenZigCannotWriteItsCache(@TempDir Path folder) throws IOException {
        TestProject project = TestProject.sprig(folder);
        project.variable(
                "ZIG_GLOBAL_CACHE_DIR", project.path("bootstrap.toml/cache").toString());
        Result result = project.run(Bootstrap.PROGRAM, "from-seed", "--cc", "zig cc", "--json");
        assertThat(result.exits(3).says("global cache").errorKind()).isEqualTo("broken-toolchain");
    }

    @ParameterizedTest
    @ValueSource(strings = {"clang-19 -fuse-ld=absent", "clang-19 --sysroot=/absent"})
    void neitherSeedNorShimIsBlamedForAMissingLinkerOrCLibrary(String cc, @TempDir Path folder) throws IOException {
        for (TestProject project :
                List.of(TestProject.copier(folder.resolve("a")), TestProject.sprig(folder.resolve("b")))) {
            Result result = project.run(Bootstrap.PROGRAM, "from-seed", "--quick", "--cc", cc, "--json");
            assertThat(result.exits(3).errorKind()).isEqualTo("broken-toolchain");
        }
    }
}
