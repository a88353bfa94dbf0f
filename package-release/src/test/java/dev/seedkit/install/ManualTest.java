package dev.seedkit.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.checkseed.cli.CheckSeed;
import dev.seedkit.core.files.Glob;
import dev.seedkit.core.testing.Shell;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.release.cli.PackageRelease;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** The manual's commands are run as they are printed. */
class ManualTest {
    @TempDir
    Path folder;

    private static String commands(String page) throws IOException {
        return Pattern.compile("(?s)```sh\n(.*?)```")
                .matcher(Files.readString(TestProject.CHECKOUT.resolve(page)))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
    }

    /** Empty if there is no such heading. */
    private static String section(String page, String heading) {
        return Stream.of(page.split("(?m)^## "))
                .filter(section -> section.startsWith(heading + "\n"))
                .collect(Collectors.joining());
    }

    @Test
    void theReadmesCommandsWork() throws Exception {
        // With the clone already built, nothing here needs Maven's folder in the real home.
        String home = "bin/bootstrap --version; export HOME='" + folder + "'\n";
        assertThat(Shell.run(Installed.get().cloned(), home + commands("README.md")))
                .contains("fixed point at generation 0: build/sprig", "installed bootstrap");
        assertThat(folder.resolve(".local/bin/check-seed")).isExecutable();
    }

    @Test
    void theAdoptionPagesCommandsWork() throws Exception {
        TestProject sprig = TestProject.sprig(folder.resolve("sprig"));
        sprig.sh("rm -f bootstrap.toml seed/*.lock; git init -q");
        sprig.sh("export PATH='" + Installed.get().prefix() + "/bin':$PATH\n" + commands("docs/adopting.md"));
        assertThat(new Glob("dist/sprig-0.1.0-*.tar.gz").find(sprig.root())).hasSize(1);
    }

    @Test
    void everyCommandsHelpHasAnExampleAndTheManualHasItsOptions() throws IOException {
        String manual = Files.readString(TestProject.CHECKOUT.resolve("docs/commands.md"));
        for (var program : List.of(Bootstrap.PROGRAM, CheckSeed.PROGRAM, PackageRelease.PROGRAM)) {
            List<CommandLine> commands =
                    new ArrayList<>(program.commandLine().getSubcommands().values());
            commands.add(program.commandLine());
            for (CommandLine command : commands) {
                String name = command.getCommandSpec().qualifiedName();
                assertThat(command.getUsageMessage()).containsPattern("(?s)Examples?:\n.*" + name);
                List<String> words =
                        List.of((section(manual, "Options for every command") + section(manual, "`" + name + "`"))
                                .split("[^\\w-]+"));
                for (var option : command.getCommandSpec().options()) {
                    assertThat(words).as(name).containsAnyOf(option.names());
                }
            }
        }
    }
}
