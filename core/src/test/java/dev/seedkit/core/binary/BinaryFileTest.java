package dev.seedkit.core.binary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.testing.Shell;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BinaryFileTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void build() throws Exception {
        Shell.run(folder, """
                echo 'int helper(void) { return 1; }' > helper.c
                echo 'int helper(void); int main(void) { return helper(); }' > main.c
                gcc -shared -fPIC helper.c -o libhelper.so
                gcc main.c -L. -lhelper -Wl,--no-as-needed -lm -Wl,-rpath,'$ORIGIN/../lib:/opt/x' -o linux
                gcc -static main.c helper.c -o static
                for target in aarch64-linux x86-linux powerpc64-linux riscv64-linux x86_64-freebsd; do
                  zig cc -target $target -O1 -c helper.c -o helper.o
                  zig cc -target $target -O1 -c main.c -o main.o
                  zig ld.lld -shared helper.o -soname libhelper.so -o lib.so
                  zig ld.lld $([ $target != x86_64-freebsd ] || echo -m elf_x86_64_fbsd) -e main main.o lib.so -o $target
                done
                for arch in aarch64 x86_64; do
                  link="zig build-exe -target $arch-macos.13.2 -O ReleaseSmall -fno-compiler-rt -fno-ubsan-rt"
                  zig build-lib -target $arch-macos.13.2 -O ReleaseSmall -fno-compiler-rt -fno-ubsan-rt -dynamic helper.c --name helper
                  $link main.c libhelper.dylib -rpath @loader_path/lib --name $arch-macos
                done
                llvm-lipo-19 -create aarch64-macos x86_64-macos -output universal
                printf 'LIBRARY helper.dll\\nEXPORTS\\nhelper\\n' > helper.def
                printf 'LIBRARY KERNEL32.dll\\nEXPORTS\\nGetTickCount\\n' > kernel.def
                echo 'int helper(void), GetTickCount(void); int __delayLoadHelper2(void) { return 0; }
                      int start(void) { return helper() + GetTickCount(); }' > start.c
                for pair in x86_64:i386:x86-64 x86:i386; do
                  arch=${pair%%:*}
                  zig dlltool -m ${pair#*:} -d helper.def -l helper.lib
                  zig dlltool -m ${pair#*:} -d kernel.def -l kernel.lib
                  zig cc -target $arch-windows -O1 -fno-stack-protector -c start.c -o start.obj
                  delay=$([ $arch = x86 ] || echo -delayload:helper.dll)
                  zig lld-link -entry:start -subsystem:console -nodefaultlib -safeseh:no $delay start.obj helper.lib kernel.lib -out:$arch-windows
                done
                """);
    }

    @ParameterizedTest
    @CsvSource({
        "aarch64-linux, ELF, arm64-linux",
        "x86-linux, ELF, x86-linux",
        "powerpc64-linux, ELF, ppc64-linux",
        "riscv64-linux, ELF, riscv64-linux",
        "x86_64-freebsd, ELF, x86_64-freebsd",
        "aarch64-macos, MACH_O, arm64-macos",
        "x86_64-macos, MACH_O, x86_64-macos",
        "x86_64-windows, PE, x86_64-windows",
        "x86-windows, PE, x86-windows"
    })
    void namesThePlatformAndTheLibrariesThatLlvmSees(String file, BinaryHeader.Format format, String platform)
            throws Exception {
        BinaryHeader binary = only(file);
        assertThat(binary.format()).isEqualTo(format);
        assertThat(binary.platform()).isEqualTo(platform);
        List<String> expected = format == BinaryHeader.Format.PE
                ? matches("llvm-readobj-19 --coff-imports " + file, "Name: (\\S+)")
                : matches("llvm-readobj-19 --needed-libs " + file, "(?m)^  (\\S+)$");
        assertThat(binary.libraries()).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(binary.foreignLibraries()).singleElement().asString().contains("helper");
    }

    @Test
    void agreesWithReadelf() throws Exception {
        BinaryHeader binary = only("linux");
        assertThat(binary.operatingSystem()).isEqualTo("linux");
        assertThat(binary.libraries()).isEqualTo(matches("readelf -d linux", "Shared library: \\[(.*)]"));
        assertThat(binary.foreignLibraries()).containsExactly("libhelper.so");
        assertThat(binary.runPaths()).containsExactly("$ORIGIN/../lib", "/opt/x");
        String newest = Shell.run(folder, "readelf -V linux | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -1");
        assertThat("GLIBC_" + binary.leastVersion().orElseThrow()).isEqualTo(newest.strip());
    }

    @Test
    void aStaticProgramNeedsNothing() throws IOException {
        assertThat(only("static").libraries()).isEmpty();
        assertThat(only("static").leastVersion()).isEmpty();
    }

    @Test
    void readsEachSliceOfAUniversalBinary() throws IOException {
        BinaryFile universal = BinaryFile.read(folder.resolve("universal"));
        assertThat(universal.slices()).containsExactlyInAnyOrder(only("aarch64-macos"), only("x86_64-macos"));
        assertThat(universal.slice("arm64-linux")).isEmpty();
        BinaryHeader arm = universal.slice("arm64-macos").orElseThrow();
        assertThat(arm.leastVersion()).hasValue("13.2");
        assertThat(arm.runPaths()).contains("@loader_path/lib");
    }

    @Test
    void otherFilesAreNotBinaries() throws IOException {
        Path file = folder.resolve("other");
        for (String text : List.of("", "#!/bin/sh\n", "MZ is how this line of text starts. ".repeat(4))) {
            assertThat(BinaryFile.readIfBinary(Files.writeString(file, text))).isEmpty();
        }
        try (var javaClass = BinaryHeader.class.getResourceAsStream("BinaryHeader.class")) {
            Files.write(file, javaClass.readAllBytes());
        }
        assertThatThrownBy(() -> BinaryFile.read(file)).hasMessageContaining("is not an ELF, Mach-O or PE binary");
    }

    @ParameterizedTest
    @ValueSource(strings = {"linux", "powerpc64-linux", "aarch64-macos", "universal", "x86_64-windows"})
    void refusesATruncatedFile(String name) throws IOException {
        byte[] whole = Files.readAllBytes(folder.resolve(name));
        Path cut = folder.resolve("cut");
        for (int length = 0; length < whole.length; length += 1 + length / 20) {
            Files.write(cut, Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> BinaryFile.read(cut))
                    .as("%d bytes", length)
                    .isInstanceOf(Failure.class);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"linux", "x86-linux", "aarch64-macos", "universal", "x86_64-windows"})
    void aMutatedFileGivesAResultOrAFailure(String name) throws IOException {
        byte[] whole = Files.readAllBytes(folder.resolve(name));
        Path mutant = Files.write(folder.resolve("mutant"), whole);
        Random random = new Random(name.hashCode());
        int refused = 0;
        try (FileChannel channel = FileChannel.open(mutant, StandardOpenOption.WRITE)) {
            for (int round = 0; round < 4000; round++) {
                int offset = random.nextInt(Math.min(whole.length - 8, 64 << random.nextInt(10)));
                byte[] damage = new byte[1 + random.nextInt(8)];
                Arrays.fill(damage, (byte) (random.nextBoolean() ? random.nextInt() : -random.nextInt(2)));
                channel.write(ByteBuffer.wrap(damage), offset);
                try {
                    assertThat(BinaryFile.read(mutant).slices()).isNotEmpty();
                } catch (Failure failure) {
                    assertThat(failure.kind()).isIn("corrupt-binary", "not-a-binary");
                    refused++;
                }
                channel.write(ByteBuffer.wrap(whole, offset, damage.length), offset);
            }
        }
        assertThat(refused).isBetween(1, 3999);
    }

    @ParameterizedTest
    @CsvSource({
        "linux, libc.so.6, true",
        "linux, ld-linux-aarch64.so.1, true",
        "linux, libc.musl-x86_64.so.1, true",
        "linux, libLLVM.so.19.1, false",
        "linux, libcurl.so.4, false",
        "linux, /build/libc.so.6, false",
        "macos, /usr/lib/libSystem.B.dylib, true",
        "macos, /usr/lib/../local/lib/libz.dylib, false",
        "macos, /opt/homebrew/lib/libzstd.dylib, false",
        "windows, api-ms-win-crt-heap-l1-1-0.dll, true",
        "windows, libwinpthread-1.dll, false",
        "windows, VCRUNTIME140.dll, false",
        "freebsd, libthr.so.3, true",
        "plan9, libc.so.6, false"
    })
    void knowsEachSystemsOwnLibraries(String system, String library, boolean own) {
        assertThat(SystemLibraries.includes(system, library)).isEqualTo(own);
    }

    private static BinaryHeader only(String name) throws IOException {
        List<BinaryHeader> slices = BinaryFile.read(folder.resolve(name)).slices();
        assertThat(slices).hasSize(1);
        return slices.getFirst();
    }

    private static List<String> matches(String command, String regex) throws Exception {
        return Pattern.compile(regex)
                .matcher(Shell.run(folder, command))
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
