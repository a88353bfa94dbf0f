package dev.seedkit.bootstrap.soundness;

import dev.seedkit.core.failure.Failure;

/** The failures of the seed called {@code name}. */
record Damage(String name) {
    private static final String RESTORE =
            "restore it from git, or write a new one with bootstrap gen-seed --compiler FILE";

    Failure empty() {
        return failure("seed-empty", "is empty", 1).next(RESTORE);
    }

    Failure lfsPointer() {
        return failure("seed-lfs-pointer", "is a Git LFS pointer, not the seed itself", 1)
                .next("git lfs install && git lfs pull");
    }

    Failure utf16() {
        return failure("seed-utf16", "is saved as UTF-16, which compilers do not read", 1)
                .detail("Windows PowerShell's > writes UTF-16, and may have changed text that is not ASCII")
                .next("write it again with bootstrap gen-seed --compiler FILE, or save it as UTF-8");
    }

    Failure conflict(int line) {
        return failure("seed-conflict", "has a merge conflict marker at line " + line, line)
                .detail("a seed cannot be merged line by line")
                .next("take one side whole and run bootstrap gen-seed, or run bootstrap gen-seed --compiler FILE");
    }

    Failure truncated(int line, String evidence) {
        return failure("seed-truncated", "is truncated", line).detail(evidence).next(RESTORE);
    }

    Failure malformed(int line, String evidence) {
        return failure("seed-malformed", "is truncated or damaged", line)
                .detail(evidence)
                .next(RESTORE);
    }

    Failure foreign(int line, String triple, String platform) {
        return failure("seed-foreign-triple", "is for another platform than " + platform, line)
                .detail("its target triple is " + triple)
                .next("name this platform's own seed in [platforms." + platform
                        + "], or, if the seed is portable, remove its target lines and list them in [seed] drop-lines");
    }

    private Failure failure(String kind, String problem, int line) {
        return Failure.failed(kind, "the seed " + name + " " + problem).at(name, line);
    }
}
