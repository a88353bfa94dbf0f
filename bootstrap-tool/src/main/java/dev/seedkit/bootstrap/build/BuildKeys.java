package dev.seedkit.bootstrap.build;

import dev.seedkit.core.cache.Fingerprints;
import dev.seedkit.core.cache.Key;
import dev.seedkit.core.process.Command;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The parts of a cache key that every build step shares. */
final class BuildKeys {
    private BuildKeys() {}

    static Key of(String kind, Target target, List<String> flags) throws IOException {
        Key key = Key.of(kind).with(target.toolchain().identity().hex()).with(flags);
        Path root = target.workspace().root();
        Fingerprints fingerprints = new Fingerprints(root);
        for (Path named : FlagFiles.named(root, flags)) {
            key = Files.isRegularFile(named) ? key.with(fingerprints.of(named)) : key;
        }
        List<String> nativeFlags = Stream.concat(
                        target.toolchain().cc().stream(), FlagFiles.words(root, flags).stream())
                .filter(flag -> flag.endsWith("=native"))
                .toList();
        if (nativeFlags.isEmpty()) {
            return key;
        }
        // -march=native means another processor on another machine; the predefined macros say which.
        Command macros =
                Command.of(root, target.toolchain().cc()).plus(nativeFlags).plus("-E", "-dM", "-x", "c", "-");
        return key.with(target.workspace().run(macros).output());
    }

    /** Another build of Seedkit may cut the same module into other parts. */
    static String seedkitBuild() throws IOException {
        try {
            return Fingerprints.stamp(Path.of(Key.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI()));
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }
}
