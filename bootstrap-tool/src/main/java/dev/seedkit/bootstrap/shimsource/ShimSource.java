package dev.seedkit.bootstrap.shimsource;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.seedkit.bootstrap.shims.ShimFiles;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.AtomicFile;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.manifest.CommandTemplate;
import dev.seedkit.core.manifest.EmbedSettings;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.process.Run;
import dev.seedkit.core.report.Words;
import dev.seedkit.core.workspace.Workspace;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** What the source file that embeds the shims should hold now. Making one changes nothing in the tree. */
public final class ShimSource {
    private static final int SHOWN_CHARACTERS = 160;

    private final Manifest manifest;
    private final Path file;
    private final byte[] wanted;

    private ShimSource(Manifest manifest, Path file, byte[] wanted) {
        this.manifest = manifest;
        this.file = file;
        this.wanted = wanted;
    }

    public static ShimSource generate(Workspace workspace) throws IOException {
        Manifest manifest = workspace.manifest();
        EmbedSettings embed = manifest.embed();
        Path output = embed.output();
        List<Path> shims = ShimFiles.embedded(manifest);
        if (output == null) {
            throw Failure.usage("manifest", "the manifest does not say how the compiler embeds its shims")
                    .next("add an [embed] table with output, and template or generate");
        }
        boolean needed = output.equals(embed.template())
                || output.equals(manifest.file())
                || output.equals(manifest.hostSeed())
                || manifest.shims().stream().anyMatch(folder -> folder.dir().equals(output.getParent()));
        if (needed || Files.isDirectory(output)) {
            throw embed.place()
                    .wrong("output cannot be " + manifest.relative(output))
                    .next("name a source file of the compiler, outside the shims' folders");
        }
        Path template = embed.template();
        return new ShimSource(
                manifest,
                output,
                template == null
                        ? runGenerator(workspace, Objects.requireNonNull(embed.generate()), output)
                        : new ShimTemplate(manifest, template).render(shims).getBytes(UTF_8));
    }

    /** A generator writes to {@code {out}} if it is given that, else to the file itself. */
    private static byte[] runGenerator(Workspace workspace, CommandTemplate command, Path output) throws IOException {
        Path out = workspace.scratch().folder("generated").resolve(FileTree.name(output));
        Path product = command.uses("out") ? out : output;
        return workspace.treeGuard().protect(List.of(output), () -> {
            // A generator may read the old file, so that stays; its time shows whether it was written again.
            FileTime untouched = FileTime.fromMillis(0);
            if (Files.exists(product)) {
                Files.setLastModifiedTime(product, untouched);
            }
            Run run = workspace
                    .run(workspace
                            .placeholders(workspace.manifest().host())
                            .with("out", out)
                            .command(command))
                    .orFail("generator-failed", "the generator", "correct the command at " + command.place());
            if (!Files.isRegularFile(product)
                    || Files.getLastModifiedTime(product).equals(untouched)) {
                throw Failure.failed(
                                "generator-failed",
                                "the generator did not write "
                                        + (command.uses("out")
                                                ? "{out}"
                                                : workspace.manifest().relative(output)))
                        .details(run.evidence())
                        .next("have the command at " + command.place()
                                + " write the file each time, or write to {out}");
            }
            return Files.readAllBytes(product);
        });
    }

    public Path file() {
        return file;
    }

    /** How the file differs from what it should hold. A checkout with CRLF or a byte order mark is no drift. */
    public Optional<Failure> drift() throws IOException {
        String name = manifest.relative(file);
        if (!Files.isRegularFile(file)) {
            return Optional.of(drifted(name, " does not exist", 1));
        }
        String[] actual = Text.read(file).split("\n", -1);
        String[] expected = Text.read(new ByteArrayInputStream(wanted)).split("\n", -1);
        int index = Arrays.mismatch(actual, expected);
        return index < 0
                ? Optional.empty()
                : Optional.of(drifted(name, " has drifted from the shims at line " + (index + 1), index + 1)
                        .detail("  on disk:   " + shown(actual, expected, index))
                        .detail("  generated: " + shown(expected, actual, index)));
    }

    public void write() throws IOException {
        AtomicFile.replace(file, draft -> Files.write(draft, wanted));
    }

    private static Failure drifted(String name, String how, int line) {
        return Failure.failed("shims-drift", name + how).at(name, line).next("bootstrap gen-shims");
    }

    private static String shown(String[] lines, String[] others, int index) {
        if (index >= lines.length || (index == lines.length - 1 && lines[index].isEmpty())) {
            return "(the file ends before this line)";
        }
        // Indentation is shown only where it is the difference.
        boolean quoted = lines[index].isBlank()
                || (index < others.length && lines[index].strip().equals(others[index].strip()));
        String line = quoted ? '"' + lines[index] + '"' : lines[index].strip();
        return Words.printable(Words.shortened(line, SHOWN_CHARACTERS));
    }
}
