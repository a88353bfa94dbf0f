package dev.seedkit.core.ir.partition;

import dev.seedkit.core.ir.Entity;
import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.Reference;
import dev.seedkit.core.ir.canonical.CanonicalWriter;
import dev.seedkit.core.ir.canonical.LocalNaming;
import dev.seedkit.core.ir.canonical.StableNames;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** Everything that the parts of a module must agree on: what each holds, and what each symbol is called. */
final class Plan {
    private static final int MAX_STEM = 80;

    private final IrModule module;
    private final LocalNaming naming;
    private final StableNames names;
    private final Ties ties;
    private final Predicate<Entity> alwaysInlined;
    private final List<Group> groups = new ArrayList<>();
    private final Group leftovers;
    private final List<Entity> settings = new ArrayList<>();
    private final BitSet usedElsewhere = new BitSet();

    Plan(IrModule module, PartitionOptions options, int grain) {
        this.module = module;
        naming = new LocalNaming(module);
        names = new StableNames(module, naming, name -> keepsName(name, options));
        ties = new Ties(module);
        alwaysInlined = options.optimised() ? Imports.NONE : new Leaves(module)::contains;
        Layout layout = new Layout(module, options, names, ties);
        Imports imports = new Imports(module, ties);
        long unoptimisedGrain = (long) grain * Layout.UNOPTIMISED_SCALE;
        if (options.optimised()) {
            for (List<Entity> members : layout.liveFunctions(imports::repaysInlining, grain)) {
                groups.add(new Group(members, imports.of(members, Imports.SMALL), false));
            }
        }
        for (List<Entity> members : layout.otherLive(options.optimised() ? 2L * grain : unoptimisedGrain)) {
            groups.add(
                    new Group(members, imports.of(members, options.optimised() ? Imports.TINY : alwaysInlined), false));
        }
        for (List<Entity> members : layout.otherKept(unoptimisedGrain)) {
            groups.add(new Group(members, imports.of(members, Imports.NONE), true));
        }
        for (Group group : groups) {
            noteUsesOfOtherParts(group);
        }
        leftovers = Leftovers.of(module, layout, ties);
        for (Entity entity : module.entities()) {
            if (entity.kind() == Entity.Kind.TARGET || entity.kind() == Entity.Kind.NAMED_METADATA) {
                settings.add(entity);
            }
        }
    }

    /** The linker finds an external symbol by its name, so only one that nothing else can ask for is renamed. */
    private static boolean keepsName(String name, PartitionOptions options) {
        return options.exportsAll() || options.usedOutside().test(name);
    }

    private void noteUsesOfOtherParts(Group group) {
        BitSet used = new BitSet();
        for (Entity member : group.members()) {
            noteUses(member, used);
        }
        for (Entity copy : group.imports()) {
            noteUses(copy, used);
        }
        for (Entity member : group.members()) {
            used.clear(member.index());
        }
        usedElsewhere.or(used);
    }

    private static void noteUses(Entity user, BitSet used) {
        for (Reference reference : user.references()) {
            used.set(reference.target().index());
        }
    }

    IrModule module() {
        return module;
    }

    LocalNaming naming() {
        return naming;
    }

    Ties ties() {
        return ties;
    }

    List<Group> groups() {
        return groups;
    }

    Group leftovers() {
        return leftovers;
    }

    /** What every part repeats: the target and the named metadata. */
    List<Entity> settings() {
        return settings;
    }

    boolean isAlwaysInlined(Entity symbol) {
        return alwaysInlined.test(symbol);
    }

    /** Whether a local symbol must become a hidden external one, for another part's sake. */
    boolean isPromoted(Entity symbol) {
        return symbol.linkage().isLocal() && usedElsewhere.get(symbol.index());
    }

    /** A new name has dots, so no C symbol has it, and a prefix, so no assembler takes it for a temporary label. */
    byte[] name(Entity symbol) {
        if (!symbol.linkage().isLocal() && !names.isCounted(symbol)) {
            return CanonicalWriter.AS_WRITTEN;
        }
        StringBuilder name = new StringBuilder("@sk.");
        String stem = names.stem(symbol);
        for (int i = 0; i < Math.min(stem.length(), MAX_STEM); i++) {
            char c = stem.charAt(i);
            name.append(c < 128 && Character.isLetterOrDigit(c) ? c : '_');
        }
        name.append('.').append(Long.toHexString(names.identity(symbol)));
        return name.toString().getBytes(StandardCharsets.US_ASCII);
    }
}
