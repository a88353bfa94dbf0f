package dev.seedkit.core.workspace;

import dev.seedkit.core.cache.Cache;
import dev.seedkit.core.cache.CacheFolder;
import dev.seedkit.core.cache.TrackedCache;
import dev.seedkit.core.files.Scratch;
import dev.seedkit.core.git.GitRepository;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.process.Run;
import dev.seedkit.core.report.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** A project's folder and manifest, with the cache and toolchain that build it. */
public record Workspace(
        Invocation invocation,
        Manifest manifest,
        Cache cache,
        TrackedCache trackedCache,
        ToolchainChoice toolchains,
        TreeGuard treeGuard) {

    static Workspace open(Invocation invocation, Manifest manifest) throws IOException {
        Cache cache = invocation.closeAtEnd(new Cache(
                CacheFolder.of(manifest.root(), invocation.host()),
                invocation.options().readsCache(),
                invocation.progress()));
        return of(invocation, manifest, cache, new ToolchainChoice(invocation, manifest));
    }

    /** Another tree of the same project, such as a past commit, sharing the cache and the toolchain. */
    public Workspace at(Manifest other) throws IOException {
        return of(invocation, other, cache, toolchains);
    }

    private static Workspace of(Invocation invocation, Manifest manifest, Cache cache, ToolchainChoice toolchains)
            throws IOException {
        TreeGuard guard = invocation.closeAtEnd(new TreeGuard(manifest.root(), invocation.progress()));
        guard.recover();
        TrackedCache tracked = new TrackedCache(cache, manifest.root(), invocation.progress());
        return new Workspace(invocation, manifest, cache, tracked, toolchains, guard);
    }

    public Path root() {
        return manifest.root();
    }

    public Scratch scratch() throws IOException {
        return invocation.scratch();
    }

    public Progress progress() {
        return invocation.progress();
    }

    public Run run(Command command) throws IOException {
        return invocation.runner().run(command);
    }

    /** The repository that the project lies in. It stays open until the command ends. */
    public Optional<GitRepository> openRepository() throws IOException {
        Optional<GitRepository> found = GitRepository.containing(root(), this::run);
        return found.isEmpty() ? found : Optional.of(invocation.closeAtEnd(found.get()));
    }

    /** The values that every command of the manifest may use, for one platform. */
    public Placeholders placeholders(PlatformSettings platform) {
        return new Placeholders(manifest, platform, invocation, toolchains);
    }
}
