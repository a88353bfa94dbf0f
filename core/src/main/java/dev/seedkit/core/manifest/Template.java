package dev.seedkit.core.manifest;

import dev.seedkit.core.failure.Nearest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text with {@code {placeholders}}. {@code {{name}}} is literal braces, and a shell's {@code ${name}} is left alone. */
public record Template(List<Piece> pieces, Place place) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\{[a-z][\\w:-]*})}|(?<!\\$)\\{([a-z][\\w:-]*)}");

    /** Literal text, or a placeholder's name. */
    public record Piece(String text, boolean placeholder) {}

    static Template parse(String text, Place place, List<String> allowed) {
        List<Piece> pieces = new ArrayList<>();
        Matcher match = PLACEHOLDER.matcher(text);
        int end = 0;
        while (match.find()) {
            pieces.add(new Piece(text.substring(end, match.start()), false));
            end = match.end();
            String name = match.group(2);
            if (name != null && !allowed.contains(name)) {
                throw place.wrong("{" + name + "} is not a placeholder here")
                        .detail("for literal braces, write {{" + name + "}}")
                        .next(Nearest.advice(
                                match.group(),
                                allowed.stream().map(valid -> "{" + valid + "}").toList()));
            }
            pieces.add(name == null ? new Piece(match.group(1), false) : new Piece(name, true));
        }
        pieces.add(new Piece(text.substring(end), false));
        pieces.removeIf(piece -> piece.text.isEmpty());
        return new Template(List.copyOf(pieces), place);
    }

    public boolean uses(String placeholder) {
        return pieces.stream().anyMatch(piece -> piece.placeholder && piece.text.equals(placeholder));
    }

    /** A placeholder that stands alone gives one argument for each of its values; inside text they are joined by spaces. */
    public List<String> expand(Function<String, List<String>> values) {
        if (pieces.size() == 1 && pieces.getFirst().placeholder) {
            return values.apply(pieces.getFirst().text);
        }
        return List.of(render(literal -> literal, name -> String.join(" ", values.apply(name))));
    }

    public String render(UnaryOperator<String> literal, UnaryOperator<String> placeholder) {
        StringBuilder text = new StringBuilder();
        pieces.forEach(piece -> text.append((piece.placeholder ? placeholder : literal).apply(piece.text)));
        return text.toString();
    }

    @Override
    public String toString() {
        return render(literal -> literal, name -> "{" + name + "}");
    }
}
