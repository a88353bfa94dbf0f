package dev.seedkit.release.cli;

import static dev.seedkit.release.cli.Mini.ARCHIVE;
import static dev.seedkit.release.cli.Mini.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.files.TemporarySibling;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show. */
class ReleaseProcessTest {
    @TempDir
    Path folder;

    @Test
    void sprigsReleaseIgnoresFolderUmaskZoneLocaleClockCacheAndJobs() throws Exception {
        TestProject first = TestProject.sprig(folder.resolve("first"));
        first.sh(
                "find seed/fixtures -mindepth 2 -maxdepth 2 ! -name hello -exec rm -r {} +; rmdir seed/fixtures/abort seed/fixtures/reject");
        first.write(
                "bootstrap.toml",
                first.read("bootstrap.toml")
                        .replaceAll("\\[\\[fixtures]]\ncases = \"seed/fixtures/(abort|reject)[^\\[]*", ""));
        String version = run(first, "check-version", "--json")
                .exits(0)
                .json()
                .get("version")
                .getAsString();
        Mini.git(first, "git init -q; git add -A; git commit -qm all; git tag v" + version);
        run(first, "--jobs", "3").exits(0).says("tier 2");

        first.sh("umask 077; git clone -q . '../the second'; find '../the second/seed' -exec touch -d 2001-01-01 {} +");
        TestProject second = new TestProject(folder.resolve("the second"));
        ProcessBuilder process = second.process(PackageRelease.class, "--jobs", "1");
        process.command().addAll(0, List.of("sh", "-c", "umask 077; exec \"$@\"", "sh"));
        process.environment().putAll(Map.of("TZ", "Pacific/Kiritimati", "LC_ALL", "C", "USER", "other"));
        Result.of(process).exits(0);
        assertThat(second.sh("cd dist; sha256sum *.gz *.sha256"))
                .isEqualTo(first.sh("cd dist; sha256sum *.gz *.sha256"));
    }

    @Test
    void sourceDateEpochSetsTheTime() throws Exception {
        TestProject project = Mini.project(folder).variable("SOURCE_DATE_EPOCH", "1600000000");
        run(project, "--snapshot").exits(0);
        assertThat(project.sh("TZ=UTC tar -tvf " + ARCHIVE)).contains("2020-09-13 12:26");
        run(project.variable("SOURCE_DATE_EPOCH", "0"), "--snapshot").exits(0);
        run(project.variable("SOURCE_DATE_EPOCH", "today"), "--snapshot").exits(2);
    }

    @Test
    void aKilledRunLeavesWholeFilesAndTheNextOneSucceeds() throws Exception {
        TestProject project = Mini.project(folder.resolve("project"));
        project.variable("TMPDIR", Files.createDirectory(folder.resolve("tmp")).toString());
        project.sh("gcc seed.c -o built");
        String[] arguments = {"--snapshot", "--binary", "built"};
        run(project.write("README.md", "new"), arguments).exits(0);
        Map<String, String> fresh = hashes(project);

        // Each of the three files is a draft before it has its name, so this kills at every stage.
        for (String draft : List.of(".tar.gz", ".json", ".sha256")) {
            run(project.write("README.md", "old"), arguments).exits(0);
            Map<String, String> old = hashes(project);
            project.write("README.md", "new");
            Process process = project.process(PackageRelease.class, arguments)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            while (process.isAlive() && !hasDraft(project, draft)) {
                Thread.onSpinWait();
            }
            process.destroyForcibly().waitFor();
            assertThat(hashes(project))
                    .hasSize(3)
                    .allSatisfy((name, hash) -> assertThat(hash).isIn(old.get(name), fresh.get(name)));
        }
        Result.of(project.process(PackageRelease.class, arguments)).exits(0);
        assertThat(hashes(project)).isEqualTo(fresh);
        assertThat(FileTree.list(project.path("dist"))).hasSize(3);
    }

    private static boolean hasDraft(TestProject project, String suffix) throws Exception {
        return FileTree.list(project.path("dist")).stream()
                .map(FileTree::name)
                .anyMatch(name -> name.startsWith(TemporarySibling.PREFIX) && name.endsWith(suffix));
    }

    private static Map<String, String> hashes(TestProject project) throws Exception {
        Map<String, String> hashes = new HashMap<>();
        for (String suffix : Set.of("", ".sha256", ".intoto.json")) {
            hashes.put(suffix, Sha256.of(project.path(ARCHIVE + suffix)));
        }
        return hashes;
    }
}
