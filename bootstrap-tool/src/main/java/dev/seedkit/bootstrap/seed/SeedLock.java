package dev.seedkit.bootstrap.seed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.seedkit.bootstrap.shims.ShimFiles;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.ShimFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a seed was made from. Every hash is SHA-256, and the same in any folder and however a text was saved.
 *
 * @param parent the seed that this one replaced, if there was one
 * @param source the names and content of the compiler's source files
 * @param shims each shim's content, by its path in the project
 */
public record SeedLock(String seed, @Nullable String parent, String source, Map<String, String> shims) {
    public static String sourceHash(Manifest manifest, List<Path> sources) throws IOException {
        StringBuilder list = new StringBuilder();
        hashes(manifest, sources)
                .forEach((name, hash) ->
                        list.append(hash).append("  ").append(name).append('\n'));
        return Sha256.of(list.toString().getBytes(UTF_8));
    }

    public static Map<String, String> shimHashes(Manifest manifest) throws IOException {
        Map<String, String> hashes = new TreeMap<>();
        for (ShimFolder folder : manifest.shims()) {
            hashes.putAll(hashes(manifest, ShimFiles.of(manifest, folder).files()));
        }
        return hashes;
    }

    /** A file above the manifest is named with "..", so that the checkout's own path stays out. */
    public static String nameOf(Manifest manifest, Path file) {
        return manifest.root().relativize(file).toString().replace(File.separatorChar, '/');
    }

    private static Map<String, String> hashes(Manifest manifest, List<Path> files) throws IOException {
        Map<String, String> hashes = new TreeMap<>();
        for (Path file : files) {
            hashes.put(nameOf(manifest, file), LfText.sha256(file));
        }
        return hashes;
    }
}
