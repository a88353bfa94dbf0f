package dev.seedkit.core.manifest;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code [ci]}: what the generated GitHub workflows need. */
public record CiSettings(
        Seedkit seedkit,
        List<String> branches,
        int shards,
        int timeoutMinutes,
        Packages packages,
        List<String> secrets,
        boolean attest,
        @Nullable Boolean submodules,
        @Nullable Boolean lfs) {

    /** Where a job finds Seedkit. */
    public sealed interface Seedkit {
        /** Another repository, at a tag, branch or commit. */
        record Repository(String name, String ref) implements Seedkit {}

        /** A folder of the project's own checkout. */
        record Folder(Path path, Place place) implements Seedkit {}

        /** The manifest does not say. */
        record Unnamed() implements Seedkit {}
    }

    /** More packages for each system's package manager. */
    public record Packages(List<String> apt, List<String> brew, List<String> msys2) {}

    static CiSettings read(Table table) {
        return new CiSettings(
                seedkit(table),
                table.list("branches", value -> value.matching("[\\w*!][\\w.*/-]*", "a branch, or a pattern with *")),
                table.or("shards", value -> (int) value.number(1, 32), 1),
                // GitHub stops a job on its own runners after six hours.
                table.or("timeout-minutes", value -> (int) value.number(1, 360), 60),
                new Packages(
                        table.list("apt-packages", CiSettings::packageName),
                        table.list("brew-packages", CiSettings::packageName),
                        table.list("msys2-packages", CiSettings::packageName)),
                table.list(
                        "secrets",
                        value -> value.matching(
                                "(?i)(?!GITHUB_)[a-z_]\\w*", "a secret's name: letters, digits and _, not GITHUB_*")),
                table.or("attest", Value::bool, true),
                table.optional("submodules", Value::bool),
                table.optional("lfs", Value::bool));
    }

    private static Seedkit seedkit(Table table) {
        String repository = table.optional("seedkit-repository", PublishSettings::repository);
        String ref = table.optional("seedkit-ref", value -> value.matching("\\w[\\w./+-]*", "a tag, branch or commit"));
        Seedkit.@Nullable Folder folder =
                table.optional("seedkit-path", value -> new Seedkit.Folder(value.path(), value.place()));
        if (repository == null && ref == null) {
            return folder == null ? new Seedkit.Unnamed() : folder;
        }
        if (repository == null || ref == null || folder != null) {
            throw table.place()
                    .wrong("does not name one source for Seedkit")
                    .next("set both seedkit-repository and seedkit-ref, or only seedkit-path");
        }
        return new Seedkit.Repository(repository, ref);
    }

    private static String packageName(Value value) {
        return value.matching("\\w[\\w.+@/:=~-]*", "one package's name");
    }
}
