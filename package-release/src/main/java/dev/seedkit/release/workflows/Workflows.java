package dev.seedkit.release.workflows;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.GeneratedFile;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.git.GitRepository;
import dev.seedkit.core.manifest.CiSettings;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.release.templates.Language;
import dev.seedkit.release.version.Versions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes {@code ci.yml} and {@code release.yml}. Their text depends only on files that the project commits. */
public final class Workflows {
    public static final String DEFAULT_PLATFORM = "x86_64-linux";
    private static final String MARK = "# Written by `package-release workflows`";
    private static final String ACTION = "workflows/setup";

    private static final String VERSION_PATTERN = "[0-9]+.[0-9]+*";
    private static final int MOST_MATRIX_JOBS = 256;

    private Workflows() {}

    /** {@code folder} is the project's, from the repository's top. */
    record Values(
            CiSettings ci,
            String folder,
            String setup,
            boolean seedkitFromVariables,
            List<String> branches,
            List<String> tags,
            boolean submodules,
            boolean lfs,
            boolean sharded,
            boolean fixtures,
            Job seed,
            @Nullable Job test,
            Job build,
            Publish publish) {}

    /** {@code windows} and {@code history} say what its checkout needs. */
    record Job(List<Row> rows, boolean windows, boolean sanitizes, boolean history) {
        static Job of(List<Row> rows) {
            return new Job(
                    rows,
                    rows.stream().anyMatch(row -> !row.shell().equals("bash")),
                    rows.stream().anyMatch(row -> row.tier() == 1),
                    false);
        }
    }

    record Publish(String runner, String packages, boolean windows, boolean history) {}

    public static List<GeneratedFile> of(Manifest manifest) throws IOException {
        Path top = top(manifest);
        Values values = values(manifest, top);
        List<GeneratedFile> files = new ArrayList<>();
        for (String name : List.of("ci.yml", "release.yml")) {
            files.add(GeneratedFile.at(
                    top.resolve(".github/workflows", name),
                    MARK,
                    Language.WORKFLOW.render(Workflows.class, name, values)));
        }
        return files;
    }

    /** GitHub reads workflows only at the repository's top. */
    private static Path top(Manifest manifest) throws IOException {
        try (GitRepository git = GitRepository.containing(manifest.root()).orElse(null)) {
            return git == null ? manifest.root() : git.top().toRealPath();
        }
    }

    private static Values values(Manifest manifest, Path top) throws IOException {
        CiSettings ci = manifest.ci();
        PlatformSettings fallback = manifest.platform(DEFAULT_PLATFORM);
        List<PlatformSettings> required = manifest.publish().requiredPlatforms(manifest);
        List<PlatformSettings> released = required.isEmpty() ? List.of(fallback) : required;
        List<PlatformSettings> tested =
                released.stream().filter(settings -> !settings.releaseOnly()).toList();
        boolean fixtures = !manifest.fixtures().isEmpty();
        int shards = fixtures ? ci.shards() : 1;
        List<Row> shardRows = tested.stream()
                .flatMap(settings ->
                        IntStream.rangeClosed(1, shards).mapToObj(shard -> Row.of(settings, ci, shard + "/" + shards)))
                .toList();
        if (shardRows.size() > MOST_MATRIX_JOBS) {
            throw Failure.usage(
                            "manifest",
                            "ci.shards makes " + shardRows.size() + " jobs, and GitHub runs at most "
                                    + MOST_MATRIX_JOBS)
                    .next("lower it, or make some platforms release-only");
        }
        return new Values(
                ci,
                FileTree.relative(top, manifest.root()),
                setupAction(ci.seedkit(), top),
                ci.seedkit() instanceof CiSettings.Seedkit.Unnamed,
                branches(ci.branches()),
                tags(manifest.name()),
                Objects.requireNonNullElse(ci.submodules(), Files.isRegularFile(top.resolve(".gitmodules"))),
                Objects.requireNonNullElse(ci.lfs(), usesLfs(top) || usesLfs(manifest.root())),
                shards > 1,
                fixtures,
                job(oneForEachSeed(manifest, tested.isEmpty() ? List.of(fallback) : tested), ci),
                tested.isEmpty() ? null : Job.of(shardRows),
                job(released, ci),
                new Publish(Runners.LINUX, String.join(" ", ci.packages().apt()), false, true));
    }

    /** A pattern with {@code !} only takes away from those before it. */
    private static List<String> branches(List<String> patterns) {
        return patterns.isEmpty() || patterns.getFirst().startsWith("!")
                ? Stream.concat(Stream.of("**"), patterns.stream()).toList()
                : patterns;
    }

    /** A tag with another prefix may be another project's. */
    private static List<String> tags(String project) {
        Stream<String> prefixes = Stream.of("v", "", project + "-v", project + "-");
        return prefixes.filter(prefix -> Versions.ofTag(prefix + "1.2").isPresent())
                // Of the characters in a name, only this one is an operator in a filter.
                .map(prefix -> prefix.replace("+", "\\+") + VERSION_PATTERN)
                .toList();
    }

    private static boolean usesLfs(Path folder) throws IOException {
        Path attributes = folder.resolve(".gitattributes");
        return Files.isRegularFile(attributes)
                && Text.read(attributes).lines().anyMatch(line -> line.matches("\\s*[^#\\s].*\\sfilter=lfs(\\s.*)?"));
    }

    private static Job job(List<PlatformSettings> platforms, CiSettings ci) {
        return Job.of(
                platforms.stream().map(settings -> Row.of(settings, ci, null)).toList());
    }

    private static List<PlatformSettings> oneForEachSeed(Manifest manifest, List<PlatformSettings> platforms) {
        Map<Path, PlatformSettings> bySeed = new LinkedHashMap<>();
        platforms.forEach(settings -> bySeed.putIfAbsent(manifest.seedFor(settings), settings));
        return new ArrayList<>(bySeed.values());
    }

    private static String setupAction(CiSettings.Seedkit seedkit, Path top) {
        return switch (seedkit) {
            case CiSettings.Seedkit.Repository(String name, String ref) -> name + "/" + ACTION + "@" + ref;
            case CiSettings.Seedkit.Folder folder -> {
                String action = FileTree.relative(top, folder.path().resolve(ACTION));
                // GitHub evaluates no expression in `uses`, so there is no way to escape one there.
                if (!folder.path().startsWith(top) || action.contains("${{")) {
                    throw folder.place()
                            .wrong("is not a folder of the repository that a workflow can name")
                            .next("correct it, or set seedkit-repository and seedkit-ref instead");
                }
                yield "./" + action;
            }
            case CiSettings.Seedkit.Unnamed _ -> "./.seedkit/toolkit/" + ACTION;
        };
    }
}
