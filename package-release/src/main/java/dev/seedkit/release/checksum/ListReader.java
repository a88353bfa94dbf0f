package dev.seedkit.release.checksum;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.Utf8Paths;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a checksum list. A line that is not understood is an error, so no file goes unchecked. */
final class ListReader {
    private static final int MOST_BYTES = 32 << 20;
    private static final int DIGITS = 64;
    private static final int LONGEST_LINE = 8192;
    private static final Map<Integer, String> OTHER_HASHES =
            Map.of(32, "an MD5", 40, "a SHA-1", 56, "a SHA-224", 96, "a SHA-384", 128, "a SHA-512");

    private static final Pattern NO_ENTRY = form("\\s*+(#.*|CertUtil: -hashfile.*|Algorithm +Hash +Path *|-[- ]*)?");
    /** Older versions of certutil put a space between the bytes. */
    private static final Pattern BARE = form("\\s*+(\\p{XDigit}{32,}+|(?:\\p{XDigit}{2} ){15,63}\\p{XDigit}{2})\\s*");

    private static final Pattern GNU = form("\\s*+(\\\\?)(\\p{XDigit}{32,}+)[ \\t][ *]?(.+)");
    private static final Pattern BSD_OR_OPENSSL = form("\\s*+(\\\\?)([\\w/-]++) ?\\((.+)\\) ?= ?(\\p{XDigit}++)\\s*");
    private static final Pattern CERTUTIL_NAME = form("([\\w-]++) hash of (?:file )?(.+):\\s*");
    private static final Pattern POWERSHELL_ROW = form("([\\w-]++) ++(\\p{XDigit}{32,}+) ++(.+)");
    private static final Pattern POWERSHELL_FIELD = form("(Algorithm|Hash|Path) ++: (.+)");
    private static final Pattern SHA_256 = form("SHA-?256|SHA2-256");
    private static final Pattern LIST_SUFFIX = form("\\.sha256(sum)?(\\.txt)?$");
    private static final Pattern ESCAPE = Pattern.compile("\\\\[\\\\nr]");

    private final Path list;
    private final List<Checksum> entries = new ArrayList<>();
    private int lineNumber;
    // certutil gives a name and then its hash; PowerShell's Format-List gives a hash and then its name.
    private @Nullable String pendingName;
    private @Nullable String pendingHash;

    private ListReader(Path list) {
        this.list = list;
    }

    static List<Checksum> read(Path list) throws IOException {
        if (Files.size(list) > MOST_BYTES) {
            throw Failure.failed("bad-checksum-list", list + " is larger than 32 MiB, so it is not a checksum list")
                    .next("name the list, not the file that it describes");
        }
        ListReader reader = new ListReader(list);
        String text = text(list);
        // Where LF ends the lines, a CR may be part of a name.
        for (String line : text.split(text.contains("\n") ? "\n" : "\r")) {
            int returns = line.endsWith("\r\r") ? 2 : line.endsWith("\r") ? 1 : 0;
            reader.readLine(line.substring(0, line.length() - returns));
        }
        reader.expectNothingPending();
        if (reader.entries.isEmpty()) {
            throw Failure.failed("empty-checksum-list", list + " is empty: it has no checksum entry")
                    .next("download or write the list again");
        }
        return List.copyOf(reader.entries);
    }

    private static String text(Path list) throws IOException {
        try (BOMInputStream in = BOMInputStream.builder()
                .setPath(list)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
            return new String(in.readNBytes(MOST_BYTES), charset);
        }
    }

