package dev.seedkit.release.checksum;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.files.Utf8Paths;
import dev.seedkit.core.process.Parallel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** A list of files and their SHA-256 hashes. */
public record ChecksumList(List<Checksum> entries) {
    private static final int LARGE_BYTES = 16 << 10;

    /** Reads a list in GNU, BSD, OpenSSL, certutil or PowerShell form, or a bare hash. It has at least one entry. */
    public static ChecksumList read(Path list) throws IOException {
        return new ChecksumList(ListReader.read(list));
    }

    /** Hashes files, {@code jobs} at a time, and lists them by base name in the order given. */
    public static ChecksumList of(List<Path> files, int jobs) throws IOException {
        Parallel parallel = new Parallel(jobs);
        List<String> names = parallel.mapInBatches(files, ChecksumList::listedName);
        Map<String, Path> byName = new LinkedHashMap<>();
        for (int i = 0; i < files.size(); i++) {
            Path file = files.get(i);
            String name = names.get(i);
            Path earlier = byName.putIfAbsent(name, file);
            if (earlier != null && !Files.isSameFile(earlier, file)) {
                throw Failure.usage("same-name", earlier + " and " + file + " would both be listed as " + name)
                        .next("rename one, or write a list for each folder");
            }
        }

        return new ChecksumList(parallel.mapInBatches(
                List.copyOf(byName.entrySet()), named -> new Checksum(named.getKey(), Sha256.of(named.getValue()))));
    }

    /** The list as it is written: lower case, two spaces, LF. Encode it as UTF-8. */
    public String text() {
        return entries.stream().map(Checksum::line).collect(Collectors.joining());
    }

    /** The entries for one file, whatever folders they give it. */
    public ChecksumList about(String fileName) {
        return new ChecksumList(entries.stream()
                .filter(entry ->
                        entry.name().equals(fileName) || entry.baseName().equals(fileName))
                .toList());
    }

    /** One verdict for each entry, in order. {@code folder} is where the list lies. */
    public List<FileCheck> check(Path folder, int jobs) throws IOException {

        Map<Path, String> largeFiles = new ConcurrentHashMap<>();
        return new Parallel(jobs).mapInBatches(entries, entry -> check(entry, folder, largeFiles));
    }

    private static FileCheck check(Checksum entry, Path folder, Map<Path, String> largeFiles) throws IOException {
        // A path that leads to no file below the folder is the build machine's, so only its base name counts.
        Path file = below(folder, entry.name()).orElse(folder);
        long size = sizeIfFile(file);
        if (size < 0) {
            file = below(folder, entry.baseName()).orElse(folder);
            size = sizeIfFile(file);
        }
        if (size < 0) {
            return new FileCheck.Missing(entry, file);
        }
        String actual = size < LARGE_BYTES ? Sha256.of(file) : hashOnce(file, largeFiles);
        return actual.equals(entry.sha256())
                ? new FileCheck.Matches(entry, file)
                : new FileCheck.Differs(entry, file, actual);
    }

    /** A list may name one large file any number of times. */
    private static String hashOnce(Path file, Map<Path, String> known) throws IOException {
        String hash = known.get(file);
        if (hash == null) {
            hash = Sha256.of(file);
            known.put(file, hash);
        }
        return hash;
    }

    private static long sizeIfFile(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.isRegularFile() ? attributes.size() : -1;
        } catch (IOException missing) {
            return -1;
        }
    }

    private static String listedName(Path file) {
        if (!Files.isRegularFile(file)) {
            throw Failure.usage("not-a-file", file + (Files.exists(file) ? " is not a file" : " does not exist"))
                    .next("name the files to hash");
        }
        String name = Utf8Paths.toName(file.getFileName());
        if (name.endsWith("\r")) {
            throw Failure.usage("unlistable-name", "a checksum list cannot hold a name that ends in a carriage return")
                    .next("rename " + file.toString().strip());
        }
        return name;
    }

    private static Optional<Path> below(Path folder, String name) {
        try {
            Path path = Utf8Paths.toPath(name);
            boolean outside = name.startsWith("/") || path.getRoot() != null || ("/" + name + "/").contains("/../");
            return outside ? Optional.empty() : Optional.of(folder.resolve(path));
        } catch (IllegalArgumentException impossibleName) {
            return Optional.empty();
        }
    }
}
