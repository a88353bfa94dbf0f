package dev.seedkit.release.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.process.Host;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.release.archive.Format;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ShellInstallerTest {
    private static final String HERE = Platform.host().name();
    private static final String BASICS = "uname tr mkdir rm mv chmod sed tar gzip cat dirname ";

    private final Map<String, String> variables = new HashMap<>();
    private Builds builds;
    private TestProject project;
    private FileServer server;
    private Path home;

    @BeforeEach
    void serve(@TempDir Path root) throws Exception {
        builds = new Builds(root);
        project = builds.project;
        server = new FileServer(project.path("dist"));
        project.configure("[publish]\ndownload-url = '" + server.url() + "/{tag}'");
        home = Files.createDirectory(project.path("it's a \\n \\\\ \"home\" $(touch pwned)"));
        variables.put("HOME", home.toString());
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private Result install(String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of("dash", "dist/install.sh"));
        command.addAll(List.of(arguments));
        return Tool.run(project.root(), variables, command.toArray(String[]::new));
    }

    private Path release(String version) throws Exception {
        return builds.release(version, HERE, Format.TAR_GZ);
    }

    private String installed() throws Exception {
        return Tool.run(home, Map.of(), home + "/.local/bin/copier").exits(0).out();
    }

    private List<String> files() throws Exception {
        return Tool.run(home, Map.of(), "find", ".", "-type", "f").out().lines().toList();
    }

    private void onlyOnPath(String programs) throws Exception {
        Path bin = Files.createDirectory(project.path("bin"));
        for (String program : programs.split(" ", -1)) {
            Files.createSymbolicLink(
                    bin.resolve(program), Host.current().find(program).orElseThrow());
        }
        variables.put("PATH", bin.toString());
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void installsACompilerWithTheFilesBesideItAndRunsIt(Format format) throws Exception {
        builds.compiler = "bin/copier";
        builds.add(HERE, format, "dist");
        builds.collect().exits(0);

        install().exits(0).says("1.2.3 " + HERE, "installed copier 1.2.3", "to PATH");

        assertThat(installed()).isEqualTo("1.2.3 " + HERE + "\n");
        assertThat(server.requests).containsExactly("/v1.2.3/copier-1.2.3-" + HERE + "." + format.extension());
        assertThat(files()).hasSize(3).allMatch(file -> file.startsWith("./.local/"));
    }

    @Test
    void anUpgradeReplacesTheOldVersionWhole() throws Exception {
        release("1.2.3");
        install().exits(0);
        install().exits(0);
        release("1.3.0");
        install().exits(0);
        assertThat(installed()).startsWith("1.3.0");
        assertThat(files()).hasSize(3).noneMatch(file -> file.contains("1.2.3"));
    }

    @Test
    void everyFailureLeavesTheOldVersionWorking() throws Exception {
        release("1.2.3");
        install().exits(0);
        List<String> before = files();

        Path archive = release("1.3.0");
        Files.writeString(archive, "corrupt", StandardOpenOption.APPEND);
        install().exits(1).says("checksum mismatch");
        Files.delete(archive);
        install().exits(1).says("cannot download");
        builds.body = "exit 1";
        release("1.3.0");
        install().exits(1).says("does not run on this machine");
        builds.body = "kill -TERM $PPID";
        release("1.3.0");
        install().exits(130);
        assertThat(files()).containsExactlyInAnyOrderElementsOf(before);

        builds.body = "kill -KILL $PPID";
        release("1.3.0");
        install().exits(137);
        assertThat(installed()).startsWith("1.2.3");
    }

    @ParameterizedTest
    @CsvSource({"curl sha256sum", "curl shasum", "wget openssl"})
    void verifiesWithWhicheverToolThereIs(String tools) throws Exception {
        Path archive = release("1.2.3");
        onlyOnPath(BASICS + tools);
        install().exits(0);
        Files.writeString(archive, "corrupt", StandardOpenOption.APPEND);
        install().exits(1).says("checksum mismatch");
    }

    @Test
    void stopsWhenNothingCanVerify() throws Exception {
        release("1.2.3");
        onlyOnPath(BASICS + "curl");
        install().exits(1).says("sha256sum, shasum or openssl");
        assertThat(home).isEmptyDirectory();
        assertThat(server.requests).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "aarch64, Linux, 0, 1.2.3 arm64-linux",
        "arm64, Darwin, 0, 1.2.3 arm64-macos",
        "amd64, FreeBSD, 0, 1.2.3 daemon",
        "x86_64, MINGW64_NT-10.0, 0, 1.2.3 x86_64-windows",
        "riscv64, Linux, 1, 'there are: alpine, arm64-linux, arm64-macos, daemon, x86_64-windows'"
    })
    void picksThePlatformFromTheReleasesList(String machine, String system, int exit, String said) throws Exception {
        project.configure("""
                [platforms.daemon]
                arch = "x86_64"
                os = "freebsd"
                [platforms.alpine]
                arch = "arm64"
                os = "linux"
                """);
        for (String platform : List.of("alpine", "arm64-linux", "arm64-macos", "x86_64-windows", "daemon")) {
            builds.add(platform);
        }
        builds.collect().exits(0);
        project.script("bin/uname", "if [ $1 = -m ]; then echo " + machine + "; else echo " + system + "; fi");
        variables.put("PATH", project.path("bin") + ":" + System.getenv("PATH"));
        install().exits(exit).says(said);
        install("--platform", "alpine").exits(0).says("1.2.3 alpine");
    }

    @Test
    void takesOptionsWhenPipedAndDoesNothingWhenCutShort() throws Exception {
        release("1.2.3");
        for (int cut = 2; cut < 20; cut++) {
            Tool.run(project.root(), variables, "sh", "-c", "head -c -" + cut + " dist/install.sh | dash");
        }
        assertThat(server.requests).isEmpty();
        String piped = "cat dist/install.sh | dash -s -- --prefix opt --from " + server.url() + "/mirror/";
        Tool.run(project.root(), variables, "sh", "-c", piped).exits(0);
        assertThat(project.sh("opt/bin/copier")).startsWith("1.2.3");
        assertThat(server.requests).singleElement().asString().startsWith("/mirror/copier-");
        assertThat(home).isEmptyDirectory();
        install("--prefix").exits(1).says("cannot use the argument --prefix");
    }

    @Test
    void theLauncherSetsVariablesThatPointIntoTheArchive() throws Exception {
        project.configure("[release.env]\nABOUT = '{unpacked}/about.txt'\nTEMPORARY = '{scratch}'");
        builds.body = "cat \"$ABOUT\" && test -z \"$TEMPORARY\"";
        release("1.2.3");
        install().exits(0);
        assertThat(installed()).startsWith("1.2.3");
    }

    @Test
    void withNoVersionCommandTheCompilerNeedOnlyStart() throws Exception {
        project.edit("bootstrap.toml", "version = ", "# ");
        for (String refusal : List.of("exit 2", "exit 255")) {
            builds.body = refusal;
            release("1.2.3");
            install().exits(0);
        }
        builds.body = "kill -SEGV $$";
        release("1.2.3");
        install().exits(1).says("does not run");
        project.sh("shellcheck dist/install.sh");
    }

    @Test
    void manifestTextStaysText() throws Exception {
        project.edit("bootstrap.toml", "\"version\"]", Builds.toml(Builds.HOSTILE) + "]")
                .edit("bootstrap.toml", "'" + server.url() + "/{tag}'", Builds.toml(server.url() + "/it's$(id)"));
        builds.compiler = "it's $(touch pwned)/copier";
        builds.body = "printf %s \"$1\"";
        release("1.2.3");
        install().exits(0).says(Builds.HOSTILE);
        assertThat(server.requests).singleElement().asString().startsWith("/it's$(id)/");
        assertThat(project.sh("find . -name pwned; shellcheck dist/install.sh")).isEmpty();
    }
}
