import java.util.*;
import java.util.function.Function;

class Main {
    enum Color { RED }

    static Main shared;
    int count;
    Integer boxed;
    Main next;
    int[] cells;

    class Inner {
        int peek() {
            return next.count;
        }
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }

    static Main find(int index, String[] names, List<String> others, Object any, StringBuilder text) {
        return null;
    }

    static int zero() {
        return 0;
    }

    static void parameter(long wide, String text) {
        text.length();
    }

    static void reassigned(String text) {
        text = null;
        text.length();
    }

    void afterLoops(List<String> names) {
        double wide = 1;
        for (int cell : new int[1]) {
            for (String name : names) {
                String missing = null;
                missing.trim();
            }
        }
    }

    static void variables(Main some, Main none) {
        attempt(() -> parameter(1, null));
        attempt(() -> reassigned(""));
        attempt(() -> some.afterLoops(List.of("a")));
        attempt(() -> some.afterLoops(null));
        attempt(() -> none.count = some.count);
        attempt(() -> none.count++);
        attempt(() -> shared.next.count = 1);
        attempt(() -> some.next.next.count = 1);
        attempt(() -> some.new Inner().peek());
        attempt(() -> new Main().next.count = 1);
        attempt(() -> (some.count == 0 ? none : some).count = 1);
    }

    static void arrays(Main some) {
        attempt(() -> some.cells[0] = 1);
        attempt(() -> some.cells[0]++);
        attempt(() -> System.out.println(some.cells.length));
        attempt(() -> some.cells.clone());
        attempt(() -> {
            for (int cell : some.cells) {}
        });
        attempt(() -> {
            Main[][] grid = new Main[2][2];
            int row = 1;
            grid[row][0].count = 1;
        });
        attempt(() -> {
            Main[] row = new Main[2];
            row[zero()].count = row[some.count + 1].count;
        });
        attempt(() -> {
            boolean[] flags = null;
            flags[0] = true;
        });
    }

    static void calls(ArrayList<String> list, List<String> view) {
        attempt(() -> find(1, null, null, null, null).toString());
        attempt(() -> find(1, null, null, null, null).next.afterLoops(null));
        attempt(() -> list.toString());
        attempt(() -> view.toString());
        attempt(() -> view.stream());
        attempt(() -> ((Function<String, Integer>) String::length).apply(null));
    }

    static void hiddenCalls(Main some, String text, Color color) {
        attempt(() -> some.boxed++);
        attempt(() -> some.count = new HashMap<String, Integer>().get(""));
        attempt(() -> {
            for (int number : Arrays.asList(1, null)) {}
        });
        attempt(() -> {
            switch (text) {
                case "a" -> zero();
            }
        });
        attempt(() -> {
            switch (color) {
                case RED -> zero();
            }
        });
        attempt(() -> {
            synchronized (text) {}
        });
        attempt(() -> {
            throw null;
        });
    }

    public static void main(String[] args) {
        variables(new Main(), null);
        arrays(new Main());
        calls(null, null);
        hiddenCalls(new Main(), null, null);
    }
}
