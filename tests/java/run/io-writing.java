import java.io.*;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;

class Main {
    public static void main(String[] args) throws Exception {
        printStream();
        subclass();
        buffering();
        overflow();
        encodings();
        closing();
    }

    static void printStream() {
        PrintStream out = System.out;
        out.print(true);
        out.print('c');
        out.print(1);
        out.print(2L);
        out.print(1.5f);
        out.print(2.5);
        out.print(new char[] {'x', 'y'});
        out.print((String) null);
        out.print((Object) null);
        out.println();
        out.println(new char[] {'z'});
        out.println((String) null);
        out.println(0.1f);
        out.append("ab").append('c').append("def", 1, 2).append(null).printf("%d%n", 1);
        out.format(Locale.GERMANY, "%.1f%n", 1.5).writeBytes("é\n".getBytes());
        out.write('w');
        out.println(out.checkError());
        fails(() -> out.printf("before %d", "text"));
    }

    static void subclass() {
        PrintStream shouting = new PrintStream(System.out) {
            @Override
            public void print(String text) {
                super.print(text.toUpperCase());
            }
        };
        shouting.println("line");
        shouting.println((Object) "object");
        shouting.println('c');
        shouting.printf("%s%n", "format");
    }

    static void buffering() throws Exception {
        PrintWriter lazy = new PrintWriter(System.out);
        PrintWriter eager = new PrintWriter(System.out, true);
        lazy.println("lazy");
        eager.print("eager ");
        System.out.println("direct");
        eager.printf("%d%n", 1);
        lazy.append('a').append("bc", 0, 1).println(2.5);
        lazy.flush();
        BufferedWriter writer = new BufferedWriter(new OutputStreamWriter(System.out));
        writer.write("written", 1, 3);
        writer.write('!');
        writer.newLine();
        System.out.println("first");
        writer.flush();
        lazy.println("never flushed");
    }

    static void overflow() throws Exception {
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        PrintWriter writer = new PrintWriter(sink);
        for (int i = 0; i < 30; i++) {
            writer.print("x".repeat(1000));
            System.out.print(sink.size() + " ");
        }
        sink.reset();
        OutputStream buffered = new BufferedOutputStream(sink, 4);
        for (int length : new int[] {2, 2, 1, 9}) {
            buffered.write(new byte[length]);
            show(sink.size());
        }
    }

    static void encodings() throws Exception {
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        new PrintStream(sink, true, "ISO-8859-1").print("é€");
        try (OutputStreamWriter writer = new OutputStreamWriter(sink, StandardCharsets.UTF_8)) {
            writer.append("é").write(new char[] {'\uD83D'});
            writer.write(0xDE00);
            show(writer.getEncoding());
        }
        show(sink.toByteArray(), sink.toString("UTF-8"), sink.toString(StandardCharsets.ISO_8859_1));
        show(Charset.defaultCharset(), Charset.forName("utf8").name());
        show(StandardCharsets.US_ASCII.displayName());
        attempt(() -> Charset.forName("a b"), () -> Charset.forName(null));
        attempt(() -> new ByteArrayOutputStream(-1));
    }

    static void closing() throws Exception {
        StringWriter text = new StringWriter();
        BufferedWriter writer = new BufferedWriter(text);
        PrintWriter printer = new PrintWriter(writer);
        printer.print(12);
        printer.close();
        printer.print(3);
        show(text.append('!').getBuffer(), printer.checkError());
        fails(() -> writer.write("x"), writer::flush, writer::close);
        System.out.close();
        System.out.println("after closing");
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    interface Action {
        Object run() throws Exception;
    }

    static void attempt(Action... actions) {
        for (Action action : actions) {
            try {
                show(action.run());
            } catch (Exception e) {
                System.out.println(e);
            }
        }
    }

    interface Step {
        void run() throws Exception;
    }

    static void fails(Step... steps) {
        for (Step step : steps) {
            try {
                step.run();
                System.out.println("no exception");
            } catch (Exception e) {
                System.out.println(e);
            }
        }
    }
}
