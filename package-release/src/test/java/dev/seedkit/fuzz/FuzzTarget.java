package dev.seedkit.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.seedkit.bootstrap.diff.Comparison;
import dev.seedkit.bootstrap.embedding.EmbeddedShims;
import dev.seedkit.bootstrap.porting.calls.NumberFlow;
import dev.seedkit.bootstrap.porting.calls.StringFlow;
import dev.seedkit.bootstrap.porting.calls.Unit;
import dev.seedkit.bootstrap.seed.LfText;
import dev.seedkit.bootstrap.seed.LockFile;
import dev.seedkit.bootstrap.seedtext.SeedText;
import dev.seedkit.bootstrap.soundness.SeedSoundness;
import dev.seedkit.core.binary.BinaryFile;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.ir.Entity;
import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.MalformedIrException;
import dev.seedkit.core.ir.partition.Part;
import dev.seedkit.core.ir.partition.Partition;
import dev.seedkit.core.ir.partition.PartitionOptions;
import dev.seedkit.core.ir.partition.Partitioner;
import dev.seedkit.core.manifest.ManifestReader;
import dev.seedkit.core.platform.Guard;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.toolchain.BitcodeProducer;
import dev.seedkit.core.workspace.Workspace;
import dev.seedkit.release.checksum.ChecksumList;
import dev.seedkit.release.provenance.ProvenanceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Readers that give a result or a clear error for any bytes. */
@SuppressWarnings("ImmutableEnumChecker")
enum FuzzTarget {
    IR("ll", FuzzTarget::partition),
    DIFF("ll", FuzzTarget::diff),
    IR_SEED("ll", FuzzTarget::seed),
    CALLS("ll", FuzzTarget::calls),
    C_SEED("c", FuzzTarget::seed),
    BITCODE("bc", FuzzTarget::bitcode),
    SUMS("sha256", (_, file) -> ChecksumList.read(file).about("a").text()),
    BINARY("bin", (_, file) -> BinaryFile.read(file)),
    GUARD("guard", FuzzTarget::guard),
    LOCK("lock", (_, file) -> new LockFile(file, "lock").read()),
    PROVENANCE("json", (_, file) -> ProvenanceFile.text(ProvenanceFile.read(file))),
    MANIFEST("toml", (_, file) -> ManifestReader.read(file));

    private interface Reader {
        void read(Workspace project, Path file) throws IOException, MalformedIrException;
    }

    /** The extension of the files that it reads. */
    final String kind;

    private final Reader reader;

    FuzzTarget(String kind, Reader reader) {
        this.kind = kind;
        this.reader = reader;
    }

    /** Whether the reader accepts the bytes. Whatever this throws is a fault. */
    boolean accepts(Workspace project, byte[] input) throws IOException {
        Path file = project.root().resolve("input." + kind);
        // Some file systems flush a file that is written over.
        Files.deleteIfExists(file);
        try {
            reader.read(project, Files.write(file, input));
            return true;
        } catch (Failure | MalformedIrException clear) {
            if (clear.getMessage().isBlank()) {
                throw new AssertionError("an error without a message", clear);
            }
            return false;
        }
    }

    private static void partition(Workspace project, Path file) throws IOException, MalformedIrException {
        IrModule module = IrModule.read(file);
        for (boolean optimised : List.of(false, true)) {
            PartitionOptions options = new PartitionOptions(optimised, !optimised, "main"::equals);
            if (Partitioner.split(module, options) instanceof Partition.Parts split) {
                split.parts().forEach(Part::render);
            }
        }
    }

    private static void diff(Workspace project, Path file) throws IOException {
        Comparison.of(project.invocation(), project.manifest().seed().path(), file)
                .details();
    }

    private static void seed(Workspace project, Path file) throws IOException {
        SeedText text = new SeedText(file);
        LfText.sha256(file);
        SeedSoundness.check(project.manifest(), project.manifest().host(), text);
        EmbeddedShims.check(project, project.manifest().host(), text);
    }

    private static void calls(Workspace project, Path file) throws IOException, MalformedIrException {
        Unit unit = Unit.ofC("input", IrModule.read(file), project.root());
        unit.strings().forEach(unit::text);
        for (Entity needed : unit.needs()) {
            unit.place(needed);
            NumberFlow.reaching(unit, unit.callsOut(needed.name()), 1).forEach(number -> unit.place(number.use()));
            new StringFlow(List.of(unit), List.of(new StringFlow.Parameter(needed.name(), 0))).stringsOf(unit);
        }
    }

    private static void bitcode(Workspace project, Path file) throws IOException {
        BitcodeProducer.of(file);
        SeedSoundness.check(project.manifest(), project.manifest().host(), file);
    }

    private static void guard(Workspace project, Path file) throws IOException {
        try {
            Guard.parse(new String(Files.readAllBytes(file), UTF_8)).admits(Platform.host());
        } catch (IllegalArgumentException documented) {
            throw Failure.usage("guard", documented.getMessage());
        }
    }
}
