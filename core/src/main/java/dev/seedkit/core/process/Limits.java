package dev.seedkit.core.process;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * When a process tree is stopped. {@code outputBytes} holds for each of its streams and for each of {@code outputs};
 * a {@code memoryBytes} of zero means three quarters of the machine's memory. {@code expectedExit} is taken at its word,
 * even if it is also the code of a program that was told to stop.
 */
public record Limits(
        Duration time,
        long outputBytes,
        long memoryBytes,
        List<Path> outputs,
        boolean allowsOrphans,
        int expectedExit) {
    public static final int MOST_PROCESSES = 500;

    /** For the toolchain, which may take long over a huge module. */
    public static final Limits TOOL = new Limits(Duration.ofHours(2), 1L << 30, 0, List.of(), true, 0);

    public Limits withTime(Duration newTime) {
        return new Limits(newTime, outputBytes, memoryBytes, outputs, allowsOrphans, expectedExit);
    }

    public Limits withOutputBytes(long bytes) {
        return new Limits(time, bytes, memoryBytes, outputs, allowsOrphans, expectedExit);
    }

    public Limits withMemoryBytes(long bytes) {
        return new Limits(time, outputBytes, bytes, outputs, allowsOrphans, expectedExit);
    }

    public Limits watching(Path output) {
        return new Limits(time, outputBytes, memoryBytes, List.of(output), allowsOrphans, expectedExit);
    }

    /** Processes that outlive the program are then stopped too, and count against it. */
    public Limits withoutOrphans() {
        return new Limits(time, outputBytes, memoryBytes, outputs, false, expectedExit);
    }

    public Limits expectingExit(int code) {
        return new Limits(time, outputBytes, memoryBytes, outputs, allowsOrphans, code);
    }
}
