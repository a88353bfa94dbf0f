package dev.seedkit.release.archive;

import dev.seedkit.core.files.Utf8Paths;
import dev.seedkit.release.archive.Member.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The folder being unpacked into. Nothing is overwritten and symbolic links are made last, so no write can pass through
 * one, even where the file system takes two names for the same.
 */
final class Destination implements AutoCloseable {
    private final Path root;
    private final Layout layout;
    private final NewFiles files;
    private final List<Member> members = new ArrayList<>();
    private final byte[] buffer = new byte[1 << 17];
    private boolean sawRoot;

    Destination(Path root, Limits limits, int jobs) {
        this.root = root;
        layout = new Layout(limits);
        files = new NewFiles(jobs);
    }

    void add(Member member, InputStream content) throws IOException {
        // `tar -c .` lists the folder itself.
        if (member.path().isEmpty() && member.kind() == Kind.FOLDER && !sawRoot) {
            sawRoot = true;
            return;
        }
        List<String> newFolders = layout.add(member);
        members.add(member);
        try {
            for (String folder : newFolders) {
                Files.createDirectory(root.resolve(path(folder)));
            }
            Path place = root.resolve(path(member.path()));
            switch (member.kind()) {
                case FILE -> files.add(member, place, out -> copy(member, content, out));
                case FOLDER -> createFolder(place);
                case HARD_LINK -> {
                    files.flush();
                    Files.createLink(place, root.resolve(path(member.target())));
                }
                case SYMLINK -> {}
            }
        } catch (FileAlreadyExistsException _) {
            throw Layout.duplicate(member.path());
        }
    }

    Listing finish() throws IOException {
        files.flush();
        for (Member link : layout.checkedSymlinks()) {
            try {
                Files.createSymbolicLink(root.resolve(path(link.path())), path(link.target()));
            } catch (FileAlreadyExistsException _) {
                throw Layout.duplicate(link.path());
            }
        }
        return new Listing(List.copyOf(members));
    }

    @Override
    public void close() {
        files.close();
    }

    /** An earlier entry may have implied it. */
    private static void createFolder(Path place) throws IOException {
        try {
            Files.createDirectory(place);
        } catch (FileAlreadyExistsException e) {
            if (!Files.isDirectory(place, LinkOption.NOFOLLOW_LINKS)) {
                throw e;
            }
        }
    }

    private void copy(Member file, InputStream content, OutputStream out) throws IOException {
        long left = file.size();
        int count = fill(content);
        while (count > 0 && (left -= count) >= 0) {
            out.write(buffer, 0, count);
            count = count < buffer.length ? 0 : fill(content);
        }
        if (left != 0) {
            throw Corruption.found(file.path() + " does not have the size that its header states");
        }
    }

    private int fill(InputStream content) {
        return Corruption.reading(() -> content.readNBytes(buffer, 0, buffer.length));
    }

    private static Path path(String name) {
        try {
            return Utf8Paths.toPath(name);
        } catch (IllegalArgumentException _) {
            throw Layout.unsafe(name, "this system does not allow such a name");
        }
    }
}
