package dev.seedkit.bootstrap.adoption;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** A group of fixtures, found by the expected files that stand with them. {@code expected} is empty for none. */
record FixtureGuess(String cases, String expect, String expected) {
    private static final Pattern IN_FOLDER = Pattern.compile("(?i)(expected|stdout|output)([._-]\\w+)*");
    private static final Pattern BY_STEM = Pattern.compile("(?i).+\\.(expected|out|stdout|golden|ok)");
    private static final Pattern ABORT = Pattern.compile("(?i)abort|panic");
    private static final Pattern REJECT = Pattern.compile("(?i)reject|error|fail|invalid|negative");
    private static final Pattern REJECT_ALONE = Pattern.compile(REJECT + "|type.?check");
    private static final int MOST_GROUPS = 4;

    /** The largest groups, since the manifest should stay short. */
    static List<FixtureGuess> of(ProjectTree tree) {
        Map<String, List<String>> byStem = new HashMap<>();
        tree.files().stream()
                .filter(file -> !BY_STEM.matcher(file).matches()
                        && ProjectTree.TESTS.matcher(file).find())
                .forEach(file -> byStem.computeIfAbsent(FilenameUtils.getBaseName(file), _ -> new ArrayList<>())
                        .add(file));
        Map<FixtureGuess, Integer> counts = new LinkedHashMap<>();
        for (String file : tree.files()) {
            if (ProjectTree.TESTS.matcher(file).find()) {
                groupOf(file, byStem).ifPresent(group -> counts.merge(group, 1, Integer::sum));
            }
        }
        // Where cases are folders, single files with expected output are usually a parser's or a formatter's tests.
        if (counts.entrySet().stream().anyMatch(group -> group.getKey().cases.endsWith("/") && group.getValue() > 1)) {
            counts.keySet().removeIf(group -> !group.cases.endsWith("/"));
        } else if (counts.size() > 1) {
            counts.keySet().removeIf(group -> group.cases.endsWith("/"));
        }
        // A few cases may have a second expected file, for another back end.
        Map<String, FixtureGuess> byCases = new LinkedHashMap<>();
        counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .forEach(group -> byCases.putIfAbsent(group.getKey().cases, group.getKey()));
        for (String cases : rejections(tree, List.copyOf(byCases.keySet()))) {
            byCases.putIfAbsent(cases, new FixtureGuess(cases, "reject", ""));
        }
        return byCases.values().stream().limit(MOST_GROUPS).toList();
    }

    /** Rejections often have no expected file: these are laid out like a group beside them, and named for failing. */
    private static List<String> rejections(ProjectTree tree, List<String> groups) {
        List<String> found = new ArrayList<>();
        for (String group : groups) {
            int star = group.lastIndexOf('*');
            String parent = ProjectTree.folder(group.substring(0, Math.max(0, star - 1)));
            String ending = group.substring(star + 1);
            Pattern sibling =
                    Pattern.compile(Pattern.quote(parent) + "([^/]+)/[^/]+" + Pattern.quote(ending) + "[^/]*");
            tree.files().stream()
                    .map(sibling::matcher)
                    .filter(match -> match.matches()
                            && REJECT_ALONE.matcher(match.group(1)).find())
                    .forEach(match -> found.add(parent + match.group(1) + "/*" + ending));
        }
        return found;
    }

    /** A pattern for the commonest kind of file among the tests, for a project that has no expected files. */
    static String likelyCases(ProjectTree tree) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (String file : tree.files()) {
            String top = file.substring(0, file.indexOf('/') + 1);
            if (ProjectTree.TESTS.matcher(top).find() && ProjectTree.name(file).contains(".")) {
                counts.merge(top + "**/*." + FilenameUtils.getExtension(file), 1, Integer::sum);
            }
        }
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("tests/*/");
    }

    private static Optional<FixtureGuess> groupOf(String expected, Map<String, List<String>> byStem) {
        String folder = ProjectTree.folder(expected);
        if (IN_FOLDER.matcher(ProjectTree.name(expected)).matches() && !folder.isEmpty()) {
            String group = ProjectTree.folder(folder.substring(0, folder.length() - 1));
            return Optional.of(new FixtureGuess(group + "*/", kind(group), "{input}/" + ProjectTree.name(expected)));
        }
        if (!BY_STEM.matcher(expected).matches()) {
            return Optional.empty();
        }
        String name = "{stem}." + FilenameUtils.getExtension(expected);
        return byStem.getOrDefault(FilenameUtils.getBaseName(expected), List.of()).stream()
                .min(Comparator.comparing(input -> !ProjectTree.folder(input).equals(folder)))
                .map(input -> new FixtureGuess(
                        ProjectTree.folder(input) + "*." + FilenameUtils.getExtension(input),
                        kind(ProjectTree.folder(input)),
                        (ProjectTree.folder(input).equals(folder) ? "{dir}/" : folder) + name));
    }

    private static String kind(String folder) {
        return ABORT.matcher(folder).find() ? "abort" : REJECT.matcher(folder).find() ? "reject" : "output";
    }
}
