import java.util.Arrays;

class Main {
    public static void main(String[] args) {
        everyPatternOnEveryText();
        replacements();
    }

    static final String[] TEXTS = {
        "", " ", "a", "a b  c ", "  a,b,,c,, ", "1.5|2;x-y", "tab\there\r\n", "123", "ação 😀 _9", ",,,",
        "a, b, c", "[a]^&\\", "a b c d e f g h i j k l m n o p q r",
    };
    static final String[] PATTERNS = {
        "", " ", ",", ", ", " +", ",+", "\\s", "\\s+", "\\S+", "\\d", "\\d+", "\\D", "\\w+", "\\W", "\\W+",
        "\\.", "\\|", "\\\\", "\\n", "\t", "ç", "[,;]", "[ ,]+", "[a-c]", "[^a-z]", "[^0-9]+", "[a-zA-Z]+",
        "[\\s,.]+", "[-x]", "[x-]", "[\\d-x]", "[.|]", "[a^]", "[\\[\\]]", "[a-z&&[^b]]", "[a][b]", ".", "|",
        "\\s*,\\s*",
    };

    static void everyPatternOnEveryText() {
        for (String pattern : PATTERNS) {
            System.out.println("pattern " + pattern);
            for (String text : TEXTS) {
                show(text.split(pattern), text.split(pattern).length, text.split(pattern, -1).length);
                show(text.split(pattern, 2), text.split(pattern, 1), text.matches(pattern));
                show(text.replaceAll(pattern, "#"), text.replaceFirst(pattern, ""));
            }
        }
    }

    static void replacements() {
        show("a.b".replace(".", "$"), "abc".replace("", "-"), "aaa".replace("aa", "b"), "".replace("", "x"));
        show("a b".replaceAll(" ", "\\$"), "a b".replaceAll("\\w", "<$0>"), "aba".replace('a', 'o'));
        attempt(() -> "a".replaceAll("a", "$"), () -> "a".split("["), () -> "a".split("+"));
        attempt(() -> "a".split("[z-a]"), () -> "a".split("\\"));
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
}
