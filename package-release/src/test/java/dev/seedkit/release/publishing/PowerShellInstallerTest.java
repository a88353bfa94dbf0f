package dev.seedkit.release.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.release.archive.Format;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** PowerShell runs on Linux here, so the "Windows" compiler is a shell script named copier.exe. */
class PowerShellInstallerTest {
    private static final String PIPED = "Get-Content -Raw dist/install.ps1 | Invoke-Expression";

    private Builds builds;
    private TestProject project;
    private FileServer server;

    @BeforeEach
    void serve(@TempDir Path root) throws Exception {
        builds = new Builds(root);
        project = builds.project;
        server = new FileServer(project.path("dist"));
        project.configure("[publish]\ndownload-url = '" + server.url() + "'");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private Result powerShell(String architecture, String command) throws Exception {
        Map<String, String> variables = Map.of(
                "HOME",
                Files.createDirectories(project.path("home")).toString(),
                "PROCESSOR_ARCHITECTURE",
                architecture,
                "POWERSHELL_TELEMETRY_OPTOUT",
                "1",
                "POWERSHELL_UPDATECHECK",
                "Off");
        return Tool.run(project.root(), variables, "pwsh", "-NoProfile", "-NonInteractive", "-Command", command);
    }

    private Path release(String version, Format format) throws Exception {
        return builds.release(version, "x86_64-windows", format);
    }

    @Test
    void installsUpgradesAndKeepsTheOldVersionOnFailure() throws Exception {
        release("1.2.3", Format.TAR_GZ);
        powerShell("AMD64", PIPED).exits(0).says("1.2.3 x86_64-windows", "installed copier 1.2.3");
        release("1.3.0", Format.ZIP);
        powerShell("ARM64", PIPED).exits(0).says("1.3.0 x86_64-windows");

        Files.writeString(release("1.4.0", Format.ZIP), "corrupt", StandardOpenOption.APPEND);
        powerShell("AMD64", PIPED).exits(1).says("Checksum mismatch");
        builds.body = "exit 1";
        release("1.4.0", Format.ZIP);
        powerShell("AMD64", PIPED).exits(1).says("does not run");
        powerShell("x86", PIPED).exits(1).says("x86-windows");

        List<Path> folders = FileTree.list(project.path("home/.local/lib/copier"));
        assertThat(folders).hasSize(1);
        assertThat(project.sh("ls home/.local/bin")).isEqualTo("copier.cmd\n");
        assertThat(project.read("home/.local/bin/copier.cmd"))
                .contains("@\"%~dp0..\\lib\\copier\\" + FileTree.name(folders.getFirst())
                        + "\\copier-1.3.0-x86_64-windows\\copier.exe\" %*");
    }

    @Test
    void withNoVersionCommandTheCompilerMayRefuseButNotCrash() throws Exception {
        project.edit("bootstrap.toml", "version = ", "# ");
        // On Linux only a PowerShell script can end with a negative code, as programs do on Windows.
        builds.compiler = "copier.ps1";
        builds.body = "exit -1";
        release("1.2.3", Format.ZIP);
        powerShell("AMD64", PIPED).exits(0).says("installed copier 1.2.3");

        int accessViolation = 0xC0000005;
        builds.body = "exit " + accessViolation;
        release("1.2.4", Format.ZIP);
        powerShell("AMD64", PIPED).exits(1).says("does not run");
    }

    @Test
    void manifestTextStaysText() throws Exception {
        project.edit("bootstrap.toml", "\"version\"]", Builds.toml(Builds.HOSTILE) + "]")
                .configure("[release.env]\nABOUT = '{unpacked}/about.txt'");
        builds.body = "cat \"$ABOUT\"; printf '%s\\n' \"$1\"";
        release("1.2.3", Format.ZIP);
        powerShell("AMD64", "dist/install.ps1 -Prefix 'a [b] $c'; \"left: [$env:ABOUT]\"")
                .exits(0)
                .says("1.2.3 x86_64-windows", Builds.HOSTILE, "left: []");
        assertThat(project.read("a [b] $c/bin/copier.cmd")).containsPattern("@set \"ABOUT=%~dp0.*\\\\about.txt\"");
        assertThat(project.read("dist/install.ps1")).matches("\\p{ASCII}+");
        assertThat(project.sh("find . -name pwned")).isEmpty();
    }
}
