package dev.seedkit.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.bootstrap.cli.Bootstrap;
import dev.seedkit.core.testing.Result;
import dev.seedkit.core.testing.Shell;
import dev.seedkit.core.testing.TestProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.SoftAssertions;

/** The body of {@link FullDiskTest}. It mounts small disks, so it runs in a mount namespace of its own. */
final class FullDisks {
    private static final int PAGE = 4096;
    private static final int DISK_BYTES = 2 << 20;

    private final Path folder = Path.of("").toAbsolutePath();
    private final Subject subject = Subject.in(folder);
    private int count;

    private FullDisks() throws Exception {}

    public static void main(String[] arguments) throws Exception {
        FullDisks disks = new FullDisks();
        SoftAssertions all = new SoftAssertions();
        for (String place : List.of("tmp", "project/.seedkit", "project/build", "project/dist", "project")) {
            for (Job job : Job.values()) {
                all.assertThatCode(() -> disks.freeSpaceUntilItPasses(place, job))
                        .as("%s with %s full", job, place)
                        .doesNotThrowAnyException();
            }
        }
        all.assertThatCode(disks::outputCutShortIsNeverRecorded).doesNotThrowAnyException();
        all.assertThatCode(disks::spaceThatIsFreedAgainStillExplainsAFailure).doesNotThrowAnyException();
        all.assertThatCode(disks::aDiskThatTakesNoMoreFilesIsFull).doesNotThrowAnyException();
        all.assertThatCode(disks::aFileIsPutBackWithoutNeedingSpace).doesNotThrowAnyException();
        all.assertAll();
    }

    private void freeSpaceUntilItPasses(String place, Job job) throws Exception {
        for (int pages = 0; ; pages += 1 + pages / 2) {
            Path copy = withDiskAt(place);
            TestProject project = subject.copyTo(copy);
            if (place.equals("project")) {
                project.variable("SEEDKIT_CACHE", copy.resolve("cache").toString());
            }
            Path ballast = fill(copy.resolve(place), pages);
            Result result = job.run(project);
            Files.delete(ballast);
            if (result.exit() == 0) {
                subject.assertFinished(project, job);
                return;
            }
            result.exits(3).says("disk is full");
            subject.assertUnchanged(project);
            assertThat(pages * PAGE).isLessThan(DISK_BYTES / 2);
            if (pages == 0) {
                job.run(project).exits(0);
                assertThat(project.sh("git init -q; git status --porcelain .seedkit"))
                        .isEmpty();
            }
        }
    }

    /** Many programs never look at what a write returns, and exit with 0. */
    private void outputCutShortIsNeverRecorded() throws Exception {
        TestProject project = subject.copyTo(withDiskAt("tmp"))
                .write("tests/hello.mini", "head -c " + 2 * DISK_BYTES + " /dev/zero 2>/dev/null; exit 0\n");
        project.run(Bootstrap.PROGRAM, "test", "hello").exits(3).says("disk is full");
        project.run(Bootstrap.PROGRAM, "test", "--record", "hello").exits(3).says("disk is full");
        assertThat(project.read("tests/hello.txt")).isEqualTo("hello\n");
    }

    /** As a C compiler does, which removes its half-written object. */
    private void spaceThatIsFreedAgainStillExplainsAFailure() throws Exception {
        TestProject project = subject.copyTo(withDiskAt("tmp"))
                .script(
                        "emit",
                        "why=$(LC_ALL=C cat /dev/zero 2>&1 >$TMPDIR/big); rm $TMPDIR/big; echo $why >&2; exit 1")
                .edit("bootstrap.toml", "[\"{compiler}\", \"emit\"", "[\"./emit\", \"{compiler}\"");
        assertThat(Job.CHECK_SEED.run(project).exits(3).says("disk is full").all())
                .doesNotContain("stale");
    }

    /** The disk has bytes to spare, and the fixture says nothing of why it fails. */
    private void aDiskThatTakesNoMoreFilesIsFull() throws Exception {
        Path copy = withDiskAt("tmp");
        TestProject project = subject.copyTo(copy)
                .write("tests/hello.mini", "cd $TMPDIR && touch $(seq 150) 2>/dev/null && echo hello\n");
        project.run(Bootstrap.PROGRAM, "test", "hello").exits(0);
        Shell.run(copy, "mount -o remount,nr_inodes=150 tmp");
        project.run(Bootstrap.PROGRAM, "test", "hello").exits(3).says("disk is full");
        assertThat(copy.resolve("tmp")).isEmptyDirectory();
    }

    private void aFileIsPutBackWithoutNeedingSpace() throws Exception {
        TestProject project =
                subject.copyTo(withDiskAt("project")).write("stamp", "mine").configure("""
                [[compiler.before]]
                run = ['sh', '-c', 'cat /dev/zero >> stamp']
                writes = ['stamp']""");
        Job.FROM_SEED.run(project).exits(3).says("disk is full");
        assertThat(project.path("stamp")).hasSize(4);
    }

    private Path withDiskAt(String place) throws Exception {
        Path copy = folder.resolve("copy-" + ++count);
        Shell.run(
                Files.createDirectories(copy.resolve(place)),
                "mount -t tmpfs -o size=" + DISK_BYTES + " disk \"$PWD\"");
        return copy;
    }

    private static Path fill(Path disk, int freePages) throws Exception {
        Path ballast = disk.resolve("ballast");
        return Files.write(ballast, new byte[(int) disk.toFile().getUsableSpace() - freePages * PAGE]);
    }
}
