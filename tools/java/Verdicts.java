import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles each file named on the command line by itself, all in one JVM, and prints a line for each:
 * "accepted", or the line and the text of javac's first error.
 */
public class Verdicts {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

    public static void main(String[] paths) throws IOException {
        try (var files = COMPILER.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
            files.setLocation(StandardLocation.CLASS_PATH, List.of());
            for (String path : paths) {
                System.out.println(verdict(files, new File(path)));
            }
        }
    }

    private static String verdict(StandardJavaFileManager files, File source) {
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        var sources = files.getJavaFileObjects(source);
        COMPILER.getTask(null, discardingOutput(files), diagnostics, List.of("-proc:none"), null, sources).call();
        return diagnostics.getDiagnostics().stream()
            .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
            .findFirst()
            .map(error -> error.getLineNumber() + " " + error.getMessage(Locale.ROOT).replaceAll("\\s+", " "))
            .orElse("accepted");
    }

    private static JavaFileManager discardingOutput(JavaFileManager files) {
        return new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject source) {
                return new SimpleJavaFileObject(source.toUri(), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return OutputStream.nullOutputStream();
                    }
                };
            }
        };
    }
}
