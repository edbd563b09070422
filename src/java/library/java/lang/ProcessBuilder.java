package java.lang;

import java.io.IOException;
import java.util.List;
import jdk.internal.Host;

/**
 * Nothing is ever started. Menus ask for a command that clears the screen, and those end as on a Linux with no
 * terminal, so that the program goes on.
 */
public final class ProcessBuilder {
    private static final List<String> ON_WINDOWS = List.of("cls", "cmd /c cls", "cmd.exe /c cls");
    private static final List<String> ON_LINUX =
            List.of("clear", "/usr/bin/clear", "sh -c clear", "bash -c clear", "/bin/bash -c clear");

    private final List<String> command;

    public ProcessBuilder(String... command) {
        this.command = List.of(command);
    }

    public ProcessBuilder inheritIO() {
        return this;
    }

    public Process start() throws IOException {
        String line = String.join(" ", command);
        if (ON_WINDOWS.contains(line.toLowerCase())) {
            IOException cause = new IOException("error=2, No such file or directory");
            throw new IOException("Cannot run program \"" + command.get(0) + "\": " + cause.getMessage(), cause);
        }
        if (!ON_LINUX.contains(line)) {
            throw Host.unsupported("ProcessBuilder.start (" + line + ")");
        }
        return new Failed();
    }

    private static final class Failed extends Process {
        @Override
        public int waitFor() {
            return exitValue();
        }

        @Override
        public int exitValue() {
            return 1;
        }
    }
}
