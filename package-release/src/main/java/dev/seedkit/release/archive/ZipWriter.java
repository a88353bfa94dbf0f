package dev.seedkit.release.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.seedkit.core.process.Parallel;
import dev.seedkit.release.archive.Member.Kind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.TimeZone;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.io.output.DeferredFileOutputStream;

/** Writes a zip file with Unix modes, UTF-8 names and times in UTC. */
final class ZipWriter {
    /** Zip's calendar starts in 1980, and the library reads its first instant as "earlier still". */
    private static final Instant EARLIEST = Instant.ofEpochSecond(315_532_802);

    /** A larger file is compressed by itself, in chunks. Smaller ones are compressed side by side, a group at a time. */
    private static final int GROUP_BYTES = 4 << 20;

    private static final int GROUP_MEMBERS = 4096;
    private static final int MOST_THREADS = 8;

    private final Contents contents;
    private final ZipArchiveOutputStream zip;
    private final Parallel parallel;
    private final Queue<ParallelDeflater> idle = new ConcurrentLinkedQueue<>();

    private record Compressed(ZipArchiveEntry header, InputStream data) {}

    private ZipWriter(Contents contents, ZipArchiveOutputStream zip, int jobs) {
        this.contents = contents;
        this.zip = zip;
        parallel = new Parallel(Math.min(jobs, MOST_THREADS));
    }

    /** A header precedes its data, so a large file is compressed into {@code scratch} first. */
    static synchronized void write(Contents contents, OutputStream out, int jobs, Path scratch) throws IOException {
        // The library writes times in the default zone, whose daylight-saving gap no offset can make up for.
        TimeZone zone = TimeZone.getDefault();
        TimeZone.setDefault(TimeZone.getTimeZone(ZoneOffset.UTC));
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(out);
                ParallelDeflater deflater = new ParallelDeflater(jobs)) {
            new ZipWriter(contents, zip, jobs).addAll(deflater, scratch);
        } finally {
            TimeZone.setDefault(zone);
        }
    }

    private void addAll(ParallelDeflater forLarge, Path scratch) throws IOException {
        List<Member> group = new ArrayList<>();
        long bytes = 0;
        try {
            for (Member member : contents.members()) {
                if (group.size() == GROUP_MEMBERS || bytes + member.size() > GROUP_BYTES) {
                    addGroup(group);
                    group.clear();
                    bytes = 0;
                }
                if (member.size() > GROUP_BYTES) {
                    addLarge(member, forLarge, scratch);
                } else {
                    group.add(member);
                    bytes += member.size();
                }
            }
            addGroup(group);
        } finally {
            idle.forEach(ParallelDeflater::close);
        }
    }

    private void addGroup(List<Member> group) throws IOException {
        for (Compressed next : parallel.mapInBatches(
                group, member -> member.kind() == Kind.FILE ? smallFile(member) : folderOrLink(member))) {
            zip.addRawArchiveEntry(next.header, next.data);
        }
    }

    private void addLarge(Member file, ParallelDeflater deflater, Path scratch) throws IOException {
        DeferredFileOutputStream compressed = DeferredFileOutputStream.builder()
                .setThreshold(16 << 20)
                .setOutputFile(scratch)
                .get();
        try {
            ZipArchiveEntry header = deflate(file, deflater, compressed);
            header.setCompressedSize(compressed.getByteCount());
            try (InputStream data = compressed.toInputStream()) {
                zip.addRawArchiveEntry(header, data);
            }
        } finally {
            if (!compressed.isInMemory()) {
                Files.deleteIfExists(scratch);
            }
        }
    }

    private Compressed smallFile(Member file) throws IOException {
        ParallelDeflater deflater = Objects.requireNonNullElseGet(idle.poll(), () -> new ParallelDeflater(1));
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        ZipArchiveEntry header;
        try {
            header = deflate(file, deflater, compressed);
        } catch (IOException | RuntimeException e) {
            // It may hold half a file.
            deflater.close();
            throw e;
        }
        idle.add(deflater);
        header.setCompressedSize(compressed.size());
        return new Compressed(header, new ByteArrayInputStream(compressed.toByteArray()));
    }

    /** Closes {@code out}. The header still lacks the compressed size. */
    private ZipArchiveEntry deflate(Member file, ParallelDeflater deflater, OutputStream out) throws IOException {
        ZipArchiveEntry header = header(file, file.path(), UnixStat.FILE_FLAG);
        try (out) {
            deflater.begin(out);
            contents.copy(file, mode -> {
                header.setUnixMode(UnixStat.FILE_FLAG | mode);
                return deflater;
            });
            header.setCrc(deflater.finish());
        }
        header.setMethod(ZipEntry.DEFLATED);
        header.setSize(file.size());
        return header;
    }

    private static Compressed folderOrLink(Member member) {
        ZipArchiveEntry header = member.kind() == Kind.FOLDER
                ? header(member, member.path() + "/", UnixStat.DIR_FLAG)
                : header(member, member.path(), UnixStat.LINK_FLAG);
        byte[] target = member.target().getBytes(UTF_8);
        CRC32 crc = new CRC32();
        crc.update(target);
        header.setMethod(ZipEntry.STORED);
        header.setCrc(crc.getValue());
        header.setSize(target.length);
        header.setCompressedSize(target.length);
        return new Compressed(header, new ByteArrayInputStream(target));
    }

    private static ZipArchiveEntry header(Member member, String name, int type) {
        ZipArchiveEntry header = new ZipArchiveEntry(name);
        header.setUnixMode(type | member.mode());
        header.setTime(Math.max(member.time().toEpochMilli(), EARLIEST.toEpochMilli()));
        return header;
    }
}
