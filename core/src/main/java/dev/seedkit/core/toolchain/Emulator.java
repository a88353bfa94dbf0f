package dev.seedkit.core.toolchain;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.core.files.FileTree;
import dev.seedkit.core.files.Scratch;
import dev.seedkit.core.platform.Platform;
import dev.seedkit.core.process.Command;
import dev.seedkit.core.process.Host;
import dev.seedkit.core.process.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The words before a binary, and the environment, that run it on this machine. Both are empty for its own platform. */
public record Emulator(List<String> prefix, Map<String, String> environment) {
    public static final Emulator NONE = new Emulator(List.of(), Map.of());

    /**
     * Exit 3 if nothing here runs the platform's binaries. The result serves any number of programs, at once, until the
     * runner closes.
     *
     * @param declared the manifest's {@code emulator}, or empty for qemu-user or Wine
     */
    public static Emulator start(Platform platform, List<String> declared, Host host, Runner runner, Scratch scratch)
            throws IOException {
        if (declared.isEmpty() && platform.isHost()) {
            return NONE;
        }
        List<String> words = declared.isEmpty() ? usual(platform, host) : declared;
        Path program = host.find(words.getFirst())
                .orElseThrow(
                        () -> missing(platform, words.getFirst()).next("install it, or correct the emulator command"));
        List<String> prefix = Toolchain.concat(List.of(program.toString()), words.subList(1, words.size()));
        boolean isWine = FileTree.name(program).matches("wine(64)?");
        return new Emulator(prefix, isWine ? new Wine(program, host, runner, scratch).start() : Map.of());
    }

    public boolean isNeeded() {
        return !prefix.isEmpty();
    }

    /** The command, whose first word is one of the platform's binaries, as it runs here. */
    public Command wrap(Command command) {
        return new Command(
                        Toolchain.concat(prefix, command.arguments()),
                        command.folder(),
                        environment,
                        command.input(),
                        command.mergesErrors(),
                        command.limits())
                .withEnvironment(command.environment());
    }

    private static List<String> usual(Platform platform, Host host) {
        Platform here = Platform.host();
        if (platform.isWindows() && !here.isWindows() && platform.arch().equals(here.arch())) {
            return firstInstalled(platform, host, "wine", List.of("wine", "wine64"));
        }
        if (platform.os().equals("linux") && here.os().equals("linux")) {
            String qemu = "qemu-" + (platform.arch().equals("x86") ? "i386" : platform.cpu());
            return firstInstalled(platform, host, "qemu-user", List.of(qemu, qemu + "-static"));
        }
        throw Failure.notRun("no-emulator", "no known emulator runs " + platform + " programs on " + here)
                .next("run this on " + platform + ", or set emulator in [platforms." + platform + "]");
    }

    private static List<String> firstInstalled(Platform platform, Host host, String packageName, List<String> names) {
        return List.of(names.stream()
                .filter(name -> host.find(name).isPresent())
                .findFirst()
                .orElseThrow(() -> missing(platform, names.getFirst()).next(InstallAdvice.systemPackage(packageName))));
    }

    private static Failure missing(Platform platform, String program) {
        return Failure.notRun(
                "no-emulator", "running " + platform + " programs needs " + program + ", which was not found");
    }
}
