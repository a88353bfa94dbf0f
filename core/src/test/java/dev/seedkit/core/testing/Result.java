package dev.seedkit.core.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;

/** What a command printed, and its exit code. */
public record Result(int exit, String out, String err) {
    /** Runs a process to its end. Its errors count as output. */
    public static Result of(ProcessBuilder builder) throws IOException, InterruptedException {
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), output, "");
    }

    /** Fails the test, showing all output, unless the exit code is this one. */
    @CanIgnoreReturnValue
    public Result exits(int expected) {
        assertThat(exit).as(all()).isEqualTo(expected);
        return this;
    }

    @CanIgnoreReturnValue
    public Result says(String... pieces) {
        assertThat(all()).contains(pieces);
        return this;
    }

    public String all() {
        return out + err;
    }

    public JsonObject json() {
        return JsonParser.parseString(out).getAsJsonObject();
    }

    /** The kind of failure that {@code --json} reports. */
    public String errorKind() {
        return json().getAsJsonObject("error").get("kind").getAsString();
    }
}
