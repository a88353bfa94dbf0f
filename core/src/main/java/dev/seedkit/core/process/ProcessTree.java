package dev.seedkit.core.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * Processes and everything that they started. A child whose parent has died is no descendant any more, so on Linux it
 * is also known by a mark in its environment.
 */
record ProcessTree(List<ProcessHandle> roots, String mark) {
    static final String MARK_VARIABLE = "SEEDKIT_PROCESS";
    private static final int KILL_ROUNDS = 200;
    private static final int EXEC_MILLIS = 50;

    /** For a census, which is frequent: only newer processes have their environment read. */
    Set<ProcessHandle> members() {
        return membersAmong(newerIds());
    }

    /** Whether a member outlives its root. */
    boolean hasOrphans() {
        return newerIds().stream().anyMatch(pid -> isMarked(settledEnvironment(pid)));
    }

    private Set<ProcessHandle> membersAmong(List<Long> ids) {
        Set<ProcessHandle> members = new LinkedHashSet<>();
        for (ProcessHandle root : roots) {
            if (root.isAlive()) {
                members.add(root);
                root.descendants().forEach(members::add);
            }
        }
        for (long pid : ids) {
            if (isMarked(procFile(pid, "environ"))) {
                ProcessHandle.of(pid).ifPresent(members::add);
            }
        }
        return members;
    }

    private boolean isMarked(String environment) {
        return environment.contains(MARK_VARIABLE + "=" + mark);
    }

    private List<Long> newerIds() {
        long root = roots.getFirst().pid();
        List<Long> ids = allIds();
        if (!idsWrappedSince(root)) {
            ids.removeIf(pid -> pid <= root);
        }
        return ids;
    }

    private static List<Long> allIds() {
        List<Long> ids = new ArrayList<>();
        for (String entry : Objects.requireNonNullElse(new File("/proc").list(), new String[0])) {
            if (Character.isDigit(entry.charAt(0))) {
                ids.add(Long.parseLong(entry));
            }
        }
        return ids;
    }

    /** The last word of {@code /proc/loadavg} is the newest process id. */
    private static boolean idsWrappedSince(long pid) {
        String load = read(Path.of("/proc/loadavg")).strip();
        return !load.isEmpty() && Long.parseLong(load.substring(load.lastIndexOf(' ') + 1)) < pid;
    }

    /** A process that is starting a program shows no environment for a moment. One that has ended shows no program. */
    private static String settledEnvironment(long pid) {
        String environment = procFile(pid, "environ");
        for (int wait = 0;
                environment.isEmpty() && wait < EXEC_MILLIS && Files.exists(Path.of("/proc/" + pid + "/exe"));
                wait++) {
            LockSupport.parkNanos(1_000_000);
            environment = procFile(pid, "environ");
        }
        return environment;
    }

    /** Repeats until none is left, because a member may fork while the others are being killed. */
    void kill() {
        Set<ProcessHandle> alive = membersAmong(allIds());
        for (int round = 0; round < KILL_ROUNDS && !alive.isEmpty(); round++) {
            alive.forEach(ProcessHandle::destroyForcibly);
            LockSupport.parkNanos(2_000_000);
            alive = membersAmong(allIds());
        }
    }

    /** Memory that belongs to the process alone, or zero where the system does not tell. */
    static long privateBytes(ProcessHandle process) {
        return kilobytes(procFile(process.pid(), "status"), "RssAnon:") * 1024;
    }

    private static long kilobytes(String status, String field) {
        int start = status.indexOf(field);
        return start < 0
                ? 0
                : Long.parseLong(status.substring(start + field.length(), status.indexOf("kB", start))
                        .strip());
    }

    private static String procFile(long pid, String name) {
        return read(Path.of("/proc/" + pid + "/" + name));
    }

    private static String read(Path file) {
        try {
            return Files.readString(file, ISO_8859_1);
        } catch (IOException goneOrNotLinux) {
            return "";
        }
    }
}
