package dev.seedkit.release.archive;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;

/** Packs a tree in the given formats and unpacks it again, for tests that need a JVM with other settings. */
final class RoundTrip {
    /** Half past two on a night when Berlin's clocks skip that hour. */
    static final Instant TIME = Instant.parse("2024-03-31T02:30:00Z");

    private RoundTrip() {}

    /** Arguments: the tree, the output folder, the number of jobs, and the formats. */
    public static void main(String[] arguments) throws IOException {
        Path output = Path.of(arguments[1]);
        for (int i = 3; i < arguments.length; i++) {
            Format format = Format.named(arguments[i]);
            Path archive = output.resolve("out." + format.extension());
            Packer packer = new Packer(format, Integer.parseInt(arguments[2]));
            System.out.println(packer.pack(Entry.tree("top", Path.of(arguments[0]), _ -> true, 2), TIME, archive));
            new Unpacker(format, 2).unpack(GrowingFile.whole(archive), output.resolve(format.extension()));
        }
    }
}
