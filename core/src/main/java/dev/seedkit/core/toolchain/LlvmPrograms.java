package dev.seedkit.core.toolchain;

import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.process.Host;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds LLVM's programs, which systems install as {@code name}, as {@code name-NN}, or beside one another. */
public record LlvmPrograms(Host host) {
    /** Every {@code name-NN} on the search path, newest first. */
    public List<String> numbered(String name) throws IOException {
        Pattern form = Pattern.compile(Pattern.quote(name) + "-(\\d{1,3})(\\.exe)?");
        Map<Integer, String> found = new TreeMap<>(Comparator.reverseOrder());
        for (Path folder : host.searchPath()) {
            if (!Files.isDirectory(folder) || !Files.isReadable(folder)) {
                continue;
            }
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
                for (Path entry : entries) {
                    String file = FileTree.name(entry);
                    Matcher match = form.matcher(file);
                    if (file.startsWith(name) && match.matches()) {
                        found.putIfAbsent(Integer.valueOf(match.group(1)), file);
                    }
                }
            }
        }
        return List.copyOf(found.values());
    }

    /** The program of the toolchain's own LLVM, such as its {@code llvm-config}; failing that, the unnumbered one. */
    public Optional<Path> companion(Toolchain toolchain, String name) throws IOException {
        Path driver = Path.of(toolchain.cc().getFirst()).toRealPath();
        return host.find(name + "-" + toolchain.llvm().major())
                .or(() -> host.find(driver.resolveSibling(name).toString()))
                .or(() -> host.find(name));
    }
}
