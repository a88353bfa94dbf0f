package dev.seedkit.release.collect;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.git.Commit;
import dev.seedkit.core.git.GitRepository;
import dev.seedkit.core.git.Tags;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.report.Words;
import dev.seedkit.release.version.Versions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** What changed in a release, as Markdown. */
record ReleaseNotes(Collected.NotesSource source, String text) {
    // GitHub takes 125,000 characters, and the support table needs some.
    private static final int MOST_CHARACTERS = 120_000;

    /** The changelog's section, else the commits since the last release. */
    static ReleaseNotes of(Manifest manifest, String version, String commit) throws IOException {
        Optional<Path> changelog = changelog(manifest);
        Optional<String> section =
                changelog.isPresent() ? Changelog.section(read(manifest, changelog.get()), version) : Optional.empty();
        if (section.isPresent()) {
            return new ReleaseNotes(Collected.NotesSource.CHANGELOG, shortened(section.get()));
        }
        try (GitRepository git = GitRepository.containing(manifest.root()).orElse(null)) {
            Optional<Commit> released = git == null ? Optional.empty() : git.resolve(commit);
            if (git == null || released.isEmpty()) {
                return new ReleaseNotes(Collected.NotesSource.NONE, "Built from commit " + Markdown.text(commit) + ".");
            }
            Tags.Changes changes = git.tags()
                    .changesUpTo(released.get(), tag -> Versions.ofTag(tag).isPresent());
            return new ReleaseNotes(Collected.NotesSource.COMMITS, shortened(list(changes)));
        }
    }

    private static String read(Manifest manifest, Path changelog) throws IOException {
        return Text.readDocument(
                changelog, () -> Failure.failed("changelog-encoding", manifest.relative(changelog) + " is not UTF-8"));
    }

    private static Optional<Path> changelog(Manifest manifest) throws IOException {
        Path named = manifest.publish().changelog();
        if (named == null) {
            return FileTree.list(manifest.root()).stream()
                    .filter(file -> FileTree.name(file).equalsIgnoreCase("CHANGELOG.md"))
                    .findFirst();
        }
        if (!Files.isRegularFile(named)) {
            throw Failure.usage(
                            "manifest", "publish.changelog names " + manifest.relative(named) + ", which is no file")
                    .next("correct the path");
        }
        return Optional.of(named);
    }

    private static String list(Tags.Changes changes) {
        StringBuilder text = new StringBuilder("## Changes");
        changes.previousTag().ifPresent(tag -> text.append(" since ").append(Markdown.text(tag)));
        text.append('\n');
        changes.subjects().forEach(subject -> text.append("\n- ").append(Markdown.text(subject)));
        return text.toString();
    }

    private static String shortened(String text) {
        if (text.length() <= MOST_CHARACTERS) {
            return text;
        }
        int cut = Math.max(0, text.lastIndexOf('\n', MOST_CHARACTERS));
        long left = text.substring(cut).strip().lines().count();
        return text.substring(0, cut) + "\n\n(" + Words.count(left, "more line") + " did not fit.)";
    }
}
