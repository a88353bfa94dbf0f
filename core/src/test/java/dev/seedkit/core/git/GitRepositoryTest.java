package dev.seedkit.core.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.internal.storage.file.FileRepository;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GitRepositoryTest {
    @TempDir
    Path folder;

    private static String read(GitRepository repository, String revision, String name) throws IOException {
        try (InputStream in = repository
                .open(repository.resolve(revision).orElseThrow(), name)
                .orElseThrow()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Test
    void isFoundFromASubfolderAndThroughALink() throws Exception {
        Checkout checkout = Checkout.create(folder, "");
        Path link =
                Files.createSymbolicLink(folder.resolve("link"), checkout.work().resolve("src"));

        assertThat(GitRepository.containing(checkout.home())).isEmpty();
        try (GitRepository repository = GitRepository.containing(link).orElseThrow()) {
            assertThat(repository.nameOf(link.resolve("b.txt"))).isEqualTo("src/b.txt");
            Commit head = repository.head().orElseThrow();
            assertThat(head.id() + " " + head.time().getEpochSecond() + " " + head.subject() + "\n")
                    .isEqualTo(checkout.sh("git log --format='%H %ct %s'"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"true", "git gc -q", "cd ..; mv work main; git -C main worktree add -q ../work"})
    void readsTagsRevisionsAndFiles(String then) throws Exception {
        Checkout checkout = Checkout.create(folder, "");
        checkout.sh("""
                git tag v0.9; echo new > a.txt; commit Second; git tag nightly; commit Third
                git tag v1.0.0-rc1; git tag -am Release v1.0.0; git branch v2; git tag blob HEAD:a.txt
                git remote add origin https://example.com/x.git
                """ + then);
        try (GitRepository repository = checkout.open()) {
            Commit head = repository.head().orElseThrow();
            assertThat(repository.tagsAt(head)).containsExactly("v1.0.0", "v1.0.0-rc1");
            assertThat(repository.tag("v1.0.0")).contains(head);
            for (String name : List.of("v2", "blob", "../heads/main")) {
                assertThat(repository.tag(name)).isEmpty();
            }
            for (String revision : List.of("nothing", "HEAD~9", "HEAD:a.txt", "a b", "", "1".repeat(40), "HEAD^{")) {
                assertThat(repository.resolve(revision)).as(revision).isEmpty();
            }
            assertThat(read(repository, "HEAD~2", "a.txt") + read(repository, "v1.0.0", "a.txt"))
                    .isEqualTo("a\nnew\n");
            assertThat(repository.open(head, "src")).isEmpty();
            assertThat(repository.tags().changesUpTo(head, tag -> tag.startsWith("v")))
                    .isEqualTo(new Tags.Changes(Optional.of("v0.9"), List.of("Third", "Second")));
            assertThat(repository.originUrl()).contains("https://example.com/x.git");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void thePreviousTagIsTheLaterOneWhateverItsDate(int hour) throws Exception {
        Checkout checkout = Checkout.create(folder, "");
        checkout.sh("""
                at() { export GIT_COMMITTER_DATE="2040-01-01T0$1:00:00Z"; }
                at 2; commit First; git tag v1; git branch side
                at %d; commit Second; git tag v2
                at 4; git checkout -q side; commit Aside
                at 5; git merge -qm Merge v2; commit Last
                """.formatted(hour));
        try (GitRepository repository = checkout.open()) {
            assertThat(repository.tags().changesUpTo(repository.head().orElseThrow(), _ -> true))
                    .isEqualTo(new Tags.Changes(Optional.of("v2"), List.of("Last", "Aside")));
        }
    }

    @Test
    void aShallowCloneCannotListTheChangesSinceATagThatItLacks() throws Exception {
        Checkout checkout = Checkout.create(folder, "");
        checkout.sh("git tag v1; commit More; cd ..; mv work main; git clone -q --depth 1 file://$PWD/main work");
        try (GitRepository repository = checkout.open()) {
            assertThatExceptionOfType(Failure.class)
                    .isThrownBy(() ->
                            repository.tags().changesUpTo(repository.head().orElseThrow(), _ -> true))
                    .matches(failure -> failure.next().startsWith("git fetch --unshallow"));
        }
    }

    /** The second script leaves the start of a version 2 reftable, as a newer git writes for SHA-256. */
    @ParameterizedTest
    @ValueSource(strings = {"true", """
            git config extensions.refStorage reftable; mkdir .git/reftable; cd .git/reftable
            echo 1.ref > tables.list; printf 'REFT\\002%0200d' 0 > 1.ref"""})
    void aSha256RepositoryIsNotRun(String then) throws Exception {
        Checkout checkout = Checkout.create(folder, "--object-format=sha256");
        checkout.sh(then);
        assertThatExceptionOfType(Failure.class)
                .isThrownBy(checkout::open)
                .withMessageContaining("SHA-256")
                .matches(failure -> failure.exit() == ExitCode.NOT_RUN);
    }

    /** Git makes reftables only since version 2.45, so JGit converts this one. */
    @Test
    void aReftableIsReadButNotFromALinkedWorktree() throws Exception {
        Checkout checkout = Checkout.create(folder, "");
        String head = checkout.sh("git tag v1; git worktree add -q ../linked; git rev-parse HEAD")
                .strip();
        try (FileRepository converted =
                new FileRepository(checkout.work().resolve(".git").toFile())) {
            converted.convertRefStorage("reftable", false, false);
        }
        try (GitRepository repository = checkout.open()) {
            assertThat(repository.tag("v1").map(Commit::id)).contains(head);
        }
        assertThatExceptionOfType(Failure.class)
                .isThrownBy(() -> GitRepository.containing(folder.resolve("linked")))
                .withMessageContaining("reftable")
                .matches(failure -> failure.exit() == ExitCode.NOT_RUN);
    }

    @Test
    void aDeltaWhoseBaseExceedsTheHeapIsNotCalledDamage() throws Exception {
        Checkout checkout = Checkout.create(folder, "");
        checkout.sh(
                "head -c 30000000 /dev/zero > a.txt; commit Large; echo x >> a.txt; commit Larger; git repack -adq");
        ProcessBuilder reader = new TestProject(checkout.work()).process(GitRepositoryTest.class);
        reader.command().add(1, "-Xmx24m");
        Result.of(reader).exits(0).says("does not fit in memory");
    }

    /** For a process with a heap of its own. */
    public static void main(String[] arguments) throws IOException {
        try (GitRepository repository = GitRepository.containing(Path.of("")).orElseThrow()) {
            read(repository, "HEAD~1", "a.txt");
        } catch (Failure failure) {
            System.out.println(failure.summary());
        }
    }

    @Test
    void aDamagedPackIsNotCalledALackOfMemory() throws Exception {
        Checkout checkout = Checkout.create(folder, "");
        checkout.sh("""
                seq 99999 > a.txt; commit Long; git repack -adq; chmod u+w .git/objects/pack/*.pack
                printf damage | dd of="$(ls .git/objects/pack/*.pack)" bs=1 seek=9999 conv=notrunc""");
        try (GitRepository repository = checkout.open()) {
            assertThatExceptionOfType(Failure.class)
                    .isThrownBy(() -> read(repository, "HEAD", "a.txt"))
                    .matches(failure -> failure.kind().equals("git-unreadable"));
        }
    }

    @Test
    void readsWhatAnLfsPointerStandsFor() throws Exception {
        Checkout checkout = Checkout.create(folder, "");
        String id = "abcd" + "0".repeat(60);
        checkout.sh("""
                printf 'version https://git-lfs.github.com/spec/v1\\noid sha256:%s\\nsize 4\\n' > a.txt; commit Big
                mkdir -p .git/lfs/objects/ab/cd; echo big > .git/lfs/objects/ab/cd/%s""".formatted(id, id));
        try (GitRepository repository = checkout.open()) {
            assertThat(read(repository, "HEAD", "a.txt")).isEqualTo("big\n");
        }
    }

    @Test
    void anExportMovesBetweenCommitsAsACheckoutDoes() throws Exception {
        Checkout checkout = Checkout.create(folder, "");
        checkout.sh("""
                chmod +x a.txt; ln -s src link; seq 900000 > large; commit Modes
                rm -r src link a.txt; echo file > src; mkdir link a.txt; echo x > link/x; echo y > a.txt/y; commit Swap
                git clone -q . ../lib; git submodule -q add ../lib lib; commit Library""");
        String list =
                "find . -name .git -prune -o -type f -exec cksum {} + -o -print | sort; find . -name a.txt -perm -100";
        try (GitRepository repository = checkout.open()) {
            Export export = repository.exportTo(folder.resolve("out"));
            for (String revision : List.of("main~3", "main~2", "main~1", "main", "main~2", "main~3")) {
                export.moveTo(repository.resolve(revision).orElseThrow());
                assertThat(checkout.sh("cd ../out; " + list))
                        .isEqualTo(checkout.sh("rm -rf ../copy; git clone -q . ../copy; cd ../copy; git checkout -q "
                                + revision + "; git config submodule.lib.url \"$PWD/../lib\"; "
                                + "git submodule -q update --init; " + list));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"..", ".git"})
    void anExportRefusesAFolderThatGitWouldRefuse(String name) throws Exception {
        Checkout checkout = Checkout.create(folder, "");
        String id = checkout.sh("git commit-tree -m Odd $(printf '040000 tree %s\\t" + name
                + "\\n' $(git rev-parse HEAD:src) | git mktree)");
        try (GitRepository repository = checkout.open()) {
            Commit odd = repository.resolve(id.strip()).orElseThrow();
            assertThatExceptionOfType(Failure.class)
                    .isThrownBy(() -> repository.exportTo(folder.resolve("out")).moveTo(odd))
                    .withMessageContaining("safely");
        }
        assertThat(folder.resolve("b.txt")).doesNotExist();
    }
}
