import java.io.*;
import java.nio.charset.Charset;
import java.security.*;
import java.text.NumberFormat;
import java.util.*;
import java.util.concurrent.Callable;

/** Things that students do which work only by luck, or fail in one exact way. */
class Main {
    public static void main(String[] args) throws Exception {
        comparingWithEmpty();
        castingViews();
        codePages();
        show(() -> new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor());
        show(() -> Runtime.getRuntime().exec("cls"));
        show(() -> new SecureRandom().ints(600, 1, 7).distinct().sorted().boxed().toList());
        show(() -> new InvalidParameterException("idade") instanceof IllegalArgumentException);
        for (String language : List.of("pt-BR", "pt_BR", "portuguese", "US")) {
            Locale mistaken = new Locale(language);
            show(() -> String.format(mistaken, "%,.2f ", 1234.5) + NumberFormat.getInstance(mistaken).format(0.5));
        }
    }

    static void comparingWithEmpty() {
        show(() -> new Scanner("\n").nextLine() == "");
        show(() -> new Scanner("a\n").nextLine() == "a");
        show(() -> new Scanner("a,,b").useDelimiter(",").skip("a").next() == "");
        show(() -> new BufferedReader(new StringReader("\n")).readLine() == "");
        show(() -> new StringBuilder().toString() == "");
        show(() -> String.format("") == "");
        show(() -> "a".replace("a", "") == "");
        show(() -> "a".replaceAll("[a-z]", "") == "");
        show(() -> String.join(",", List.of()) == "");
        show(() -> String.valueOf(new char[0]) == "");
    }

    static void castingViews() {
        List<Integer> list = new ArrayList<>(List.of(1, 2));
        List<Collection<?>> views = List.of(new HashMap<>().values(), new HashMap<>().keySet(),
                new LinkedHashMap<>().values(), new LinkedHashMap<>().keySet(), new TreeMap<>().values(),
                list.subList(0, 1), Collections.unmodifiableList(list), Arrays.asList(1), list.stream().toList());
        for (Collection<?> view : views) {
            show(() -> (ArrayList<?>) view);
        }
    }

    static void codePages() {
        byte[] all = new byte[256];
        for (int code = 0; code < all.length; code++) {
            all[code] = (byte) code;
        }
        for (String name : List.of("Cp1252", "windows-1252", "CP850", "latin1", "ASCII")) {
            show(() -> Charset.forName(name) + " " + new InputStreamReader(System.in, name).getEncoding());
            show(() -> Arrays.toString(new String(all, name).chars().toArray()));
            show(() -> Arrays.toString("ação € ░ \uFFFD 😀".getBytes(name)));
            show(() -> new Scanner(new ByteArrayInputStream("João".getBytes()), name).next());
        }
    }

    static void show(Callable<Object> step) {
        try {
            System.out.println(step.call());
        } catch (Exception failure) {
            System.out.println(failure);
        }
    }
}
