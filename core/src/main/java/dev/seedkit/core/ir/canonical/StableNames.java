package dev.seedkit.core.ir.canonical;

import dev.seedkit.core.ir.Entity;
import dev.seedkit.core.ir.IrLexer;
import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.Linkage;
import dev.seedkit.core.ir.Reference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Gives each symbol an identity that survives renumbering. Most symbols are identified by name. One named by a counter
 * ({@code .str41}, {@code lambda7}) is identified by its first user and its rank there, or, for a shared string, by
 * its content.
 */
public final class StableNames {
    /** No C library has so many names that differ only in their digits, so none of these can be a library's hook. */
    private static final int EXTERNAL_FAMILY = 8;

    private static final byte[] ANY_NAME = {'_'};

    private final IrModule module;
    private final @Nullable Entity[] firstUser;
    private final boolean[] shared;
    private final boolean[] called;
    /** Null unless the symbol is named by a counter. */
    private final @Nullable String[] stems;

    private final long[] identities;
    private final boolean[] identified;
    private final Set<Long> taken = new HashSet<>();
    private final Map<Long, Integer> ranks = new HashMap<>();
    private final CanonicalWriter contentWriter;

    /** Symbols that are not local keep their names where {@code keepsName} says so. */
    public StableNames(IrModule module, LocalNaming naming, Predicate<String> keepsName) {
        this.module = module;
        int count = module.entities().size();
        firstUser = new Entity[count];
        shared = new boolean[count];
        called = new boolean[count];
        stems = new String[count];
        identities = new long[count];
        identified = new boolean[count];
        contentWriter = new CanonicalWriter(module, naming, _ -> ANY_NAME);
        for (Entity entity : module.entities()) {
            noteUses(entity);
        }
        findCounted(keepsName);
        identifyAll();
    }

    public boolean isCounted(Entity symbol) {
        return stems[symbol.index()] != null;
    }

    /** The name without its counter. */
    public String stem(Entity symbol) {
        String stem = stems[symbol.index()];
        return stem == null ? symbol.name() : stem;
    }

    /** Unique among the module's definitions. */
    public long identity(Entity symbol) {
        return identities[symbol.index()];
    }

    /** A hash of all that follows a string constant's name. */
    public long contentHash(Entity string) {
        IrLexer lexer = module.lexer(string);
        lexer.next();
        contentWriter.rest(lexer);
        return contentWriter.takeHash();
    }

    private void noteUses(Entity user) {
        for (Reference reference : user.references()) {
            int target = reference.target().index();
            if (target == user.index()) {
                continue;
            }
            called[target] |= reference.call();
            Entity first = firstUser[target];
            if (first == null) {
                firstUser[target] = user;
            } else if (first.index() != user.index()) {
                shared[target] = true;
            }
        }
    }

    private void findCounted(Predicate<String> keepsName) {
        Map<String, Integer> families = new HashMap<>();
        for (Entity entity : module.entities()) {
            if (entity.isDefinition()) {
                String stem = withoutCounter(entity.name());
                stems[entity.index()] = stem;
                families.put(stem, families.getOrDefault(stem, 0) + 1);
            }
        }
        for (Entity entity : module.entities()) {
            String stem = stems[entity.index()];
            if (stem != null && !looksCounted(entity, stem, families.getOrDefault(stem, 0), keepsName)) {
                stems[entity.index()] = null;
            }
        }
    }

    private boolean looksCounted(Entity symbol, String stem, int family, Predicate<String> keepsName) {
        int index = symbol.index();
        boolean local = symbol.linkage().isLocal();
        boolean numbered = stem.length() < symbol.name().length();
        if (local && (stem.isEmpty() || (symbol.isStringConstant() && (numbered || stem.startsWith("."))))) {
            return true;
        }
        // Functions such as read16 and read32 are called by name. A closure only has its address taken, in one place.
        if (symbol.hasBody() && (firstUser[index] == null || shared[index] || called[index])) {
            return false;
        }
        if (local) {
            return family > 1 || (numbered && symbol.hasBody());
        }
        return numbered
                && family >= EXTERNAL_FAMILY
                && symbol.linkage() == Linkage.EXTERNAL
                && (symbol.hasBody() || (symbol.isStringConstant() && firstUser[index] != null))
                && !keepsName.test(symbol.name());
    }

    /** Drops every run of digits, and a dot before it. */
    private static String withoutCounter(String name) {
        char[] kept = name.toCharArray();
        int length = 0;
        for (int i = 0; i < kept.length; i++) {
            char c = kept[i];
            if (!isDigit(c) && !(c == '.' && i + 1 < kept.length && isDigit(kept[i + 1]))) {
                kept[length++] = c;
            }
        }
        return length == kept.length ? name : new String(kept, 0, length);
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private void identifyAll() {
        Deque<Entity> users = new ArrayDeque<>();
        for (Entity entity : module.entities()) {
            if (entity.isDefinition() && !isCounted(entity)) {
                identify(entity, Hash64.of(entity.name()));
                users.add(entity);
            }
        }
        identifyUsed(users);
        // What remains is used by nothing that has a name.
        for (Entity entity : module.entities()) {
            if (entity.isDefinition() && !identified[entity.index()]) {
                identify(entity, entity.isStringConstant() ? contentHash(entity) : Hash64.of(stem(entity)));
                users.add(entity);
                identifyUsed(users);
            }
        }
    }

    private void identifyUsed(Deque<Entity> users) {
        for (Entity user = users.poll(); user != null; user = users.poll()) {
            identifyUsedBy(user, users);
        }
    }

    private void identifyUsedBy(Entity user, Deque<Entity> users) {
        for (Reference reference : user.references()) {
            Entity used = reference.target();
            if (isCounted(used) && !identified[used.index()]) {
                boolean byContent = shared[used.index()] && used.isStringConstant();
                identify(
                        used,
                        byContent
                                ? contentHash(used)
                                : Hash64.combine(identity(user), stem(used).hashCode()));
                users.add(used);
            }
        }
    }

    /** Symbols with the same basis are told apart by their rank. */
    private void identify(Entity symbol, long basis) {
        int rank = ranks.getOrDefault(basis, 0);
        long identity;
        do {
            identity = Hash64.combine(basis, rank++);
        } while (!taken.add(identity));
        ranks.put(basis, rank);
        identities[symbol.index()] = identity;
        identified[symbol.index()] = true;
    }
}
