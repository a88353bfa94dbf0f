package dev.seedkit.bootstrap.shimsource;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.manifest.Manifest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The project's Mustache template. A shim's text only ever fills a tag, so nothing in it is read as template. */
record ShimTemplate(Manifest manifest, Path file) {
    private static final Map<String, String> C_ESCAPES =
            Map.of("\\", "\\\\", "\"", "\\\"", "\n", "\\n", "\r", "\\r", "\t", "\\t");

    String render(List<Path> shims) throws IOException {
        String name = manifest.relative(file);
        if (!Files.isRegularFile(file)) {
            throw manifest.embed()
                    .place()
                    .wrong("the template " + name + " does not exist")
                    .next("create it, or correct its path");
        }
        List<Map<String, Object>> values = new ArrayList<>();
        for (Path shim : shims) {
            values.add(values(shim));
        }
        String template =
                Text.readDocument(file, () -> Failure.usage("template", "the template " + name + " is not UTF-8"));
        if (template.isBlank()) {
            throw Failure.usage("template", "the template " + name + " is empty")
                    .at(name, 1)
                    .next("restore it, or write the source that embeds the shims there");
        }
        try {
            return Mustache.compiler()
                    .withEscaper(new Escapes(
                            Objects.requireNonNullElse(manifest.embed().escapes(), C_ESCAPES)))
                    .strictSections(true)
                    .compile(template)
                    .execute(Map.of("shims", values, "count", values.size()));
        } catch (MustacheException | UnsupportedOperationException e) {
            throw Failure.usage("template", "the template " + name + " is wrong")
                    .detail(String.valueOf(e.getMessage()))
                    .at(name, e instanceof MustacheException.Context context ? context.lineNo : 1)
                    .next(
                            "correct it; it may use shims and count, and in a shim name, path, id, size, text, lines and line");
        }
    }

    private Map<String, Object> values(Path shim) throws IOException {
        String text = Text.readExactly(
                shim, () -> Failure.failed("shim-encoding", "the shim " + manifest.relative(shim) + " is not UTF-8"));
        List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
        if (lines.getLast().isEmpty()) {
            lines.removeLast();
        }
        String name = FileTree.name(shim);
        return Map.of(
                "name", name,
                "path", manifest.relative(shim),
                "id", name.replaceAll("\\W", "_"),
                "size", text.getBytes(StandardCharsets.UTF_8).length,
                "text", text,
                "count", lines.size(),
                "lines", lines.stream().map(line -> Map.of("line", line)).toList());
    }
}
