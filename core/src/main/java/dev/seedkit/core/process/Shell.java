package dev.seedkit.core.process;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Words as a POSIX shell reads them. */
public final class Shell {
    private static final Pattern PLAIN = Pattern.compile("[\\w@%+:,./-][\\w@%+=:,./-]*");
    private static final String ESCAPABLE = " \t\"'#$";

    private Shell() {}

    public static String quote(String word) {
        return PLAIN.matcher(word).matches() ? word : alwaysQuote(word);
    }

    public static String alwaysQuote(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }

    public static String join(List<String> words) {
        return words.stream().map(Shell::quote).collect(Collectors.joining(" "));
    }

    /**
     * Splits at white space outside quotes, and expands nothing. A backslash escapes only a character that needs it,
     * so Windows paths survive.
     */
    public static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        char quote = 0;
        boolean quoted = false;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : ' ';
            if (c == '\\' && quote != '\'' && i + 1 < text.length() && ESCAPABLE.indexOf(text.charAt(i + 1)) >= 0) {
                word.append(text.charAt(++i));
            } else if (quote == 0 ? c == '\'' || c == '"' : c == quote) {
                quote = quote == 0 ? c : 0;
                quoted = true;
            } else if (i < text.length() && (quote != 0 || !Character.isWhitespace(c))) {
                word.append(c);
            } else if (quoted || !word.isEmpty()) {
                words.add(word.toString());
                word.setLength(0);
                quoted = false;
            }
        }
        return words;
    }
}
