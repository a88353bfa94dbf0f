package dev.seedkit.core.ir;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A program as a simple compiler emits it: one counter numbers every value, block, string and closure. */
public final class RandomProgram {
    private static final List<String> TEXTS =
            List.of("  ", "define void @main() {", "}", "; no comment", "%t1 = load ptr, ptr @.str2", "\\22\\5C", "!0");

    /** A function prints its texts, then calls its callees. Its closure, if any, prints one more text. */
    public record Function(String name, List<String> texts, List<String> callees, List<String> closures) {}

    public final List<Function> functions = new ArrayList<>();

    public RandomProgram(long seed, int size) {
        Random random = new Random(seed);
        for (int i = 0; i < size; i++) {
            Function function = add(i, "f_" + Integer.toString(i, 10).replace('0', 'o') + "_" + seed);
            for (int n = 1 + random.nextInt(5); n > 0; n--) {
                function.texts().add(TEXTS.get(random.nextInt(TEXTS.size())));
            }
            if (i > 0 && random.nextBoolean()) {
                function.callees().add(functions.getFirst().name());
            }
            if (i % 3 == 1) {
                function.closures().add("closure of " + function.name());
            }
        }
    }

    /** Adds an empty function, which main calls. */
    public Function add(int position, String name) {
        Function function = new Function(name, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        functions.add(position, function);
        return function;
    }

    public byte[] emit(int firstNumber) {
        Emitter emitter = new Emitter(firstNumber);
        emitter.out.append("declare i32 @puts(ptr)\n");
        functions.forEach(emitter::function);
        emitter.out.append("define i32 @main() {\n");
        functions.forEach(function -> emitter.out.append("  call void @%s()\n".formatted(function.name())));
        emitter.out.append("  ret i32 0\n}\n");
        emitter.out.append("attributes #%d = { nounwind }\n!%d = !{!\"note\"}\n".formatted(firstNumber, firstNumber));
        return emitter.out.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static final class Emitter {
        final StringBuilder out = new StringBuilder();
        final int first;
        int counter;

        Emitter(int first) {
            this.first = first;
            counter = first;
        }

        void function(Function function) {
            StringBuilder body = new StringBuilder();
            function.texts().forEach(text -> body.append(print(text)));
            function.callees().forEach(callee -> body.append("  call void @%s()\n".formatted(callee)));
            for (String text : function.closures()) {
                String closure = "lambda" + counter++;
                define(closure, print(text));
                int slot = counter++;
                body.append("  %%t%d = alloca ptr\n  store ptr @%s, ptr %%t%d\n".formatted(slot, closure, slot));
            }
            define(function.name(), body.toString());
        }

        void define(String name, String body) {
            int block = counter++;
            out.append(
                    "; item %d: \"@%s\ndefine void @%s() #%d {\n%s  br label %%L%d\nL%d:\n  ret void, !note !%d\n}\n\n"
                            .formatted(block, name, name, first, body, block, block, first));
        }

        String print(String text) {
            int string = counter++;
            int length = text.replaceAll("\\\\..", "?").length() + 1;
            out.append("@.str%d = private global [%d x i8] c\"%s\\00\"\n".formatted(string, length, text));
            return "  %%t%d = call i32 @puts(ptr @.str%d)\n".formatted(counter++, string);
        }
    }
}
