package dev.seedkit.core.git;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.Shell;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A repository that the real git makes, with a home folder of its own. */
record Checkout(Path folder) {
    /** Makes {@code work}, with a.txt and src/b.txt in one commit. */
    static Checkout create(Path folder, String initOptions) throws Exception {
        Checkout checkout = new Checkout(folder.toRealPath());
        Files.createDirectories(checkout.work());
        Files.createDirectories(checkout.home());
        checkout.sh(
                "git init -qb main " + initOptions + "; mkdir src; echo a > a.txt; echo b > src/b.txt; commit Start");
        return checkout;
    }

    Path work() {
        return folder.resolve("work");
    }

    Path home() {
        return folder.resolve("home");
    }

    /** Runs in {@code work}; {@code commit SUBJECT} commits everything. */
    @CanIgnoreReturnValue
    String sh(String script) throws Exception {
        return Shell.run(work(), """
                export HOME='%s' GIT_ALLOW_PROTOCOL=file GIT_OPTIONAL_LOCKS=0
                unset XDG_CONFIG_HOME GIT_CONFIG_GLOBAL
                commit() { git add -A; git commit -q --allow-empty -m "$1"; }
                """.formatted(home()) + script);
    }

    GitRepository open() throws IOException {
        return GitRepository.containing(work()).orElseThrow();
    }

    /** The paths that git itself lists. */
    List<String> status() throws Exception {
        return Stream.of(
                        sh("git status --porcelain --no-renames -z 2>/dev/null").split("\0"))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> entry.substring(3))
                .distinct()
                .sorted()
                .toList();
    }

    /** Seedkit's answer from a process of its own, since JGit reads the home folder once. */
    List<String> dirtyFilesAtHome(String... javaOptions) throws Exception {
        ProcessBuilder builder = new TestProject(work()).process(Checkout.class);
        builder.command().add(1, "-Duser.home=" + home());
        builder.command().addAll(1, List.of(javaOptions));
        builder.environment().put("HOME", home().toString());
        builder.environment().keySet().removeAll(Set.of("XDG_CONFIG_HOME", "GIT_CONFIG_GLOBAL"));
        return Result.of(builder).exits(0).out().lines().toList();
    }

    public static void main(String[] arguments) throws IOException {
        try (GitRepository repository = GitRepository.containing(Path.of("")).orElseThrow()) {
            repository.tagsAt(repository.head().orElseThrow());
            repository.dirtyFiles().forEach(System.out::println);
        }
    }
}
