package java.lang;

import java.io.IOException;
import jdk.internal.Host;

public class Runtime {
    private static final Runtime CURRENT = new Runtime();

    private Runtime() {}

    public static Runtime getRuntime() {
        return CURRENT;
    }

    public int availableProcessors() {
        return 1;
    }

    public void exit(int status) {
        Host.exit(status);
    }

    public void halt(int status) {
        Host.exit(status);
    }

    public void gc() {
        System.gc();
    }

    public Process exec(String command) throws IOException {
        return exec(command.trim().split("\\s+"));
    }

    public Process exec(String[] command) throws IOException {
        return new ProcessBuilder(command).start();
    }
}
