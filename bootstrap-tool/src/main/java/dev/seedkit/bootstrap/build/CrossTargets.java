package dev.seedkit.bootstrap.build;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.process.Run;
import dev.seedkit.core.toolchain.CodeFormat;
import dev.seedkit.core.toolchain.InstallAdvice;
import dev.seedkit.core.toolchain.Toolchain;
import dev.seedkit.core.workspace.Invocation;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what builds for a platform: this machine's toolchain, the platform's own tools, or {@code zig cc}. */
public final class CrossTargets {
    private static final Set<String> SYSTEMS_WITH_ZIG_LIBC =
            Set.of("linux", "macos", "windows", "freebsd", "netbsd", "wasi");

    private final Workspace workspace;
    private @Nullable Toolchain zig;

    public CrossTargets(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Builds as the platform's users would: on Linux, against glibc. Exit 3 if that needs zig and there is none. */
    public Target forChecking(PlatformSettings settings) throws IOException {
        return target(settings, settings.triple());
    }

    /** The same, without asking zig whether it knows the platform. A caller asks after a fault. */
    public Target forCheckingOnTrust(PlatformSettings settings) throws IOException {
        return needsZig(settings) ? trustingZig(settings, settings.triple()) : forChecking(settings);
    }

    /** Builds for an emulator: unless the manifest gives a triple, Linux binaries are static and need no sysroot. */
    public Target forRunning(PlatformSettings settings) throws IOException {
        Platform platform = settings.platform();
        boolean useMusl = platform.os().equals("linux") && settings.declaredTriple() == null;
        return target(settings, useMusl ? platform.linuxTriple("musl") : settings.triple());
    }

    /** As {@link #forChecking}, but always with a clang, which can say what it sees in a C file. */
    public Target withClang(PlatformSettings settings) throws IOException {
        Target target = forChecking(settings);
        Toolchain.Kind kind = target.toolchain().kind();
        return kind == Toolchain.Kind.CLANG || kind == Toolchain.Kind.ZIG
                ? target
                : withZig(settings, settings.triple());
    }

    /** Whether the platform's C is compiled, or its programs are linked, by commands of its own. */
    public static boolean hasOwnTools(PlatformSettings settings) {
        return settings.tools().cCompiler() != null || settings.tools().linker() != null;
    }

    /** Exit 3 before any work, if zig is missing and one of the platforms would be built with it. */
    public void requireZigFor(List<PlatformSettings> platforms) throws IOException {
        for (PlatformSettings settings : platforms) {
            if (needsZig(settings) && zigKnows(settings)) {
                zig(settings.platform());
            }
        }
    }

    /** Whether zig is expected to have the platform's C library. */
    public static boolean zigKnows(PlatformSettings settings) {
        return settings.declaredTriple() != null
                || SYSTEMS_WITH_ZIG_LIBC.contains(settings.platform().os());
    }

    private Target target(PlatformSettings settings, String triple) throws IOException {
        return needsZig(settings) ? withZig(settings, triple) : new Target(workspace, settings, null);
    }

    private boolean needsZig(PlatformSettings settings) {
        boolean isHost = settings.platform().isHost()
                && (settings.declaredTriple() == null
                        || settings.platform().name().equals(Platform.host().name()));
        return !isHost && !ownToolsSuffice(settings);
    }

    private Target withZig(PlatformSettings settings, String triple) throws IOException {
        Target target = trustingZig(settings, triple);
        requireKnownTriple(target.toolchain(), triple, settings.platform());
        return target;
    }

    private Target trustingZig(PlatformSettings settings, String triple) throws IOException {
        Platform platform = settings.platform();
        if (!zigKnows(settings)) {
            throw Failure.notRun("no-cross-toolchain", "zig has no C library for " + platform)
                    .next("give [platforms." + platform
                            + "] a triple that zig knows, or its own c-compiler and linker");
        }
        return new Target(workspace, settings, zig(platform).withFlags(List.of("-target", triple)));
    }

    /** Otherwise every file would seem to be at fault. */
    private void requireKnownTriple(Toolchain toolchain, String triple, Platform platform) throws IOException {
        Run run = new ToolchainTrial(workspace, toolchain).compile();
        if (!run.succeeded()) {
            throw Failure.notRun("no-cross-toolchain", "zig cannot build for " + triple)
                    .details(run.evidence())
                    .next("mend what zig reports, or give [platforms." + platform
                            + "] a triple that zig targets lists under libc");
        }
    }

    private boolean ownToolsSuffice(PlatformSettings settings) {
        PlatformSettings.Tools tools = settings.tools();
        CodeFormat seed = CodeFormat.byName(workspace.manifest().seedFor(settings));
        boolean links =
                tools.linker() != null || !workspace.manifest().link().steps().isEmpty();
        return links && (!zigKnows(settings) || (tools.cCompiler() != null && !seed.isLlvm()));
    }

    private synchronized Toolchain zig(Platform platform) throws IOException {
        if (zig == null) {
            zig = findZig()
                    .orElseThrow(() -> Failure.notRun("no-zig", "building for " + platform + " needs zig")
                            .detail("it is not on PATH; --cc \"/path/to/zig cc\" names one that is elsewhere")
                            .next(InstallAdvice.zig()));
        }
        return zig;
    }

    private Optional<Toolchain> findZig() throws IOException {
        Invocation invocation = workspace.invocation();
        boolean named = invocation.options().cc() != null
                || invocation.host().variable("CC").isPresent();
        Optional<Toolchain> chosen = named
                ? workspace.toolchains().ifAny().filter(toolchain -> toolchain.kind() == Toolchain.Kind.ZIG)
                : Optional.empty();
        return chosen.isPresent() ? chosen : invocation.toolchainProbe().compiler(List.of("zig", "cc"), "on PATH");
    }
}
