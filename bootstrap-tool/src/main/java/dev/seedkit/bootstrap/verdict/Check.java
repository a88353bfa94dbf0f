package dev.seedkit.bootstrap.verdict;

import dev.seedkit.bootstrap.seed.Seed;
import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.Work;
import java.io.IOException;
import java.util.List;

/**
 * One check of one seed.
 *
 * @param failures why it failed or could not run; none if it passed, or was skipped
 */
public record Check(Name name, String seed, Status status, String detail, List<Failure> failures) {
    /** The checks, cheapest first. */
    public enum Name {
        SOUND,
        SHIMS,
        FIXED_POINT,
        AGE,
        AGAINST
    }

    /** A check that was skipped, or could not run, is never shown as passed. */
    public enum Status {
        PASSED,
        FAILED,
        NOT_RUN
    }

    static Check attempt(Name name, Seed seed, Work<Check> work) throws IOException {
        try {
            return work.run();
        } catch (Failure failure) {
            return stopped(name, seed, List.of(failure));
        }
    }

    static Check passed(Name name, Seed seed, String detail) {
        return new Check(name, seed.name(), Status.PASSED, detail, List.of());
    }

    static Check skipped(Name name, Seed seed, String why) {
        return new Check(name, seed.name(), Status.NOT_RUN, why, List.of());
    }

    Check withDetail(String text) {
        return new Check(name, seed, status, text, failures);
    }

    /** A wrong manifest is no verdict on the seed, so that failure is thrown on. */
    static Check stopped(Name name, Seed seed, List<Failure> failures) {
        for (Failure failure : failures) {
            if (failure.exit() == ExitCode.USAGE) {
                throw failure;
            }
        }
        boolean failed = failures.stream().anyMatch(failure -> failure.exit() == ExitCode.FAILED);
        String more = failures.size() > 1 ? " (and " + (failures.size() - 1) + " more)" : "";
        return new Check(
                name,
                seed.name(),
                failed ? Status.FAILED : Status.NOT_RUN,
                failures.getFirst().summary() + more,
                List.copyOf(failures));
    }
}
