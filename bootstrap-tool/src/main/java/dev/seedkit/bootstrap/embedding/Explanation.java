package dev.seedkit.bootstrap.embedding;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.ByteText;
import dev.seedkit.core.report.Words;
import java.util.Arrays;
import java.util.List;

/** Findings as failures. {@code next} is what mends a stale seed. */
record Explanation(String seed, String next) {
    static final String SET_EXTRACT =
            "set [embed] extract to a command by which the compiler writes its shims into {out}";
    private static final int SHOWN_CHARACTERS = 160;

    Failure of(ShimFinding finding) {
        Shim shim = finding.shim();
        List<String> lines = shim.content().lines();
        return switch (finding) {
            case ShimFinding.Differs(Shim _, Content content) -> {
                List<String> inSeed = content.lines();
                int index = Arrays.mismatch(lines.toArray(), inSeed.toArray());
                String disk =
                        index < lines.size() ? ByteText.decode(lines.get(index)) : "(the file ends before this line)";
                String copy =
                        index < inSeed.size() ? ByteText.decode(inSeed.get(index)) : "(the copy ends before this line)";
                yield differs(shim, index, disk, copy);
            }
            case ShimFinding.LacksLine(Shim _, int index) ->
                differs(shim, index, ByteText.decode(lines.get(index)), "(no such line)");
            case ShimFinding.Missing(Shim _, String hint) ->
                stale("shim-missing", shim, 1)
                        .detail("shim " + shim.path() + " is not embedded in " + seed)
                        .detail(ByteText.decode(hint).indent(2).stripTrailing());
            case ShimFinding.Ambiguous(Shim _, String reason) ->
                Failure.notRun("shim-ambiguous", "cannot tell whether the seed embeds " + shim.path())
                        .detail(reason)
                        .at(shim.path(), 1)
                        .next(SET_EXTRACT);
        };
    }

    private Failure differs(Shim shim, int index, String disk, String copy) {
        int column = Math.max(0, Arrays.mismatch(disk.toCharArray(), copy.toCharArray()));
        int from = column < SHOWN_CHARACTERS ? 0 : column - SHOWN_CHARACTERS / 2;
        // Indentation is shown only where it is the difference.
        boolean blanksDiffer = disk.strip().equals(copy.strip());
        return stale("shim-stale", shim, index + 1)
                .detail("shim " + shim.path() + " differs from the seed's copy at line " + (index + 1))
                .detail("  on disk: " + shown(disk, from, blanksDiffer))
                .detail("  in seed: " + shown(copy, from, blanksDiffer));
    }

    private static String shown(String line, int from, boolean quoted) {
        int to = Math.min(line.length(), from + SHOWN_CHARACTERS);
        String part = (from > 0 ? "..." : "") + line.substring(from, to) + (to < line.length() ? "..." : "");
        return Words.printable(quoted ? '"' + part + '"' : part.isBlank() ? "(a blank line)" : part.strip());
    }

    private Failure stale(String kind, Shim shim, int line) {
        return Failure.failed(kind, "the seed is stale").at(shim.path(), line).next(next);
    }
}
