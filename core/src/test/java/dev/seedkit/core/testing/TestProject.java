package dev.seedkit.core.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.seedkit.core.cli.Program;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Glob;
import dev.seedkit.core.process.Host;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A project in a temporary folder, on which the real commands run. */
public final class TestProject {
    /** Seedkit's own checkout. */
    public static final Path CHECKOUT = Path.of(System.getProperty("seedkit.root"));

    /** The smallest self-hosting compiler: it "compiles" a file by printing it. */
    public static final String COPIER = """
            #include <stdio.h>
            #include <stdlib.h>
            int main(int argc, char **argv) {
                FILE *in = fopen(argv[1], "rb");
                FILE *out = argc > 2 ? fopen(argv[2], "wb") : stdout;
                /* start */
                for (int c; (c = getc(in)) != EOF;) putc(c, out);
                /* end */
                return 0;
            }
            """;

    private final Path root;
    private final Map<String, String> environment = new HashMap<>(System.getenv());

    public TestProject(Path root) throws IOException {
        this.root = Files.createDirectories(root).toRealPath();
        Shell.isolate(environment);
    }

    /** A copy of Sprig, the example, with its manifest. */
    public static TestProject sprig(Path root) throws IOException {
        TestProject project = new TestProject(root);
        for (Path file : Glob.files(CHECKOUT, List.of(new Glob("bootstrap.toml"), new Glob("seed")))) {
            Path copy = project.path(FileTree.relative(CHECKOUT, file));
            FileTree.createFolderOf(copy);
            Files.copy(file, copy);
        }
        return project;
    }

    /** A project whose seed.c and source.c are both {@link #COPIER}. Its manifest ends in the compiler table. */
    public static TestProject copier(Path root) throws IOException {
        return new TestProject(root).compiler(COPIER).write("bootstrap.toml", """
                [project]
                name = "copier"
                [seed]
                path = "seed.c"
                [compiler]
                emit = ["{compiler}", "source.c"]
                """);
    }

    /** A copier that, given a dash, exits with what {@code int status(void)} returns. The test supplies that. */
    public static TestProject copierWithStatus(Path root) throws IOException {
        return copier(root)
                .compiler("int status(void);\n"
                        + COPIER.replace("/* start */", "if (argv[1][0] == '-') return status();"));
    }

    public Path root() {
        return root;
    }

    public Path path(String name) {
        return root.resolve(name);
    }

    public String read(String name) throws IOException {
        return Files.readString(path(name));
    }

    @CanIgnoreReturnValue
    public TestProject write(String name, String text) throws IOException {
        FileTree.createFolderOf(path(name));
        Files.writeString(path(name), text);
        return this;
    }

    @CanIgnoreReturnValue
    public TestProject script(String name, String body) throws IOException {
        write(name, "#!/bin/sh\n" + body + "\n");
        FileTree.makeExecutable(path(name));
        return this;
    }

    /** Makes this C text both the seed and the source. */
    @CanIgnoreReturnValue
    public TestProject compiler(String text) throws IOException {
        return write("source.c", text).write("seed.c", text);
    }

    /** Converts every file, as git does on Windows. */
    @CanIgnoreReturnValue
    public TestProject withCrlf() throws IOException {
        for (Path file : Glob.filesBelow(root)) {
            Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
        }
        return this;
    }

    /** Replaces text that must be there. */
    @CanIgnoreReturnValue
    public TestProject edit(String name, String old, String replacement) throws IOException {
        assertThat(read(name)).contains(old);
        return write(name, read(name).replace(old, replacement));
    }

    /** Adds lines at the end of the manifest. */
    @CanIgnoreReturnValue
    public TestProject configure(String lines) throws IOException {
        return write("bootstrap.toml", read("bootstrap.toml") + lines + "\n");
    }

    @CanIgnoreReturnValue
    public TestProject variable(String name, String value) {
        environment.put(name, value);
        return this;
    }

    @CanIgnoreReturnValue
    public String sh(String script) throws IOException, InterruptedException {
        return Shell.run(root, script);
    }

    /** Which of the processes whose ids these files hold have not ended. */
    public String stillRunning(String... idFiles) throws IOException, InterruptedException {
        List<String> ids = new ArrayList<>();
        for (String file : idFiles) {
            ids.add(read(file).strip());
        }
        return sh("ps -o stat=,args= -p " + String.join(",", ids) + " | grep -v ^Z || true");
    }

    /** Runs a program in this Java process, from the project's folder. */
    public Result run(Program program, String... arguments) {
        return run(program, List.of(), arguments);
    }

    public Result run(Program program, List<String> first, String... more) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = program.run(
                Stream.concat(first.stream(), Stream.of(more)).toList(),
                new Host(root, environment),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8));
        return new Result(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** A program as a process of its own, for signals, limits and runs side by side. */
    public ProcessBuilder process(Class<?> main, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(root.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder.redirectErrorStream(true);
    }

    /** The words before a command that make permissions hold for it. Root must give up a capability for that. */
    public List<String> heedingPermissions() throws IOException, InterruptedException {
        return sh("id -u").equals("0\n")
                ? List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override")
                : List.of();
    }
}
