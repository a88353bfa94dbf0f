package dev.seedkit.release.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.seedkit.release.archive.Member.Kind;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.attribute.FileTime;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.zip.ZipEncoding;

/** Writes a POSIX tar file, with extended headers only for long or non-ASCII names. */
final class TarWriter {
    private TarWriter() {}

    static void write(Contents contents, OutputStream out) throws IOException {
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out, "UTF-8")) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            tar.setBigNumberMode(TarArchiveOutputStream.BIGNUMBER_POSIX);
            tar.setAddPaxHeadersForNonAsciiNames(true);
            for (Member member : contents.members()) {
                if (member.kind() == Kind.FILE) {
                    contents.copy(member, mode -> {
                        tar.putArchiveEntry(header(member, mode));
                        return tar;
                    });
                } else {
                    tar.putArchiveEntry(header(member, member.mode()));
                }
                tar.closeArchiveEntry();
            }
        }
    }

    /** Sets every field, since the library's defaults come from the user and the clock. */
    private static TarArchiveEntry header(Member member, int mode) {
        TarArchiveEntry header = switch (member.kind()) {
            case FILE -> new Header(member.path(), TarConstants.LF_NORMAL);
            case FOLDER -> new Header(member.path() + "/", TarConstants.LF_DIR);
            case SYMLINK -> new Header(member.path(), TarConstants.LF_SYMLINK);
            case HARD_LINK -> new Header(member.path(), TarConstants.LF_LINK);
        };
        header.setMode(mode);
        header.setSize(member.size());
        header.setLinkName(member.target());
        header.setModTime(FileTime.from(member.time()));
        header.setIds(0, 0);
        header.setNames("", "");
        return header;
    }

    /**
     * The library fits a long name into the header's field by encoding it again and again, one character shorter each
     * time. So the field gets only the name's start, and the extended header asks for the whole.
     */
    private static final class Header extends TarArchiveEntry {
        private final String wholeName;

        Header(String name, byte type) {
            super(name.substring(0, Math.min(name.length(), TarConstants.NAMELEN)), type);
            wholeName = name;
        }

        @Override
        public String getName() {
            return wholeName;
        }

        @Override
        public void writeEntryHeader(byte[] record, ZipEncoding slow, boolean starMode) throws IOException {
            super.writeEntryHeader(record, new Utf8(), starMode);
        }
    }

    /** The library's own makes an encoder for each field of each header, and feeds it a character at a time. */
    private static final class Utf8 implements ZipEncoding {
        @Override
        public boolean canEncode(String name) {
            return true;
        }

        @Override
        public ByteBuffer encode(String name) {
            return ByteBuffer.wrap(name.getBytes(UTF_8));
        }

        @Override
        public String decode(byte[] bytes) {
            return new String(bytes, UTF_8);
        }
    }
}
