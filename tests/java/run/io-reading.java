import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

class Main {
    public static void main(String[] args) throws Exception {
        standardInput();
        lines();
        decoding();
        strings();
        streams();
    }

    static InputStream bytes(String text) {
        return new ByteArrayInputStream(text.getBytes());
    }

    static void standardInput() throws Exception {
        show(System.in.read(), System.in.read(new byte[2]));
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        show(in.readLine(), in.read(), in.readLine(), in.lines().toList(), in.readLine(), in.read());
        in.close();
        attempt(() -> in.readLine(), () -> System.in.read());
    }

    static void lines() throws Exception {
        for (int size : new int[] {1, 3, 100}) {
            BufferedReader in = new BufferedReader(new StringReader("one\r\ntwo\r\rthree\n\nlast"), size);
            show(in.readLine(), in.ready(), in.read(), in.markSupported());
            in.mark(8);
            show(in.readLine(), in.skip(2));
            in.reset();
            char[] piece = new char[4];
            show(in.read(piece), piece, in.lines().toList());
        }
        attempt(() -> new BufferedReader(new StringReader(""), 0));
        fails(() -> new BufferedReader(new StringReader("")).reset());
    }

    static void decoding() throws Exception {
        Reader in = new InputStreamReader(bytes("aç€😀"));
        show(in.ready(), in.read(), in.read(), in.read(), in.read(), in.read(), in.read(), in.ready());
        StringWriter text = new StringWriter();
        show(new InputStreamReader(bytes("ã".repeat(2000) + "€".repeat(2000))).transferTo(text));
        InputStreamReader latin = new InputStreamReader(bytes("ç"), StandardCharsets.ISO_8859_1);
        show(text.toString().hashCode(), latin.getEncoding(), latin.read(), latin.read());
        byte[] broken = {-25, 97, -30, -126};
        Reader cut = new InputStreamReader(new ByteArrayInputStream(broken), "UTF-8");
        show(cut.read(), cut.read(), cut.read(), cut.read());
        fails(() -> cut.mark(1), cut::reset, () -> cut.skip(-1), cut::close, cut::read);
    }

    static void strings() throws Exception {
        StringReader in = new StringReader("abcdef");
        show(in.skip(4), in.skip(-1), in.read());
        in.mark(0);
        show(in.read(new char[9]), in.read(new char[9]), in.read());
        in.reset();
        attempt(in::read, () -> in.read(new char[2], 1, 2));
        in.close();
        attempt(in::ready);
    }

    static void streams() throws Exception {
        InputStream[] sources = {bytes("0123456789"), new BufferedInputStream(bytes("0123456789"), 2)};
        for (InputStream in : sources) {
            show(in.available(), in.read(), in.markSupported());
            in.mark(6);
            show(in.readNBytes(4), in.skip(1));
            in.reset();
            show(in.readNBytes(new byte[3], 0, 3), in.read(new byte[2]), in.readAllBytes(), in.read());
            attempt(() -> in.read(new byte[2], 1, 2), () -> in.readNBytes(-1));
            in.close();
            attempt(in::read);
        }
        show(bytes("copied\n").transferTo(System.out));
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
