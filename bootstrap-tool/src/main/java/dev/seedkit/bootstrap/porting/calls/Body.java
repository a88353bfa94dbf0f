package dev.seedkit.bootstrap.porting.calls;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A function's instructions, and for each value the values that the start of its text may come from. */
final class Body {
    private static final Set<String> SAME_MEMORY = Set.of("getelementptr", "load", "bitcast", "inttoptr", "ptrtoint");
    private static final Set<String> JOINS = Set.of("phi", "insertvalue", "extractvalue", "add", "freeze");
    /** Functions that write to their first argument, and the argument that they take the text from. */
    private static final Map<String, Integer> WRITERS =
            Map.of("strcpy", 1, "strncpy", 1, "strcat", 1, "memcpy", 1, "sprintf", 1, "asprintf", 1, "snprintf", 2);

    private final List<String> parameters;
    private final List<Instruction> instructions;
    private final Map<String, List<String>> sources = new HashMap<>();
    private final Map<String, String> roots = new HashMap<>();
    private final Set<String> started = new HashSet<>();

    Body(List<String> parameters, List<Instruction> instructions) {
        this.parameters = parameters;
        this.instructions = instructions;
        instructions.forEach(this::connect);
    }

    List<String> parameters() {
        return parameters;
    }

    List<Instruction> instructions() {
        return instructions;
    }

    List<String> sourcesOf(String value) {
        return sources.getOrDefault(value, List.of());
    }

    private void connect(Instruction instruction) {
        String result = instruction.result();
        List<String> first = instruction.firstValues();
        if (instruction.callee() != null) {
            // Joining or formatting strings starts with the first of them.
            flow(result, first);
            String name = instruction.callee().name();
            Integer from = WRITERS.get(name.startsWith("llvm.memcpy") ? "memcpy" : name);
            if (from != null) {
                first.forEach(place -> write(place, instruction.operand(from).values()));
            }
        } else if (instruction.opcode().equals("store")) {
            instruction
                    .operand(1)
                    .values()
                    .forEach(place -> write(place, instruction.operand(0).values()));
        } else if (SAME_MEMORY.contains(instruction.opcode()) && !first.isEmpty()) {
            flow(result, first);
            roots.put(result, roots.getOrDefault(first.getFirst(), first.getFirst()));
        } else if (JOINS.contains(instruction.opcode())) {
            instruction.operands().forEach(operand -> flow(result, operand.values()));
        } else if (instruction.opcode().equals("select")) {
            flow(result, instruction.operand(1).values());
            flow(result, instruction.operand(2).values());
        }
    }

    /** Of what is written into an array or a buffer, the first is its start: the program, not its arguments. */
    private void write(String place, List<String> values) {
        flow(place, values);
        String root = roots.get(place);
        if (root != null && !values.isEmpty() && started.add(root)) {
            flow(root, values);
        }
    }

    private void flow(String to, List<String> from) {
        sources.computeIfAbsent(to, _ -> new ArrayList<>()).addAll(from);
    }
}
