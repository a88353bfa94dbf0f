package dev.seedkit.core.platform;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/** A condition on platform tags, such as {@code posixy and not (macos or arm64)}. */
public final class Guard {
    public static final Guard ALWAYS = new Guard(_ -> true, List.of());
    private static final int MOST_WORDS = 200;

    private final Predicate<Platform> condition;
    private final List<Tag> tags;

    private Guard(Predicate<Platform> condition, List<Tag> tags) {
        this.condition = condition;
        this.tags = tags;
    }

    /** Throws {@link IllegalArgumentException}, saying what is wrong, if the text is no guard. */
    public static Guard parse(String text) {
        Parser parser = new Parser(text);
        Predicate<Platform> condition = parser.alternatives();
        if (!parser.words.isEmpty()) {
            throw new IllegalArgumentException("expected \"and\" or \"or\" before \"" + parser.words.peek() + "\"");
        }
        return new Guard(condition, List.copyOf(parser.tags));
    }

    public boolean admits(Platform platform) {
        return condition.test(platform);
    }

    public List<Tag> tags() {
        return tags;
    }

    private static final class Parser {
        private final Deque<String> words;
        private final List<Tag> tags = new ArrayList<>();

        Parser(String text) {
            words = new ArrayDeque<>(Arrays.asList(
                    text.replace("(", " ( ").replace(")", " ) ").strip().split("\\s+")));
            if (words.size() > MOST_WORDS) {
                throw new IllegalArgumentException("a guard has at most " + MOST_WORDS + " words");
            }
        }

        Predicate<Platform> alternatives() {
            Predicate<Platform> result = requirements();
            while (take("or")) {
                result = result.or(requirements());
            }
            return result;
        }

        private Predicate<Platform> requirements() {
            Predicate<Platform> result = operand();
            while (take("and")) {
                result = result.and(operand());
            }
            return result;
        }

        private Predicate<Platform> operand() {
            if (take("not")) {
                return operand().negate();
            }
            if (take("(")) {
                Predicate<Platform> inner = alternatives();
                if (!take(")")) {
                    throw new IllegalArgumentException("a \"(\" is never closed");
                }
                return inner;
            }
            String word = words.isEmpty() ? "" : words.pop();
            Tag tag = Tag.parse(word)
                    .filter(parsed ->
                            !parsed.name().equals("and") && !parsed.name().equals("or"))
                    .orElseThrow(() -> new IllegalArgumentException(
                            "expected a tag " + (word.isEmpty() ? "at the end" : "in place of \"" + word + "\"")));
            tags.add(tag);
            return platform -> platform.has(tag);
        }

        private boolean take(String word) {
            return word.equalsIgnoreCase(words.peek()) && words.poll() != null;
        }
    }
}
