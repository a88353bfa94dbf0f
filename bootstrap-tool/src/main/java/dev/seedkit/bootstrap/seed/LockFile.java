package dev.seedkit.bootstrap.seed;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonWriter;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.AtomicFile;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.manifest.Manifest;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The file beside a seed that holds its {@link SeedLock}. {@code name} is what messages call it. */
public record LockFile(Path file, String name) {
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 1 << 20;
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");

    public static LockFile beside(Manifest manifest, Path seed) {
        Path file = seed.resolveSibling(FileTree.name(seed) + ".lock");
        return new LockFile(file, manifest.relative(file));
    }

    /** Empty if there is no lock. A damaged one has failed; one in a later format cannot be checked. */
    public Optional<SeedLock> read() throws IOException {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
            throw damaged("it is not a file of at most 1 MB");
        }
        return Optional.of(parse(Text.read(file)));
    }

    /** As {@link #read}, but a damaged lock counts as none. */
    public Optional<SeedLock> readIfIntact() throws IOException {
        try {
            return read();
        } catch (Failure failure) {
            if (failure.exit() == ExitCode.FAILED) {
                return Optional.empty();
            }
            throw failure;
        }
    }

    /** For one who only takes a hint from the lock, and leaves it to others to judge. */
    public Optional<SeedLock> readIfUsable() throws IOException {
        try {
            return read();
        } catch (Failure unusable) {
            return Optional.empty();
        }
    }

    public void write(SeedLock lock) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonWriter json = new JsonWriter(text)) {
            json.setIndent("  ");
            json.beginObject().name("version").value(VERSION);
            json.name("seed").value(lock.seed());
            json.name("parent").value(lock.parent());
            json.name("source").value(lock.source());
            json.name("shims").beginObject();
            for (Map.Entry<String, String> shim : lock.shims().entrySet()) {
                json.name(shim.getKey()).value(shim.getValue());
            }
            json.endObject().endObject();
        }
        AtomicFile.rewrite(file, draft -> Files.writeString(draft, text + "\n"));
    }

    private SeedLock parse(String text) {
        if (text.startsWith("<<<<<<<") || text.contains("\n<<<<<<<")) {
            throw damaged("it holds the conflict markers of a merge");
        }
        JsonObject lock;
        try {
            lock = object(JsonParser.parseString(text), "it is empty, or is not a lock");
        } catch (JsonParseException _) {
            throw damaged("it is truncated, or is not JSON");
        }
        requireKnownVersion(lock.get("version"));
        Map<String, String> shims = new TreeMap<>();
        object(lock.get("shims"), "it has no \"shims\"")
                .asMap()
                .forEach((shim, value) -> shims.put(shim, hash(value, shim)));
        JsonElement parent = lock.get("parent");
        return new SeedLock(
                hash(lock.get("seed"), "seed"),
                parent != null && parent.isJsonNull() ? null : hash(parent, "parent"),
                hash(lock.get("source"), "source"),
                shims);
    }

    private void requireKnownVersion(@Nullable JsonElement value) {
        String version = String.valueOf(value);
        if (!version.matches("[1-9]\\d{0,8}")) {
            throw damaged("it has no \"version\" number");
        }
        if (Integer.parseInt(version) > VERSION) {
            throw Failure.notRun(
                            "newer-lock",
                            "the lock " + name + " has format version " + version + ", and this Seedkit reads up to "
                                    + VERSION)
                    .at(name, 1)
                    .next("upgrade Seedkit, or delete the lock and run bootstrap gen-seed");
        }
    }

    private JsonObject object(@Nullable JsonElement value, String otherwise) {
        if (value instanceof JsonObject object) {
            return object;
        }
        throw damaged(otherwise);
    }

    private String hash(@Nullable JsonElement value, String key) {
        if (value != null
                && value.isJsonPrimitive()
                && HASH.matcher(value.getAsString()).matches()) {
            return value.getAsString();
        }
        throw damaged("\"" + key + "\" is not a SHA-256 hash");
    }

    private Failure damaged(String why) {
        return Failure.failed("damaged-lock", "the lock " + name + " is damaged: " + why)
                .at(name, 1)
                .next("bootstrap gen-seed writes it anew");
    }
}
