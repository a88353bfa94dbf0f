package dev.seedkit.release.collect;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.commonmark.node.Heading;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** Finds one version's section in a Markdown changelog. */
final class Changelog {
    private static final Pattern VERSION = Pattern.compile("(?<![\\d.])\\d+(\\.\\d+){1,9}([-+][\\w.+-]*\\w)?");

    private Changelog() {}

    /** What stands under the first heading whose first version is this one. Empty if that is nothing. */
    static Optional<String> section(String changelog, String version) {
        Node document = Parser.builder()
                .includeSourceSpans(IncludeSourceSpans.BLOCKS)
                .build()
                .parse(changelog);
        for (Node block = document.getFirstChild(); block != null; block = block.getNext()) {
            if (block instanceof Heading heading && names(heading, version)) {
                return Optional.of(below(heading, changelog)).filter(text -> !text.isBlank());
            }
        }
        return Optional.empty();
    }

    private static boolean names(Heading heading, String version) {
        return VERSION.matcher(TextContentRenderer.builder().build().render(heading))
                .results()
                .limit(1)
                .anyMatch(first -> first.group().equals(version));
    }

    private static String below(Heading heading, String changelog) {
        // The last section is followed by the link definitions of all the others.
        Node last = heading;
        for (Node block = heading.getNext(); block != null; block = block.getNext()) {
            if (block instanceof Heading next && next.getLevel() <= heading.getLevel()) {
                break;
            }
            if (!(block instanceof LinkReferenceDefinition)) {
                last = block;
            }
        }
        return changelog.substring(end(heading), end(last)).replaceFirst("^\\s*\n", "");
    }

    private static int end(Node block) {
        List<SourceSpan> lines = block.getSourceSpans();
        SourceSpan line = lines.getLast();
        return line.getInputIndex() + line.getLength();
    }
}
