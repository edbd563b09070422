import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import java.util.StringTokenizer;

class Main {
    interface Action {
        Object run() throws Exception;
    }

    static void attempt(Action action) {
        try {
            System.out.println(action.run());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void show(Object... values) {
        System.out.println(Arrays.toString(values));
    }

    static List<String> tokens(String text, String delimiter) {
        List<String> tokens = new ArrayList<>();
        new Scanner(new StringReader(text)).useDelimiter(delimiter).forEachRemaining(tokens::add);
        return tokens;
    }

    static void delimiters() {
        show(tokens("a,b,,c,", ","), tokens(",a", ","), tokens(",,a", ","), tokens("abc", ""));
        show(tokens("1 ; 2;3", "\\s*;\\s*"), tokens("a b\r\nc\n", "\\R"), tokens("all\nof it", "\\A"),
                tokens("", ","));
        Scanner scanner = new Scanner("Ana Lima;20\nnext").useDelimiter("[;\\n]");
        show(scanner.next(), scanner.nextInt(), scanner.nextLine(), scanner.delimiter(),
                scanner.reset().delimiter());
    }

    static void lines() {
        Scanner scanner = new Scanner("a\r\n\nb\rc\u2028" + "x".repeat(3000));
        while (scanner.hasNextLine()) {
            show(scanner.nextLine().length());
        }
        show(new Scanner(" a  b ").tokens().toList());
    }

    static void searches() {
        Scanner scanner = new Scanner("yes 12 x=5, y=7\nend 42");
        show(scanner.hasNext("no"), scanner.hasNext("y.*"), scanner.next("[a-z]+"));
        attempt(() -> scanner.next("[a-z]+"));
        show(scanner.findInLine("(\\w)=(\\d)"), scanner.match().group(2), scanner.findInLine("end"));
        show(scanner.skip(",\\s*").next(), scanner.findWithinHorizon("\\d+", 3),
                scanner.findWithinHorizon("\\d+", 0));
        attempt(() -> scanner.skip("x"));
    }

    static void tokenizer() {
        StringTokenizer words = new StringTokenizer(" one two\tthree,four ");
        show(words.countTokens(), words.nextToken(), words.nextElement(), words.nextToken(","),
                words.hasMoreElements());
        StringTokenizer sum = new StringTokenizer("1+22--3", "+-", true);
        while (sum.hasMoreTokens()) {
            show(sum.countTokens(), sum.nextToken());
        }
        attempt(() -> sum.nextToken());
    }

    public static void main(String[] args) {
        delimiters();
        lines();
        searches();
        tokenizer();
    }
}
