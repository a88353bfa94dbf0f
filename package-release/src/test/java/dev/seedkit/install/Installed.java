package dev.seedkit.install;

import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Glob;
import dev.seedkit.core.testing.Shell;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A clone of this checkout as it stands, installed once for all the tests of launchers and archives. */
record Installed(Path cloned, Path prefix) {
    /** The tools that scripts/test installs. */
    static final Path TOOLS = Path.of(System.getenv().getOrDefault("SEEDKIT_TEST_TOOLS", "run scripts/test"));

    private static Installed once;

    static synchronized Installed get() throws Exception {
        if (once == null) {
            Path folder = TestProject.CHECKOUT.resolve("package-release/target/installed");
            FileTree.delete(folder);
            Shell.run(Files.createDirectories(folder), """
                    git init -q origin
                    # The user's own ignore rules and safe.directory hold for the checkout.
                    (unset GIT_CONFIG_GLOBAL; cd '%s'; git ls-files -z -co --exclude-standard | tar --null --ignore-failed-read -T - -c) | tar -xC origin
                    git -C origin -c core.safecrlf=false add -A
                    git -C origin commit -qm Snapshot
                    git clone -q "file://$PWD/origin" 'the clone'
                    'the clone/scripts/install' 'the prefix'
                    """.formatted(TestProject.CHECKOUT));
            once = new Installed(folder.resolve("the clone"), folder.resolve("the prefix"));
        }
        return once;
    }

    Path archive(String suffix) throws IOException {
        return new Glob("target/seedkit-*." + suffix).find(cloned).get(0);
    }
}
