package dev.seedkit.bootstrap.soundness;

import dev.seedkit.bootstrap.seedtext.SeedText;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.ir.Entity;
import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.MalformedIrException;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.toolchain.CodeFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** Names what is wrong with a seed as a file, before any compiler is run on it. */
public final class SeedSoundness {
    private static final String LFS_POINTER = "version https://git-lfs.github.com/spec/";
    private static final int HEAD_BYTES = 1024;

    private final Manifest manifest;
    private final PlatformSettings platform;
    private final SeedText seed;
    private final Damage damage;
    private final BuilderPaths paths;

    private SeedSoundness(Manifest manifest, PlatformSettings platform, SeedText seed) {
        this.manifest = manifest;
        this.platform = platform;
        this.seed = seed;
        damage = new Damage(manifest.relative(seed.file()));
        paths = new BuilderPaths(manifest.root());
    }

    /** Throws a failure if the seed, which must exist, is not sound. Returns warnings. */
    public static List<String> check(Manifest manifest, PlatformSettings platform, Path seed) throws IOException {
        return check(manifest, platform, new SeedText(seed));
    }

    /** The same, for a seed that another check will read too. */
    public static List<String> check(Manifest manifest, PlatformSettings platform, SeedText seed) throws IOException {
        return new SeedSoundness(manifest, platform, seed).check();
    }

    /** For a command that takes a seed as it is, damaged or missing, but cannot work on a pointer to one. */
    public static void requireNoLfsPointer(Manifest manifest, Path seed) throws IOException {
        if (Files.isRegularFile(seed) && isLfsPointer(seed)) {
            throw new Damage(manifest.relative(seed)).lfsPointer();
        }
    }

    public static boolean isLfsPointer(Path file) throws IOException {
        return head(file).startsWith(LFS_POINTER);
    }

    private static String head(Path file) throws IOException {
        return Text.head(file, HEAD_BYTES).replace("\uFEFF", "");
    }

    private List<String> check() throws IOException {
        String head = head(seed.file());
        if (head.isBlank() && Files.size(seed.file()) <= HEAD_BYTES) {
            throw damage.empty();
        }
        if (head.startsWith(LFS_POINTER)) {
            throw damage.lfsPointer();
        }
        CodeFormat format = seed.format();
        if (format != CodeFormat.OTHER && isUtf16()) {
            throw damage.utf16();
        }
        if (format == CodeFormat.IR) {
            checkIr();
        } else if (format == CodeFormat.C) {
            if (!new CStructure(seed, damage, paths).check()) {
                requireEntryElsewhere();
            }
        } else {
            if (format == CodeFormat.BITCODE) {
                Optional<String> triple = new BitcodeOutline(seed.bytes(), damage).checkAndFindTriple();
                if (triple.isPresent() && Triple.isForeign(triple.get(), platform)) {
                    throw damage.foreign(1, triple.get(), platform.platform().name());
                }
            } else if (head.indexOf('\0') < 0) {
                requireNoConflict(ConflictMarkers.inUnknownText(seed.bytes()));
            }
            paths.scan(seed.bytes(), 0, seed.bytes().length);
        }
        return paths.warnings(damage.name());
    }

    private boolean isUtf16() throws IOException {
        try (InputStream in = Files.newInputStream(seed.file())) {
            String mark = HexFormat.of().formatHex(in.readNBytes(2));
            return mark.equals("fffe") || mark.equals("feff");
        }
    }

    private void checkIr() throws IOException {
        IrModule module;
        try {
            module = seed.module();
        } catch (MalformedIrException e) {
            requireNoConflict(ConflictMarkers.inIr(seed.bytes()));
            throw e.reason().contains("cut short")
                    ? damage.truncated(e.line(), e.getMessage())
                    : damage.malformed(e.line(), e.getMessage());
        }
        boolean hasEntry = false;
        int tripleAt = 0;
        for (Entity entity : module.entities()) {
            if (entity.kind() == Entity.Kind.FUNCTION || entity.kind() == Entity.Kind.ALIAS) {
                hasEntry |= entity.isDefinition() && EntryPoint.NAMES.contains(entity.name());
            } else if (entity.kind() == Entity.Kind.TARGET && entity.name().equals("triple")) {
                tripleAt = entity.start();
            } else if (entity.isStringConstant() || entity.hasQuotedText()) {
                paths.scan(module.bytes(entity.start(), entity.end()), 0, entity.end() - entity.start());
            }
        }
        Optional<String> triple = module.targetTriple();
        if (triple.isPresent() && Triple.isForeign(triple.get(), platform)) {
            throw damage.foreign(
                    module.lineAt(tripleAt), triple.get(), platform.platform().name());
        }
        if (!hasEntry) {
            requireEntryElsewhere();
        }
    }

    private void requireNoConflict(int offset) throws IOException {
        if (offset >= 0) {
            throw damage.conflict(seed.lineAt(offset));
        }
    }

    private void requireEntryElsewhere() throws IOException {
        if (!EntryPoint.mayBeLinkedIn(manifest, platform)) {
            throw damage.truncated(seed.lineAt(seed.bytes().length - 1), "neither it nor a shim defines main");
        }
    }
}
