package dev.seedkit.core.report;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import dev.seedkit.core.failure.Failure;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How Seedkit writes JSON: paths with forward slashes, durations in seconds, enums as {@code lower-case} words. */
public final class Json {
    public static final Gson GSON = new GsonBuilder()
            .setPrettyPrinting()
            .disableHtmlEscaping()
            .registerTypeHierarchyAdapter(Path.class, (JsonSerializer<Path>)
                    (path, _, _) -> new JsonPrimitive(path.toString().replace(File.separatorChar, '/')))
            .registerTypeAdapter(Duration.class, (JsonSerializer<Duration>)
                    (duration, _, _) -> new JsonPrimitive(duration.toMillis() / 1000.0))
            .registerTypeHierarchyAdapter(
                    Enum.class, (JsonSerializer<Enum<?>>) (constant, _, _) -> new JsonPrimitive(Words.of(constant)))
            .registerTypeAdapter(
                    Failure.class, (JsonSerializer<Failure>) (failure, _, context) -> context.serialize(new Problem(
                            failure.kind(), failure.summary(), failure.details(), failure.next(), failure.location())))
            .create();

    record Problem(
            String kind,
            String summary,
            List<String> details,
            @Nullable String next,
            Failure.@Nullable Location location) {}

    private Json() {}
}
