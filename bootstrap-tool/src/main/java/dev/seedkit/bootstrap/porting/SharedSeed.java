package dev.seedkit.bootstrap.porting;

import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.bootstrap.seed.SeedFiles;
import dev.seedkit.bootstrap.seedtext.SeedText;
import dev.seedkit.bootstrap.soundness.SeedSoundness;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.manifest.PlatformSettings;
import dev.seedkit.core.toolchain.CodeFormat;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A seed file, indexed, copied and hashed once for all the platforms that start from it. */
final class SharedSeed {
    private final Workspace workspace;
    private final SeedText text;
    private @Nullable Code copy;

    SharedSeed(Workspace workspace, Path file) {
        this.workspace = workspace;
        text = new SeedText(file);
    }

    /** Fails if it is missing or damaged, or names another target. */
    synchronized void requireSound(PlatformSettings platform) throws IOException {
        SeedFiles.require(workspace.manifest(), text.file());
        SeedSoundness.check(workspace.manifest(), platform, text);
    }

    /** For a sound seed. Objects are cached under its hash, so it is a copy that no edit can reach. */
    synchronized Code code() throws IOException {
        if (copy == null) {
            Path file = SeedFiles.withoutByteOrderMark(text.file(), workspace.scratch());
            if (file.equals(text.file())) {
                file = Files.copy(file, workspace.scratch().folder("seed").resolve(FileTree.name(file)));
            }
            copy = Code.of(file, workspace.manifest().relative(text.file()), CodeFormat.byName(file));
        }
        return copy;
    }
}
