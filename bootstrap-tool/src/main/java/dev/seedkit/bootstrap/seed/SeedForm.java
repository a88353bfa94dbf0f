package dev.seedkit.bootstrap.seed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.manifest.SeedSettings;
import dev.seedkit.core.report.Words;
import dev.seedkit.core.toolchain.CodeFormat;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A generation as it would be checked in: after the manifest's filters, in the seed's format, with LF line ends. */
public record SeedForm(Workspace workspace) {
    private static final int SHOWN_COLUMNS = 300;

    /** What a disassembler adds, which depends on the file's name and on the order that uses were read in. */
    private static final Pattern BITCODE_NOISE = Pattern.compile("^(; ModuleID|source_filename) = .*|; preds = .*");

    /** The form of {@code generation} for the seed at {@code seed}, as a scratch file with the seed's name. */
    public Code of(Code generation, Path seed) throws IOException {
        CodeFormat format = CodeFormat.byName(seed);
        Path file = workspace.scratch().folder("form").resolve(FileTree.name(seed));
        boolean readyBitcode = format == CodeFormat.BITCODE
                && generation.format() == CodeFormat.BITCODE
                && settings().dropLines().isEmpty();
        if (readyBitcode || (!format.isLlvm() && !LfText.isText(generation.file()))) {
            return new Code(Files.copy(generation.file(), file), generation.name(), format, generation.sha256());
        }
        filter(text(generation).file(), file);
        Code filtered = Code.of(file, generation.name(), format);
        if (format != CodeFormat.BITCODE) {
            return filtered;
        }
        Code assembled = bitcode().assemble(filtered);
        Files.delete(file);
        return new Code(Files.move(assembled.file(), file), generation.name(), format, assembled.sha256());
    }

    /** Whether {@code seed} is the form of {@code generation}, masks and line ends aside. */
    public boolean isCurrent(Code seed, Code generation) throws IOException {
        // Without a filter, the form of a text differs from it only in line ends, which the comparison ignores.
        boolean asEmitted = settings().dropLines().isEmpty()
                && (seed.sha256().equals(generation.sha256())
                        || (seed.format() == generation.format() && seed.format() != CodeFormat.BITCODE));
        return matches(seed, asEmitted ? generation : of(generation, seed.file()));
    }

    /** Whether two seeds are the same, masks and line ends aside. Bitcode is compared by meaning, as text. */
    public boolean matches(Code one, Code other) throws IOException {
        return firstDifference(one, other).isEmpty();
    }

    /** Shows the first line that differs outside the masks. Empty if the two match. */
    public List<String> firstDifference(Code one, Code other) throws IOException {
        if (one.sha256().equals(other.sha256())) {
            return List.of();
        }
        List<Pattern> masks = new ArrayList<>(settings().masks());
        if (one.format() == CodeFormat.BITCODE || other.format() == CodeFormat.BITCODE) {
            masks.add(BITCODE_NOISE);
        }
        Path oneText = text(one).file();
        Path otherText = text(other).file();
        return LfText.isText(oneText) && LfText.isText(otherText)
                ? firstDifferentLine(oneText, otherText, masks)
                : List.of("the binary files differ");
    }

    private static List<String> firstDifferentLine(Path one, Path other, List<Pattern> masks) throws IOException {
        try (LfText left = new LfText(one);
                LfText right = new LfText(other)) {
            for (long number = 1; ; number++) {
                String leftLine = left.nextLine();
                String rightLine = right.nextLine();
                boolean ended = leftLine.isEmpty() || rightLine.isEmpty();
                if (!leftLine.equals(rightLine) && (ended || !sameWhenMasked(leftLine, rightLine, masks))) {
                    return List.of(
                            "first difference at line " + number + ":",
                            "- " + shown(leftLine),
                            "+ " + shown(rightLine));
                }
                if (ended) {
                    return List.of();
                }
            }
        }
    }

    private static String shown(String line) {
        return line.isEmpty() ? "(the file ends)" : Words.shortened(LfText.decode(line), SHOWN_COLUMNS);
    }

    private static boolean sameWhenMasked(String one, String other, List<Pattern> masks) {
        String left = LfText.decode(one);
        String right = LfText.decode(other);
        // Lines that differ only in bytes that are not UTF-8, or in their ends, decode alike.
        boolean differVisibly = !left.equals(right);
        for (Pattern mask : masks) {
            left = mask.matcher(left).replaceAll("\n");
            right = mask.matcher(right).replaceAll("\n");
        }
        return differVisibly && left.equals(right);
    }

    private void filter(Path text, Path form) throws IOException {
        try (LfText lines = new LfText(text);
                Writer out = Files.newBufferedWriter(form, ISO_8859_1)) {
            for (String line; !(line = lines.nextLine()).isEmpty(); ) {
                if (!isDropped(line)) {
                    out.write(line);
                }
            }
        }
    }

    private boolean isDropped(String line) {
        for (Pattern pattern : settings().dropLines()) {
            if (pattern.matcher(LfText.decode(line)).find()) {
                return true;
            }
        }
        return false;
    }

    private Code text(Code code) throws IOException {
        return code.format() == CodeFormat.BITCODE ? bitcode().disassemble(code) : code;
    }

    private Bitcode bitcode() throws IOException {
        return new Bitcode(workspace.invocation(), workspace.toolchains().current());
    }

    private SeedSettings settings() {
        return workspace.manifest().seed();
    }
}