    private void readLine(String line) {
        lineNumber++;
        if (line.length() > LONGEST_LINE) {
            throw bad("is too long to be a checksum line");
        }
        // Nearly every line is in this form, and the patterns would take longer than hashing a small file.
        if (line.startsWith("  ", DIGITS)) {
            String hash = line.substring(0, DIGITS);
            String name = line.substring(DIGITS + 2);
            if (isSha256(hash) && !name.isBlank() && !name.equals("-")) {
                addSha256(name, hash);
                return;
            }
        }
        Matcher match = NO_ENTRY.matcher(line);
        if (match.matches()) {
            return;
        }
        if (match.usePattern(BARE).matches()) {
            String name = pendingName == null ? ownName() : pendingName;
            pendingName = null;
            add(name, match.group(1).replace(" ", ""));
        } else if (match.usePattern(GNU).matches()) {
            String name = unescape(match.group(1), match.group(3));
            add(name.equals("-") ? ownName() : name, match.group(2));
        } else if (match.usePattern(BSD_OR_OPENSSL).matches()) {
            expectSha256(match.group(2));
            String name = unescape(match.group(1), match.group(3));
            add(name.equals("stdin") || name.equals("-") ? ownName() : name, match.group(4));
        } else if (match.usePattern(CERTUTIL_NAME).matches()) {
            expectSha256(match.group(1));
            expectNothingPending();
            pendingName = match.group(2);
        } else if (match.usePattern(POWERSHELL_ROW).matches()) {
            expectSha256(match.group(1));
            add(match.group(3).strip(), match.group(2));
        } else if (match.usePattern(POWERSHELL_FIELD).matches()) {
            readField(match.group(1), match.group(2).strip());
        } else {
            throw bad("is not a checksum line");
        }
    }

    private void readField(String field, String value) {
        if (field.equalsIgnoreCase("Algorithm")) {
            expectSha256(value);
        } else if (field.equalsIgnoreCase("Hash")) {
            expectNothingPending();
            pendingHash = value;
        } else if (pendingHash == null) {
            throw bad("names a file without a hash");
        } else {
            String hash = pendingHash;
            pendingHash = null;
            add(value, hash);
        }
    }

    private void add(String name, String hash) {
        if (OTHER_HASHES.containsKey(hash.length())) {
            throw bad("holds " + OTHER_HASHES.get(hash.length()) + " hash, not SHA-256");
        }
        if (!isSha256(hash)) {
            throw bad("holds a hash that is not the 64 hexadecimal digits of SHA-256");
        }
        addSha256(name, hash);
    }

    private void addSha256(String name, String hash) {
        expectNothingPending();
        entries.add(new Checksum(name, hash.toLowerCase(Locale.ROOT)));
    }

    private static boolean isSha256(String hash) {
        for (int i = 0; i < hash.length(); i++) {
            if (!HexFormat.isHexDigit(hash.charAt(i))) {
                return false;
            }
        }
        return hash.length() == DIGITS;
    }

    /** A hash without a name is for the file that the list is named after. */
    private String ownName() {
        Matcher suffix = LIST_SUFFIX.matcher(Utf8Paths.toName(list.getFileName()));
        if (!suffix.find()) {
            throw bad("holds a hash without a file name").next("rename the list to FILE.sha256, after its file");
        }
        return suffix.replaceFirst("");
    }

    private void expectSha256(String algorithm) {
        if (!SHA_256.matcher(algorithm).matches()) {
            throw bad("uses " + algorithm + ", not SHA-256");
        }
    }

    private void expectNothingPending() {
        if (pendingName != null || pendingHash != null) {
            throw bad("leaves an entry with only its name or only its hash");
        }
    }

    private Failure bad(String problem) {
        return Failure.failed("bad-checksum-list", "line " + lineNumber + " of " + list + " " + problem)
                .next("get a SHA-256 list, or write one with: package-release sums FILE...");
    }

    private static String unescape(String marker, String name) {
        if (marker.isEmpty()) {
            return name;
        }
        return ESCAPE.matcher(name).replaceAll(escape -> switch (escape.group()) {
            case "\\n" -> "\n";
            case "\\r" -> "\r";
            default -> Matcher.quoteReplacement("\\");
        });
    }

    private static Pattern form(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }
}
