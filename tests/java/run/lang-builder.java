import java.util.Arrays;

class Main {
    public static void main(String[] args) {
        appending();
        inserting();
        ranges();
        sizes();
    }

    static StringBuilder abc() {
        return new StringBuilder("abc");
    }

    static void appending() {
        char[] letters = {'x', 'y', 'z'};
        show(abc().append(1).append(2L).append(1.5f).append(2.5).append(true).append('c').append(letters));
        show(abc().append((String) null).append((Object) null).append((CharSequence) null).append(abc()));
        show(abc().append(letters, 1, 2).append("hello", 1, 3).append(new StringBuffer("b")));
        show(abc().appendCodePoint(0x1F600).reverse());
        show(new StringBuffer("ab").append(1).insert(0, 'x').reverse());
        StringBuilder twice = abc();
        show(twice.append(twice));
        attempt(() -> abc().append("hello", 3, 9), () -> abc().append(letters, 2, 2));
        attempt(() -> abc().append("hello", 3, 1), () -> abc().appendCodePoint(-1));
    }

    static void inserting() {
        char[] letters = {'x', 'y', 'z'};
        show(abc().insert(0, 1).insert(1, 2L).insert(2, 1.5f).insert(0, 2.5).insert(0, true).insert(3, 'c'));
        show(abc().insert(3, letters).insert(0, letters, 1, 1).insert(1, (Object) 7).insert(0, "hey", 1, 2));
        attempt(() -> abc().insert(4, "x"), () -> abc().insert(-1, 'x'));
        attempt(() -> abc().insert(0, (String) null));
        attempt(() -> abc().insert(0, letters, 2, 2), () -> abc().insert(0, "hey", 2, 9));
    }

    static void ranges() {
        int[] places = {-1, 0, 2, 3, 4};
        for (int start : places) {
            attempt(() -> abc().charAt(start), () -> abc().deleteCharAt(start), () -> abc().substring(start));
            attempt(() -> abc().codePointAt(start), () -> abc().codePointBefore(start));
            fails(() -> abc().setCharAt(start, 'x'), () -> abc().setLength(start));
            show(abc().indexOf("c", start), abc().lastIndexOf("a", start), abc().indexOf("", start));
            for (int end : places) {
                attempt(() -> abc().delete(start, end), () -> abc().replace(start, end, "XY"));
                attempt(() -> abc().subSequence(start, end), () -> abc().codePointCount(start, end));
                fails(() -> abc().getChars(start, end, new char[2], 0));
            }
        }
    }

    static void sizes() {
        StringBuilder text = new StringBuilder();
        show(text.capacity(), text.isEmpty(), abc().capacity(), new StringBuilder(3).capacity());
        show(text.append("x".repeat(17)).capacity(), text.append("x".repeat(99)).capacity());
        text.setLength(1);
        text.setLength(3);
        text.setCharAt(1, 'y');
        text.trimToSize();
        show(text.capacity(), text.length(), text.chars().toArray());
        show(text.indexOf("xx"), text.lastIndexOf("y"));
        text.ensureCapacity(4);
        show(text.capacity(), abc().compareTo(new StringBuilder("abd")), abc().equals(abc()));
        attempt(() -> new StringBuilder(-1), () -> CharSequence.compare("ab", abc()));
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
