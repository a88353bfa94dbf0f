package dev.seedkit.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.files.Scratch;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.process.Host;
import dev.seedkit.core.process.Limits;
import dev.seedkit.core.process.Outcome;
import dev.seedkit.core.process.Run;
import dev.seedkit.core.process.Runner;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.Shell;
import dev.seedkit.core.testing.SilentProgress;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.core.toolchain.Emulator;
import dev.seedkit.release.cli.PackageRelease;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The distribution's .cmd launchers, on a Windows Java under Wine. */
class WindowsTest {
    private static final int MAJOR_VERSION_BYTE = 7;

    @TempDir
    static Path shared;

    private static Scratch scratch;
    private static Runner runner;
    private static Emulator wine;

    @TempDir
    Path folder;

    @BeforeAll
    static void unpackAndStartWine() throws Exception {
        Files.writeString(shared.resolve("copier.c"), TestProject.COPIER);
        Files.writeString(shared.resolve("words.c"), """
                #include <stdio.h>
                int main(int argc, char **argv) {
                    FILE *out = fopen("words.txt", "wb");
                    for (int i = 1; i < argc; i++) fprintf(out, "<%s>", argv[i]);
                    return fclose(out);
                }""");
        Shell.run(
                shared,
                "unzip -q '" + Installed.get().archive("zip") + "'; mv seedkit-* 'Seed kit'\n"
                        + "for name in copier words; do zig cc -target x86_64-windows-gnu -O1 -s $name.c -o $name.exe; done");
        Shell.run(shared, "cp -R 'Seed kit' unchanged");
        admitJava24(shared.resolve("Seed kit"));
        scratch = new Scratch(shared);
        runner = new Runner(Host.current(), scratch, new SilentProgress(), 2);
        wine = Emulator.start(
                Platform.parse("x86_64-windows").orElseThrow(), List.of(), Host.current(), runner, scratch);
    }

