package dev.seedkit.bootstrap.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.testing.TestProject;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random shims, in each layout, as C and as real compilers turn that into IR: no false alarm, and no miss. */
class RandomLayoutTest {
    private static final List<String> COMMON =
            List.of("", "}", "#include <stdio.h>", "    return 0;", "#endif", "// see b.c — é \"q\" \\ 100% ; @x");
    private static final Map<String, String> FORMS = new TreeMap<>(Map.of(
            "seed.c", "true",
            "o0.ll", "clang-19 -w -S -emit-llvm seed.c -o o0.ll",
            "o2.ll", "clang-19 -w -O2 -g -S -emit-llvm seed.c -o o2.ll",
            "typed.ll", "clang-14 -w -S -emit-llvm seed.c -o typed.ll"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void provesWhatIsThereAndFindsEachChangeAtItsLine(Layout layout) throws Exception {
        Random random = new Random(layout.name().hashCode());
        Map<String, String> files = new TreeMap<>();
        files.put("a.c", text(random));
        files.put("b.c", files.get("a.c") + text(random));
        files.put("c+plan9.h", text(random));
        TestProject project = new TestProject(folder).write("seed.c", layout.program(files, random));
        for (Map.Entry<String, String> form : FORMS.entrySet()) {
            project.sh(form.getValue());
            Path seed = project.path(form.getKey());
            Symbols symbols = form.getKey().endsWith(".c")
                    ? new CSymbols(Files.readAllBytes(seed))
                    : new IrSymbols(IrModule.read(seed));
            assertThat(findings(symbols, files)).as("%s %s", layout, seed).isEmpty();
            for (int round = 0; round < 60; round++) {
                String name = List.copyOf(files.keySet()).get(round % 3);
                List<String> old =
                        files.getOrDefault(name, "").stripTrailing().lines().toList();
                String text = mutated(old, round / 3 % 10, random).stripTrailing();
                int line = Arrays.mismatch(old.toArray(), text.lines().toArray());
                Map<String, String> changed = new TreeMap<>(files);
                changed.put(name, text);
                if (layout == Layout.NODES_OF_OWN_TYPES && text.lines().toList().equals(old.subList(1, old.size()))) {
                    // Its first node may be taken for a label.
                    assertThat(findings(symbols, changed))
                            .as("%s %s", layout, seed)
                            .hasSize(1);
                    continue;
                }
                assertThat(findings(symbols, changed))
                        .as("%s %s, mutation %d", layout, seed, round / 3 % 10)
                        .isEqualTo(line < 0 ? List.of() : List.of("shim-stale " + name + ":" + (line + 1)));
            }
            Map<String, String> emptied = new TreeMap<>(files);
            emptied.put("c+plan9.h", "");
            assertThat(findings(symbols, emptied)).as("%s %s", layout, seed).isNotEmpty();
            Map<String, String> more = new TreeMap<>(files);
            more.put("new.c", text(random));
            assertThat(findings(symbols, more)).as("%s %s", layout, seed).containsExactly("shim-missing new.c:1");
        }
    }

    private static List<String> findings(Symbols symbols, Map<String, String> files) {
        List<Shim> shims = new ArrayList<>();
        files.forEach((name, text) -> shims.add(new Shim(
                name,
                name,
                Content.of(new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1)))));
        return new Pairing(shims, Inventory.of(symbols, shims))
                .findings().stream()
                        .map(new Explanation("seed", "")::of)
                        .map(failure -> {
                            Failure.Location at = Objects.requireNonNull(failure.location());
                            return failure.kind() + " " + at.file() + ":" + at.line();
                        })
                        .toList();
    }

    private static String text(Random random) {
        StringBuilder text = new StringBuilder("#include <stdio.h>\n");
        for (int lines = 14 + random.nextInt(20); lines > 0; lines--) {
            text.append(
                    random.nextInt(3) == 0
                            ? COMMON.get(random.nextInt(COMMON.size()))
                            : "int value_" + random.nextInt(1 << 30) + " = " + random.nextLong() + ";");
            text.append('\n');
        }
        return text + "}\n";
    }

    private static String mutated(List<String> old, int kind, Random random) {
        List<String> lines = new ArrayList<>(old);
        int at = random.nextInt(lines.size() - 1);
        String added = COMMON.get(random.nextInt(COMMON.size()));
        switch (kind) {
            case 0 -> lines.set(at, lines.get(at).replaceFirst(".?$", "x"));
            case 1 -> lines.addFirst(added);
            case 2 -> lines.add(added);
            case 3 -> lines.add(at, added);
            case 4 -> lines.removeFirst();
            case 5 -> lines.removeLast();
            case 6 -> lines.remove(at);
            case 7 -> lines.add(random.nextInt(lines.size()), lines.remove(at));
            case 8 -> lines.set(at, lines.get(at) + lines.remove(at + 1));
            default -> lines.set(at, " " + lines.get(at));
        }
        return String.join("\n", lines);
    }
}
