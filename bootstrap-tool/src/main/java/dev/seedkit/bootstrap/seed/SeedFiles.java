package dev.seedkit.bootstrap.seed;

import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Scratch;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.Place;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.toolchain.CodeFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.BOMInputStream;

/** Opens a seed on disk, which must exist and be within the size limit. */
public final class SeedFiles {
    private static final long MOST_BYTES = 1L << 30;

    private SeedFiles() {}

    /** The seed that this machine starts from. */
    public static Code ofHost(Manifest manifest) throws IOException {
        return open(manifest, manifest.hostSeed());
    }

    public static Code open(Manifest manifest, Path file) throws IOException {
        require(manifest, file);
        return Code.of(file, manifest.relative(file), CodeFormat.byName(file));
    }

    public static Code withoutByteOrderMark(Code seed, Scratch scratch) throws IOException {
        Path file = withoutByteOrderMark(seed.file(), scratch);
        return file.equals(seed.file()) ? seed : Code.of(file, seed.name(), seed.format());
    }

    /** LLVM and assemblers refuse a text that begins with a byte order mark, so they get a copy without it. */
    public static Path withoutByteOrderMark(Path seed, Scratch scratch) throws IOException {
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(Files.newInputStream(seed))
                .get()) {
            if (!in.hasBOM() || !LfText.isText(seed)) {
                return seed;
            }
            Path copy = scratch.folder("seed").resolve(FileTree.name(seed));
            Files.copy(in, copy);
            return copy;
        }
    }

    public static void require(Manifest manifest, Path file) throws IOException {
        String name = manifest.relative(file);
        if (!Files.isRegularFile(file)) {
            throw Failure.failed("no-seed", "the seed " + name + " does not exist")
                    .detail("named at " + placeOf(manifest, file))
                    .next("restore it from git, or write one with bootstrap gen-seed --compiler FILE");
        }
        requireWithinLimit(file, name);
    }

    private static Place placeOf(Manifest manifest, Path file) {
        return manifest.platforms().stream()
                .filter(platform -> file.equals(platform.seed())
                        && !file.equals(manifest.seed().path()))
                .map(PlatformSettings::place)
                .findFirst()
                .orElse(manifest.seed().place());
    }

    public static void requireWithinLimit(Path seed, String name) throws IOException {
        if (Files.size(seed) > MOST_BYTES) {
            throw Failure.failed("too-large", "the seed " + name + " is larger than the limit of 1 GB")
                    .next("check that this is the right file");
        }
    }
}
