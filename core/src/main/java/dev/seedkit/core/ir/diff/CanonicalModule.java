package dev.seedkit.core.ir.diff;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.ir.Entity;
import dev.seedkit.core.ir.IrLexer;
import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.MalformedIrException;
import dev.seedkit.core.ir.Token;
import dev.seedkit.core.ir.canonical.CanonicalWriter;
import dev.seedkit.core.ir.canonical.Hash64;
import dev.seedkit.core.ir.canonical.LocalNaming;
import dev.seedkit.core.ir.canonical.StableNames;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A module as the diff sees it: each entity's identity and the hash of its canonical text. */
final class CanonicalModule {
    private final IrModule module;
    private final LocalNaming naming;
    private final StableNames names;
    private final long[] stringHashes;
    private final Map<Category, List<Fingerprint>> fingerprints = new EnumMap<>(Category.class);

    private CanonicalModule(IrModule module) {
        this.module = module;
        naming = new LocalNaming(module);
        names = new StableNames(module, naming, _ -> false);
        stringHashes = new long[module.entities().size()];
        for (Category category : Category.values()) {
            fingerprints.put(category, new ArrayList<>());
        }
        fingerprintStrings();
        fingerprintTheRest();
    }

    static CanonicalModule read(Path file) throws IOException {
        try {
            return new CanonicalModule(IrModule.read(file));
        } catch (MalformedIrException e) {
            throw Failure.failed("malformed-ir", file + " is not valid LLVM IR")
                    .detail(e.getMessage())
                    .next("restore the file or emit it again");
        }
    }

    List<Fingerprint> fingerprints(Category category) {
        return Objects.requireNonNull(fingerprints.get(category));
    }

    Changes.Item item(Fingerprint fingerprint) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        if (fingerprint.entity().isStringConstant()) {
            for (byte[] bytes : module.byteStrings(fingerprint.entity())) {
                text.write(
                        bytes, 0, bytes.length > 0 && bytes[bytes.length - 1] == 0 ? bytes.length - 1 : bytes.length);
            }
        }
        return new Changes.Item(fingerprint.name(), text.toString(StandardCharsets.UTF_8));
    }

    private void fingerprintStrings() {
        for (Entity string : module.entities()) {
            if (string.isStringConstant()) {
                long content = names.contentHash(string);
                stringHashes[string.index()] = content;
                fingerprints(Category.STRING)
                        .add(new Fingerprint(
                                string, string.name(), names.identity(string), content, names.isCounted(string)));
            }
        }
    }

    private void fingerprintTheRest() {
        byte[][] spellings = new byte[module.entities().size()][];
        CanonicalWriter out = new CanonicalWriter(module, naming, entity -> {
            if (spellings[entity.index()] == null) {
                spellings[entity.index()] = spell(entity);
            }
            return spellings[entity.index()];
        });
        Entity firstMetadata = null;
        long metadata = 0;
        for (Entity entity : module.entities()) {
            // Attribute groups count where they are used.
            if (entity.isStringConstant() || entity.kind() == Entity.Kind.ATTRIBUTE_GROUP) {
                continue;
            }
            out.entity(entity);
            long content = out.takeHash();
            if (entity.kind() == Entity.Kind.METADATA_NODE || entity.kind() == Entity.Kind.NAMED_METADATA) {
                firstMetadata = firstMetadata == null ? entity : firstMetadata;
                metadata += content;
            } else {
                add(entity, content);
            }
        }
        if (firstMetadata != null) {
            fingerprints(Category.OTHER).add(new Fingerprint(firstMetadata, "metadata", 0, metadata, false));
        }
    }

    private void add(Entity entity, long content) {
        String name = switch (entity.kind()) {
            case TYPE -> "type " + entity.name();
            case COMDAT -> "comdat " + entity.name();
            case TARGET -> "target " + entity.name();
            case SOURCE_FILENAME -> "source file name";
            case MODULE_ASM -> "module assembly";
            default -> entity.isSymbol() ? entity.name() : "directive";
        };
        Category category;
        if (entity.isDefinition()) {
            category = entity.hasBody() ? Category.FUNCTION : Category.GLOBAL;
        } else {
            category = entity.isSymbol() ? Category.EXTERNAL : Category.OTHER;
        }
        long identity = entity.isDefinition() ? names.identity(entity) : Hash64.of(name);
        fingerprints(category).add(new Fingerprint(entity, name, identity, content, false));
    }

    private byte[] spell(Entity entity) {
        String spelling;
        if (entity.kind() == Entity.Kind.METADATA_NODE) {
            // Metadata holds line numbers, so following it would make one edit change every later function.
            spelling = "!_";
        } else if (entity.kind() == Entity.Kind.ATTRIBUTE_GROUP) {
            spelling = "#" + attributes(entity);
        } else if (!entity.isDefinition() || !names.isCounted(entity)) {
            return CanonicalWriter.AS_WRITTEN;
        } else if (!entity.isStringConstant()) {
            spelling = "@" + names.stem(entity) + "." + Long.toHexString(names.identity(entity));
        } else {
            spelling = "@" + Long.toHexString(stringHashes[entity.index()]);
        }
        return spelling.getBytes(StandardCharsets.UTF_8);
    }

    /** What follows {@code attributes #N =}. */
    private String attributes(Entity group) {
        List<String> tokens = new ArrayList<>();
        for (IrLexer lexer = module.lexer(group); lexer.token() != Token.END; lexer.next()) {
            tokens.add(lexer.text());
        }
        return String.join(" ", tokens.subList(3, tokens.size()));
    }
}
