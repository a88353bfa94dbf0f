package dev.seedkit.release.verify;

import dev.seedkit.core.process.Background;
import dev.seedkit.core.process.Parallel;
import dev.seedkit.core.report.Progress;
import dev.seedkit.core.report.Words;
import dev.seedkit.core.workspace.Invocation;
import dev.seedkit.release.archive.Format;
import dev.seedkit.release.archive.GrowingFile;
import dev.seedkit.release.archive.Listing;
import dev.seedkit.release.archive.Member;
import dev.seedkit.release.archive.Unpacker;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Unpacks an archive into a scratch folder, on other threads, while its file may still be growing. */
public final class Unpacking implements AutoCloseable {
    private final Invocation invocation;
    private final GrowingFile archive;
    private final Path folder;
    private final Background<Listing> listing;

    public Unpacking(Invocation invocation, GrowingFile archive, Format format) throws IOException {
        this.invocation = invocation;
        this.archive = archive;
        folder = invocation.scratch().folder("unpacked");
        Unpacker unpacker = new Unpacker(format, invocation.options().jobs());
        listing = Background.start(() -> unpacker.unpack(archive, folder));
    }

    /** Call it once the archive is whole. */
    public Unpacked finish() throws IOException {
        archive.end();
        try (Progress.Step step = invocation.progress().step("unpack")) {
            List<Member> members = listing.result().members();
            invocation.closeAtEnd(() -> delete(members));
            Unpacked unpacked = Unpacked.checked(folder, listing.result(), invocation.progress());
            step.done(Words.count(members.size(), "path"));
            return unpacked;
        }
    }

    /** If packing failed, that is the failure to report, not the archive's early end. */
    @Override
    public void close() {
        archive.end();
        listing.await();
    }

    /**
     * Goes backwards, so that most folders are empty by their turn. The scratch folder's own removal, which looks at
     * each path first and has one thread, takes what this leaves.
     */
    private void delete(List<Member> members) throws IOException {
        var _ = new Parallel(invocation.options().jobs())
                .mapInBatches(members.reversed(), member -> new File(folder.toString(), member.path()).delete());
    }
}
