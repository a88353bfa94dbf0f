package dev.seedkit.release.cli;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.checkseed.cli.CheckSeed;
import dev.seedkit.core.cli.Program;
import dev.seedkit.core.files.AtomicFile;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Glob;
import dev.seedkit.release.archive.Entry;
import dev.seedkit.release.archive.Format;
import dev.seedkit.release.archive.Packer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Makes Seedkit's own distribution from a built checkout: the folder {@code target/dist}, and its archives. */
public final class Distribution {
    private Distribution() {}

    public static void main(String[] arguments) throws IOException {
        Path checkout = Path.of("").toAbsolutePath();
        Path tree = checkout.resolve("target/dist");
        FileTree.delete(tree);
        List<Glob> shipped = Stream.of("bin", "docs", "scripts/launch.*", "README.md", "CHANGELOG.md")
                .map(Glob::new)
                .toList();
        for (Path file : Glob.files(checkout, shipped)) {
            copy(file, tree.resolve(checkout.relativize(file)));
        }
        for (Path file : new Glob("target/lib/{seedkit.jar,classes.txt}").find(checkout)) {
            copy(file, tree.resolve("lib").resolve(FileTree.name(file)));
        }
        for (Program program : List.of(Bootstrap.PROGRAM, CheckSeed.PROGRAM, PackageRelease.PROGRAM)) {
            CommandLine line = program.commandLine();
            String name = line.getCommandName();
            AtomicFile.write(tree.resolve("share/man/man1/" + name + ".1"), ManPage.of(line));
            AtomicFile.write(tree.resolve("share/bash-completion/completions/" + name), AutoComplete.bash(name, line));
        }
        String name = "seedkit-" + Program.version();
        Instant built =
                Files.getLastModifiedTime(tree.resolve("lib/seedkit.jar")).toInstant();
        List<Entry> entries = Entry.tree(name, tree, _ -> true, 2);
        for (Format format : List.of(Format.TAR_GZ, Format.ZIP)) {
            Path archive = tree.resolveSibling(name + "." + format.extension());
            AtomicFile.replace(archive, draft -> new Packer(format, 2).pack(entries, built, draft));
            System.out.println("wrote " + checkout.relativize(archive));
        }
    }

    private static void copy(Path file, Path copy) throws IOException {
        FileTree.createFolderOf(copy);
        Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
    }
}
