package dev.seedkit.bootstrap.embedding;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a call does with the texts that it is given, in IR and in C alike. */
final class Calls {
    /**
     * An argument: a constant text, or else a number or something that identifies its value.
     *
     * @param maker the function that returned it, if that is known; else empty
     */
    record Argument(@Nullable String text, String value, String maker) {
        static Argument of(String text) {
            return new Argument(text, "", "");
        }

        boolean isNumber() {
            return Numbers.parse(value, -1) >= 0;
        }
    }

    private static final Set<String> MEASURING = Set.of("strlen", "sizeof");
    private static final Set<String> ENDING = Set.of("fopen", "fclose", "open", "close");
    private static final int STEPS_AFTER_A_BOX = 16;

    private Calls() {}

    static void add(String callee, List<Argument> arguments, List<Step> steps) {
        if (addOutput(callee, arguments, steps)) {
            return;
        }
        int first = steps.size();
        String receiver = receiver(arguments);
        int rest = 0;
        for (int i = 0; i < arguments.size(); i++) {
            rest = arguments.get(i).maker.equals(callee) ? i : rest;
        }
        if (rest > 0) {
            putBoxedTextInFront(callee, arguments.get(rest - 1).maker, steps);
        }
        for (int i = 0; i < arguments.size() && !MEASURING.contains(callee); i++) {
            // Texts are put in front of an earlier result one by one, the nearest first.
            String text = arguments.get(i < rest ? rest - 1 - i : i).text;
            if (text != null) {
                steps.add(new Step(Step.Kind.TEXT, text, callee, receiver, -1, i < rest));
            }
        }
        if (steps.size() == first && !MEASURING.contains(callee) && !callee.startsWith("llvm.dbg")) {
            steps.add(Step.of(ENDING.contains(callee) ? Step.Kind.END : Step.Kind.WORK, callee));
        }
    }

    /** In {@code rest = cons(box(text), rest)}, it is the box that took the text, since the last {@code cons}. */
    private static void putBoxedTextInFront(String callee, String box, List<Step> steps) {
        for (int at = steps.size() - 1; at >= Math.max(0, steps.size() - STEPS_AFTER_A_BOX); at--) {
            Step step = steps.get(at);
            if (step.carrier().equals(callee)) {
                return;
            } else if (step.kind() == Step.Kind.TEXT && step.carrier().equals(box)) {
                steps.set(at, new Step(step.kind(), step.text(), box, step.receiver(), -1, true));
                return;
            }
        }
    }

    /** The first argument says where a text goes. Later ones are lengths and positions. */
    static String receiver(List<Argument> arguments) {
        for (int i = 0; i < arguments.size(); i++) {
            Argument argument = arguments.get(i);
            if (argument.text == null && (i == 0 || !argument.isNumber())) {
                return argument.value;
            }
        }
        return "";
    }

    /** An optimiser swaps the C library's output functions for each other, so one stream is one carrier. */
    private static boolean addOutput(String callee, List<Argument> arguments, List<Step> steps) {
        if (arguments.isEmpty()) {
            return false;
        }
        Argument first = arguments.getFirst();
        String written = switch (callee) {
            case "fputs", "fwrite" -> first.text;
            case "puts" -> first.text == null ? null : first.text.concat("\n");
            case "fputc", "putc", "putchar" ->
                first.isNumber() ? String.valueOf((char) Numbers.parse(first.value, 0)) : null;
            case "printf" -> formatted(arguments);
            case "fprintf" -> formatted(arguments.subList(1, arguments.size()));
            default -> null;
        };
        if (written != null) {
            String stream = switch (callee) {
                case "puts", "putchar", "printf" -> "stdout";
                case "fprintf" -> first.value;
                default -> arguments.getLast().value;
            };
            steps.add(Step.text(written, stream.contains("stdout") ? "write stdout" : "write ".concat(stream)));
        }
        return written != null;
    }

    /** What is printed, if the format has only {@code %%}, and {@code %s} with constants. */
    private static @Nullable String formatted(List<Argument> arguments) {
        String format = arguments.isEmpty() ? null : arguments.getFirst().text;
        if (format == null) {
            return null;
        }
        StringBuilder printed = new StringBuilder();
        int next = 1;
        int at = 0;
        while (at < format.length()) {
            if (format.startsWith("%s", at) && next < arguments.size() && arguments.get(next).text != null) {
                printed.append(arguments.get(next++).text);
                at += 2;
            } else if (format.charAt(at) == '%' && !format.startsWith("%%", at)) {
                return null;
            } else {
                printed.append(format.charAt(at));
                at += format.charAt(at) == '%' ? 2 : 1;
            }
        }
        return printed.toString();
    }
}
