package dev.seedkit.core.manifest;

import dev.seedkit.core.failure.Nearest;
import dev.seedkit.core.files.Glob;
import dev.seedkit.core.platform.Guard;
import dev.seedkit.core.platform.Tag;
import dev.seedkit.core.report.Words;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/** One value of the manifest. Each method reads it as one type, or fails with its place. */
record Value(Object raw, Place place, Reading reading) {
    private static final long YEAR_SECONDS = 365L * 24 * 3600;

    String string() {
        String text = as(String.class, "text in quotes");
        if (text.indexOf('\0') >= 0) {
            throw place.wrong("holds a NUL character").next("remove it");
        }
        return text;
    }

    String matching(String regex, String description) {
        if (!string().matches(regex)) {
            throw place.wrong("\"" + string() + "\" is not allowed").next("use " + description);
        }
        return string();
    }

    boolean bool() {
        return as(Boolean.class, "true or false");
    }

    long number(long least, long most) {
        long number = as(Long.class, "a whole number");
        if (number < least || number > most) {
            throw place.wrong(number + " is out of range").next("use a number from " + least + " to " + most);
        }
        return number;
    }

    Duration seconds() {
        return Duration.ofSeconds(number(1, YEAR_SECONDS));
    }

    long megabytes() {
        return number(1, 1 << 24) << 20;
    }

    <E extends Enum<E>> E choice(Class<E> type) {
        List<String> words =
                Arrays.stream(type.getEnumConstants()).map(Words::of).toList();
        int index = words.indexOf(string().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw place.wrong("unknown value \"" + string() + "\"").next(Nearest.advice(string(), words));
        }
        return type.getEnumConstants()[index];
    }

    /** An absolute path, from one relative to the manifest. */
    Path path() {
        return parsed("path", _ -> reading.root().resolve(slashed()).normalize());
    }

    Glob glob() {
        return parsed("file pattern", _ -> new Glob(slashed()));
    }

    private String slashed() {
        return matching("(?s).+", "a path relative to the manifest").replace('\\', '/');
    }

    /** A regular expression in which {@code ^} and {@code $} match at each line. */
    Pattern pattern() {
        return parsed("regular expression", text -> Pattern.compile(text, Pattern.MULTILINE));
    }

    /** A mistyped tag would be silently false, so every tag must be known. */
    Guard guard() {
        Guard guard = parsed("guard", Guard::parse);
        for (Tag tag : guard.tags()) {
            if (!reading.tags().contains(tag.name())) {
                throw place.wrong("unknown tag \"" + tag.name() + "\"")
                        .detail("a project's own tags are declared in [platforms.<name>] tags")
                        .next(Nearest.advice(tag.name(), reading.tags()));
            }
        }
        return guard;
    }

    /** Reads text with a parser that throws {@link IllegalArgumentException}. */
    <T> T parsed(String kind, Function<String, T> parser) {
        try {
            return parser.apply(string());
        } catch (IllegalArgumentException e) {
            throw place.wrong("\"" + string() + "\" is not a valid " + kind)
                    .detail(String.valueOf(e.getMessage()))
                    .next("correct the " + kind);
        }
    }

    /** Text in which these placeholders, and those that work everywhere, may stand. */
    Template template(String... placeholders) {
        return Template.parse(string(), place, reading.placeholders(placeholders));
    }

    CommandTemplate command(String... placeholders) {
        if (!(raw instanceof TomlArray array) || array.isEmpty()) {
            throw place.wrong("must be a list of arguments, not a shell string or an empty list")
                    .next("write it as [\"program\", \"argument\"]");
        }
        return new CommandTemplate(list(item -> item.template(placeholders)), place);
    }

    Map<String, Template> environment(String... placeholders) {
        return entries((name, value) -> {
            if (!name.matches("[A-Za-z_]\\w*")) {
                throw value.place.wrong("is not a variable's name").next("use letters, digits and underscores");
            }
            return value.template(placeholders);
        });
    }

    <T> List<T> list(Function<Value, T> read) {
        TomlArray array = as(TomlArray.class, "a list in [ ]");
        List<T> items = new ArrayList<>();
        for (int i = 0; i < array.size(); i++) {
            Place itemPlace = new Place(place.file(), array.inputPositionOf(i).line(), place.key());
            items.add(read.apply(new Value(array.get(i), itemPlace, reading)));
        }
        return List.copyOf(items);
    }

    boolean isTable() {
        return raw instanceof TomlTable;
    }

    /** Reads a table. A key that {@code read} does not ask for is an error, so it must ask for every valid one. */
    <T> T table(Function<Table, T> read) {
        return new Table(as(TomlTable.class, "a table"), place, reading).read(read);
    }

    /** One {@code [table]}, or several {@code [[table]]}. */
    <T> List<T> tables(Function<Table, T> read) {
        return isTable() ? List.of(table(read)) : list(item -> item.table(read));
    }

    /** Reads one entry of a table whose keys the user chooses. */
    interface Entry<T> {
        T read(String name, Value value);
    }

    <T> Map<String, T> entries(Entry<T> entry) {
        Table table = new Table(as(TomlTable.class, "a table"), place, reading);
        Map<String, T> entries = new LinkedHashMap<>();
        table.keys().forEach(name -> entries.put(name, entry.read(name, table.value(name))));
        return entries;
    }

    private <T> T as(Class<T> type, String description) {
        if (!type.isInstance(raw)) {
            throw place.wrong("has the wrong type").next("write " + description);
        }
        return type.cast(raw);
    }
}
