package dev.seedkit.release.cli;

import static dev.seedkit.release.cli.Mini.run;

import dev.seedkit.core.testing.TestProject;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SumsTest {
    @TempDir
    Path folder;

    @Test
    void writesWhatTheUsualToolsCheckAndNamesEachFault() throws Exception {
        TestProject plain = new TestProject(folder).write("a b", "1").write("back\\x", "2");
        plain.write("SUMS", run(plain, "sums", "./a b", "back\\x").exits(0).out());
        plain.sh("sha256sum -c SUMS; shasum -a 256 -c SUMS");
        run(plain, "sums", "--check", "SUMS").exits(0).says("a b: OK");
        run(plain, "sums", "SUMS", "--check", "SUMS").exits(0).says("a b: OK");
        plain.write("-x", "4");
        run(plain, "sums", "a b", "--", "-x", "SUMS").exits(0).says("  a b", "  -x", "  SUMS");
        run(plain, "sums", "a b", "--chek").exits(2).says("did you mean --check");
        run(plain, "sums").exits(2).says("FILE");
        plain.write("a b", "3").sh("rm back*");
        run(plain, "sums", "--check", "SUMS").exits(1).says("checksum mismatch", "missing");
        run(plain, "sums", "absent").exits(2);
    }
}
