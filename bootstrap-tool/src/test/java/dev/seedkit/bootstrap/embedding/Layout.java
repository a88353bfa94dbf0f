package dev.seedkit.bootstrap.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Ways in which a C program can hold files and write them out. */
enum Layout {
    WHOLE,
    WHOLE_NAMED,
    WHOLE_NAMED_AFTER,
    BYTES,
    CHUNK_TABLES,
    LINE_TABLES,
    LINE_TABLES_NAMED,
    ONE_TABLE_WITH_NULLS,
    SLICES,
    ROWS,
    CALLS_NAMED,
    CALLS_NAMED_AFTER,
    CALLS_UNNAMED,
    WRAPPED_CALLS,
    TABLES_BESIDE_NAMES,
    CONS_NESTED,
    CONS_ASSIGNED,
    CONS_BOXED,
    ACCUMULATED,
    TEMPORARIES,
    SLICES_BY_VALUE,
    LINKED_NODES,
    NODES_OF_OWN_TYPES,
    STORES;

    String program(Map<String, String> files, Random random) {
        StringBuilder top = new StringBuilder("""
                typedef struct { const char *bytes; long size; } Slice;
                struct Node { const char *line; const struct Node *next; };
                void use(const void *); void name(const char *); void line(const char *); void begin(void);
                void *wrap(const char *); void push(void *, void *); const char **list(int);
                void *cons(const char *, void *); const char *append(const char *, const char *);
                void save(const char *, const void *); void slice(Slice);
                """);
        StringBuilder table = new StringBuilder();
        StringBuilder body = new StringBuilder();
        int number = 0;
        for (Map.Entry<String, String> file : files.entrySet()) {
            String id = "shim" + number++;
            String name = quote(file.getKey());
            String text = file.getValue();
            List<String> lines = text.lines().map(Layout::quote).toList();
            String commas = String.join(", ", lines);
            switch (this) {
                case WHOLE -> table.append(quote(text) + ",\n");
                case WHOLE_NAMED ->
                    table.append(name + ", " + each(text.lines().toList(), line -> quote(line + "\n")) + ",");
                case WHOLE_NAMED_AFTER -> table.append(quote(text) + ", " + name + ",\n");
                case BYTES ->
                    top.append("static const unsigned char " + id + "[] = {0x"
                            + HexFormat.ofDelimiter(", 0x").formatHex(text.getBytes(UTF_8)) + "};\n");
                case CHUNK_TABLES -> top.append("static const char *" + id + "[] = {" + chunks(text, random) + "0};\n");
                case LINE_TABLES, LINE_TABLES_NAMED, TABLES_BESIDE_NAMES ->
                    top.append("static const char *const " + id + "[] = {" + commas + ", 0};\n");
                case ONE_TABLE_WITH_NULLS -> table.append(commas + ", 0,\n");
                case SLICES ->
                    top.append("static Slice " + id + "[] = {"
                            + each(lines, line -> "{" + line + ", sizeof(" + line + ") - 1},") + "};\n");
                case ROWS -> top.append("static const char " + id + "[][90] = {" + commas + "};\n");
                case CALLS_NAMED -> body.append("line(" + name + ");" + each(lines, line -> "line(" + line + ");"));
                case CALLS_NAMED_AFTER ->
                    body.append(each(lines, line -> "line(" + line + ");") + "name(" + name + ");");
                case CALLS_UNNAMED -> body.append("begin();" + each(lines, line -> "line(" + line + ");"));
                case WRAPPED_CALLS ->
                    body.append("void *" + id + " = list(0);"
                            + each(lines, line -> "push(" + id + ", wrap(" + line + "));"));
                case CONS_NESTED ->
                    body.append("save(" + name + ", " + each(lines, line -> "cons(" + line + ",") + "0"
                            + ")".repeat(lines.size()) + ");");
                case CONS_ASSIGNED, CONS_BOXED -> {
                    body.append("void *" + id + " = 0;");
                    for (int at = lines.size() - 1; at >= 0; at--) {
                        String item = this == CONS_BOXED ? "wrap(" + lines.get(at) + ")" : lines.get(at);
                        body.append(id + " = cons(" + item + ", " + id + ");\n");
                    }
                    body.append("save(" + name + ", " + id + ");");
                }
                case ACCUMULATED ->
                    body.append("const char *" + id + " = \"\";"
                            + each(
                                    text.lines().toList(),
                                    line -> id + " = append(" + id + ", " + quote(line + "\n") + ");")
                            + "save(" + name + ", " + id + ");");
                case TEMPORARIES -> {
                    body.append("name(" + name + ");");
                    for (int at = 0; at < lines.size(); at++) {
                        body.append("const char *" + id + "_" + at + " = " + lines.get(at) + "; line(" + id + "_" + at
                                + ");\n");
                    }
                }
                case SLICES_BY_VALUE ->
                    body.append("name(" + name + ");" + each(lines, line -> "slice((Slice){" + line + ", 1});"));
                case LINKED_NODES, NODES_OF_OWN_TYPES -> {
                    String next = "0";
                    for (int at = lines.size() - 1; at >= 0; at--) {
                        String type = this == LINKED_NODES
                                ? "Node"
                                : "T" + id + "_" + at + " { const char *line; void *next; }";
                        top.append("static struct " + type + " " + id + "_" + at + " = {" + lines.get(at) + ", " + next
                                + "};\n");
                        next = "&" + id + "_" + at;
                    }
                    body.append("save(" + name + ", " + next + ");");
                }
                case STORES -> {
                    body.append("const char **" + id + " = list(" + lines.size() + ");\n");
                    List<Integer> order = new ArrayList<>(
                            IntStream.range(0, lines.size()).boxed().toList());
                    Collections.shuffle(order, random);
                    order.forEach(at -> body.append(id + "[" + at + "] = " + lines.get(at) + ";\n"));
                    body.append("use(" + id + ");\n");
                }
            }
            if (this == LINE_TABLES_NAMED) {
                table.append(name + ", " + id + ",\n");
            } else if (this == TABLES_BESIDE_NAMES) {
                body.append("save(" + name + ", " + id + ");\n");
            } else if (top.indexOf(id + "[]") >= 0) {
                body.append("use(" + id + ");\n");
            }
        }
        return top + "static const void *table[] = {" + table + "0};\nint main(void) {\n" + body + "use(table); }\n";
    }

    private static String each(List<String> items, UnaryOperator<String> written) {
        return items.stream().map(written).collect(Collectors.joining("\n"));
    }

    private static String chunks(String text, Random random) {
        StringBuilder chunks = new StringBuilder();
        for (int from = 0, to; from < text.length(); from = to) {
            to = Math.min(text.length(), from + 9 + random.nextInt(60));
            chunks.append(quote(text.substring(from, to)) + ", ");
        }
        return chunks.toString();
    }

    static String quote(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("é", "\\303\\251")
                + '"';
    }
}
