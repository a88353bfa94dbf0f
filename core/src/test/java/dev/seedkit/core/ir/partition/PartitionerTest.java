package dev.seedkit.core.ir.partition;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.ir.IrModule;
import dev.seedkit.core.ir.MalformedIrException;
import dev.seedkit.core.ir.RandomProgram;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartitionerTest {
    private static final PartitionOptions OPTIMISED = new PartitionOptions(true, false, _ -> false);
    private static final int GRAIN = 100;
    private static final String SMALL = """
            define i32 @main() { call void @leaf() call void @fail() unreachable }
            define void @leaf() { ret void }
            define void @fail() { ret void }
            define void @hook() { ret void }
            define internal void @unused() { ret void }
            """;

    private static List<Part> parts(byte[] text, PartitionOptions options, int grain) throws MalformedIrException {
        return ((Partition.Parts) Partitioner.split(IrModule.parse(text), options, grain)).parts();
    }

    private static List<String> texts(List<Part> parts) {
        return parts.stream().map(part -> new String(part.render(), UTF_8)).toList();
    }

    private static List<String> texts(byte[] text) throws MalformedIrException {
        return texts(parts(text, OPTIMISED, GRAIN));
    }

    @Test
    void renumberingABomAndCrlfChangeNoPart() throws Exception {
        for (int seed = 0; seed < 5; seed++) {
            RandomProgram program = new RandomProgram(seed, 200);
            String saved = "\uFEFF" + new String(program.emit(99_990), UTF_8).replace("\n", "\r\n");

            assertThat(texts(saved.getBytes(UTF_8))).hasSizeGreaterThan(8).isEqualTo(texts(program.emit(1)));
        }
    }

    @Test
    void aNewStringOrClosureChangesAboutOnePart() throws Exception {
        List<Integer> counts = changedParts((program, random) -> {
            RandomProgram.Function function = program.functions.get(1 + random.nextInt(199));
            (random.nextBoolean() ? function.texts() : function.closures()).addFirst("  ");
        });

        assertThat(counts).allMatch(count -> count >= 1 && count <= 3);
        assertThat(counts).filteredOn(count -> count == 1).hasSizeGreaterThan(17);
    }

    @Test
    void aNewFunctionChangesItsOwnPartAndItsCallers() throws Exception {
        List<Integer> counts = changedParts((program, random) ->
                program.add(1 + random.nextInt(199), "fresh").texts().add("new"));

        assertThat(counts).allMatch(count -> count <= 4);
        assertThat(counts).filteredOn(count -> count <= 2).hasSizeGreaterThan(17);
    }

    private static List<Integer> changedParts(BiConsumer<RandomProgram, Random> edit) throws MalformedIrException {
        List<Integer> counts = new ArrayList<>();
        for (int seed = 0; seed < 25; seed++) {
            RandomProgram program = new RandomProgram(seed, 200);
            List<String> before = texts(program.emit(1));
            edit.accept(program, new Random(seed));
            List<String> changed = new ArrayList<>(texts(program.emit(1)));
            changed.removeAll(before);
            counts.add(changed.size());
        }
        return counts;
    }

    @Test
    void keepsUnreachableExternalsColdAndEmitsNoInternalOnes() throws Exception {
        List<Part> parts = parts(SMALL.getBytes(UTF_8), OPTIMISED, 1);

        assertThat(texts(parts.stream().filter(Part::cold).toList()))
                .satisfiesExactly(
                        text -> assertThat(text).contains("@hook").doesNotContain("unused"),
                        text -> assertThat(text).contains("define available_externally void @sk.unused."));
    }

    @Test
    void whatOthersMayCallIsNotCold() throws Exception {
        byte[] text =
                SMALL.replace("define internal void @unused() { ret void }", "").getBytes(UTF_8);

        assertThat(parts(text, new PartitionOptions(true, false, "hook"::equals), 1))
                .noneMatch(Part::cold);
        assertThat(parts(text, new PartitionOptions(true, true, _ -> false), 1)).noneMatch(Part::cold);
        assertThat(parts(new String(text, UTF_8).replace("@main", "@_start").getBytes(UTF_8), OPTIMISED, 1))
                .noneMatch(Part::cold);
    }

    @Test
    void whatOthersMayCallKeepsItsName() throws Exception {
        byte[] text = new RandomProgram(1, 60).emit(1);
        String closure = IrModule.parse(text).entities().stream()
                .map(entity -> entity.name())
                .filter(name -> name.startsWith("lambda"))
                .findFirst()
                .orElseThrow();
        String definition = "void @" + closure + "(";

        assertThat(texts(text).toString()).doesNotContain(definition);
        assertThat(texts(parts(text, new PartitionOptions(true, false, closure::equals), GRAIN))
                        .toString())
                .contains(definition);
        assertThat(texts(parts(text, new PartitionOptions(true, true, _ -> false), GRAIN))
                        .toString())
                .contains(definition);
    }

    @Test
    void copiesSmallCalleesUnlessTheyNeverReturn() throws Exception {
        assertThat(texts(parts(SMALL.getBytes(UTF_8), OPTIMISED, 1)).getFirst())
                .contains("define available_externally dso_local void @leaf", "declare dso_local void @fail");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            define void @leaf() { ret void }                            | true
            define internal void @leaf() { ret void }                   | true
            define weak void @leaf() { ret void }                       | false
            define void @leaf() noinline { ret void }                   | false
            define void @leaf() #0 { ret void } attributes #0 = { cold } | false
            define void @leaf() { call void @hook() ret void }          | false
            define void @leaf() { call void asm "nop", ""() ret void }  | false
            """)
    void aThrowawayBuildInlinesOnlyPlainLeaves(String leaf, boolean inlined) throws Exception {
        String module = "declare void @hook() define void @main() { " + "call void @leaf() ".repeat(9) + "ret void }\n"
                + leaf.replace("ret void", "%a = alloca i8 store i8 0, ptr %a store i8 1, ptr %a ret void");
        String part = texts(parts(module.getBytes(UTF_8), new PartitionOptions(false, false, _ -> false), 1))
                .getFirst();

        assertThat(part).contains("@main");
        assertThat(part.matches("(?s).*define available_externally [^(]*leaf[^(]*\\(\\) +alwaysinline.*"))
                .isEqualTo(inlined);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ; nothing more                                                 | too small
            module asm "nop"                                               | module-level assembly
            @i = ifunc void (), ptr @hook                                  | ifunc
            @v = global i32 0, section "table"                             | named section
            @v = addrspace(1) global i32 0                                 | addrspace
            $c = comdat any @v = internal global i32 0, comdat($c)         | internal symbol in a comdat
            !0 = !{ptr @leaf}                                              | metadata that mentions
            uselistorder ptr @leaf, { 1, 0 }                               | use-list
            define void @a() { call void asm "call leaf", ""() ret void }  | inline assembly
            define void @a() { call void asm "here: nop", ""() ret void }  | inline assembly
            @0 = global i32 0                                              | without a name
            @1 = private global i32 0 @0 = private global i32 0            | out of order
            target triple = "x86_64-linux-gnu"                             | after the first definition
            define void @a() {                                             | malformed at line 5
            """)
    void leavesWholeWhatItCannotSplit(String extra, String reason, @TempDir Path folder) throws Exception {
        String module = SMALL.replace(
                "define void @hook() { ret void }\n", extra.contains("@hook") ? "declare void @hook()\n" : "");
        Path file = Files.writeString(folder.resolve("module.ll"), module + extra);

        assertThat(Partitioner.split(file, OPTIMISED))
                .isInstanceOfSatisfying(
                        Partition.Whole.class,
                        whole -> assertThat(whole.reason()).contains(reason));
    }

    @Test
    void leavesWholeStrayTextAndAFunctionThatMustBeInlined() throws Exception {
        String stray = "source_filename = \"a\"\nwarning\n" + SMALL;
        String inlined = SMALL + """
                declare ptr @llvm.frameaddress.p0(i32)
                define ptr @frame() #0 { %frame = call ptr @llvm.frameaddress.p0(i32 0) ret ptr %frame }
                attributes #0 = { alwaysinline }
                """;

        for (String text : List.of(stray, inlined)) {
            assertThat(Partitioner.split(IrModule.parse(text.getBytes(UTF_8)), OPTIMISED, 1))
                    .isInstanceOf(Partition.Whole.class);
        }
    }

    @Test
    void damagedTextIsRejectedOrRenderedWithoutACrash() {
        Random random = new Random(4);
        byte[] original = new RandomProgram(4, 6).emit(1);
        byte[] noise = "\"@%!#$(){}[]<>;:=, \n".getBytes(UTF_8);
        int rendered = 0;
        for (int round = 0; round < 1500; round++) {
            byte[] text = original.clone();
            text[random.nextInt(text.length)] = noise[random.nextInt(noise.length)];
            try {
                if (Partitioner.split(IrModule.parse(text), OPTIMISED, 1) instanceof Partition.Parts parts) {
                    assertThat(texts(parts.parts())).allMatch(part -> part.startsWith("source_filename"));
                    rendered++;
                }
            } catch (MalformedIrException e) {
                assertThat(e.line()).isPositive();
            }
        }
        assertThat(rendered).isGreaterThan(200);
    }
}
