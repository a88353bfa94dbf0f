package dev.seedkit.bootstrap.history;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A git repository around a small self-hosting compiler, whose source can add features and use them. */
final class Repo {
    /** It copies its source. A line such as "// use a" needs a compiler that was built with the feature a. */
    private static final String COMPILER = """
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            static const char features[] = "-";
            int main(int argc, char **argv) {
                FILE *in = fopen(argv[1], "r");
                char line[999], verb[20], name[20];
                for (int number = 1; fgets(line, sizeof line, in); number++) {
                    if (sscanf(line, "// %19s %19s", verb, name) == 2 && !strstr(features, name)) {
                        if (!strcmp(verb, "crash")) abort();
                        if (!strcmp(verb, "garble")) puts("not C");
                        if (!strcmp(verb, "use")) return fprintf(stderr, "source.c:%d: what is %s?\\n", number, name), 1;
                    }
                    fputs(line, stdout);
                }
                return 0;
            }
            """;

    final TestProject project;
    private int noise;

    private Repo(TestProject project) throws Exception {
        this.project = project;
        project.write(".gitignore", "build/\n").sh("git init -qb main");
    }

    static Repo of(TestProject project) throws Exception {
        return new Repo(project);
    }

    /** With nothing committed yet. */
    static Repo small(Path folder) throws Exception {
        return new Repo(TestProject.copier(folder).compiler(COMPILER));
    }

    /** With its first commit. */
    static Repo started(Path folder) throws Exception {
        Repo repo = small(folder);
        repo.commit("Start");
        return repo;
    }

    Repo add(String feature) throws IOException {
        project.edit("source.c", "[] = \"-", "[] = \"-" + feature + "-");
        return this;
    }

    Repo line(String comment) throws IOException {
        project.write("source.c", project.read("source.c") + "// " + comment + "\n");
        return this;
    }

    Repo remove(String comment) throws IOException {
        project.edit("source.c", "// " + comment + "\n", "");
        return this;
    }

    Repo refreshSeed() throws IOException {
        project.write("seed.c", project.read("source.c"));
        return this;
    }

    /** Returns the short id. */
    @CanIgnoreReturnValue
    String commit(String subject) throws Exception {
        return project.sh("git add -A; git commit -qm '" + subject + "'; git rev-parse --short=10 HEAD")
                .strip();
    }

    /** Commits that each change a comment at the top of a file. */
    void busywork(int commits, String file) throws Exception {
        String text = Files.exists(project.path(file)) ? project.read(file) : "";
        String branch = project.sh("git symbolic-ref HEAD").strip();
        StringBuilder stream = new StringBuilder("reset " + branch + "\nfrom " + project.sh("git rev-parse HEAD"));
        for (int i = 0; i < commits; i++) {
            String content = "/* " + noise++ + " */\n" + text;
            stream.append("commit " + branch + "\ncommitter Test <test@example.com> 1700000000 +0000\ndata 4\nWork\n")
                    .append("M 644 inline " + file + "\ndata " + content.length() + "\n" + content + "\n");
        }
        project.write(".git/stream", stream.toString()).sh("git fast-import --quiet <.git/stream; git reset -q --hard");
    }

    Result bootstrap(String... arguments) {
        return project.run(Bootstrap.PROGRAM, arguments);
    }

    Result viaHistory() {
        return bootstrap("from-seed", "--via-history", "--quick");
    }
}