    /** The tests have no Java 25 for Windows. This copy differs in one number in its launcher, and one in each class. */
    private static void admitJava24(Path home) throws IOException {
        new TestProject(home).edit("scripts/launch.cmd", "lss 25", "lss 24");
        try (FileSystem jar = FileSystems.newFileSystem(home.resolve("lib/seedkit.jar"));
                Stream<Path> files = Files.walk(jar.getPath("/"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                byte[] bytes = Files.readAllBytes(file);
                if (bytes[MAJOR_VERSION_BYTE] == ClassFile.JAVA_25_VERSION) {
                    bytes[MAJOR_VERSION_BYTE] = (byte) ClassFile.JAVA_24_VERSION;
                    Files.write(file, bytes);
                }
            }
        }
    }

    @AfterAll
    static void stopWine() throws IOException {
        runner.close();
        scratch.close();
    }

    private static String windowsPath(Path path) {
        return "Z:" + path.toString().replace('/', '\\');
    }

    /** Runs a line as it would be typed at a prompt that has the launchers on its path. */
    private static Result cmd(TestProject project, String line) throws IOException {
        Path typed = Files.writeString(scratch.file("typed.cmd"), "@" + line + "\r\n");
        // Java seeds its own random numbers from the network adapters, with a call that Wine 8 lacks.
        Path security =
                Files.writeString(scratch.file("security"), "security.provider.1=SunMSCAPI\nsecurity.provider.2=SUN\n");
        Path java = Installed.TOOLS.resolve("java-24-windows");
        Run run = runner.run(wine.wrap(Command.of(project.root(), "cmd", "/c", windowsPath(typed))
                .withEnvironment(Map.of(
                        "JAVA_HOME",
                        windowsPath(java.resolve("Library/lib/jvm")),
                        "WINEPATH",
                        windowsPath(shared.resolve("Seed kit/bin")),
                        "SEEDKIT_JAVA_OPTIONS",
                        "-Djava.security.properties=" + windowsPath(security),
                        "SOURCE_DATE_EPOCH",
                        "1700000000",
                        "TMPDIR",
                        "",
                        "LC_ALL",
                        "C.UTF-8"))
                .within(Limits.TOOL.withTime(Duration.ofMinutes(3)))));
        assertThat(run.outcome()).isInstanceOf(Outcome.Exited.class);
        return new Result(((Outcome.Exited) run.outcome()).code(), run.output(), run.errors());
    }

    @Test
    void checksASeedStaticallyInACrlfCheckout() throws Exception {
        TestProject sprig = TestProject.sprig(folder.resolve("my prøject")).withCrlf();
        cmd(sprig, "check-seed.cmd --static").exits(0);
        sprig.write("seed/shims/memory.c", sprig.read("seed/shims/memory.c") + "int added;\r\n");
        cmd(sprig, "check-seed.cmd --static").exits(1).says("seed/shims/memory.c", "int added;");
    }

    @Test
    void findsJavaOnThePathAndSaysWhenThereIsNone() throws Exception {
        TestProject anywhere = new TestProject(folder);
        String unset = "set \"JAVA_HOME=\"\r\n@bootstrap.cmd --version";
        cmd(anywhere, "set \"PATH=%JAVA_HOME%\\bin;%PATH%\"\r\n@" + unset)
                .exits(0)
                .says("Seedkit");
        cmd(anywhere, unset).exits(3).says("needs Java 25");
    }

    @Test
    void anOlderJavaIsRefused() throws Exception {
        String launcher = windowsPath(shared.resolve("unchanged/bin/bootstrap.cmd"));
        cmd(new TestProject(folder), "\"" + launcher + "\" --version").exits(3).says("needs Java 25");
    }

    @Test
    void writesAndChecksSums() throws Exception {
        TestProject files = new TestProject(folder).write("sub/a b.txt", "content");
        files.write(
                "sub/SUMS",
                cmd(files, "package-release.cmd sums \"sub\\a b.txt\"").exits(0).out());
        assertThat(files.sh("cd sub; sha256sum 'a b.txt'")).isEqualTo(files.read("sub/SUMS"));
        cmd(files, "package-release.cmd -C sub sums --check SUMS").exits(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tar.gz", "zip"})
    void packsTheSameBytesAsLinux(String format) throws Exception {
        TestProject project = TestProject.copier(folder)
                .script("docs/tool.sh", "echo hello")
                .write("docs/grüße.txt", "hello")
                .variable("SOURCE_DATE_EPOCH", "1700000000")
                .configure("[release]\nfiles = ['docs']");
        project.sh("zig cc -target aarch64-macos -O1 seed.c -o compiler");
        String arguments =
                "--snapshot --tag v1.0.0 --binary compiler --platform arm64-macos --format " + format + " -o ";
        project.run(PackageRelease.PROGRAM, (arguments + "linux").split(" ")).exits(3);
        cmd(project, "package-release.cmd " + arguments + "windows").exits(3).says("was not run");
        String archive = "/copier-1.0.0-arm64-macos." + format;
        assertThat(project.path("windows" + archive)).hasSameBinaryContentAs(project.path("linux" + archive));
        assertThat(project.sh("bsdtar -tvf windows" + archive))
                .containsPattern("-rwxr-xr-x .*/copier\n")
                .containsPattern("-rwxr-xr-x .*/tool.sh\n");
    }

    @Test
    void theEngineRunsAndArgumentsArriveAsTheyWereWritten() throws Exception {
        List<String> words = List.of(
                "two words",
                "",
                "say \"hi\"",
                "\"",
                "\"whole\"",
                "C:\\a b\\",
                "end\\",
                "a\\\"b",
                "\\\\",
                "%PATH%",
                "a&b|c");
        // The seed is a binary already, so "linking" it is a copy, and needs no Windows toolchain.
        TestProject project =
                new TestProject(folder).write("bootstrap.toml", """
                [project]
                name = 'copier'
                [seed]
                path = 'seed.bin'
                [compiler]
                emit = ['{compiler}', 'source.bin', '{out}']
                [[compiler.before]]
                run = ['./words', '%s']
                writes = ['stamp']
                [link]
                steps = [['./copier', '{input}', '{out}']]
                """.formatted(String.join("', '", words)));
        project.sh("cp '" + shared + "'/*.exe .; cp copier.exe seed.bin; cp copier.exe source.bin; echo >> source.bin");
        cmd(project, "bootstrap.cmd from-seed -o \"my build\\cc\"").exits(0).says("generation 1: my build/cc.exe");
        assertThat(project.read("words.txt")).isEqualTo("<" + String.join("><", words) + ">");
        assertThat(project.path("my build/cc.exe")).hasSameBinaryContentAs(project.path("source.bin"));
    }
}
