package dev.seedkit.core.process;

import java.time.Duration;
import java.util.Map;

/** How a process ended. */
public sealed interface Outcome {
    /** Completes "the program ...". */
    String describe();

    /** It ended by itself. */
    record Exited(int code) implements Outcome {
        @Override
        public String describe() {
            return "exited with code " + code;
        }
    }

    /** It died of a signal, or of a Windows exception. {@code code} is what a shell would report. */
    record Signalled(int code) implements Outcome {
        /** No program does this to itself by mistake. */
        public static final Signalled KILLED = new Signalled(128 + 9);

        private static final int WINDOWS_CTRL_C = 0xC000013A;
        private static final Map<Integer, String> NAMES = Map.of(
                1, "SIGHUP", 2, "SIGINT", 4, "SIGILL", 5, "SIGTRAP", 6, "SIGABRT", 8, "SIGFPE", 9, "SIGKILL", 11,
                "SIGSEGV", 13, "SIGPIPE", 15, "SIGTERM");

        /** By Ctrl-C, a closed terminal or a plain {@code kill}. */
        boolean wasAskedToStop() {
            return code == 128 + 1 || code == 128 + 2 || code == 128 + 15 || code == WINDOWS_CTRL_C;
        }

        @Override
        public String describe() {
            if (code < 0) {
                return "died of exception 0x" + Integer.toHexString(code);
            }
            String name = NAMES.get(code - 128);
            return "died of signal " + (code - 128) + (name == null ? "" : " (" + name + ")");
        }
    }

    /** It was killed at its time limit. */
    record TimedOut(Duration limit) implements Outcome {
        @Override
        public String describe() {
            return "timed out after " + limit.toSeconds() + " s";
        }
    }

    /** It was killed for printing, forking or allocating without end. */
    record Stopped(String excess) implements Outcome {
        @Override
        public String describe() {
            return "was stopped because it " + excess;
        }
    }

    /** There is no such program, or the system refused to run it. */
    record NotStarted(String reason) implements Outcome {
        @Override
        public String describe() {
            return "could not be started: " + reason;
        }
    }

    /** Java reports signal N as 128 + N, as shells do, so a program that exits with such a code reads the same. */
    static Outcome of(int code, boolean windows) {
        boolean crashed = windows ? (code & 0xF0000000) == 0xC0000000 : code > 128 && code < 128 + 32;
        return crashed ? new Signalled(code) : new Exited(code);
    }
}
