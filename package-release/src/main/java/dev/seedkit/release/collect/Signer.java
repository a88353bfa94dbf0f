package dev.seedkit.release.collect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.manifest.CommandTemplate;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.process.Run;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs the manifest's signing command, and clears away signatures that no longer hold. */
final class Signer {
    private static final String SIGNATURE_NAME = ".*\\.(\\w*sig.*|asc|gpg|pgp|p7s|bundle)";

    private Signer() {}

    /** The signatures: whatever the command wrote as {@code <file>.*}, in a folder that held none. */
    static List<Path> sign(Workspace workspace, CommandTemplate command, String name, String text) throws IOException {
        Path folder = workspace.scratch().folder("signing");
        Path input = Files.writeString(folder.resolve(name), text);
        List<String> arguments = workspace
                .placeholders(workspace.manifest().host())
                .with("input", input)
                .with("out", folder.resolve(name + ".sig"))
                .expand(command.arguments());
        Run run = workspace
                .run(Command.of(workspace.root(), arguments))
                .orFail("signing-failed", "the signing command", "correct publish.sign; it cannot ask for a password");
        if (!Files.isRegularFile(input) || !Files.readString(input).equals(text)) {
            throw wrongOutput(run, "changed " + name);
        }
        List<Path> signatures = new ArrayList<>();
        for (Path file : FileTree.list(folder)) {
            if (FileTree.name(file).startsWith(name + ".") && Files.size(file) > 0) {
                signatures.add(file);
            }
        }
        if (signatures.isEmpty()) {
            throw wrongOutput(run, "wrote no signature");
        }
        return signatures;
    }

    /** Before {@code list} gets this text. A signature of the same text still holds, and may have been made by hand. */
    static void removeOutdated(Path list, String text, List<Path> renewed, Progress progress) throws IOException {
        if (Files.isRegularFile(list) && Arrays.equals(Files.readAllBytes(list), text.getBytes(UTF_8))) {
            return;
        }
        String listName = FileTree.name(list);
        for (Path file : FileTree.list(FileTree.folderOf(list))) {
            String name = FileTree.name(file);
            if (!name.startsWith(listName + ".") || renewed.stream().anyMatch(signature -> signature.endsWith(name))) {
                continue;
            }
            if (name.matches(SIGNATURE_NAME)) {
                Files.delete(file);
                progress.note("removed " + name + ", which signed an earlier " + listName);
            } else {
                progress.note(name + " is older than " + listName + ": delete it if it is a signature");
            }
        }
    }

    private static Failure wrongOutput(Run run, String what) throws IOException {
        return Failure.failed("signing-failed", "the signing command " + what)
                .details(run.evidence())
                .next("have it write a detached signature to {out}, or to {input} with a suffix");
    }
}
