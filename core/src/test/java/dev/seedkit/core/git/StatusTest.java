package dev.seedkit.core.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.seedkit.core.failure.ExitCode;
import dev.seedkit.core.failure.Failure;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatusTest {
    private static final String SUBMODULE = "git clone -q . ../lib; git submodule -q add ../lib lib; commit Library; ";

    @TempDir
    Path folder;

    private Checkout checkout;

    @BeforeEach
    void create() throws Exception {
        checkout = Checkout.create(folder, "");
    }

    private void assertAgreesWithGit(String expected) throws Exception {
        try (GitRepository repository = checkout.open()) {
            assertThat(repository.dirtyFiles()).isEqualTo(checkout.status());
            assertThat(String.join(" ", repository.dirtyFiles())).isEqualTo(expected);
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            only touched       | ``             | touch -t 200101010000 a.txt
            edited             | a.txt          | echo b > a.txt
            edited, same time  | a.txt          | touch -t 200101010000 a.txt; commit Old; sleep 1; echo b > a.txt; touch -t 200101010000 a.txt
            staged and undone  | a.txt          | echo b > a.txt; git add a.txt; echo a > a.txt
            renamed            | a.txt c.txt    | git mv a.txt c.txt
            removed            | src/b.txt      | rm -r src
            executable         | a.txt          | chmod +x a.txt
            modes are off      | ``             | git config core.fileMode false; chmod +x a.txt
            file became link   | a.txt          | rm a.txt; ln -s src/b.txt a.txt
            link unchanged     | ``             | ln -s src/ link; ln -s nowhere dangling; commit Links
            folder became link | src src/b.txt  | mv src ../moved; ln -s ../moved src
            file became folder | a.txt          | rm a.txt; mkdir a.txt; touch a.txt/x
            untracked          | new/ src/c     | mkdir -p new/deep empty; touch new/deep/x src/c
            all untracked      | new/x          | git config status.showUntrackedFiles all; mkdir new; touch new/x
            no untracked       | ``             | git config status.showUntrackedFiles no; touch x
            nested repository  | inner/         | git clone -q . inner
            a pipe             | ``             | mkfifo pipe
            ignored            | keep.o         | printf '*.o\\n!keep.o\\n' > .gitignore; commit Ignore; touch x.o keep.o
            ignores itself     | ``             | mkdir .seedkit; echo '*' > .seedkit/.gitignore; touch .seedkit/x
            excluded           | ``             | mkdir -p .git/info; echo x > .git/info/exclude; touch x
            intent to add      | x              | touch x; git add -N x
            assumed unchanged  | ``             | git update-index --assume-unchanged a.txt; echo b > a.txt
            staged and assumed | a.txt          | echo b > a.txt; git add a.txt; git update-index --assume-unchanged a.txt
            staged and skipped | a.txt          | echo b > a.txt; git add a.txt; git update-index --skip-worktree a.txt
            sparse checkout    | ``             | git sparse-checkout set --no-sparse-index other
            outside the sparse | src/b.txt      | git sparse-checkout set --no-sparse-index other; mkdir src; echo new > src/b.txt
            skipped and edited | ``             | git update-index --skip-worktree a.txt; echo b > a.txt
            conflict           | a.txt          | git checkout -qb side; echo s > a.txt; commit Side; git checkout -q main; echo m > a.txt; commit Main; ! git merge side
            before any commit  | a.txt src/     | rm -rf .git; git init -q
            index version 4    | src/b.txt      | git update-index --index-version 4; echo c > src/b.txt
            autocrlf           | ``             | git config core.autocrlf true; rm a.txt; git checkout -q a.txt; touch -t 200101010000 a.txt
            autocrlf, edited   | a.txt          | git config core.autocrlf true; rm a.txt; git checkout -q a.txt; printf 'b\\r\\n' > a.txt
            committed as CRLF  | ``             | printf 'a\\r\\n' > a.txt; commit Crlf; git config core.autocrlf true; touch -t 200101010000 a.txt
            eol attribute      | ``             | echo '*.txt eol=crlf' > .gitattributes; commit Eol; rm a.txt; git checkout -q a.txt; touch -t 200101010000 a.txt
            filter             | ``             | git config filter.big.clean cksum; echo 'a.txt filter=big' > .gitattributes; echo big > a.txt; commit Big; touch -t 200101010000 a.txt
            filter, edited     | a.txt          | git config filter.big.clean cksum; echo 'a.txt filter=big' > .gitattributes; echo big > a.txt; commit Big; echo bog > a.txt
            linked worktree    | a.txt          | cd ..; mv work main; git -C main worktree add -q ../work; echo b > work/a.txt
            worktree of a bare | a.txt          | cd ..; git clone -q --bare work bare; rm -rf work; git -C bare worktree add -q ../work; echo b > work/a.txt
            shallow clone      | a.txt          | commit More; cd ..; mv work main; git clone -q --depth 1 file://$PWD/main work; echo b > work/a.txt
            partial clone      | a.txt          | git config uploadpack.allowFilter true; cd ..; mv work main; git clone -q --filter=blob:none file://$PWD/main work; echo b > work/a.txt
            """)
    void agreesWithGit(String situation, String expected, String script) throws Exception {
        checkout.sh(script);
        assertAgreesWithGit(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            clean           | ``  | true
            edited          | lib | echo b > lib/a.txt
            untracked file  | lib | touch lib/x
            another commit  | lib | cd lib; commit More
            not checked out | ``  | git submodule -q deinit lib
            removed         | lib | rm -rf lib
            ignored         | ``  | git config -f .gitmodules submodule.lib.ignore dirty; commit Ignore; touch lib/x
            wholly ignored  | ``  | git config submodule.lib.ignore all; cd lib; commit More
            ignored, staged | lib | cd lib; commit More; cd ..; git add lib; git config submodule.lib.ignore all
            ignore untracked | `` | git config submodule.lib.ignore untracked; touch lib/x
            ignore untracked, edited | lib | git config submodule.lib.ignore untracked; echo b > lib/a.txt
            no untracked    | ``  | git config status.showUntrackedFiles no; touch lib/x
            none in its own | ``  | git -C lib config status.showUntrackedFiles no; touch lib/x
            conflict        | lib | cd lib; echo s > a.txt; git stash -q; echo m > a.txt; commit More; (cd ..; commit Up); ! git stash pop
            same time       | lib | cd lib; touch -t 200101010000 a.txt; git add a.txt; sleep 1; echo b > a.txt; touch -t 200101010000 a.txt
            its own, absent | ``  | cd lib; git submodule -q add "$PWD/../../lib" inner; commit Inner; git submodule -q deinit inner; cd ..; commit Up
            """)
    void agreesWithGitOnASubmodule(String situation, String expected, String script) throws Exception {
        checkout.sh(SUBMODULE + script);
        assertAgreesWithGit(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            default file | mkdir -p ~/.config/git; echo x > ~/.config/git/ignore
            named file   | git config --global core.excludesFile '~/ignored'; echo x > ~/ignored
            """)
    void honoursAGlobalIgnoreFile(String situation, String script) throws Exception {
        checkout.sh(script + "; touch x y");
        assertThat(checkout.dirtyFilesAtHome()).isEqualTo(checkout.status()).containsExactly("y");
    }

    @Test
    void theRefFormatForNewRepositoriesIsNotTakenForThatOfOneWithoutSettings() throws Exception {
        checkout.sh("rm .git/config; git config --global init.defaultRefFormat reftable; touch x");
        assertThat(checkout.dirtyFilesAtHome()).isEqualTo(checkout.status()).containsExactly("x");
        assertThat(checkout.work().resolve(".git/reftable")).doesNotExist();
    }

    @Test
    void startsNoProcess() throws Exception {
        Path log = checkout.folder().resolve("classes.log");
        checkout.sh("git tag -am One v1; git gc -q; touch x");
        assertThat(checkout.dirtyFilesAtHome("-Xlog:class+load:file=" + log)).containsExactly("x");
        // Every process that Java starts gets a handle.
        assertThat(Files.readAllLines(log))
                .anyMatch(line -> line.contains(" org.eclipse.jgit.lib.IndexDiff "))
                .noneMatch(line -> line.contains(" java.lang.ProcessHandleImpl "));
    }

    @ParameterizedTest
    @CsvSource({"u+w", "a-w"})
    void writesNothingAtHomeOrInTheRepository(String homeMode) throws Exception {
        checkout.sh("git tag -am One v1; git gc -q; touch a.txt; chmod " + homeMode + " ~");
        // A file that came and went still changes its folder's time.
        String snapshot = "cd ..; find . -exec ls -ld --full-time {} + | sort";
        String before = checkout.sh(snapshot);

        assertThat(checkout.dirtyFilesAtHome()).isEmpty();

        assertThat(checkout.sh(snapshot)).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            git sparse-checkout set --sparse-index other | git sparse-checkout reapply --no-sparse-index
            git update-index --split-index               | git update-index --no-split-index
            """)
    void anIndexThatJGitCannotReadIsNotRunUntilTheAdviceIsTaken(String script, String advice) throws Exception {
        checkout.sh(script);
        try (GitRepository repository = checkout.open()) {
            assertThat(repository.head()).isPresent();
            assertThatExceptionOfType(Failure.class)
                    .isThrownBy(repository::dirtyFiles)
                    .matches(failure -> failure.exit() == ExitCode.NOT_RUN)
                    .matches(failure -> failure.next().contains(advice));
        }
        checkout.sh(advice);
        assertAgreesWithGit("");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            damaged   | truncate -s 40 .git/index
            not UTF-8 | touch "$(printf 'caf\\351')"; commit Latin
            not UTF-8 | touch "$(printf 'caf\\351')"
            """)
    void whatCannotBeComparedIsNotRun(String cause, String script) throws Exception {
        checkout.sh(script);
        try (GitRepository repository = checkout.open()) {
            assertThatExceptionOfType(Failure.class)
                    .isThrownBy(repository::dirtyFiles)
                    .withMessageContaining(cause)
                    .matches(failure -> failure.exit() == ExitCode.NOT_RUN);
        }
    }

    @Test
    void aFileWhoseFilterCannotRunIsNeverTakenForClean() throws Exception {
        checkout.sh("git config filter.big.clean cksum; echo 'a.txt filter=big' > .gitattributes; echo big > a.txt");
        checkout.sh("commit Big; git config filter.big.clean absent-tool; touch -t 200101010000 a.txt");
        assertAgreesWithGit("a.txt");
    }
}
