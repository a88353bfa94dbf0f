package dev.seedkit.bootstrap.build;

import java.util.ArrayList;
import java.util.List;

/** How hard the toolchain works on a module. */
public enum Optimisation {
    NONE,
    FULL;

    /** The level with the project's own flags, whose {@code -O} counts only for an optimised build. */
    public List<String> flags(List<String> own) {
        List<String> flags = new ArrayList<>(own);
        if (this == FULL) {
            flags.addFirst("-O2");
        } else {
            flags.add("-O0");
        }
        return flags;
    }
}
