package dev.seedkit.release.archive;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.Utf8Paths;
import dev.seedkit.release.archive.Member.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What goes into an archive: checked, sorted, and stripped of all that varies between machines. */
final class Contents {
    private static final ThreadLocal<byte[]> BUFFER = ThreadLocal.withInitial(() -> new byte[1 << 16]);

    private final Map<String, Entry> entries = new HashMap<>();
    private final List<Member> members = new ArrayList<>();

    Contents(List<Entry> requested, Instant time, Limits limits) throws IOException {
        for (Entry entry : requested) {
            String path = Layout.clean(entry.path());
            if (!path.isEmpty() && !Member.isFinderFile(path)) {
                entries.merge(path, entry, Contents::merge);
            }
        }
        Layout layout = new Layout(limits);
        for (String path : sorted(entries.keySet())) {
            Member member = describe(path, Objects.requireNonNull(entries.get(path)), time);
            for (String parent : layout.add(member)) {
                members.add(folder(parent, time));
            }
            members.add(member);
        }
        layout.checkedSymlinks();
    }

    List<Member> members() {
        return members;
    }

    /** Takes a file's bytes. */
    interface Sink {
        /** Called before the first byte, with the mode that the file's content decides. */
        OutputStream start(int mode) throws IOException;
    }

    void copy(Member file, Sink sink) throws IOException {
        Path source = Objects.requireNonNull(entries.get(file.path())).source();
        byte[] buffer = BUFFER.get();
        long left = file.size();
        try (InputStream in = Files.newInputStream(source)) {
            int count = in.readNBytes(buffer, 0, buffer.length);
            OutputStream out = sink.start(Programs.startsOne(buffer, count) ? Member.EXECUTABLE_MODE : file.mode());
            while (count > 0 && (left -= count) >= 0) {
                out.write(buffer, 0, count);
                count = count < buffer.length ? 0 : in.readNBytes(buffer, 0, buffer.length);
            }
        }
        if (left != 0) {
            throw Failure.failed("file-changed", source + " changed while it was being packed")
                    .next("stop what is writing to it, and pack again");
        }
    }

    /** Puts each folder directly before its contents, where it would also be if it were only implied. */
    private static List<String> sorted(Set<String> paths) {
        record Keyed(String key, String path) {}
        return paths.parallelStream()
                .map(path -> new Keyed(path.replace('/', '\0'), path))
                .sorted((first, second) -> first.key.compareTo(second.key))
                .map(Keyed::path)
                .toList();
    }

    /** Overlapping patterns may name one file twice. */
    private static Entry merge(Entry first, Entry second) {
        if (!first.source().normalize().equals(second.source().normalize())) {
            throw Layout.duplicate(first.path())
                    .detail("from " + first.source())
                    .detail("and  " + second.source());
        }
        return first.executable() ? first : second;
    }

    private static Member describe(String path, Entry entry, Instant time) throws IOException {
        return switch (entry.type()) {
            case FILE -> {
                int mode = entry.executable() ? Member.EXECUTABLE_MODE : Member.PLAIN_MODE;
                yield new Member(path, Kind.FILE, mode, entry.size(), time, "");
            }
            case FOLDER -> folder(path, time);
            case SYMLINK ->
                new Member(path, Kind.SYMLINK, 0777, 0, time, Utf8Paths.toName(Files.readSymbolicLink(entry.source())));
            case SPECIAL -> throw Layout.special(path);
        };
    }

    private static Member folder(String path, Instant time) {
        return new Member(path, Kind.FOLDER, Member.EXECUTABLE_MODE, 0, time, "");
    }
}
