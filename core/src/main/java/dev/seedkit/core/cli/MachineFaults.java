package dev.seedkit.core.cli;

import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.Disk;
import dev.seedkit.core.process.Host;
import dev.seedkit.core.workspace.Invocation;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** Keeps the machine's faults from being blamed on the project. */
final class MachineFaults {

    private MachineFaults() {}

    static Failure of(IOException e) {
        String message = String.valueOf(e.getMessage());
        if (Disk.isNamedAsFull(message)) {
            return fullDisk(List.of(message));
        }
        String cause = switch (e) {
            case AccessDeniedException _ -> "permission denied: ";
            case NoSuchFileException _ -> "no such file: ";
            default -> "";
        };
        return Failure.notRun("file-system", "cannot read or write a file")
                .detail(cause + message)
                .next("check the path and its permissions, then run the command again");
    }

    /** A program that cannot write often fails in some other way, or leaves half a file. */
    static Failure unlessDiskIsFull(Failure failure, Invocation invocation) {
        if (failure.exit() != ExitCode.FAILED) {
            return failure;
        }
        // The words alone prove nothing: a compiler may be quoting its own table of error messages.
        Host host = invocation.host();
        boolean full = invocation.isOutOfSpace()
                || (failure.details().stream().anyMatch(Disk::isNamedAsFull)
                        && (Disk.isTight(host.folder()) || Disk.isTight(host.temporaryFolder())));
        return full ? fullDisk(failure.details()) : failure;
    }

    static Failure fullDisk(List<String> details) {
        return Failure.notRun("disk-full", "the disk is full")
                .details(details)
                .next("free some space or inodes (bootstrap clean drops the cache), or set TMPDIR to another disk");
    }
}
