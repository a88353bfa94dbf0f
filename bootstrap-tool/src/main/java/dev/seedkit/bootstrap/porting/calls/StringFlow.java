package dev.seedkit.bootstrap.porting.calls;

import dev.seedkit.core.ir.Entity;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Follows arguments backwards, through locals, wrappers and other units, to the string constants that they start with. */
public final class StringFlow {
    /** An argument of a function, counted from 0. */
    public record Parameter(String function, int index) {}

    private record Value(Unit unit, Entity function, String name) {}

    private final List<Unit> units;
    private final Deque<Value> pending = new ArrayDeque<>();
    private final Set<Value> seen = new HashSet<>();
    private final Map<Unit, Set<Entity>> strings = new HashMap<>();

    /** Finds what reaches these parameters of functions that none of the units defines. */
    public StringFlow(List<Unit> units, List<Parameter> sinks) {
        this.units = units;
        sinks.forEach(this::followFromOutside);
        while (!pending.isEmpty()) {
            Value value = pending.pop();
            if (value.name.startsWith("@")) {
                value.unit.symbol(value.name.substring(1)).ifPresent(global -> followGlobal(value, global));
            }
            followLocal(value);
        }
    }

    public Set<Entity> stringsOf(Unit unit) {
        return strings.getOrDefault(unit, Set.of());
    }

    private void followFromOutside(Parameter parameter) {
        units.forEach(unit -> followArguments(unit, unit.callsOut(parameter.function), parameter.index));
    }

    private void followArguments(Unit unit, List<Unit.Call> calls, int index) {
        for (Unit.Call call : calls) {
            call.instruction().operand(index).values().forEach(name -> add(new Value(unit, call.caller(), name)));
        }
    }

    private void followGlobal(Value value, Entity global) {
        if (global.isStringConstant()) {
            strings.computeIfAbsent(value.unit, _ -> new LinkedHashSet<>()).add(global);
        } else if (global.kind() == Entity.Kind.VARIABLE && !global.references().isEmpty()) {
            add(new Value(
                    value.unit,
                    value.function,
                    "@" + global.references().getFirst().target().name()));
        }
    }

    private void followLocal(Value value) {
        Body body = value.unit.body(value.function);
        body.sourcesOf(value.name).forEach(name -> add(new Value(value.unit, value.function, name)));
        int index = body.parameters().indexOf(value.name);
        if (index >= 0) {
            followArguments(value.unit, value.unit.calls(value.function), index);
            if (!value.function.linkage().isLocal()) {
                followFromOutside(new Parameter(value.function.name(), index));
            }
        }
    }

    private void add(Value value) {
        if (seen.add(value)) {
            pending.add(value);
        }
    }
}
