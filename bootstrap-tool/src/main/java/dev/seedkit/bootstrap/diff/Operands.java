package dev.seedkit.bootstrap.diff;

import dev.seedkit.bootstrap.build.Code;
import dev.seedkit.bootstrap.generations.Emits;
import dev.seedkit.bootstrap.generations.Engine;
import dev.seedkit.bootstrap.generations.Policy;
import dev.seedkit.bootstrap.seed.SeedFiles;
import dev.seedkit.bootstrap.seed.SeedForm;
import dev.seedkit.bootstrap.soundness.SeedSoundness;
import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.git.Commit;
import dev.seedkit.core.git.GitRepository;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.workspace.Invocation;
import dev.seedkit.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds, or builds, the two texts that the user names. Two files need no project. */
public final class Operands {
    public static final String SEED = "seed";
    public static final String FIXED_POINT = "fixed-point";
    private static final Pattern GENERATION = Pattern.compile("gen(\\d{1,2})");

    private final Invocation invocation;
    private final PastSeeds pastSeeds;
    private final int lastGeneration;
    private @Nullable List<Code> generations;
    private @Nullable GitRepository repository;

    /** Copies out the seed of a commit, if it has one. */
    public interface PastSeeds {
        Optional<Path> copy(Workspace today, Commit commit) throws IOException;
    }

    private Operands(Invocation invocation, PastSeeds pastSeeds, int lastGeneration) {
        this.pastSeeds = pastSeeds;
        this.invocation = invocation;
        this.lastGeneration = lastGeneration;
    }

    public static Comparison compare(Invocation invocation, PastSeeds pastSeeds, String before, String after)
            throws IOException {
        Operands operands = new Operands(invocation, pastSeeds, Math.max(generation(before), generation(after)));
        if (isEmitted(before) && isEmitted(after)) {
            return Comparison.of(
                    invocation,
                    operands.emitted(before).file(),
                    operands.emitted(after).file());
        }
        if (!isEmitted(before) && !isEmitted(after)) {
            return Comparison.of(invocation, operands.stored(before), operands.stored(after));
        }
        // The stored one is found first, so that a slip in its name costs no build.
        boolean storedFirst = isEmitted(after);
        String storedWord = storedFirst ? before : after;
        Path stored = operands.stored(storedWord);
        SeedForm forms = new SeedForm(invocation.workspace());
        Code form = forms.of(operands.emitted(storedFirst ? after : before), stored);
        if (forms.matches(Code.of(stored, storedWord, form.format()), form)) {
            return Comparison.NONE;
        }
        return Comparison.of(invocation, storedFirst ? stored : form.file(), storedFirst ? form.file() : stored);
    }

    private static int generation(String word) {
        Matcher match = GENERATION.matcher(word);
        return match.matches() ? Integer.parseInt(match.group(1)) : -1;
    }

    private static boolean isEmitted(String word) {
        return word.equals(FIXED_POINT) || generation(word) > 0;
    }

    private Code emitted(String word) throws IOException {
        if (word.equals(FIXED_POINT)) {
            return Engine.fromSeed(invocation.workspace(), Policy.CHECK).code();
        }
        if (generations == null) {
            generations = Emits.upTo(invocation.workspace(), SeedFiles.ofHost(manifest()), lastGeneration);
        }
        return generations.get(Math.min(generation(word), generations.size() - 1));
    }

    private Path stored(String word) throws IOException {
        if (word.equals(SEED) || generation(word) == 0) {
            SeedFiles.require(manifest(), seed());
            SeedSoundness.requireNoLfsPointer(manifest(), seed());
            return seed();
        }
        Optional<Path> file = FileTree.resolve(invocation.host().folder(), word).filter(Files::isRegularFile);
        Path found = file.isPresent() ? file.get() : committed(word);
        SeedFiles.requireWithinLimit(found, word);
        return found;
    }

    /** {@code REVISION} is the seed there; {@code REVISION:PATH} is any file, named from the top as git does. */
    private Path committed(String word) throws IOException {
        if (repository == null) {
            repository = invocation.closeAtEnd(
                    GitRepository.containing(invocation.host().folder()).orElseThrow(() -> unknown(word)));
        }
        String[] parts = word.split(":", 2);
        Optional<Commit> commit = repository.resolve(parts[0]);
        if (commit.isEmpty()) {
            throw repository.isShallow() && word.matches("[0-9a-f]{7,40}|.+[~^]\\d*")
                    ? GitRepository.shallow(word)
                    : unknown(word);
        }
        boolean named = parts.length == 2 && !parts[1].isEmpty();
        String name = named ? parts[1] : repository.nameOf(seed());
        Optional<Path> file = named
                ? repository.copy(commit.get(), name, invocation.scratch())
                : pastSeeds.copy(invocation.workspace(), commit.get());
        return file.orElseThrow(() -> Failure.usage(
                        "usage", "there is no " + name + " in " + commit.get().describe())
                .next("if the seed had another path then, write " + parts[0] + ":PATH"));
    }

    private static Failure unknown(String word) {
        return Failure.usage("usage", "\"" + word + "\" is no file, revision or generation")
                .next("name a file, a git revision, " + SEED + ", " + FIXED_POINT + ", or gen1, gen2 and so on");
    }

    private Path seed() throws IOException {
        return manifest().hostSeed();
    }

    private Manifest manifest() throws IOException {
        return invocation.workspace().manifest();
    }
}
