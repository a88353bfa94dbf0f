package dev.seedkit.release.collect;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.Sha256;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.process.Parallel;
import dev.seedkit.core.report.Words;
import dev.seedkit.release.archive.Limits;
import dev.seedkit.release.checksum.Checksum;
import dev.seedkit.release.checksum.ChecksumList;
import dev.seedkit.release.provenance.Provenance;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Decides whether a set of archives is one whole, tested release. */
record ArchiveGate(Manifest manifest, List<Archive> archives) {

    /** The archives in name order, each once. */
    List<Archive> pass(Parallel parallel) throws IOException {
        refuseSnapshots();
        requireOne("version", Provenance::version);
        requireOne("commit", provenance -> String.valueOf(provenance.commit()));
        requireOne("tag", provenance -> String.valueOf(provenance.tag()));
        requireEveryPlatform();
        requireTiers();
        for (Archive archive : archives) {
            Limits.DEFAULT.checkArchive(Files.size(archive.file()));
        }
        List<String> hashes = parallel.map(archives, archive -> Sha256.of(archive.file()));
        for (int i = 0; i < archives.size(); i++) {
            requireHash(archives.get(i), hashes.get(i));
        }
        return distinct();
    }

    private void refuseSnapshots() {
        List<String> snapshots = describe(
                provenance -> provenance.snapshot() || provenance.tag() == null || provenance.commit() == null,
                provenance -> provenance.checks().ran() == Provenance.Ran.NOT_RUN ? "snapshot, not run" : "snapshot");
        if (!snapshots.isEmpty()) {
            throw Failure.failed("snapshot", "a snapshot cannot be released")
                    .details(snapshots)
                    .next("run package-release at the tag, without --snapshot");
        }
    }

    private void requireOne(String what, Function<Provenance, String> fact) {
        if (archives.stream().map(Archive::provenance).map(fact).distinct().count() > 1) {
            throw Failure.failed("mixed-" + what + "s", "the archives are of different " + what + "s")
                    .details(describe(_ -> true, fact))
                    .next("collect a folder that holds only one release's files");
        }
    }

    private void requireEveryPlatform() {
        Set<String> present = archives.stream()
                .map(archive -> archive.provenance().platform())
                .collect(Collectors.toSet());
        List<String> missing = manifest.publish().requiredPlatforms(manifest).stream()
                .map(settings -> settings.platform().name())
                .filter(name -> !present.contains(name))
                .toList();
        if (!missing.isEmpty()) {
            throw Failure.failed("missing-platform", "the release is missing " + String.join(", ", missing))
                    .next("run package-release on each and copy its files here, or list only the released ones in"
                            + " publish.platforms");
        }
    }

    private void requireTiers() {
        List<String> untested = describe(provenance -> !shortfall(provenance).isEmpty(), this::shortfall);
        if (!untested.isEmpty()) {
            throw Failure.failed("tier-not-met", "not every platform ran its fixtures natively, at its tier")
                    .details(untested)
                    .next(
                            manifest.fixtures().isEmpty()
                                    ? "add [[fixtures]] to the manifest, and release again"
                                    : "run package-release on that platform itself, or lower its tier");
        }
    }

    /** Empty if there is none. */
    private String shortfall(Provenance provenance) {
        Provenance.Checks checks = provenance.checks();
        int due = manifest.platform(provenance.platform()).tier();
        if (checks.ran() != Provenance.Ran.NATIVE) {
            return Words.spaced(checks.ran()) + " on " + checks.host();
        }
        if (checks.tier() == 0 || checks.fixtures() == 0) {
            return "no fixture ran";
        }
        return checks.tier() > due ? "tested at tier " + checks.tier() + ", but declared as tier " + due : "";
    }

    private static void requireHash(Archive archive, String actual) throws IOException {
        if (!actual.equals(archive.sha256())) {
            throw differs(archive, "provenance")
                    .detail("recorded: " + archive.sha256())
                    .detail("on disk:  " + actual);
        }
        if (Files.exists(archive.checksumFile())) {
            List<Checksum> listed = ChecksumList.read(archive.checksumFile()).entries();
            if (!listed.stream().allMatch(entry -> entry.sha256().equals(actual))) {
                throw differs(archive, ".sha256 file");
            }
        }
    }

    private static Failure differs(Archive archive, String record) {
        return Failure.failed("checksum-mismatch", "the hash of " + archive.file() + " differs from its " + record)
                .next("copy the platform's files again, or pack it again");
    }

    private List<Archive> distinct() {
        Map<String, Archive> byName = new TreeMap<>();
        for (Archive archive : archives) {
            Archive other = byName.putIfAbsent(archive.name(), archive);
            if (other != null && !other.provenance().equals(archive.provenance())) {
                throw Failure.failed("duplicate-archive", "two different builds are named " + archive.name())
                        .details(List.of(other.file().toString(), archive.file().toString()))
                        .next("delete the one that is not to be released, with the files beside it");
            }
        }
        return List.copyOf(byName.values());
    }

    private List<String> describe(Predicate<Provenance> which, Function<Provenance, String> fact) {
        return archives.stream()
                .filter(archive -> which.test(archive.provenance()))
                .map(archive -> archive.name() + ": " + fact.apply(archive.provenance()))
                .distinct()
                .toList();
    }
}
