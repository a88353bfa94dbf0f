package dev.seedkit.release.cli;

import static dev.seedkit.release.cli.Mini.ARCHIVE;
import static dev.seedkit.release.cli.Mini.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.release.provenance.Provenance;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleaseGatesTest {
    private TestProject project;

    @BeforeEach
    void tagProject(@TempDir Path folder) throws Exception {
        project = Mini.project(folder);
        Mini.tag(project);
    }

    @Test
    void aCleanTagBecomesAnArchiveWithItsChecksumAndProvenance() throws Exception {
        project.write("dist/notes.txt", "kept");
        run(project).exits(0).says("tier 2, 2 fixtures", "libc.so.6", "glibc 2.", ARCHIVE);

        assertThat(project.sh(
                        "cd dist; sha256sum -c *.sha256 >&2; TZ=UTC tar -tvf *.tar.gz | awk '{print $1, $2, $4, $6}'"))
                .endsWith("""
                        drwxr-xr-x 0/0 2023-11-14 %1$s/
                        -rw-r--r-- 0/0 2023-11-14 %1$s/README.md
                        -rwxr-xr-x 0/0 2023-11-14 %1$s/mini
                        """.formatted(Mini.FOLDER));
        assertThat(project.sh("ls -A dist")).hasLineCount(4).contains("notes.txt");
        Provenance provenance = Mini.provenance(project);
        String seed = Sha256.of(project.path("seed.c"));
        assertThat(provenance.commit())
                .isEqualTo(project.sh("git rev-parse HEAD").strip());
        assertThat(provenance.archive().sha256()).isEqualTo(Sha256.of(project.path(ARCHIVE)));
        assertThat(provenance.bootstrap())
                .extracting("seed.sha256", "generations")
                .containsExactly(seed, List.of(seed));
        assertThat(project.sh("tar -xOf " + ARCHIVE + " " + Mini.FOLDER + "/mini | sha256sum"))
                .startsWith(provenance.compiler().sha256());
        assertThat(provenance.checks())
                .isEqualTo(new Provenance.Checks(Provenance.Ran.NATIVE, Mini.HOST, 2, 2, "tests/hello.mini"));
        assertThat(provenance.reproducible()).isTrue();
    }

    @Test
    void changesMakeTheTreeDirtyButOutputNeverDoes() throws Exception {
        run(project, "-o", "out/archives").exits(0);
        project.write("dist/old", "").write(".seedkit/other", "");
        run(project, "-o", "out/archives").exits(0);
        project.write("README.md", "changed").write("new.txt", "");
        run(project, "-o", "out/archives").exits(1).says("dirty", "README.md", "new.txt");
    }

    @Test
    void theTagMustExistAndBeCheckedOut() throws Exception {
        run(project, "--tag", "v9.9.9").exits(1).says("there is no tag v9.9.9");
        Mini.git(project, "git commit -qm later --allow-empty; git tag nightly");
        run(project).exits(1).says("no version tag");
        run(project, "--tag", "v1.2.3").exits(1).says("not the commit that is checked out");
        project.sh("rm -rf .git");
        run(project).exits(1).says("--snapshot");
        assertThat(project.path("dist")).doesNotExist();
    }

    @Test
    void ofTwoTagsTheTriggeringOneWinsAndABranchIsNone() throws Exception {
        Mini.git(project, "git tag -a -m candidate v1.2.3-rc1");
        project.variable("GITHUB_REF", "refs/heads/v1.2.3").variable("GITHUB_REF_NAME", "v1.2.3");
        run(project).exits(2).says("v1.2.3-rc1", "--tag");
        run(project, "check-version").exits(0).says("no tag");

        project.variable("GITHUB_REF", "refs/tags/v1.2.3-rc1");
        run(project).exits(1).says("do not agree", "v1.2.3-rc1");
        run(project, "check-version").exits(1);
        run(project, "--tag", "v1.2.3").exits(0);
    }

    @Test
    void tagSourceAndCompilerMustAgree() throws Exception {
        project.write("VERSION", "\uFEFFneeds 9.9.9\r\nversion = 1.2.3\r\n")
                .configure("version = { file = 'VERSION', pattern = '^version = (.*)$' }");
        run(project, "check-version").exits(0).says("source:   1.2.3", "compiler: 1.2.3", "agree");
        run(project, "check-version", "--tag", "1.2.3").exits(0);
        run(project, "check-version", "--tag", "v1.2.30").exits(1);
        project.write("VERSION", "version = 1.2.4");
        run(project, "check-version", "--tag", "v1.2.4").exits(1).says("compiler: 1.2.3");
    }

    @Test
    void everyPartOfALongerVersionCounts() throws Exception {
        project.compiler(Mini.SOURCE.replace("1.2.3", "1.2.3.4."))
                .write("VERSION", "1.2.3.4\n")
                .configure("version = { file = 'VERSION' }");
        Mini.git(project, "git add -A; git commit -qm longer; git tag v1.2.3.4");
        run(project).exits(0);
        run(project, "verify", ARCHIVE.replace("1.2.3", "1.2.3.4")).exits(0);
        for (String tag : List.of("v1.2.3", "v1.2.3.5", "v1.2.3.4.5")) {
            run(project, "check-version", "--tag", tag).exits(1).says("do not agree", "source:   1.2.3.4");
        }
    }

    @Test
    void withNoVersionCommandTheTagNamesTheArchiveAndStaysText() throws Exception {
        project.edit("bootstrap.toml", Mini.VERSION_COMMAND, "");
        Mini.tag(project);
        for (String tag : List.of("v1.2.3/../../x", "v1.2.3$(id)", "v1.2.3-..", "")) {
            run(project, "--snapshot", "--tag", tag).exits(1).says("does not name a version");
        }
        run(project).exits(0).says(ARCHIVE);
    }

    @Test
    void aFailingFixtureStopsAReleaseButNotASnapshot() throws Exception {
        Mini.tag(project.write("tests/other.txt", "wrong\n"));
        run(project).exits(1).says("tests/other.mini");
        assertThat(project.path("dist")).doesNotExist();
        run(project, "--snapshot").exits(0);
        assertThat(Mini.provenance(project).checks().tier()).isZero();
    }

    @Test
    void aStaleSeedStopsEvenASnapshot() throws Exception {
        project.write("seed.c", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n");
        run(project, "--snapshot").exits(1).says("seed.c");
    }

    @Test
    void fixturesThatRunNothingEarnNoTier() throws Exception {
        project.edit("bootstrap.toml", "expected = \"{dir}/{stem}.txt\"", "expect = \"compile\"")
                .edit("bootstrap.toml", "smoke = \"tests/hello.mini\"", "");
        Mini.tag(project);
        run(project).exits(0).says("no tier");
        assertThat(Mini.provenance(project).checks().tier()).isZero();
    }

    @Test
    void theManifestsGatesRunWithTheCompilerAndMayNotChangeTheTree() throws Exception {
        project.script("gate", "\"$1\" version; exit 1").configure("[gates]\nrelease = [['./gate', '{compiler}']]");
        Mini.tag(project);
        run(project).exits(1).says("the gate at", "mini 1.2.3");
        Mini.tag(project.script("gate", "echo more >> README.md"));
        run(project).exits(1).says("changed while the gates ran", "README.md");
        assertThat(project.path("dist")).doesNotExist();
    }

    @Test
    void aSnapshotReplacesOnlyASnapshot() throws Exception {
        run(project, "--snapshot").exits(0);
        run(project, "--snapshot").exits(0);
        run(project).exits(0);
        String released = project.sh("sha256sum dist/*");
        project.write("README.md", "changed");
        run(project, "--snapshot").exits(1).says("it is a released archive");
        assertThat(project.sh("sha256sum dist/*")).isEqualTo(released);
        project.sh("rm dist/*.json");
        run(project, "--snapshot").exits(1).says("may be a release");
    }

    @Test
    void tierOneAlsoRunsTheFixturesUnderTheSanitizer(@TempDir Path other) throws Exception {
        TestProject leaky = Mini.project(other)
                .edit("bootstrap.toml", "build = [", "emit-program = ['{compiler}', 'emit', '{input}']\n# [")
                .write("tests/hello.mini", "#include <stdio.h>\nint main(void) { return puts(\"hello\") < 0; }\n")
                .write(
                        "tests/other.mini",
                        "#include <stdlib.h>\nint main(void) { volatile char *p = malloc(1); free((void *) p); return *p & 0; }\n")
                .write("tests/other.txt", "")
                .configure("[platforms." + Mini.HOST + "]\ntier = 1");

        Mini.tag(leaky);
        run(leaky).exits(1).says("AddressSanitizer");
        leaky.sh("rm tests/other.*");
        Mini.tag(leaky);
        run(leaky).exits(0).says("tier 1, 1 fixture");
    }

    @Test
    void anOptionOfPackingIsNotDroppedBeforeASubcommand() {
        run(project, "--tag", "v9.9.9", "check-version").exits(2).says("--tag");
        run(project, "--no-cache", "check-version").exits(0);
    }

    @Test
    void aTagMayStartWithAnyNameThatAProjectCanHave() {
        for (String name : List.of("mini.lang", "c++", "caf\u00e9")) {
            run(project, "check-version", "--tag", name + "-v1.2.3").exits(0);
        }
        run(project, "check-version", "--tag", "v2.0.0-rc_1.2.3").exits(1).says("does not name a version");
    }
}
