package dev.seedkit.core.binary;

import java.io.IOException;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads ELF as the loader does, by its program headers: a stripped file may have no sections. */
final class ElfReader {
    private static final int PT_LOAD = 1;
    private static final int PT_DYNAMIC = 2;
    private static final int PT_NOTE = 4;
    private static final long DT_NEEDED = 1;
    private static final long DT_STRTAB = 5;
    private static final long DT_RPATH = 15;
    private static final long DT_RUNPATH = 29;
    private static final long DT_VERNEED = 0x6ffffffe;
    private static final int VER_FLG_WEAK = 2;

    private static final Map<Integer, String> SYSTEM_BY_ABI =
            Map.of(2, "netbsd", 6, "solaris", 9, "freebsd", 12, "openbsd");
    private static final Map<String, String> SYSTEM_BY_NOTE = Map.of(
            "FreeBSD",
            "freebsd",
            "NetBSD",
            "netbsd",
            "OpenBSD",
            "openbsd",
            "DragonFly",
            "dragonfly",
            "Android",
            "android");
    private static final Pattern GLIBC_VERSION = Pattern.compile("GLIBC_(\\d{1,4}(\\.\\d{1,4}){1,3})");

    private final BoundedBytes bytes;
    private final AddressMap addresses;
    private final int word;
    private final boolean bigEndian;
    private final Map<Long, List<Long>> dynamic = new HashMap<>();
    private String system;

    ElfReader(BoundedBytes bytes) throws IOException {
        this.bytes = bytes;
        addresses = new AddressMap(bytes);
        int wordClass = bytes.u8(4);
        int encoding = bytes.u8(5);
        if (wordClass < 1 || wordClass > 2 || encoding < 1 || encoding > 2) {
            throw bytes.corrupt("its word size or byte order is unknown");
        }
        word = 4 * wordClass;
        bigEndian = encoding == 2;
        bytes.order(bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        // Linux programs often carry no mark at all.
        system = SYSTEM_BY_ABI.getOrDefault(bytes.u8(7), "linux");
    }

    static boolean recognises(BoundedBytes bytes) throws IOException {
        return bytes.u32(0) == 0x464c457f;
    }

    BinaryHeader read() throws IOException {
        long table = bytes.number(24 + word, word);
        int entrySize = bytes.u16(30 + 3 * word);
        int count = bytes.u16(32 + 3 * word);
        for (long i = 0; i < count; i++) {
            readSegment(table + i * entrySize);
        }
        long sectionsSize = (long) bytes.u16(34 + 3 * word) * bytes.u16(36 + 3 * word);
        bytes.require(bytes.number(24 + 2 * word, word), sectionsSize);
        // The loader ignores the older tag when both are present.
        List<String> runPaths = names(dynamic.containsKey(DT_RUNPATH) ? DT_RUNPATH : DT_RPATH).stream()
                .flatMap(paths -> Arrays.stream(paths.split(":")))
                .toList();
        return new BinaryHeader(
                BinaryHeader.Format.ELF, architecture(), system, names(DT_NEEDED), runPaths, leastGlibc());
    }

    private void readSegment(long header) throws IOException {
        long type = bytes.u32(header);
        long offset = bytes.number(header + word, word);
        long length = bytes.number(header + 4L * word, word);
        if (type == PT_LOAD) {
            addresses.add(bytes.number(header + 2L * word, word), offset, length);
        } else if (type == PT_DYNAMIC) {
            bytes.require(offset, length);
            for (long at = offset; at < offset + length && bytes.number(at, word) != 0; at += 2L * word) {
                dynamic.computeIfAbsent(bytes.number(at, word), _ -> new ArrayList<>())
                        .add(bytes.number(at + word, word));
            }
        } else if (type == PT_NOTE) {
            bytes.require(offset, length);
            readNotes(offset, offset + length, bytes.number(header + (word == 8 ? 48 : 28), word) == 8 ? 8 : 4);
        }
    }

    private void readNotes(long start, long end, int alignment) throws IOException {
        for (long at = start; at + 12 < end; ) {
            long nameSize = bytes.u32(at);
            if (nameSize > 0) {
                system = SYSTEM_BY_NOTE.getOrDefault(bytes.name(at + 12), system);
            }
            at += alignUp(12 + nameSize, alignment) + alignUp(bytes.u32(at + 4), alignment);
        }
    }

    private Optional<String> leastGlibc() throws IOException {
        List<String> versions = new ArrayList<>();
        for (long address : values(DT_VERNEED)) {
            for (long library : chain(addresses.offsetOf(address))) {
                for (long need : chain(library + bytes.u32(library + 8))) {
                    // Packed relocations came with glibc 2.36.
                    Matcher version =
                            GLIBC_VERSION.matcher(name(bytes.u32(need + 8)).replace("ABI_DT_RELR", "2.36"));
                    if (version.matches() && (bytes.u16(need + 4) & VER_FLG_WEAK) == 0) {
                        versions.add(version.group(1));
                    }
                }
            }
        }
        return versions.stream().max((a, b) -> Arrays.compare(numbers(a), numbers(b)));
    }

    /** Both kinds of version record hold the distance to the next at byte 12. */
    private List<Long> chain(long first) throws IOException {
        List<Long> records = new ArrayList<>();
        long at = first;
        long step;
        do {
            records.add(at);
            step = bytes.u32(at + 12);
            at += step;
        } while (step != 0);
        return records;
    }

    private String architecture() throws IOException {
        int machine = bytes.u16(18);
        int bits = 8 * word;
        return switch (machine) {
            case 3 -> "x86";
            case 8 -> (bits == 64 ? "mips64" : "mips") + (bigEndian ? "" : "el");
            case 20 -> "ppc";
            case 21 -> bigEndian ? "ppc64" : "ppc64le";
            case 22 -> bits == 64 ? "s390x" : "s390";
            case 40 -> bigEndian ? "armeb" : "arm";
            case 43 -> "sparc64";
            case 62 -> bits == 64 ? "x86_64" : "x32";
            case 183 -> bigEndian ? "arm64be" : "arm64";
            case 243 -> "riscv" + bits;
            case 258 -> "loongarch" + bits;
            default -> "machine" + machine;
        };
    }

    private List<String> names(long tag) throws IOException {
        List<String> names = new ArrayList<>();
        for (long index : values(tag)) {
            names.add(name(index));
        }
        return List.copyOf(names);
    }

    private String name(long index) throws IOException {
        if (values(DT_STRTAB).isEmpty()) {
            throw bytes.corrupt("it has no table of names");
        }
        return bytes.name(addresses.offsetOf(values(DT_STRTAB).getFirst()) + index);
    }

    private List<Long> values(long tag) {
        return dynamic.getOrDefault(tag, List.of());
    }

    private static int[] numbers(String version) {
        return Arrays.stream(version.split("\\.")).mapToInt(Integer::parseInt).toArray();
    }

    private static long alignUp(long size, int alignment) {
        return Math.ceilDiv(size, alignment) * alignment;
    }
}
