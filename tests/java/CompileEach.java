import java.nio.file.Path;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Compiles each source as a program of its own, into a folder of its name, all in one JVM.
 * Usage: java CompileEach.java FOLDER SOURCE...
 */
final class CompileEach {
    public static void main(String[] arguments) {
        if (Runtime.version().feature() != 17) {
            throw new IllegalStateException("The tests need JDK 17, not " + Runtime.version());
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        int status = 0;
        for (int index = 1; index < arguments.length; index++) {
            Path source = Path.of(arguments[index]);
            String classes = Path.of(arguments[0], source.getFileName().toString()).toString();
            status |= javac.run(null, null, null,
                    "-proc:none", "-nowarn", "-encoding", "UTF-8", "-d", classes, source.toString());
        }
        System.exit(status);
    }
}
