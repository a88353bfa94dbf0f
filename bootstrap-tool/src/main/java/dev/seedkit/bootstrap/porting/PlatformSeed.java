package dev.seedkit.bootstrap.porting;

import dev.seedkit.bootstrap.build.BuildFault;
import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.bootstrap.build.Optimisation;
import dev.seedkit.bootstrap.build.Target;
import dev.seedkit.bootstrap.porting.calls.Unit;
import dev.seedkit.bootstrap.seed.Bitcode;
import dev.seedkit.bootstrap.seed.SeedFiles;
import dev.seedkit.bootstrap.shims.NativeSource;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.MalformedIrException;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.toolchain.CodeFormat;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The seed that a platform starts from. */
record PlatformSeed(Workspace workspace, PlatformSettings settings, SharedSeed shared) {
    Path file() {
        return workspace.manifest().seedFor(settings);
    }

    String name() {
        return workspace.manifest().relative(file());
    }

    CodeFormat format() {
        return CodeFormat.byName(file());
    }

    /** Whether its symbols, calls and strings can be read. */
    boolean isReadable() {
        return format().isLlvm() || format() == CodeFormat.C;
    }

    /** Fails if it is damaged, or names another target. */
    void requireSound() throws IOException {
        shared.requireSound(settings);
    }

    /** The seed as the target's compiler sees it. */
    CFrontEnd.Translation translate(Target target) throws IOException {
        if (format() == CodeFormat.C) {
            return new CFrontEnd(target).translate(new NativeSource(existing(), flags(target), Map.of()));
        }
        Path text = format().refinedBy(existing()) == CodeFormat.IR
                ? forToolchain()
                : new Bitcode(workspace.invocation(), target.toolchain())
                        .disassemble(Code.of(forToolchain(), name(), format()))
                        .file();
        try {
            return new CFrontEnd.Translation(Optional.of(Unit.ofIr(name(), IrModule.read(text))), List.of());
        } catch (MalformedIrException _) {
            // The soundness check has named the damage.
            return new CFrontEnd.Translation(Optional.empty(), List.of());
        }
    }

    /** Whether the linker names a symbol that only unreachable code uses, which the optimiser may remove. */
    boolean mayLinkOptimised(Target target, Failure refusal) throws IOException {
        if (!format().isLlvm() || !workspace.manifest().link().steps().isEmpty()) {
            return false;
        }
        List<String> words = List.of(String.join(" ", refusal.details()).split("[^\\w$.]+"));
        String prefix = settings.tools().symbolPrefix();
        return translate(target).unit().stream()
                .flatMap(unit -> unit.idleNeeds().stream())
                .anyMatch(symbol -> words.contains(prefix + symbol.name()));
    }

    /** Fails if the target's back end refuses the IR, as for another processor's intrinsics or inline assembly. */
    void requireCompiles(Target target) throws IOException {
        Command command = target.toolchain()
                .compile(format(), workspace.root())
                .plus(Optimisation.NONE.flags(flags(target)))
                .plus(
                        forToolchain().toString(),
                        "-o",
                        workspace.scratch().file("seed.o").toString());
        workspace
                .run(command)
                .orFail(
                        BuildFault.DOES_NOT_COMPILE.kind(),
                        "compiling " + name() + " for " + settings.platform(),
                        "move what suits only one processor into a shim, or give the platform its own seed");
    }

    private List<String> flags(Target target) {
        return target.placeholders().expand(workspace.manifest().link().compileFlags());
    }

    /** A C compiler takes a byte order mark, and looks for includes beside the file. */
    private Path forToolchain() throws IOException {
        return format() == CodeFormat.C ? existing() : SeedFiles.withoutByteOrderMark(existing(), workspace.scratch());
    }

    private Path existing() throws IOException {
        SeedFiles.require(workspace.manifest(), file());
        return file();
    }
}
