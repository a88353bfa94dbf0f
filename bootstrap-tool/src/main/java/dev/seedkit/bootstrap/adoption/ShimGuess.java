package dev.seedkit.bootstrap.adoption;

import dev.seedkit.core.files.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A folder of C files that define what the seed needs, and whether the seed seems to hold their text. */
record ShimGuess(String dir, boolean embedded) {
    private static final Pattern DEFINITION =
            Pattern.compile("(?m)^(?!static\\b)\\w[\\w *]{0,80}?\\b(\\w+) ?\\([^;{}]{0,400}\\)\\s*\\{");
    private static final Pattern USUAL_NAME = Pattern.compile("(?i)(.*/)?shims?/");
    private static final long MOST_BYTES = 1 << 20;

    static List<ShimGuess> of(ProjectTree tree, SeedGuess seed) throws IOException {
        Map<String, Set<String>> supplied = new TreeMap<>();
        Map<String, String> samples = new TreeMap<>();
        for (String file : tree.files()) {
            String folder = ProjectTree.folder(file);
            if (!file.endsWith(".c")
                    || file.equals(seed.path())
                    || tree.size(file) > MOST_BYTES
                    || ProjectTree.TESTS.matcher(folder).find()) {
                continue;
            }
            String text = Text.read(tree.root().resolve(file));
            List<String> defined = DEFINITION
                    .matcher(text)
                    .results()
                    .map(match -> match.group(1))
                    .filter(seed.externals()::contains)
                    .toList();
            if (!defined.isEmpty() || USUAL_NAME.matcher(folder).matches()) {
                supplied.computeIfAbsent(folder, _ -> new HashSet<>()).addAll(defined);
                plainLine(text).ifPresent(line -> samples.putIfAbsent(folder, line));
            }
        }
        // A second folder counts only if it adds something: otherwise it is another copy.
        List<ShimGuess> guesses = new ArrayList<>();
        Set<String> covered = new HashSet<>();
        Path seedFile = tree.root().resolve(seed.path());
        for (String folder : supplied.keySet().stream()
                .sorted(Comparator.comparingInt(
                        key -> -supplied.getOrDefault(key, Set.of()).size()))
                .toList()) {
            if (covered.addAll(supplied.getOrDefault(folder, Set.of())) || guesses.isEmpty()) {
                String sample = samples.get(folder);
                guesses.add(new ShimGuess(
                        folder.isEmpty() ? "." : folder.substring(0, folder.length() - 1),
                        sample == null || Text.occursIn(seedFile, sample)));
            }
        }
        return guesses;
    }

    /** A line that no encoding would escape. */
    private static Optional<String> plainLine(String text) {
        return text.lines()
                .map(String::strip)
                .filter(line -> line.matches("[\\w (){};,*=/.<>#-]{20,60}"))
                .findFirst();
    }
}
