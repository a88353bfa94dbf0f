package dev.seedkit.release.verify;

import dev.seedkit.core.binary.BinaryFile;
import dev.seedkit.core.binary.BinaryHeader;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Utf8Paths;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.platform.Version;
import dev.seedkit.release.archive.Listing;
import dev.seedkit.release.archive.Member;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a compiler needs of the user's machine, by its own header and those of the packed libraries that it loads.
 *
 * @param libraries all that the headers name
 * @param packed those of them that are in the archive
 * @param foreign those that are neither packed nor the system's
 * @param runPaths the folders that the headers add to the search
 * @param leastSystem such as {@code glibc 2.34}
 */
public record Linkage(
        List<String> libraries,
        List<String> packed,
        List<String> foreign,
        List<String> runPaths,
        @Nullable String leastSystem) {

    /** A binary's header, unless the binary is for another platform. */
    public static BinaryHeader header(Path file, String shownAs, Platform platform) throws IOException {
        BinaryFile binary = BinaryFile.readIfBinary(file)
                .orElseThrow(() -> Failure.failed("not-a-binary", shownAs + " is not an ELF, Mach-O or PE binary")
                        .next("pack the linked compiler, not a script"));
        String actual = String.join(
                " and ", binary.slices().stream().map(BinaryHeader::platform).toList());
        return binary.slice(platform.arch() + "-" + platform.os())
                .orElseThrow(() -> Failure.failed("wrong-platform", shownAs + " is for " + actual + ", not " + platform)
                        .next("pack a binary for " + platform + ", or name its own platform with --platform"));
    }

    /** Reads an archive that was unpacked into {@code folder}. */
    static Linkage read(Path folder, Listing listing, String compiler, Platform platform) throws IOException {
        List<BinaryHeader> headers =
                new ArrayList<>(List.of(header(folder.resolve(Utf8Paths.toPath(compiler)), compiler, platform)));
        Set<String> libraries = new LinkedHashSet<>();
        List<String> packed = new ArrayList<>();
        List<String> foreign = new ArrayList<>();
        for (int i = 0; i < headers.size(); i++) {
            BinaryHeader header = headers.get(i);
            for (String library : header.libraries()) {
                if (!libraries.add(library) || !header.foreignLibraries().contains(library)) {
                    continue;
                }
                Optional<Path> file = packedAs(library, listing, platform)
                        .map(member -> folder.resolve(Utf8Paths.toPath(member.path())))
                        .filter(Files::isRegularFile)
                        .findFirst();
                (file.isPresent() ? packed : foreign).add(library);
                if (file.isPresent()) {
                    headers.add(header(file.get(), FileTree.relative(folder, file.get()), platform));
                }
            }
        }
        List<String> runPaths =
                headers.stream().flatMap(header -> header.runPaths().stream()).toList();
        return new Linkage(List.copyOf(libraries), packed, foreign, runPaths, leastSystem(headers, platform));
    }

    /** Fails on a library that users would lack, though this machine may have it. */
    void requireAllowed(Manifest manifest) {
        Path root = manifest.root();
        List<String> missing = foreign.stream()
                .filter(library -> FileTree.resolve(root, baseName(library)).stream()
                        .noneMatch(name -> manifest.release().libraries().stream()
                                .anyMatch(allowed -> allowed.covers(root, name))))
                .toList();
        if (!missing.isEmpty()) {
            throw Failure.failed("foreign-library", "the compiler needs " + String.join(", ", missing))
                    .detail("that is neither the system's, nor packed, nor allowed by the manifest")
                    .next("link it statically, pack it, or add its name to libraries in [release]");
        }
        Optional<String> inCheckout = runPaths.stream()
                .filter(path -> path.startsWith("/") && (path + "/").startsWith(root + "/"))
                .findFirst();
        if (inCheckout.isPresent() && !packed.isEmpty()) {
            throw Failure.failed(
                            "leans-on-checkout", "the compiler looks for " + packed.getFirst() + " in the checkout")
                    .detail("its run path is " + inCheckout.get())
                    .next("link it with a run path that starts with $ORIGIN, or with @executable_path on macOS");
        }
    }

    /** A library named by an absolute path is never loaded from the archive. */
    private static Stream<Member> packedAs(String library, Listing listing, Platform platform) {
        String name = baseName(library);
        return listing.members().stream()
                .filter(_ -> !library.startsWith("/"))
                .filter(member -> platform.isWindows()
                        ? baseName(member.path()).equalsIgnoreCase(name)
                        : baseName(member.path()).equals(name));
    }

    private static @Nullable String leastSystem(List<BinaryHeader> headers, Platform platform) {
        return headers.stream()
                .flatMap(header -> header.leastVersion().flatMap(Version::parse).stream())
                .max(Comparator.naturalOrder())
                .map(version -> (platform.os().equals("macos") ? "macOS " : "glibc ") + version)
                .orElse(null);
    }

    private static String baseName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
