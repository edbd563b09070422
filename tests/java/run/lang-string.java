import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

class Main {
    public static void main(String[] args) throws Exception {
        making();
        identity();
        comparing();
        searching();
        pieces();
        cases();
        spaces();
        bytes();
        nulls();
    }

    static final String WORD = "banana";
    static final String FACE = "a😀b";

    static void making() {
        char[] letters = {'a', 'b', 'c'};
        show(new String(), new String(WORD), new String(letters), new String(letters, 1, 2));
        show(new String(new StringBuilder("x")), new String(new StringBuffer("y")));
        show(new String(new int[] {97, 0x1F600}, 0, 2), String.copyValueOf(letters));
        show(String.valueOf(letters), String.valueOf(letters, 1, 1), String.copyValueOf(letters, 0, 2));
        show(String.valueOf(true), String.valueOf('c'), String.valueOf(-5), String.valueOf(Long.MIN_VALUE));
        show(String.valueOf(1.5f), String.valueOf(1e21), String.valueOf((Object) null));
        attempt(() -> new String(letters, 2, 5), () -> new String(letters, -1, 1));
        attempt(() -> new String(new int[] {-1}, 0, 1), () -> WORD.repeat(-1), () -> "ab".repeat(5));
        show(String.join("-", "a", null, "c"), String.join("", List.of("x", "y")), String.join(","));
        show(WORD.concat("s"), "%d!".formatted(3), WORD.transform(String::length), WORD.repeat(0));
    }

    static void identity() {
        show(WORD.substring(0) == WORD, WORD.trim() == WORD, WORD.toLowerCase() == WORD);
        show(WORD.concat("") == WORD, WORD.replace('z', 'y') == WORD, WORD.replace("z", "y") == WORD);
        show(new String(WORD) == WORD, new String(WORD).intern() == WORD, WORD.substring(6) == "");
        show(WORD.substring(0, 3) == "ban", String.valueOf(true) == "true", WORD.repeat(1) == WORD);
    }

    static void comparing() {
        String[] words = {"", "a", "A", "ab", "banana", "BANANA", "ação", "AÇÃO", "ß", "İ", "ı"};
        for (String first : words) {
            for (String second : words) {
                System.out.print(first.compareTo(second) + " " + first.compareToIgnoreCase(second) + " ");
                System.out.print(first.equals(second) ? '=' : first.equalsIgnoreCase(second) ? '~' : ' ');
            }
            show(first.hashCode(), String.CASE_INSENSITIVE_ORDER.compare(first, "B"));
        }
        show("𐐀".equalsIgnoreCase("𐐨"), "𐐀".compareTo("𐐨"), "ı".compareToIgnoreCase("𐐀"));
        show(WORD.equals(null), WORD.equals(new StringBuilder(WORD)), WORD.equalsIgnoreCase(null));
        show(WORD.contentEquals(new StringBuilder(WORD)), WORD.contentEquals(new StringBuffer("b")));
        show(WORD.regionMatches(1, "nana", 1, 3), WORD.regionMatches(true, 0, "BAN", 0, 3));
        show(WORD.regionMatches(4, "nana", 0, 4), WORD.regionMatches(0, "", 0, -1));
    }

    static void searching() {
        for (int from = -1; from <= 7; from++) {
            show(WORD.indexOf('a', from), WORD.indexOf("an", from), WORD.indexOf("", from));
            show(WORD.lastIndexOf('a', from), WORD.lastIndexOf("an", from), WORD.lastIndexOf("", from));
            show(WORD.startsWith("na", from), WORD.startsWith("", from));
        }
        show(WORD.indexOf('z'), WORD.indexOf("nan"), WORD.lastIndexOf('n'), WORD.lastIndexOf("bananas"));
        show(FACE.indexOf(0x1F600), FACE.lastIndexOf(0x1F600), WORD.indexOf(-1), WORD.lastIndexOf(-1));
        show(WORD.contains("nan"), WORD.contains(""), WORD.startsWith("ba"), WORD.endsWith("xbanana"));
    }

    static void pieces() {
        attempt(() -> WORD.charAt(6), () -> WORD.charAt(-1), () -> "".charAt(0), () -> FACE.charAt(9));
        attempt(() -> WORD.substring(7), () -> WORD.substring(-1), () -> WORD.substring(3, 2));
        attempt(() -> WORD.subSequence(1, 3), () -> WORD.toCharArray(), () -> WORD.chars().sum());
        attempt(() -> FACE.codePointAt(1), () -> FACE.codePointAt(4), () -> FACE.codePointBefore(3));
        attempt(() -> FACE.codePointBefore(0), () -> FACE.codePointCount(0, 4));
        attempt(() -> FACE.codePointCount(0, 2));
        attempt(() -> FACE.offsetByCodePoints(0, 2), () -> FACE.offsetByCodePoints(4, -2));
        attempt(() -> FACE.offsetByCodePoints(0, 9), () -> FACE.codePoints().toArray());
        char[] target = {'-', '-', '-', '-'};
        fails(() -> WORD.getChars(0, 2, target, 1), () -> WORD.getChars(0, 9, target, 0));
        fails(() -> WORD.getChars(0, 4, target, 1));
        show(new String(target));
    }

    static void cases() {
        for (String text : new String[] {"Ação É", "straße", "ΟΔΟΣ Σ", "İi", "ǅ ÿ µ", FACE, "𐐨"}) {
            show(text.toUpperCase(), text.toLowerCase(), text.toUpperCase(Locale.ROOT));
            show(text.toLowerCase(Locale.US));
        }
    }

    static void spaces() {
        for (String text : new String[] {"", " \t", " a b ", "\u2003a\u00A0", "\0a\n"}) {
            show(text.trim(), text.strip(), text.stripLeading(), text.stripTrailing());
            show(text.isBlank(), text.isEmpty());
        }
        for (String text : new String[] {"", "a\n", "  a\r\n\n    b \r  c", "  a\n ", "  a\n  b\n"}) {
            show(text.lines().toList(), text.indent(2), text.indent(-3), text.indent(0), text.stripIndent());
        }
        attempt(() -> "a\\tb\\n\\101\\s\\\\\\'\\\nc\\477".translateEscapes(), () -> "\\q".translateEscapes());
    }

    static void bytes() throws Exception {
        String text = "pão €😀";
        show(text.getBytes(), text.getBytes("UTF-8"), text.getBytes(StandardCharsets.ISO_8859_1));
        show(text.getBytes(StandardCharsets.US_ASCII), "\uD83D".getBytes());
        byte[] encoded = text.getBytes();
        show(new String(encoded), new String(encoded, 0, 2), new String(encoded, "latin1"));
        show(new String(encoded, StandardCharsets.US_ASCII), new String(encoded, 2, 6, "utf8"));
        attempt(() -> text.getBytes("no such"), () -> new String(encoded, 5, 50));
    }

    static void nulls() {
        String none = null;
        attempt(() -> WORD.compareTo(none), () -> WORD.contains(none), () -> WORD.startsWith(none));
        attempt(() -> WORD.concat(none), () -> WORD.endsWith(none), () -> new String(none));
        attempt(() -> WORD.replace(none, ""), () -> WORD.replace("a", none), () -> new StringBuilder(none));
        attempt(() -> Integer.parseInt(none), () -> Double.parseDouble(none), () -> Long.valueOf(none));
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
