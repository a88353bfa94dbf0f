package dev.seedkit.release.version;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds versions in text. What it finds holds only letters, digits, dots and dashes, so it is safe in a file's name. */
public final class Versions {
    private static final String PRERELEASE = "(?:-[0-9A-Za-z]{1,40}(?:[.-][0-9A-Za-z]{1,40}){0,5})?";
    private static final String ANY = "\\d{1,14}(?:\\.\\d{1,14}){1,9}" + PRERELEASE;
    private static final Pattern PRINTED = Pattern.compile("(?<!\\d)\\d{1,14}(?:\\.\\d{1,14}){2,9}" + PRERELEASE);
    // A dot before a digit belongs to a version, and never to the project's name before it.
    private static final String NAME = "[\\p{L}\\p{N}_](?:[\\p{L}\\p{N}_+/-]|\\.(?!\\d)){0,200}?";
    private static final Pattern TAG = Pattern.compile("(?:" + NAME + "[-/_])??[vV]?(" + ANY + ")(?:\\+[\\w.-]+)?");

    private Versions() {}

    /** The first {@code x.y.z[-pre]}, with any numbers that follow the third. */
    static Optional<String> firstIn(String text) {
        Matcher match = PRINTED.matcher(text);
        return match.find() ? Optional.of(match.group()) : Optional.empty();
    }

    /** The version that a tag such as {@code 1.2.3}, {@code v1.2.3-rc1} or {@code name-v1.2} stands for. */
    public static Optional<String> ofTag(String tag) {
        Matcher match = TAG.matcher(tag);
        return match.matches() ? Optional.of(match.group(1)) : Optional.empty();
    }
}
