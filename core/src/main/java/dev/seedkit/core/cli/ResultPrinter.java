package dev.seedkit.core.cli;

import com.google.gson.JsonObject;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.report.Json;
import dev.seedkit.core.report.Report;
import dev.seedkit.core.report.Words;
import java.util.regex.Pattern;

/** Prints results on standard output, as text or JSON, and failures on standard error. */
record ResultPrinter(Terminal terminal, String command, boolean json) {
    private static final Pattern HIGH_CONTROL = Pattern.compile("[\\x7f-\\x9f]");

    record Stopped(Failure error) {}

    int print(Report report) {
        if (json) {
            printJson(report.exit(), report.data());
        } else {
            // LF on Windows too, since a result may be a file that other tools read.
            StringBuilder text = new StringBuilder();
            report.lines().forEach(line -> text.append(Words.printable(line)).append('\n'));
            terminal.out().print(text);
        }
        terminal.out().flush();
        report.failures().forEach(this::printError);
        return report.exit().code();
    }

    int print(Failure failure) {
        printError(failure);
        if (json) {
            printJson(failure.exit(), new Stopped(failure));
        }
        return failure.exit().code();
    }

    private void printError(Failure failure) {
        terminal.err().println(terminal.red(command.split(" ")[0] + ":") + " " + Words.printable(failure.summary()));
        failure.details().forEach(line -> terminal.err().println("  " + inert(line)));
        if (failure.next() != null) {
            terminal.err().println("  next: " + Words.printable(failure.next()));
        }
    }

    /** GitHub Actions obeys a line that begins with two colons, even an indented one, and ##[ anywhere. */
    private static String inert(String line) {
        return Words.printable(line.stripLeading().startsWith("::") ? "| " + line : line)
                .replace("##[", "## [");
    }

    private void printJson(ExitCode exit, Record data) {
        JsonObject object = new JsonObject();
        object.addProperty("command", command);
        object.addProperty("status", Words.of(exit));
        object.addProperty("exit", exit.code());
        Json.GSON.toJsonTree(data).getAsJsonObject().asMap().forEach(object::add);
        // JSON allows these control characters as they are, and a terminal acts on some.
        terminal.out()
                .println(HIGH_CONTROL
                        .matcher(Json.GSON.toJson(object))
                        .replaceAll(control ->
                                String.format("\\\\u%04x", (int) control.group().charAt(0))));
    }
}
