package dev.seedkit.bootstrap.build;

import dev.seedkit.bootstrap.shims.NativeSource;
import dev.seedkit.core.files.ByteText;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.toolchain.CodeFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The objects and archives that a module is linked with. */
record Companions(List<Path> files) {
    private static final long MOST_SEARCHED_BYTES = 4 << 20;

    /** Compiles the sources; an object or an archive stands for itself. */
    static Companions of(Target target, List<NativeSource> sources) throws IOException {
        NativeCompiler compiler = new NativeCompiler(target);
        return new Companions(target.workspace()
                .invocation()
                .parallel()
                .map(
                        sources,
                        source -> CodeFormat.byName(source.file()) == CodeFormat.OTHER
                                ? source.file()
                                : compiler.compile(source)));
    }

    Companions plus(Companions more) {
        List<Path> all = new ArrayList<>(files);
        all.addAll(more.files);
        return new Companions(List.copyOf(all));
    }

    List<String> hashes() throws IOException {
        List<String> hashes = new ArrayList<>();
        for (Path file : files) {
            hashes.add(Sha256.of(file));
        }
        return hashes;
    }

    /** Whether a symbol may be used here: in every object format, its name then stands in the file. */
    Predicate<String> mayName() throws IOException {
        StringBuilder content = new StringBuilder();
        for (Path file : files) {
            if (content.length() + Files.size(file) > MOST_SEARCHED_BYTES) {
                return _ -> true;
            }
            content.append(ByteText.read(file));
        }
        String bytes = content.toString();
        return name -> bytes.contains(ByteText.encode(name));
    }
}
