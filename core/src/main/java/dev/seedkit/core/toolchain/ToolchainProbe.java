package dev.seedkit.core.toolchain;

import dev.seedkit.core.cache.Fingerprints;
import dev.seedkit.core.cache.Key;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Scratch;
import dev.seedkit.core.platform.Version;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.process.Host;
import dev.seedkit.core.process.Limits;
import dev.seedkit.core.process.Run;
import dev.seedkit.core.process.Runner;
import dev.seedkit.core.process.Shell;
import dev.seedkit.core.toolchain.Toolchain.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks a command what it is. */
public record ToolchainProbe(Host host, Runner runner, Scratch scratch) {
    private static final Pattern LLVM_VERSION = Pattern.compile("(?:clang|LLVM) version (\\d+(?:\\.\\d+)*)");
    private static final Pattern CONFIGURATION = Pattern.compile("(?m)^Configuration file: (.+)$");
    private static final List<String> HELPER_PROGRAMS = List.of("as", "ld", "ld.lld", "ld.gold", "ld.mold");
    /** Variables by which gcc, clang or the linker finds other files, or changes its output. */
    private static final List<String> VARIABLES = List.of(
            "CPATH",
            "C_INCLUDE_PATH",
            "LIBRARY_PATH",
            "COMPILER_PATH",
            "GCC_EXEC_PREFIX",
            "LD_RUN_PATH",
            "LD_LIBRARY_PATH",
            "SDKROOT",
            "DEVELOPER_DIR",
            "MACOSX_DEPLOYMENT_TARGET",
            "CCC_OVERRIDE_OPTIONS",
            "SOURCE_DATE_EPOCH",
            "NIX_CFLAGS_COMPILE",
            "NIX_LDFLAGS",
            "ZIG_LIB_DIR",
            "INCLUDE",
            "LIB");

    private record Program(List<String> command, String banner, Key identity) {
        Version llvm() {
            Matcher match = LLVM_VERSION.matcher(banner);
            return match.find() ? Version.parse(match.group(1)).orElse(Version.NONE) : Version.NONE;
        }
    }

    /** A C compiler, which reads IR too if it is clang or zig. Empty if the command does not run. */
    public Optional<Toolchain> compiler(List<String> words, String reason) throws IOException {
        return program(words).map(cc -> {
            Version llvm = cc.llvm();
            boolean zig = (words.size() > 1 && words.getFirst().matches(".*zig(\\.exe)?"))
                    || cc.banner.contains("zig-bootstrap");
            Kind kind = llvm.major() == 0 ? Kind.PLAIN_C : zig ? Kind.ZIG : Kind.CLANG;
            List<String> irCompiler = new ArrayList<>();
            if (kind != Kind.PLAIN_C) {
                irCompiler.addAll(cc.command);
                irCompiler.add("-Wno-override-module");
            }
            if (needsOpaquePointers(llvm) && !cc.banner.startsWith("Apple")) {
                irCompiler.addAll(List.of("-mllvm", "-opaque-pointers"));
                irCompiler.addAll(Toolchain.WITHOUT_LATE_LOOP_PASSES);
            }
            String banner = cc.banner.lines().findFirst().orElse("");
            return new Toolchain(
                    Shell.join(words), reason, kind, cc.command, List.copyOf(irCompiler), llvm, banner, cc.identity);
        });
    }

    /** The C compiler, with {@code opt} and {@code llc} of this suffix (empty, or {@code -NN}) to read IR for it. */
    public Optional<Toolchain> withLlc(Toolchain cc, String suffix) throws IOException {
        Optional<Program> llc = program(List.of("llc" + suffix));
        Optional<Path> opt = host.find("opt" + suffix);
        if (llc.isEmpty() || opt.isEmpty() || Host.WINDOWS) {
            return Optional.empty();
        }
        Version llvm = llc.get().llvm();
        List<String> options = needsOpaquePointers(llvm) ? List.of("-opaque-pointers") : List.of();
        Path script = DriverScripts.llc(
                scratch,
                Toolchain.concat(List.of(opt.get().toString()), options),
                Toolchain.concat(llc.get().command, options));
        return Optional.of(new Toolchain(
                "llc" + suffix + " with " + cc.name(),
                cc.reason(),
                Kind.LLC,
                cc.cc(),
                List.of(script.toString()),
                llvm,
                "LLVM " + llvm + ", " + cc.banner(),
                cc.identity().with(llc.get().identity.hex(), Fingerprints.stamp(opt.get()), Files.readString(script))));
    }

    /** LLVM 14 reads {@code ptr} only with this option, and still reads typed pointers with it. */
    private static boolean needsOpaquePointers(Version llvm) {
        return llvm.major() == 14;
    }

    private Optional<Program> program(List<String> words) throws IOException {
        Optional<Path> file = words.isEmpty() ? Optional.empty() : host.find(words.getFirst());
        if (file.isEmpty()) {
            return Optional.empty();
        }
        List<String> command = new ArrayList<>(words);
        command.set(0, file.get().toString());
        Run run = runner.run(Command.of(host.folder(), command)
                .plus("--version")
                .mergingErrors()
                .within(Limits.TOOL.withTime(Duration.ofMinutes(1))));
        if (!run.succeeded()) {
            return Optional.empty();
        }
        List<String> facts = new ArrayList<>(command);
        facts.add(run.output());
        for (Matcher named = CONFIGURATION.matcher(run.output()); named.find(); ) {
            facts.add(Fingerprints.stamp(host.folder().resolve(named.group(1))));
        }
        // A wrapper such as ccache names the real compiler in a later word.
        for (String program : Toolchain.concat(command, HELPER_PROGRAMS)) {
            Optional<Path> found = host.find(program);
            facts.add(found.isPresent() ? Fingerprints.stamp(found.get()) : "");
        }
        // A wrapper's script, a response file, or one such as -specs=FILE.
        for (String word : command.subList(1, command.size())) {
            Optional<Path> named = FileTree.resolve(host.folder(), word.replaceFirst("^(@|-[^=]*=)", ""))
                    .filter(Files::isRegularFile);
            facts.add(named.isPresent() ? Fingerprints.stamp(named.get()) : "");
        }
        VARIABLES.forEach(name -> facts.add(host.variable(name).orElse("")));
        return Optional.of(new Program(
                List.copyOf(command), run.output(), Key.of("toolchain").with(facts)));
    }
}
