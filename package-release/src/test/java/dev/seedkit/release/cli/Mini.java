package dev.seedkit.release.cli;

import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import dev.seedkit.release.provenance.Provenance;
import dev.seedkit.release.provenance.ProvenanceFile;
import java.io.IOException;
import java.nio.file.Path;

/** A tiny self-hosting compiler to release. It "builds" a shell script by putting its runtime before it. */
public final class Mini {
    static final String HOST = Platform.host().name();
    static final String FOLDER = "mini-1.2.3-" + HOST;
    public static final String ARCHIVE = "dist/" + FOLDER + ".tar.gz";

    /** Where {@link #SOURCE} gets its runtime, for tests to replace. */
    static final String RUNTIME = "/* runtime */";

    static final String SOURCE = """
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            static void copy(const char *name, FILE *out) {
                FILE *in = fopen(name, "rb");
                if (!in) { perror(name); exit(1); }
                for (int c; (c = getc(in)) != EOF;) putc(c, out);
            }
            int main(int argc, char **argv) {
                if (!strcmp(argv[1], "version")) return puts("mini 1.2.3") < 0;
                if (!strcmp(argv[1], "emit")) { copy(argv[2], stdout); return 0; }
                FILE *out = fopen(argv[3], "wb");
                fputs("#!/bin/sh\\n", out);
                /* runtime */
                copy(argv[2], out);
                return 0;
            }
            """;

    static final String VERSION_COMMAND = "version = [\"{compiler}\", \"version\"]\n";

    private Mini() {}

    /** Its manifest ends in the release table. */
    public static TestProject project(Path root) throws IOException {
        return new TestProject(root)
                .compiler(SOURCE)
                .write("README.md", "Mini\n")
                .write("tests/hello.mini", "echo hello\n")
                .write("tests/hello.txt", "hello\n")
                .write("tests/other.mini", "echo other\n")
                .write("tests/other.txt", "other\n")
                .write("bootstrap.toml", """
                        [project]
                        name = "mini"
                        [seed]
                        path = "seed.c"
                        [compiler]
                        emit = ["{compiler}", "emit", "source.c"]
                        build = ["{compiler}", "build", "{input}", "{out}"]
                        %s[[fixtures]]
                        cases = "tests/*.mini"
                        expected = "{dir}/{stem}.txt"
                        [release]
                        files = ["README.md"]
                        smoke = "tests/hello.mini"
                        """.formatted(VERSION_COMMAND));
    }

    /** Commits everything, and moves the tag v1.2.3 there. */
    public static void tag(TestProject project) throws Exception {
        git(project, "git init -q; git add -A; git commit -qm change --allow-empty; git tag -f v1.2.3");
    }

    static void git(TestProject project, String script) throws Exception {
        project.sh("""
                export GIT_COMMITTER_DATE='1700000000 +0000' GIT_AUTHOR_DATE='1700000000 +0000'
                """ + script);
    }

    static Result run(TestProject project, String... arguments) {
        return project.run(PackageRelease.PROGRAM, arguments);
    }

    static Provenance provenance(TestProject project) throws IOException {
        return ProvenanceFile.read(ProvenanceFile.beside(project.path(ARCHIVE)));
    }
}
