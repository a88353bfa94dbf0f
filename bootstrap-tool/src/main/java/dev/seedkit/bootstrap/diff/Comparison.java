package dev.seedkit.bootstrap.diff;

import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.bootstrap.seed.Bitcode;
import dev.seedkit.bootstrap.seed.LfText;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.ir.diff.IrDiff;
import dev.seedkit.core.toolchain.CodeFormat;
import dev.seedkit.core.workspace.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What changed between two seeds or generations.
 *
 * @param summary one line
 * @param ir set if they were compared as IR
 * @param lines set if they were compared line by line
 */
public record Comparison(
        boolean same,
        String summary,
        @Nullable IrChanges ir,
        @Nullable LineDiff lines) {
    static final Comparison NONE = new Comparison(true, "no difference", null, null);
    private static final int SNIFFED_BYTES = 4096;
    private static final Pattern IR_LINE =
            Pattern.compile("(?m)^(; ModuleID|target triple|source_filename|(define|declare) .*@|[@%][^ ]+ = )");

    public static Comparison of(Invocation invocation, Path before, Path after) throws IOException {
        long offset = Files.mismatch(before, after);
        if (offset < 0) {
            return NONE;
        }
        Path old = text(invocation, before);
        Path now = text(invocation, after);
        if (isIr(old) && isIr(now)) {
            try {
                return byEntity(IrDiff.compare(old, now));
            } catch (Failure malformed) {
                invocation
                        .progress()
                        .note("comparing by line, because " + malformed.summary() + ": "
                                + String.join(" ", malformed.details()));
            }
        }
        if (LfText.isText(old) && LfText.isText(now)) {
            return byLine(LineDiff.of(old, now));
        }
        String sizes = Files.size(before) + " and " + Files.size(after) + " bytes";
        return new Comparison(false, "binary files of " + sizes + ", which first differ at byte " + offset, null, null);
    }

    /** What changed, item by item. */
    public List<String> details() {
        return ir != null ? ir.details() : lines != null ? lines.details() : List.of();
    }

    private static Comparison byEntity(IrDiff diff) {
        IrChanges changes = IrChanges.of(diff);
        String summary = diff.isEmpty() ? "no difference but numbering, order, layout or comments" : changes.summary();
        return new Comparison(diff.isEmpty(), summary, changes, null);
    }

    private static Comparison byLine(LineDiff lines) {
        boolean same = lines.removed() + lines.added() == 0;
        return new Comparison(
                same, same ? "no difference but line ends or a byte order mark" : lines.summary(), null, lines);
    }

    /** By its name or, for one such as {@code seed.ll.orig}, by how it begins. */
    private static boolean isIr(Path text) throws IOException {
        CodeFormat format = CodeFormat.byName(text);
        return format.isLlvm()
                || (format == CodeFormat.OTHER
                        && IR_LINE.matcher(Text.head(text, SNIFFED_BYTES)).find());
    }

    private static Path text(Invocation invocation, Path file) throws IOException {
        return CodeFormat.IR.refinedBy(file) == CodeFormat.BITCODE
                ? Bitcode.disassembleWithAny(invocation, Code.of(file, FileTree.name(file), CodeFormat.BITCODE))
                        .file()
                : file;
    }
}
