package dev.seedkit.release.cli;

import dev.seedkit.core.cli.Action;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.report.Report;
import dev.seedkit.core.report.Words;
import dev.seedkit.core.workspace.Invocation;
import dev.seedkit.release.checksum.Checksum;
import dev.seedkit.release.checksum.ChecksumList;
import dev.seedkit.release.checksum.FileCheck;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Stack;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sums",
        description = "Write a SHA-256 list to standard output, or check one.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  package-release sums dist/*.tar.gz > dist/SHA256SUMS",
            "  package-release sums --check dist/SHA256SUMS"
        })
final class SumsCommand implements Action {
    @Option(
            names = {"-c", "--check"},
            description = "Each FILE is a list: check the files that it names, which lie beside it.")
    boolean check;

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            parameterConsumer = FileNames.class,
            description = "The files to hash, or the lists to check.")
    List<Path> files = new ArrayList<>();

    record Written(List<Checksum> files) {}

    record Checked(List<CheckedFile> files, List<Failure> errors) {}

    record CheckedFile(String name, String sha256, boolean ok) {}

    /** Takes a run of names at once. picocli would try each as a number, at the cost of two exceptions. */
    static final class FileNames implements IParameterConsumer {
        @Override
        public void consumeParameters(Stack<String> words, ArgSpec parameter, CommandSpec command) {
            List<Path> files = parameter.getValue();
            do {
                files.add(Path.of(words.pop()));
            } while (!words.isEmpty() && !words.peek().startsWith("-"));
        }
    }

    @Override
    public Report run(Invocation invocation) throws IOException {
        List<Path> paths = files.stream().map(invocation::resolve).toList();
        int jobs = invocation.options().jobs();
        return check ? check(paths, jobs) : write(paths, jobs);
    }

    private static Report write(List<Path> files, int jobs) throws IOException {
        ChecksumList list = ChecksumList.of(files, jobs);
        List<String> lines = List.of(list.text().split("\n"));
        for (String line : lines) {
            if (!Words.printable(line).equals(line)) {
                throw Failure.usage("unlistable-name", "a file's name holds a control character: " + line)
                        .next("rename the file");
            }
        }
        return new Report(ExitCode.PASSED, lines, new Written(list.entries()));
    }

    private static Report check(List<Path> lists, int jobs) throws IOException {
        List<String> lines = new ArrayList<>();
        List<CheckedFile> files = new ArrayList<>();
        List<Failure> failures = new ArrayList<>();
        for (Path list : lists) {
            for (FileCheck verdict : ChecksumList.read(list).check(FileTree.folderOf(list), jobs)) {
                Checksum entry = verdict.expected();
                Optional<Failure> failure = verdict.failure();
                failure.ifPresent(failures::add);
                files.add(new CheckedFile(entry.name(), entry.sha256(), failure.isEmpty()));
                lines.add(entry.name() + (failure.isEmpty() ? ": OK" : ": FAILED"));
            }
        }
        ExitCode exit = failures.isEmpty() ? ExitCode.PASSED : ExitCode.FAILED;
        return new Report(exit, lines, new Checked(files, failures), failures);
    }
}
