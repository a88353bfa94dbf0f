package dev.seedkit.release.templates;

import com.samskivert.mustache.Mustache;
import dev.seedkit.core.files.Text;
import dev.seedkit.core.process.Shell;
import dev.seedkit.core.report.Json;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The languages that templates are written in. {@code <%name%>} becomes a string literal; {@code <%&name%>} is code. */
public enum Language {
    SH,
    POWERSHELL,
    RUBY,
    /** YAML in which GitHub evaluates expressions. */
    WORKFLOW;

    private static final Pattern ASCII_RUN_OR_OTHER = Pattern.compile("([ -~]+)|(?s:.)");

    /** Fills in the resource {@code <file>.mustache}, which lies beside the class. */
    public String render(Class<?> beside, String file, Object values) throws IOException {
        return Mustache.compiler()
                .withDelims("<% %>")
                .withEscaper(this::quote)
                .withLoader(part -> new StringReader(Text.resource(beside, part + ".mustache")))
                .compile(Text.resource(beside, file + ".mustache"))
                .execute(values);
    }

    private String quote(String text) {
        return switch (this) {
            case SH -> Shell.alwaysQuote(text);
            case POWERSHELL -> powerShell(text);
            case RUBY -> Json.GSON.toJson(text).replaceAll("#(?=[{$@])", "\\\\#");
            case WORKFLOW -> Json.GSON.toJson(text.replace("${{", "${{ '${{' }}"));
        };
    }

    /** In ASCII: Windows PowerShell reads a file in the local code page, and ends a string at a curly quote too. */
    private static String powerShell(String text) {
        List<String> pieces = new ArrayList<>();
        for (MatchResult match : ASCII_RUN_OR_OTHER.matcher(text).results().toList()) {
            if (match.group(1) != null) {
                pieces.add("'" + match.group().replace("'", "''") + "'");
            } else {
                match.group().chars().forEach(unit -> pieces.add("[char]" + unit));
            }
        }
        if (pieces.size() == 1 && pieces.getFirst().startsWith("'")) {
            return pieces.getFirst();
        }
        pieces.addFirst("''");
        return "(" + String.join(" + ", pieces) + ")";
    }
}
