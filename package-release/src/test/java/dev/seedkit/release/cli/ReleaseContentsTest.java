package dev.seedkit.release.cli;

import static dev.seedkit.release.cli.Mini.ARCHIVE;
import static dev.seedkit.release.cli.Mini.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.release.provenance.Provenance;
import dev.seedkit.release.provenance.ProvenanceFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleaseContentsTest {
    private static final String OTHER = Mini.HOST.equals("arm64-linux") ? "x86_64-linux" : "arm64-linux";
    private static final String OTHER_TRIPLE = OTHER.replace("arm64", "aarch64");

    private TestProject project;

    @BeforeEach
    void makeProject(@TempDir Path folder) throws Exception {
        project = Mini.project(folder);
    }

    private Result pack(String... more) {
        return project.run(PackageRelease.PROGRAM, List.of("--snapshot", "--binary", "built"), more);
    }

    private void build(String runtime) throws Exception {
        project.compiler(Mini.SOURCE.replace(Mini.RUNTIME, runtime)).sh("gcc seed.c -o built");
    }

    private String listing() throws Exception {
        return project.sh("tar -tvf " + ARCHIVE + " | awk '!/^d/ {print substr($1, 1, 4), $6}' | sed 's| [^/]*/| |'");
    }

    @Test
    void theLayoutPlacesAndRenamesFilesForACompilerThatLooksBesideItself() throws Exception {
        build(
                "char p[999]; sprintf(p, \"%.*s/../lib/rt/start.sh\", (int) (strrchr(argv[0], '/') - argv[0]), argv[0]); copy(p, out);");
        project.write("runtime/start.sh", "").write("runtime/skip.bak", "").write("LICENSE.txt", "");
        pack().exits(1).says("smoke fixture", "start.sh");
        assertThat(project.sh("ls -A dist")).isEmpty();

        project.configure("""
                compiler = "bin/minic"
                exclude = ["**/*.bak"]
                layout = [
                  { from = "runtime", to = "lib/rt" },
                  { from = "LICENSE.txt", to = "COPYING" },
                  { from = "tests/*.txt", to = "share/" },
                  { from = "absent.dll", to = "bin/", platforms = ["x86_64-windows"] },
                ]""");
        pack().exits(0);
        assertThat(listing()).isEqualTo("""
                -rw- COPYING
                -rw- README.md
                -rwx bin/minic
                -rw- lib/rt/start.sh
                -rw- share/hello.txt
                -rw- share/other.txt
                """);
        project.edit("bootstrap.toml", "\"COPYING\"", "\"a/../../COPYING\"");
        pack().exits(2).says("bootstrap.toml:");
    }

    @Test
    void theSmokeRunFindsNothingInTheCheckout() throws Exception {
        project.write("runtime/start.sh", "");
        build("copy(\"runtime/start.sh\", out);");
        pack().exits(1).says("smoke fixture");

        build("copy(getenv(\"MINI_RUNTIME\"), out);");
        project.variable("MINI_RUNTIME", project.path("runtime/start.sh").toString());
        pack().exits(1).says("smoke fixture");
        project.edit(
                "bootstrap.toml", "[compiler]\n", "[compiler]\nenv = { MINI_RUNTIME = '{root}/runtime/start.sh' }\n");
        pack().exits(1).says("smoke fixture");

        project.configure(
                "env = { MINI_RUNTIME = '{unpacked}/lib/start.sh' }\nlayout = [{ from = 'runtime', to = 'lib' }]");
        pack().exits(0);
    }

    @Test
    void theSmokeFixtureTakesItsOwnFilesAlong() throws Exception {
        build("copy(\"tests/shared.sh\", out);");
        project.write("tests/shared.sh", "").configure("smoke-files = ['tests/*.sh']");
        pack().exits(0);
    }

    @Test
    void smokeFilesComeFromTheArchiveAloneWhereItHasAny() throws Exception {
        build("copy(\"lib/start.sh\", out);");
        project.write("lib/start.sh", "")
                .write("other/more.sh", "")
                .configure("smoke-files = ['lib']\nlayout = [{ from = 'other', to = 'lib' }]");
        pack().exits(1).says("smoke fixture");
        project.sh("mv lib/start.sh other");
        pack().exits(0);
    }

    @Test
    void aCompilerThatHoldsTheCheckoutsPathIsNotReproducible() throws Exception {
        build("if (argc > 9) puts(\"" + project.path("runtime") + "\");");
        pack().exits(0).says("not reproducible");
        assertThat(Mini.provenance(project).reproducible()).isFalse();
    }

    @Test
    void programsAreExecutableWithoutTheirBitAndOutputIsNeverPacked() throws Exception {
        build("");
        project.write("tool", "#!/bin/sh\n").write("lib.rs", "#![allow]\n").write(".DS_Store", "");
        project.edit("bootstrap.toml", "[\"README.md\"]", "['.']\nexclude = ['tests', '*.{c,toml}']");
        project.sh("gcc -c seed.c -o seed.o; chmod -x built; git init -q");
        pack().exits(0);
        pack("-o", ".").exits(0);
        project.sh("cmp " + ARCHIVE + " mini-*.gz");
        assertThat(listing()).isEqualTo("-rw- README.md\n-rwx built\n-rw- lib.rs\n-rwx mini\n-rw- seed.o\n-rwx tool\n");
    }

    @Test
    void aReleaseTakesExecutableBitsFromGit() throws Exception {
        project.write("plain", "echo\n").edit("bootstrap.toml", "\"README.md\"", "'README.md', 'plain'");
        project.sh("chmod +x plain");
        Mini.tag(project);
        project.sh("git config core.fileMode false; chmod -x plain; chmod +x README.md");
        run(project).exits(0);
        assertThat(listing()).isEqualTo("-rw- README.md\n-rwx mini\n-rwx plain\n");
    }

    @Test
    void aNamedLinkIsKeptOnlyIfItsTargetIsPacked() throws Exception {
        build("");
        project.edit("bootstrap.toml", "\"README.md\"", "'README.md', 'kept', 'followed'");
        project.sh("ln -s README.md kept; ln -s seed.c followed");
        pack().exits(0);
        assertThat(listing()).contains("lrwx kept", "-rw- followed");
    }

    @Test
    void aLibraryMustBeTheSystemsPackedOrAllowed() throws Exception {
        project.write("extra.c", "int extra(void) { return 0; }")
                .sh("mkdir lib; gcc -shared -fPIC extra.c -o lib/libextra.so");
        String link = "gcc seed.c -o built -Llib -Wl,--no-as-needed -lextra -Wl,-rpath,";
        project.sh(link + "\"$PWD/lib\"");
        pack().exits(1).says("needs libextra.so");

        project.configure("libraries = ['libextra.so*']");
        pack().exits(0);

        project.edit("bootstrap.toml", "libraries = ['libextra.so*']", "layout = [{ from = 'lib', to = 'lib' }]");
        pack().exits(1).says("in the checkout");
        project.sh(link + "'$ORIGIN/lib'");
        pack().exits(0).says("libextra.so (packed)");
    }

    @Test
    void anotherPlatformsBinaryIsRefusedEmulatedOrMarkedAsNotRun() throws Exception {
        project.edit("bootstrap.toml", "smoke = \"tests/hello.mini\"", "")
                .edit("bootstrap.toml", "expected =", "expect = 'compile'\n#");
        project.write("start.c", """
                void _start(void) {
                #ifdef __aarch64__
                    __asm__("mov x0, 1; adr x1, 1f; mov x2, 5; mov x8, 64; svc 0");
                    __asm__("mov x0, 0; mov x8, 93; svc 0; 1: .ascii \\"1.2.3   \\"");
                #else
                    __asm__("mov $1, %edi; lea 1f(%rip), %rsi; mov $5, %edx; mov $1, %eax; syscall");
                    __asm__("mov $0, %edi; mov $60, %eax; syscall; 1: .ascii \\"1.2.3\\"");
                #endif
                }
                """.replace("; ", "\\n"));
        project.sh("zig cc -O1 -target " + OTHER_TRIPLE + "-none -nostdlib -static start.c -o built");
        pack().exits(1).says("is for " + OTHER + ", not " + Mini.HOST);
        run(project, "--binary", "built").exits(2);

        String archive = "dist/mini-1.2.3-" + OTHER + ".tar.gz";
        run(project, "--snapshot", "--platform", OTHER).exits(2).says("this machine builds for");
        pack("--platform", OTHER).exits(0).says("(emulated)", archive);
        run(project, "verify", archive).exits(0).says("(emulated)");

        project.configure("[platforms." + OTHER + "]\nemulator = ['no-such-emulator']");
        run(project, "verify", archive).exits(3).says("not run");
        Result result = pack("--platform", OTHER, "--tag", "v1.2.3", "--json").exits(3);
        assertThat(result.json().get("archive").getAsString()).endsWith(archive);
        assertThat(ProvenanceFile.read(ProvenanceFile.beside(project.path(archive)))
                        .checks()
                        .ran())
                .isEqualTo(Provenance.Ran.NOT_RUN);
    }
}
