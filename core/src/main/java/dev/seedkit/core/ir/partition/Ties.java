package dev.seedkit.core.ir.partition;

import dev.seedkit.core.ir.Entity;
import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.Linkage;
import dev.seedkit.core.ir.Reference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The definitions that must share an object file. */
final class Ties {
    private final Map<Entity, List<Entity>> ties = new HashMap<>();
    private final Map<String, Entity> comdats = new HashMap<>();
    private final Map<Entity, Entity> comdatOf = new HashMap<>();

    Ties(IrModule module) {
        for (Entity entity : module.entities()) {
            if (entity.kind() == Entity.Kind.COMDAT) {
                comdats.put(entity.name(), entity);
            }
        }
        Map<Entity, Entity> firstMembers = new HashMap<>();
        for (Entity symbol : module.entities()) {
            if (!symbol.isDefinition()) {
                continue;
            }
            // An alias needs its target's definition, as do llvm.used, a constructor's key and a blockaddress.
            if (symbol.kind() == Entity.Kind.ALIAS
                    || symbol.linkage() == Linkage.APPENDING
                    || symbol.hasBlockAddress()) {
                tieToAddresses(symbol);
            }
            Entity comdat = comdats.isEmpty() ? null : comdats.get(Header.comdat(module, symbol));
            if (comdat != null) {
                comdatOf.put(symbol, comdat);
                firstMembers.putIfAbsent(comdat, symbol);
                tie(symbol, firstMembers.getOrDefault(comdat, symbol));
            }
        }
    }

    private void tieToAddresses(Entity symbol) {
        for (Reference reference : symbol.references()) {
            if (!reference.call() && reference.target().isDefinition()) {
                tie(symbol, reference.target());
            }
        }
    }

    private void tie(Entity a, Entity b) {
        ties.computeIfAbsent(a, _ -> new ArrayList<>()).add(b);
        ties.computeIfAbsent(b, _ -> new ArrayList<>()).add(a);
    }

    List<Entity> of(Entity symbol) {
        return ties.isEmpty() ? List.of() : ties.getOrDefault(symbol, List.of());
    }

    @Nullable
    Entity comdat(Entity symbol) {
        return comdatOf.isEmpty() ? null : comdatOf.get(symbol);
    }
}
