package dev.seedkit.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.testing.Shell;
import dev.seedkit.core.testing.TestProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LauncherTest {
    private static final String MAIN_JOBS = """
            "$B/bootstrap" from-seed --quick -q
            "$B/check-seed" -q
            "$B/package-release" --snapshot --binary build/sprig -q
            """;

    @TempDir
    Path folder;

    @Test
    void aCheckoutsLauncherWorksThroughLinksAndRebuildsOnlyWhenOutOfDate() throws Exception {
        Path clone = Installed.get().cloned();
        TestProject project = TestProject.copier(folder.resolve("project"));
        project.sh("mkdir links; ln -s '" + clone + "/bin/bootstrap' links/one; ln -s links/one two");
        assertThat(project.sh("./two from-seed")).contains("fixed point").doesNotContain("building Seedkit");

        Path source = clone.resolve("bootstrap-tool/src/main/java/dev/seedkit/bootstrap/cli/CleanCommand.java");
        Files.writeString(source, Files.readString(source).replace("Drop the cache", "Forget the cache"));
        assertThat(project.sh("./two clean --help")).contains("building Seedkit", "Forget the cache");
    }

    @ParameterizedTest
    @ValueSource(strings = {"installed", "archive"})
    void runsTheMainJobsFromAReadOnlyFolderWithAReadOnlyHomeAndNoWarning(String source) throws Exception {
        TestProject sprig = TestProject.sprig(folder.resolve("prøject"));

        String copy = source.equals("installed")
                ? "cp -a '" + Installed.get().prefix() + "/.' '../read only'"
                : "tar -xf '" + Installed.get().archive("tar.gz") + "' --strip-components=1 -C '../read only'";
        sprig.sh("mkdir '../read only' ../home; " + copy + "; chmod -R a-w '../read only' ../home");

        String output = sprig.script("jobs", "set -e\n! touch \"$B/probe\" 2>/dev/null || exit 9\n" + MAIN_JOBS)
                .sh("""
                B="$PWD/../read only/bin" HOME=$PWD/../home LC_ALL=C %s ./jobs
                chmod -R u+w ..""".formatted(String.join(" ", sprig.heedingPermissions())));
        assertThat(output).contains("fixed point", "sprig-0.1.0-").doesNotContainIgnoringCase("warning");
    }

    @ParameterizedTest
    @CsvSource({"/usr/lib/jvm/default-java, found openjdk", "/absent, found none"})
    void anOldOrMissingJavaIsNamed(String javaHome, String found) throws Exception {
        String launcher = "JAVA_HOME=" + javaHome + " '" + Installed.get().prefix() + "/bin/check-seed'";
        assertThat(Shell.run(folder, launcher + " || echo exit $?")).contains("needs Java 25", found, "exit 3");
    }

    @Test
    void anOldMavenIsRefusedAndCanFetchANewOne() throws Exception {
        String old = "export PATH=/usr/share/maven/bin:$PATH XDG_CACHE_HOME='" + folder + "'; ";
        Path clone = Installed.get().cloned();
        assertThat(Shell.run(clone, old + "mvn -B -q -N validate || echo refused"))
                .contains("Maven version", "refused");
        assertThat(Shell.run(clone, old + "\"$(scripts/find-maven)/mvn\" -B -N validate"))
                .contains("BUILD SUCCESS");
    }

    @Test
    void theCommandLineLibraryComesFromTheClassArchive() throws Exception {
        String launcher = "'" + Installed.get().prefix() + "/bin/bootstrap'";
        assertThat(Shell.run(folder, "SEEDKIT_JAVA_OPTIONS=-Xlog:class+load " + launcher + " --version"))
                .contains(" picocli.CommandLine source: shared objects file");
    }

    @Test
    void childrenGetTheUsersOwnLocale() throws Exception {
        TestProject copier = TestProject.copier(folder)
                .configure(
                        "[[compiler.before]]\nrun = ['sh', '-c', 'echo \"[${LC_ALL-unset}]\" >> seen']\nwrites = []");
        copier.sh("b='" + Installed.get().prefix()
                + "/bin/bootstrap'; LC_ALL=C \"$b\" from-seed; env -u LC_ALL \"$b\" from-seed");
        assertThat(copier.read("seen")).isEqualTo("[C]\n[unset]\n");
    }

    @Test
    void completionAndManualPagesKnowTheCommands() throws Exception {
        Path share = Installed.get().prefix().resolve("share");
        assertThat(Shell.run(share, """
                bash -c '. bash-completion/completions/bootstrap
                    COMP_WORDS=(bootstrap gen-s) COMP_CWORD=1 COMP_LINE="bootstrap gen-s"; _complete_bootstrap; echo "${COMPREPLY[@]}"'""")).contains("gen-seed", "gen-shims", "gen-script");
        for (String name : List.of("bootstrap", "check-seed", "package-release")) {
            assertThat(Shell.run(share, "MANWIDTH=200 man --warnings -l man/man1/" + name + ".1"))
                    .contains(name + " - ", "--json", "Example:")
                    .doesNotContain("warning:");
        }
    }

    @Test
    void installReplacesItselfAndNothingElse() throws Exception {
        String install = "'" + Installed.get().cloned() + "/scripts/install' ";
        TestProject place = new TestProject(folder).write("other/bin/bootstrap", "mine");
        assertThat(place.sh(install + "other || echo exit $?")).contains("is not part of Seedkit", "exit 2");
        assertThat(place.read("other/bin/bootstrap")).isEqualTo("mine");
        assertThat(place.sh("cp -a '" + Installed.get().prefix() + "' own; " + install + "own"))
                .contains("installed bootstrap");
    }

    @ParameterizedTest
    @CsvSource({"70, '', true", "30, '', true", "70, NO_COLOR=1, false"})
    void progressOnATerminalIsLiveAndNeverWraps(int columns, String variable, boolean coloured) throws Exception {
        TestProject copier = TestProject.copier(folder)
                .configure("[[compiler.before]]\nrun = ['./await-progress']\nwrites = []")
                .script(
                        "await-progress",
                        "timeout 60 sh -c 'until grep -q \"gen 1  emit\" screen; do sleep 0.05; done'")
                .script(
                        "run",
                        "stty cols " + columns + "; " + variable + " '"
                                + Installed.get().prefix() + "/bin/bootstrap' from-seed >/dev/null");
        String screen = copier.sh("env -u NO_COLOR TERM=xterm script -qefc ./run screen");
        assertThat(screen).contains("\r\u001b[K", "gen 1  emit");
        assertThat(screen.contains("\u001b[2m")).isEqualTo(coloured);
        assertThat(screen.replaceAll("\u001b\\[[0-9;]*[mK]", "").split("[\r\n]"))
                .filteredOn(line -> line.contains("->"))
                .isNotEmpty()
                .allMatch(line -> line.length() < columns);
    }
}
