package dev.seedkit.release.archive;

import dev.seedkit.core.failure.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Unpacks an archive from anyone, without writing or linking outside the given folder. */
public record Unpacker(Format format, int jobs, Limits limits) {
    public Unpacker(Format format, int jobs) {
        this(format, jobs, Limits.DEFAULT);
    }

    /**
     * Restores files, folders, links and the executable bit, but no owner, time or other permission.
     *
     * @param archive a tar file is read as it grows; a zip file, whose index comes last, once it is whole
     * @param folder a new or empty scratch folder, which the caller removes, after a failure too
     * @throws Failure if the archive is corrupt, unsafe or past a limit
     * @throws IOException if the archive cannot be opened, or the folder cannot be written
     */
    public Listing unpack(GrowingFile archive, Path folder) throws IOException {
        limits.checkArchive(archive.sizeSoFar());
        Files.createDirectories(folder);
        try (Stream<Path> present = Files.list(folder)) {
            if (present.findAny().isPresent()) {
                throw new IllegalArgumentException(folder + " is not empty");
            }
        }
        try (Destination destination = new Destination(folder, limits, jobs)) {
            if (format == Format.ZIP) {
                ZipReader.read(archive.awaitEnd(), destination);
            } else {
                TarReader.read(archive, format, jobs, destination);
            }
            return destination.finish();
        }
    }
}
