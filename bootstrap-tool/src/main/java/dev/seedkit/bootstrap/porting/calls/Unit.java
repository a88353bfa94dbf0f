package dev.seedkit.bootstrap.porting.calls;

import dev.seedkit.core.ir.Entity;
import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.Linkage;
import dev.seedkit.core.ir.Reachability;
import dev.seedkit.core.ir.Reference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The seed or a shim, as IR. */
public final class Unit {
    private final String name;
    private final IrModule module;
    private final @Nullable DebugLines sourceLines;
    private final Map<Entity, List<Use>> uses = new LinkedHashMap<>();
    private final Map<Entity, Body> bodies = new HashMap<>();

    /** A mention of a symbol, at a file offset in the function or variable {@code user}. */
    public record Use(Entity user, int offset) {}

    /** A call by name, in the function {@code caller}. */
    public record Call(Entity caller, Instruction instruction) {}

    private Unit(String name, IrModule module, @Nullable DebugLines sourceLines) {
        this.name = name;
        this.module = module;
        this.sourceLines = sourceLines;
        for (Entity user : module.entities()) {
            for (Reference reference : user.isSymbol() ? user.references() : List.<Reference>of()) {
                uses.computeIfAbsent(reference.target(), _ -> new ArrayList<>()).add(new Use(user, reference.offset()));
            }
        }
    }

    /** IR that the project keeps, so that places are its own lines. */
    public static Unit ofIr(String name, IrModule module) {
        return new Unit(name, module, null);
    }

    /** C that was compiled in {@code root} with line tables, so that places are lines of the C. */
    public static Unit ofC(String name, IrModule module, Path root) {
        return new Unit(name, module, new DebugLines(module, root));
    }

    public boolean isFromC() {
        return sourceLines != null;
    }

    /** The symbols that it uses and that something else must define. */
    public List<Entity> needs() {
        return uses.keySet().stream()
                .filter(symbol -> symbol.isDeclaration() && symbol.linkage() != Linkage.EXTERN_WEAK)
                .toList();
    }

    /** Those of them that {@code main} never reaches. */
    public List<Entity> idleNeeds() {
        Reachability fromMain = new Reachability(module.symbol("main").stream().toList());
        return needs().stream().filter(symbol -> !fromMain.reaches(symbol)).toList();
    }

    public Set<String> exports() {
        return module.entities().stream()
                .filter(symbol -> symbol.isDefinition() && !symbol.linkage().isLocal())
                .filter(symbol -> symbol.linkage() != Linkage.AVAILABLE_EXTERNALLY)
                .map(Entity::name)
                .collect(Collectors.toSet());
    }

    /** The string constants that something uses. */
    public List<Entity> strings() {
        return uses.keySet().stream().filter(Entity::isStringConstant).toList();
    }

    /** A string constant up to its first NUL. */
    public String text(Entity string) {
        return new String(module.byteStrings(string).getFirst(), StandardCharsets.UTF_8).split("\0", 2)[0];
    }

    /** The calls to a function that this unit only declares. */
    public List<Call> callsOut(String function) {
        return module.symbol(function)
                .filter(Entity::isDeclaration)
                .map(this::calls)
                .orElse(List.of());
    }

    /** {@code file:line} of the symbol's first use. */
    public String place(Entity symbol) {
        return place(uses.getOrDefault(symbol, List.of(new Use(symbol, symbol.start())))
                .getFirst());
    }

    public String place(Use use) {
        return sourceLines == null
                ? name + ":" + module.lineAt(use.offset)
                : sourceLines.at(use.offset, use.user.end()).orElse(name);
    }

    List<Call> calls(Entity function) {
        List<Call> calls = new ArrayList<>();
        List<Use> mentions = uses.getOrDefault(function, List.of());
        mentions.stream().map(Use::user).distinct().filter(Entity::hasBody).forEach(caller -> {
            for (Instruction instruction : body(caller).instructions()) {
                if (function.equals(instruction.callee())) {
                    calls.add(new Call(caller, instruction));
                }
            }
        });
        return calls;
    }

    Optional<Entity> symbol(String symbol) {
        return module.symbol(symbol);
    }

    Body body(Entity function) {
        return bodies.computeIfAbsent(function, _ -> new BodyReader(module, function).read());
    }
}
