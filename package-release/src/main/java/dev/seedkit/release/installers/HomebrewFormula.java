package dev.seedkit.release.installers;

import dev.seedkit.release.templates.Language;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A formula for a Homebrew tap, which installs the archives as they are. */
final class HomebrewFormula {
    private static final Pattern WORD_START = Pattern.compile("(?:^|[-_.])([a-z0-9])");

    private HomebrewFormula() {}

    record Formula(Product product, String className, List<Os> systems, Download any) {
        /** Homebrew writes this path into a shell script, between double quotes. */
        String target() {
            return any.compiler().replaceAll("[$`\"]", "\\\\$0");
        }
    }

    record Os(String os, List<Cpu> cpus) {}

    record Cpu(String cpu, String url, Download download) {}

    /** Empty if Homebrew runs on none of the platforms, or cannot make a class of the name. */
    static Optional<String> of(Product product) throws IOException {
        List<Os> systems = new ArrayList<>();
        for (String os : List.of("macos", "linux")) {
            List<Cpu> cpus = new ArrayList<>();
            cpu(product, "arm", "arm64-" + os).ifPresent(cpus::add);
            cpu(product, "intel", "x86_64-" + os).ifPresent(cpus::add);
            if (!cpus.isEmpty()) {
                systems.add(new Os(os, cpus));
            }
        }
        String className = className(product.name());
        if (systems.isEmpty() || !className.matches("[A-Z]\\w*")) {
            return Optional.empty();
        }
        Formula formula =
                new Formula(product, className, systems, systems.getFirst().cpus.getFirst().download);
        return Optional.of(Language.RUBY.render(HomebrewFormula.class, "formula.rb", formula));
    }

    private static Optional<Cpu> cpu(Product product, String cpu, String platform) {
        return product.downloads().stream()
                .filter(download -> download.platform().name().equals(platform))
                .findFirst()
                .map(download -> new Cpu(cpu, product.urlOf(download), download));
    }

    /** The class that Homebrew looks for in {@code <name>.rb}. */
    private static String className(String name) {
        return WORD_START
                .matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT))
                .replace('+', 'x');
    }
}
