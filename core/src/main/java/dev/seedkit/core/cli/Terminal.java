package dev.seedkit.core.cli;

import dev.seedkit.core.process.Host;
import java.io.PrintStream;
import picocli.CommandLine.Help.Ansi;

/** The two streams. {@code columns} is the width of the terminal on standard error, or zero if it is none. */
public record Terminal(PrintStream out, PrintStream err, int columns, boolean colour) {
    /** Java cannot ask about standard error, so the launcher passes its width. */
    static Terminal of(PrintStream out, PrintStream err, Host host) {
        boolean plain = host.variable("CI").isPresent()
                || host.variable("TERM").orElse("dumb").equals("dumb");
        int columns = plain ? 0 : Integer.getInteger("seedkit.columns", 0);
        return new Terminal(
                out, err, columns, columns > 0 && host.variable("NO_COLOR").isEmpty());
    }

    String red(String text) {
        return paint("1;31", text);
    }

    String yellow(String text) {
        return paint("33", text);
    }

    String dim(String text) {
        return paint("2", text);
    }

    Ansi ansi() {
        return colour ? Ansi.AUTO : Ansi.OFF;
    }

    private String paint(String code, String text) {
        return colour ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
    }
}
