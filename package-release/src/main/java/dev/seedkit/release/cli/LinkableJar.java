package dev.seedkit.release.cli;

import static java.lang.classfile.ClassFile.JAVA_8_VERSION;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.Path;
import java.util.Collections;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * Copies Seedkit's jar, with picocli's classes in Java 8's format. They come in Java 5's, which Java can neither
 * verify nor link ahead of time, and that would cost a third of every start.
 */
public final class LinkableJar {
    private LinkableJar() {}

    /** Arguments: the jar, and its copy. */
    public static void main(String[] arguments) throws IOException {
        try (ZipFile jar = ZipFile.builder().setPath(Path.of(arguments[0])).get();
                ZipArchiveOutputStream copy = new ZipArchiveOutputStream(Path.of(arguments[1]))) {
            for (ZipArchiveEntry entry : Collections.list(jar.getEntries())) {
                if (entry.getName().matches("picocli/.*\\.class")) {
                    copy.putArchiveEntry(new ZipArchiveEntry(entry));
                    copy.write(withStackMaps(jar.getInputStream(entry).readAllBytes()));
                    copy.closeArchiveEntry();
                } else {
                    copy.addRawArchiveEntry(entry, jar.getRawInputStream(entry));
                }
            }
        }
    }

    private static byte[] withStackMaps(byte[] oldClass) {
        ClassFile format = ClassFile.of(ClassFile.StackMapsOption.GENERATE_STACK_MAPS);
        ClassModel model = format.parse(oldClass);
        ClassTransform newVersion = (builder, element) ->
                builder.with(element instanceof ClassFileVersion ? ClassFileVersion.of(JAVA_8_VERSION, 0) : element);
        return format.transformClass(
                model,
                ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
                        .andThen(newVersion));
    }
}
