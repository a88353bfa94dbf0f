package dev.seedkit.bootstrap.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seedkit.core.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkedListsTest {
    @TempDir
    Path folder;

    private TestProject holding(String nodes) throws IOException {
        return Probe.project(folder, "seed.c")
                .write("shims/a.c", "int\na;\n\nint\nb;\n")
                .write(
                        "seed.c",
                        "typedef struct N { struct N *next; const char *line; struct N *back; } N;\n"
                                + "extern N a, b, c, d, e, f; void use(N *);\n"
                                + nodes
                                + "\nint main(void) { use(&a); }\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "N e = {0, 'b;'}, d = {&e, 'int'}, c = {&d, ''}, b = {&c, 'a;'}, a = {&b, 'int'};",
                "N c = {&d, ''}, a = {&b, 'int'}, e = {&a, 'b;'}, d = {&e, 'int'}, b = {&c, 'a;'};",
                "N a = {&b, 'int'}, b = {&c, 'a;'}, c = {&d, ''}, d = {&e, 'int'}, e = {&f, 'b;'}, f = {0};",
                "N a = {&b, 'int'}, b = {&c, 'a;', &a}, c = {&d, '', &b}, d = {&e, 'int', &c}, e = {0, 'b;', &d};"
            })
    void followsShortLinesToANullARingsStartOrAnEmptyNode(String nodes) throws Exception {
        TestProject project = holding(nodes.replace('\'', '"'));
        project.sh("clang-14 -w -S -emit-llvm seed.c");
        for (String seed : new String[] {"seed.c", "seed.ll"}) {
            project.edit("bootstrap.toml", "seed.c", seed).write("shims/a.c", "int\na;\n\nint\nb;\n");
            assertThat(Probe.failures(project)).isEmpty();
            assertThat(Probe.failures(project.write("shims/a.c", "a;\n\nint\nb;\n")))
                    .containsExactly("shim-stale shims/a.c:1");
            assertThat(Probe.failures(project.write("shims/a.c", "int\nb;\n\nint\na;\n")))
                    .containsExactly("shim-stale shims/a.c:2");
            assertThat(Probe.failures(project.write("shims/a.c", "int\na;\n\nint\n")))
                    .containsExactly("shim-stale shims/a.c:5");
        }
    }

    @Test
    void followsNodesThatEachHaveTheirOwnType() throws Exception {
        TestProject project = holding("""
            struct E { void *next; char *line; } v = {0, "b;"};
            struct D { void *next; char *line; } w = {&v, "int"};
            struct C { void *next; char *line; } x = {&w, ""};
            struct B { void *next; char *line; } y = {&x, "a;"};
            N a = {(N *) &y, "int"};""");
        project.sh("clang-14 -w -S -emit-llvm seed.c");
        for (String seed : new String[] {"seed.c", "seed.ll"}) {
            project.edit("bootstrap.toml", "seed.c", seed);
            assertThat(Probe.failures(project.write("shims/a.c", "int\na;\n\nint\nb;\n")))
                    .isEmpty();
            assertThat(Probe.failures(project.write("shims/a.c", "int\nb;\n")))
                    .containsExactly("shim-stale shims/a.c:2");
            // The first node could as well be a record that labels the list.
            assertThat(Probe.failures(project.write("shims/a.c", "a;\n\nint\nb;\n")))
                    .containsExactly("shim-ambiguous shims/a.c:1");
        }
    }

    @Test
    void aRecordThatLabelsAListIsNoNodeOfIt() throws IOException {
        TestProject project = holding("""
            N b = {&c, "int"}, c = {&d, "a;"}, d = {&e, ""}, e = {&f, "int"}, f = {0, "b;"};
            struct File { char *label; N *lines; } file = {"first shim", &b};""").edit("seed.c", "use(&a)", "use(&file)");
        assertThat(Probe.failures(project)).isEmpty();
    }

    @Test
    void readsLinesThatTheNodesHoldThemselves() throws Exception {
        TestProject project = holding("""
                        N a = {&b, "int"}, b = {&c, "a;"}, c = {&d, ""}, d = {&e, "int"}, e = {0, "b;"};""")
                .edit("seed.c", "const char *line", "char line[8]")
                .edit("bootstrap.toml", "seed.c", "seed.ll");
        project.sh("clang-19 -w -S -emit-llvm seed.c");
        assertThat(Probe.failures(project)).isEmpty();
        assertThat(Probe.failures(project.edit("shims/a.c", "\n\n", "\n"))).containsExactly("shim-stale shims/a.c:3");
    }

    @Test
    void readsTwoListsThatShareTheirEnd() throws IOException {
        TestProject project = holding("""
                        N a = {&b, "int"}, b = {&c, "a;"}, c = {&d, ""}, d = {&e, "int"}, e = {0, "b;"};
                        N f = {&d, "long"};""").edit("seed.c", "use(&a);", "use(&a); use(&f);");
        assertThat(Probe.failures(project.write("shims/b.c", "long\nint\nb;\n")))
                .isEmpty();
        assertThat(Probe.failures(project.edit("shims/b.c", "b;", "c;"))).containsExactly("shim-stale shims/b.c:3");
    }

    @Test
    void doesNotChooseAWayWhereAListForks() throws IOException {
        TestProject project = holding("""
                N a = {&b, "int"}, b = {&c, "a;", &f}, c = {&d, ""}, d = {&e, "int"}, e = {0, "b;"};
                N f = {0, "long"};""");
        assertThat(Probe.failures(project)).containsExactly("shim-ambiguous shims/a.c:1");
    }
}
