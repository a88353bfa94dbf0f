package dev.seedkit.release.verify;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.Utf8Paths;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.workspace.Invocation;
import dev.seedkit.release.archive.Format;
import dev.seedkit.release.archive.GrowingFile;
import dev.seedkit.release.archive.Listing;
import dev.seedkit.release.archive.Member;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** An archive with one top folder and nothing flagged, unpacked in a scratch folder. */
public record Unpacked(Path folder, Listing listing, String top) {
    private static final int MOST_LISTED = 20;

    static Unpacked from(Invocation invocation, Path archive, Format format) throws IOException {
        try (Unpacking unpacking = new Unpacking(invocation, GrowingFile.whole(archive), format)) {
            return unpacking.finish();
        }
    }

    static Unpacked checked(Path folder, Listing listing, Progress progress) {
        requireNoFlaws(listing, progress);
        List<String> tops = listing.topNames();
        if (tops.size() != 1 || !Files.isDirectory(folder.resolve(Utf8Paths.toPath(tops.getFirst())))) {
            throw Failure.failed("no-top-folder", "the archive does not unpack into one folder")
                    .details(tops.subList(0, Math.min(tops.size(), MOST_LISTED)))
                    .next("pack it with package-release");
        }
        return new Unpacked(folder, listing, tops.getFirst());
    }

    /** Where the manifest puts the compiler, below the top folder. */
    public static String compilerPath(Manifest manifest, Platform platform) {
        return platform.executable(Objects.requireNonNullElse(manifest.release().compiler(), manifest.name()));
    }

    Path topFolder() {
        return folder.resolve(Utf8Paths.toPath(top));
    }

    /** A path below the top folder. */
    Path file(String path) {
        return topFolder().resolve(Utf8Paths.toPath(path));
    }

    /** Finds the compiler, which must be executable, and reads its header. */
    Linkage inspect(String compiler, Platform platform) throws IOException {
        String path = top + "/" + compiler;
        Optional<Member> member = listing.find(path).filter(_ -> Files.isRegularFile(file(compiler)));
        if (member.isEmpty()) {
            throw Failure.failed("no-compiler", "the archive has no compiler at " + path)
                    .next("check that the archive and the manifest belong to one project");
        }
        boolean executable = member.get().kind() == Member.Kind.SYMLINK
                ? Files.isExecutable(file(compiler))
                : member.get().executable();
        if (!executable && !platform.isWindows()) {
            throw Failure.failed("not-executable", "the compiler " + path + " is not executable")
                    .detail("its mode in the archive lacks the executable bit")
                    .next("pack it with package-release, which sets that bit");
        }
        return Linkage.read(folder, listing, path, platform);
    }

    private static void requireNoFlaws(Listing listing, Progress progress) {
        List<Listing.Flaw> flaws = listing.flaws();
        // Whoever unpacks a file owns it, so this matters only for an installation that users share.
        flaws.stream()
                .filter(flaw -> flaw.reason() == Listing.Reason.UNREADABLE_MODE)
                .findFirst()
                .ifPresent(flaw -> progress.note(describe(flaw)));
        List<String> serious = flaws.stream()
                .filter(flaw -> flaw.reason() != Listing.Reason.UNREADABLE_MODE)
                .limit(MOST_LISTED)
                .map(Unpacked::describe)
                .toList();
        if (!serious.isEmpty()) {
            throw Failure.failed("flawed-archive", "the archive holds what a release should not")
                    .details(serious)
                    .next("pack it with package-release");
        }
    }

    private static String describe(Listing.Flaw flaw) {
        return flaw.path() + " " + flaw.reason().description();
    }
}
