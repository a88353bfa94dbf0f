package dev.seedkit.core.manifest;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps docs/bootstrap.schema.json in step with the reader, by reading a manifest for each form of each key. */
class SchemaTest {
    /** A name that suits a list, a platform, a tag and a variable. */
    private static final String ANY_NAME = "anyname";

    @TempDir
    Path folder;

    private JsonObject schema;
    private final Set<String> schemaKeys = new TreeSet<>();

    @BeforeEach
    void readSchema() throws IOException {
        schema = JsonParser.parseString(Files.readString(TestProject.CHECKOUT.resolve("docs/bootstrap.schema.json")))
                .getAsJsonObject();
    }

    @Test
    void theReaderTakesWhatTheSchemaAllowsAndKnowsNoOtherKey() throws IOException {
        Set<String> readerKeys = new TreeSet<>();
        List<String> refusals = new ArrayList<>();
        for (JsonElement manifest : samples(schema, "")) {
            Reading reading = ManifestReader.reading(folder);
            try {
                ManifestReader.read(
                        Files.writeString(folder.resolve("bootstrap.toml"), entries(manifest, "\n")), reading);
            } catch (Failure failure) {
                refusals.add(failure.summary());
            }
            readerKeys.addAll(reading.askedKeys());
        }
        assertThat(readerKeys).containsExactlyElementsOf(schemaKeys);
        // Some keys make sense only together, which a sample with one key cannot show.
        assertThat(refusals)
                .noneMatch(refusal -> refusal.matches(
                        ".*(unknown|wrong type|out of range|not allowed|not a valid|must be a list).*"));
    }

    @Test
    void theManualHasEveryKey() throws IOException {
        String manual = Files.readString(TestProject.CHECKOUT.resolve("docs/manifest.md"));
        assertThat(samples(schema, "")).isNotEmpty();
        for (String key : schemaKeys) {
            assertThat(manual)
                    .containsPattern("[`\\[. \n]" + key.substring(key.lastIndexOf('.') + 1) + "(`|]|\\.NAME| =)");
        }
    }

    /** Values that the node allows: the smallest first, then one for each alternative and each optional key. */
    private List<JsonElement> samples(JsonObject node, String key) {
        List<JsonElement> samples = new ArrayList<>();
        if (node.has("$ref")) {
            String name = node.get("$ref").getAsString().replace("#/definitions/", "");
            return samples(schema.getAsJsonObject("definitions").getAsJsonObject(name), key);
        } else if (node.has("examples") || node.has("enum")) {
            return node.getAsJsonArray(node.has("enum") ? "enum" : "examples").asList();
        } else if (node.has("anyOf")) {
            node.getAsJsonArray("anyOf").forEach(form -> samples.addAll(samples(form.getAsJsonObject(), key)));
            return samples;
        }
        return switch (node.get("type").getAsString()) {
            case "string" -> List.of(new JsonPrimitive("text"));
            case "boolean" -> List.of(new JsonPrimitive(true));
            case "integer" -> List.of(node.get("minimum"), node.get(node.has("maximum") ? "maximum" : "minimum"));
            case "array" ->
                samples(node.getAsJsonObject("items"), key).stream()
                        .map(SchemaTest::listOf)
                        .toList();
            default -> node.has("properties") ? tables(node, key) : named(node, key);
        };
    }

    private List<JsonElement> named(JsonObject node, String key) {
        String name = key.equals("platforms") ? "arm64-linux" : ANY_NAME;
        return samples(node.getAsJsonObject("additionalProperties"), key + "." + name).stream()
                .map(value -> with(new JsonObject(), name, value))
                .toList();
    }

    private List<JsonElement> tables(JsonObject node, String key) {
        JsonObject properties = node.getAsJsonObject("properties");
        String prefix = key.isEmpty() ? "" : key + ".";
        JsonObject least = new JsonObject();
        for (JsonElement required : node.has("required") ? node.getAsJsonArray("required") : new JsonArray()) {
            String name = required.getAsString();
            least.add(
                    name,
                    samples(properties.getAsJsonObject(name), prefix + name).getFirst());
        }
        List<JsonElement> tables = new ArrayList<>(List.of(least));
        for (String name : properties.keySet()) {
            schemaKeys.add(prefix + name);
            samples(properties.getAsJsonObject(name), prefix + name)
                    .forEach(value -> tables.add(with(least, name, value)));
        }
        return tables;
    }

    private static JsonElement with(JsonObject table, String name, JsonElement value) {
        JsonObject copy = table.deepCopy();
        copy.add(name, value);
        return copy;
    }

    private static JsonElement listOf(JsonElement item) {
        JsonArray list = new JsonArray();
        list.add(item);
        return list;
    }

    private static String entries(JsonElement table, String separator) {
        return table.getAsJsonObject().entrySet().stream()
                .map(entry -> entry.getKey() + " = " + toml(entry.getValue()))
                .collect(Collectors.joining(separator));
    }

    private static String toml(JsonElement value) {
        if (value.isJsonArray()) {
            return value.getAsJsonArray().asList().stream()
                    .map(SchemaTest::toml)
                    .collect(Collectors.joining(", ", "[", "]"));
        }
        return value.isJsonObject() ? "{ " + entries(value, ", ") + " }" : value.toString();
    }
}
