package dev.seedkit.core.ir.diff;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.RandomProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IrDiffTest {
    @TempDir
    Path folder;

    private IrDiff compare(byte[] a, byte[] b) throws IOException {
        return IrDiff.compare(Files.write(folder.resolve("a.ll"), a), Files.write(folder.resolve("b.ll"), b));
    }

    private IrDiff compare(String a, String b) throws IOException {
        return compare(a.getBytes(UTF_8), b.getBytes(UTF_8));
    }

    private static List<String> changed(Changes changes) {
        return changes.changed().stream().map(change -> change.after().name()).toList();
    }

    private String stringsUsedBy(Changes.Item function, String file) throws Exception {
        IrModule module = IrModule.read(folder.resolve(file));
        return module.symbol(function.name()).orElseThrow().references().stream()
                .flatMap(reference -> module.byteStrings(reference.target()).stream())
                .map(bytes -> new String(bytes, UTF_8))
                .collect(Collectors.joining());
    }

    @Test
    void seesThroughRenumberingAndLineEnds() throws IOException {
        RandomProgram program = new RandomProgram(1, 40);
        String renumbered = new String(program.emit(977), UTF_8).replace("\n", "\r\n");

        assertThat(compare(program.emit(1), renumbered.getBytes(UTF_8)).isEmpty())
                .isTrue();
    }

    @Test
    void showsANewLineAsOneFunctionAndItsString() throws IOException {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            RandomProgram program = new RandomProgram(seed, 40);
            byte[] before = program.emit(1);
            RandomProgram.Function edited = program.functions.get(random.nextInt(40));
            edited.texts().add(random.nextInt(edited.texts().size()), "caf\\C3\\A9");
            IrDiff diff = compare(before, program.emit(1));

            assertThat(changed(diff.functions())).containsExactly(edited.name());
            assertThat(diff.strings().added()).extracting(Changes.Item::text).containsExactly("café");
            assertThat(diff.functions().count() + diff.strings().count()).isEqualTo(2);
        }
    }

    @Test
    void pairsAnEditedClosureAndItsString() throws Exception {
        RandomProgram program = new RandomProgram(3, 40);
        byte[] before = program.emit(1);
        program.functions.get(4).closures().set(0, "edited");
        IrDiff diff = compare(before, program.emit(500));

        assertThat(diff.functions().count() + diff.strings().count()).isEqualTo(2);
        assertThat(diff.strings().changed().getFirst().after().text()).isEqualTo("edited");
        Changes.Changed closure = diff.functions().changed().getFirst();
        assertThat(stringsUsedBy(closure.before(), "a.ll")).contains("closure of");
        assertThat(stringsUsedBy(closure.after(), "b.ll")).contains("edited");
    }

    @Test
    void sortsChangesByKind() throws IOException {
        IrDiff diff = compare("""
                %T = type { i32 }
                @g = global i32 1
                declare void @old()
                define void @gone() { ret void }
                define void @f() #0 { ret void }
                attributes #0 = { nounwind }
                !0 = !{i32 1}
                """, """
                %T = type { i64 }
                @g = global i32 2
                declare void @new()
                define void @f() #0 { ret void }
                attributes #0 = { noinline }
                !0 = !{i32 2}
                """);

        assertThat(changed(diff.functions())).containsExactly("f");
        assertThat(diff.functions().removed()).extracting(Changes.Item::name).containsExactly("gone");
        assertThat(changed(diff.globals())).containsExactly("g");
        assertThat(diff.externals().added()).extracting(Changes.Item::name).containsExactly("new");
        assertThat(diff.externals().removed()).extracting(Changes.Item::name).containsExactly("old");
        assertThat(changed(diff.other())).containsExactly("type T", "metadata");
    }

    @Test
    void noticesSwappedOperands() throws IOException {
        String function = "define i32 @f(i32 %%a, i32 %%b) {\n %%c = sub i32 %s\n ret i32 %%c\n}";

        assertThat(changed(compare(function.formatted("%a, %b"), function.formatted("%b, %a"))
                        .functions()))
                .containsExactly("f");
    }

    @Test
    void namesTheFileThatCannotBeRead() {
        assertThatThrownBy(() -> compare("", "\ndefine void @f() {")).isInstanceOfSatisfying(Failure.class, failure -> {
            assertThat(failure.summary()).contains("b.ll");
            assertThat(failure.details().getFirst()).startsWith("line 2");
        });
        assertThatThrownBy(() -> IrDiff.compare(folder.resolve("a.ll"), folder.resolve("missing.ll")))
                .isInstanceOf(NoSuchFileException.class);
    }
}
