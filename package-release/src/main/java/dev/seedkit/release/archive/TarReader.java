package dev.seedkit.release.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.seedkit.release.archive.Member.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** Reads a compressed tar file to its very end, so that the compression's own checksum is checked too. */
final class TarReader {
    /** The library holds an entry's extended headers in memory, and recurses through them. */
    private static final int MOST_HEADER_BYTES = 256 << 10;

    private static final int MOST_PADDING_BYTES = 16 << 20;

    private static final int TYPE_FLAG_OFFSET = 156;

    private TarReader() {}

    static void read(GrowingFile archive, Format format, int jobs, Destination destination) throws IOException {
        try (InputStream file = archive.follow();
                Rationed in =
                        new Rationed(new ReadAhead(Corruption.reading(() -> decompress(archive, file, format, jobs))));
                TarArchiveInputStream tar = new StrictTar(in)) {
            while (true) {
                in.left = MOST_HEADER_BYTES;
                TarArchiveEntry header = Corruption.reading(tar::getNextEntry);
                if (header == null) {
                    break;
                }
                in.left = Long.MAX_VALUE;
                destination.add(member(header), tar);
            }
            in.left = MOST_PADDING_BYTES;
            for (byte padding : in.readAllBytes()) {
                if (padding != 0) {
                    throw Corruption.found("data follows the end of the tar file");
                }
            }
        }
    }

    private static InputStream decompress(GrowingFile archive, InputStream file, Format format, int jobs)
            throws IOException {
        Optional<Path> whole = archive.ifWhole().filter(_ -> format == Format.TAR_XZ);
        Optional<InputStream> blocks = whole.isPresent() ? XzBlocks.of(whole.get(), jobs) : Optional.empty();
        return blocks.isPresent() ? blocks.get() : Compression.decompress(format, file);
    }

    private static Member member(TarArchiveEntry header) {
        if (!header.isCheckSumOK()) {
            throw Corruption.found("a tar header has the wrong checksum");
        }
        Kind kind = kind(header);
        if (kind != Kind.FILE && header.getSize() != 0) {
            throw Corruption.found(header.getName() + " is not a file, but has content");
        }
        String target = switch (kind) {
            case SYMLINK -> header.getLinkName();
            case HARD_LINK -> Layout.clean(header.getLinkName());
            case FILE, FOLDER -> "";
        };
        return new Member(
                Layout.clean(header.getName()),
                kind,
                header.getMode() & 07777,
                header.getRealSize(),
                header.getLastModifiedTime().toInstant(),
                target);
    }

    /** Goes by the type flag, because the library's {@code isFile()} is true for links and devices too. */
    private static Kind kind(TarArchiveEntry header) {
        return switch (header.getLinkFlag()) {
            case TarConstants.LF_NORMAL,
                    TarConstants.LF_OLDNORM,
                    TarConstants.LF_CONTIG,
                    TarConstants.LF_GNUTYPE_SPARSE -> header.isDirectory() ? Kind.FOLDER : Kind.FILE;
            case TarConstants.LF_DIR -> Kind.FOLDER;
            case TarConstants.LF_SYMLINK -> Kind.SYMLINK;
            case TarConstants.LF_LINK -> Kind.HARD_LINK;
            default -> throw Layout.special(header.getName());
        };
    }

    /** Refuses what the library lets pass: it makes long absolute names relative, and needs no end marker. */
    private static final class StrictTar extends TarArchiveInputStream {
        private final byte[] padding = new byte[TarConstants.DEFAULT_RCDSIZE];
        private boolean ended;

        StrictTar(InputStream in) {
            super(in, "UTF-8");
        }

        /** Steps over the padding of an entry that was read whole, for which the library would allocate 16 KB. */
        @Override
        public @Nullable TarArchiveEntry getNextEntry() throws IOException {
            TarArchiveEntry previous = getCurrentEntry();
            if (previous != null && !previous.isDirectory() && !previous.isSparse() && available() == 0) {
                count(in.readNBytes(padding, 0, Math.floorMod(-previous.getSize(), padding.length)));
                setCurrentEntry(null);
            }
            return super.getNextEntry();
        }

        @Override
        protected byte @Nullable [] readRecord() throws IOException {
            byte[] record = super.readRecord();
            if (record == null && !ended) {
                throw Corruption.found("the tar file ends too early");
            }
            if (record != null
                    && record[0] == '/'
                    && record[TYPE_FLAG_OFFSET] != TarConstants.LF_PAX_GLOBAL_EXTENDED_HEADER) {
                throw Layout.unsafe(new String(record, 0, TarConstants.NAMELEN, UTF_8).trim(), "its name is absolute");
            }
            ended = isEOFRecord(record);
            return record;
        }
    }

    /** Stops reading once {@link #left} is used up. */
    private static final class Rationed extends ProxyInputStream {
        long left;

        Rationed(InputStream in) {
            super(in);
        }

        @Override
        protected void afterRead(int count) {
            left -= Math.max(count, 0);
            if (left < 0) {
                throw Corruption.found("a tar header or the final padding is far too long");
            }
        }
    }
}
