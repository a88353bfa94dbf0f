package dev.seedkit.release.installers;

import dev.seedkit.core.manifest.CommandTemplate;
import dev.seedkit.core.manifest.Manifest;
import dev.seedkit.core.manifest.Template;
import dev.seedkit.release.archive.Format;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What every installer knows about a release.
 *
 * @param url the folder that holds the downloads, with no slash at its end
 * @param downloads one for each platform
 * @param versionArguments absent unless the version command is the compiler with fixed arguments
 */
public record Product(
        String name,
        String version,
        String description,
        String homepage,
        @Nullable String license,
        String url,
        List<Download> downloads,
        @Nullable List<String> versionArguments,
        List<Variable> variables) {
    private static final Pattern IN_ARCHIVE = Pattern.compile("\\{unpacked}((?:/[\\w.+-]*)*)");

    /** A variable by which the compiler finds its files: the installed top folder, then {@code path}. */
    public record Variable(String name, String path) {}

    public static Product of(Manifest manifest, String homepage, String url, List<Download> downloads) {
        List<Variable> variables = new ArrayList<>();
        manifest.release().environment().forEach((name, value) -> {
            Matcher place = IN_ARCHIVE.matcher(value.toString());
            if (place.matches()) {
                variables.add(new Variable(name, place.group(1)));
            }
        });
        return new Product(
                manifest.name(),
                downloads.getFirst().provenance().version(),
                Objects.requireNonNullElse(manifest.publish().description(), "Self-hosting compiler"),
                homepage,
                manifest.publish().license(),
                url,
                oneForEachPlatform(downloads),
                arguments(manifest.compiler().version()),
                List.copyOf(variables));
    }

    boolean hasVersionCommand() {
        return versionArguments != null;
    }

    String urlOf(Download download) {
        return url + "/" + download.urlName();
    }

    /** Of several formats, the one that the system unpacks with no further tool. */
    private static List<Download> oneForEachPlatform(List<Download> downloads) {
        Comparator<Download> preference = Comparator.comparing(
                        (Download download) -> !(download.platform().isWindows() && download.format() == Format.ZIP))
                .thenComparing(Download::format);
        Map<String, Download> chosen = new LinkedHashMap<>();
        for (Download download : downloads) {
            chosen.merge(download.platform().name(), download, (a, b) -> preference.compare(a, b) <= 0 ? a : b);
        }
        return List.copyOf(chosen.values());
    }

    private static @Nullable List<String> arguments(@Nullable CommandTemplate command) {
        if (command == null || !command.arguments().getFirst().toString().equals("{compiler}")) {
            return null;
        }
        List<Template> rest = command.arguments().subList(1, command.arguments().size());
        boolean fixed = rest.stream().flatMap(word -> word.pieces().stream()).noneMatch(Template.Piece::placeholder);
        return fixed ? rest.stream().map(Template::toString).toList() : null;
    }
}
