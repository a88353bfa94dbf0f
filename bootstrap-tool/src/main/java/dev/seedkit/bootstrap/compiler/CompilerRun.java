package dev.seedkit.bootstrap.compiler;

import dev.seedkit.core.manifest.CompilerSettings;
import dev.seedkit.core.process.Outcome;
import dev.seedkit.core.process.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** One run of the project's compiler, and what it means. {@code product} is a scratch file, if it was written. */
public record CompilerRun(Run run, Verdict verdict, Path product) {
    /** What became of the input. */
    public enum Verdict {
        PRODUCED,
        /** It exited 0, and its product is missing or empty. */
        NO_OUTPUT,
        /** It exited with a failing code, or printed a failure pattern. */
        REJECTED,
        /** It died of a signal, or printed a crash pattern. */
        CRASHED,
        /** It passed its time limit or another. */
        STOPPED,
        NOT_STARTED
    }

    static CompilerRun judge(Run run, Path product, CompilerSettings settings) throws IOException {
        return new CompilerRun(run, verdict(run, product, settings), product);
    }

    private static Verdict verdict(Run run, Path product, CompilerSettings settings) throws IOException {
        return switch (run.outcome()) {
            case Outcome.NotStarted _ -> Verdict.NOT_STARTED;
            case Outcome.TimedOut _, Outcome.Stopped _ -> Verdict.STOPPED;
            case Outcome.Signalled _ -> Verdict.CRASHED;
            case Outcome.Exited _ -> verdictOnExit(run, product, settings);
        };
    }

    private static Verdict verdictOnExit(Run run, Path product, CompilerSettings settings) throws IOException {
        if (said(run, product, settings.crashPatterns())) {
            return Verdict.CRASHED;
        }
        if (!run.succeeded() || said(run, product, settings.failurePatterns())) {
            return Verdict.REJECTED;
        }
        return Files.isRegularFile(product) && Files.size(product) > 0 ? Verdict.PRODUCED : Verdict.NO_OUTPUT;
    }

    private static boolean said(Run run, Path product, List<Pattern> patterns) throws IOException {
        if (patterns.isEmpty()) {
            return false;
        }
        // A compiler's own text holds its error messages as strings, so only its first line can be one.
        String output = run.succeeded() && product.equals(run.stdout())
                ? run.output()
                        .lines()
                        .filter(line -> !line.isBlank())
                        .findFirst()
                        .orElse("")
                : run.output();
        String words = run.errors() + "\n" + output;
        return patterns.stream().anyMatch(pattern -> pattern.matcher(words).find());
    }

    /** Completes "the compiler ...". */
    public String describe() {
        if (!(run.outcome() instanceof Outcome.Exited)) {
            return run.outcome().describe();
        }
        return run.outcome().describe()
                + switch (verdict) {
                    case CRASHED -> ", and its output matches a crash pattern";
                    case REJECTED -> run.succeeded() ? ", and its output matches a failure pattern" : "";
                    case NO_OUTPUT -> ", but wrote nothing";
                    default -> "";
                };
    }
}
