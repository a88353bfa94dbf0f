package dev.seedkit.core.workspace;

import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.process.Background;
import dev.seedkit.core.process.Host;
import dev.seedkit.core.toolchain.BitcodeProducer;
import dev.seedkit.core.toolchain.CodeFormat;
import dev.seedkit.core.toolchain.DriverScripts;
import dev.seedkit.core.toolchain.Toolchain;
import dev.seedkit.core.toolchain.ToolchainSearch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The toolchain in use. Only building the seed shows whether one can read it, so the choice can move on. */
public final class ToolchainChoice {
    private final Invocation invocation;
    private final Manifest manifest;
    private final Map<String, String> searchPaths = new HashMap<>();
    private @Nullable ToolchainSearch search;
    private Optional<Toolchain> chosen = Optional.empty();

    ToolchainChoice(Invocation invocation, Manifest manifest) {
        this.invocation = invocation;
        this.manifest = manifest;
    }

    /** The toolchain, or exit 3 with the command that installs one. */
    public synchronized Toolchain current() throws IOException {
        ToolchainSearch started = search();
        return chosen.orElseThrow(started::nothingFound);
    }

    /** For a command that has other work to do before it needs the toolchain. */
    public void searchInBackground() {
        var _ = Background.start(this::ifAny);
    }

    public synchronized Optional<Toolchain> ifAny() throws IOException {
        search();
        return chosen;
    }

    /** Moves to the next candidate. If there is none, the current one stays. */
    public synchronized boolean advance() throws IOException {
        Optional<Toolchain> next = search().next();
        chosen = next.isPresent() ? next : chosen;
        return next.isPresent();
    }

    /** The environment in which a child process finds the toolchain as {@code clang}. */
    public synchronized Map<String, String> childEnvironment() throws IOException {
        Optional<Toolchain> toolchain = ifAny();
        if (toolchain.isEmpty()) {
            return Map.of();
        }
        String path = searchPaths.get(toolchain.get().identity().hex());
        if (path == null) {
            Host host = invocation.host();
            path = DriverScripts.clangFolder(toolchain.get(), host, invocation.scratch())
                    + host.variable("PATH")
                            .map(rest -> File.pathSeparator + rest)
                            .orElse("");
            searchPaths.put(toolchain.get().identity().hex(), path);
        }
        return Map.of("PATH", path);
    }

    /** The candidates for this project, from the first. */
    public ToolchainSearch newSearch() throws IOException {
        Path seed = manifest.hostSeed();
        return new ToolchainSearch(
                invocation.toolchainProbe(),
                invocation.options().cc(),
                CodeFormat.byName(seed),
                Collections.max(List.of(manifest.leastLlvm(), BitcodeProducer.of(seed))));
    }

    private ToolchainSearch search() throws IOException {
        if (search == null) {
            ToolchainSearch started = newSearch();
            chosen = started.next();
            search = started;
            search.passedOver().forEach(invocation.progress()::explain);
        }
        return search;
    }
}
