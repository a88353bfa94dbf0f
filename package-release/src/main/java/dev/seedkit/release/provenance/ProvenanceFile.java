package dev.seedkit.release.provenance;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.report.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A {@link Provenance} as an in-toto statement: the archive is its subject, and the rest its predicate. */
public final class ProvenanceFile {
    public static final String SUFFIX = ".intoto.json";

    private static final String STATEMENT = "https://in-toto.io/Statement/v1";
    private static final String PREDICATE = "urn:seedkit:provenance:v";
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 1 << 20;

    private ProvenanceFile() {}

    public static Path beside(Path archive) {
        return archive.resolveSibling(archive.getFileName() + SUFFIX);
    }

    public static String text(Provenance provenance) {
        JsonObject digest = new JsonObject();
        digest.addProperty("sha256", provenance.archive().sha256());
        JsonObject subject = new JsonObject();
        subject.addProperty("name", provenance.archive().name());
        subject.add("digest", digest);
        JsonArray subjects = new JsonArray();
        subjects.add(subject);
        JsonObject predicate = Json.GSON.toJsonTree(provenance).getAsJsonObject();
        predicate.remove("archive");

        JsonObject statement = new JsonObject();
        statement.addProperty("_type", STATEMENT);
        statement.add("subject", subjects);
        statement.addProperty("predicateType", PREDICATE + VERSION);
        statement.add("predicate", predicate);
        return Json.GSON.toJson(statement) + "\n";
    }

    /** Fails as {@code bad-provenance} or {@code later-provenance}. Unknown fields are ignored, as in-toto asks. */
    public static Provenance read(Path file) throws IOException {
        if (Files.size(file) > MOST_BYTES) {
            throw damaged(file, "it is larger than 1 MB");
        }
        try {
            Fields statement = new Fields(JsonParser.parseString(Text.read(file)), "");
            requireKnownType(file, statement);
            List<Fields> subjects = statement.list("subject");
            if (subjects.size() != 1) {
                throw damaged(file, "it must have exactly one subject");
            }
            return provenance(subjects.getFirst(), statement.get("predicate"));
        } catch (Fields.Wrong e) {
            throw damaged(file, String.valueOf(e.getMessage()));
        } catch (JsonParseException _) {
            throw damaged(file, "it is cut short, or is not JSON");
        }
    }

    private static void requireKnownType(Path file, Fields statement) {
        String type = statement.get("predicateType").text();
        if (!type.matches(PREDICATE + "[1-9]\\d*")
                || !statement.get("_type").text().equals(STATEMENT)) {
            throw damaged(file, "it is another kind of statement: " + type);
        }
        if (!type.equals(PREDICATE + VERSION)) {
            throw Failure.failed("later-provenance", FileTree.name(file) + " was written by a later Seedkit")
                    .detail("it is version " + type.substring(PREDICATE.length()) + ", and this Seedkit reads version "
                            + VERSION)
                    .next("upgrade Seedkit");
        }
    }

    private static Provenance provenance(Fields subject, Fields predicate) {
        return new Provenance(
                new Provenance.Artifact(
                        subject.get("name").text(),
                        subject.get("digest").get("sha256").sha256()),
                predicate.get("project").text(),
                predicate.get("version").text(),
                predicate.get("platform").text(),
                predicate.get("snapshot").bool(),
                predicate.get("reproducible").bool(),
                predicate.optional("commit", Fields::text),
                predicate.optional("tag", Fields::text),
                predicate.optional("bootstrap", ProvenanceFile::bootstrap),
                compiler(predicate.get("compiler")),
                checks(predicate.get("checks")));
    }

    private static Provenance.Bootstrap bootstrap(Fields fields) {
        Fields seed = fields.get("seed");
        return new Provenance.Bootstrap(
                new Provenance.Artifact(
                        seed.get("name").text(), seed.get("sha256").sha256()),
                fields.list("generations").stream().map(Fields::sha256).toList(),
                fields.optional("toolchain", Fields::text));
    }

    private static Provenance.Compiler compiler(Fields fields) {
        return new Provenance.Compiler(
                fields.get("path").text(),
                fields.get("sha256").sha256(),
                fields.list("libraries").stream().map(Fields::text).toList(),
                fields.optional("leastSystem", Fields::text));
    }

    private static Provenance.Checks checks(Fields fields) {
        return new Provenance.Checks(
                fields.get("ran").choice(Provenance.Ran.class),
                fields.get("host").text(),
                fields.get("tier").count(),
                fields.get("fixtures").count(),
                fields.optional("smoke", Fields::text));
    }

    private static Failure damaged(Path file, String why) {
        return Failure.failed("bad-provenance", FileTree.name(file) + " is not a whole provenance statement")
                .detail(why)
                .next("download it again, or pack the archive again");
    }
}
