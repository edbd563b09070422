import java.util.*;
import java.util.function.Consumer;

class Main {
    static class Grade implements Comparable<Grade> {
        public int compareTo(Grade other) {
            return 0;
        }
    }

    static class Plain {
        Object copy() throws CloneNotSupportedException {
            return clone();
        }
    }

    interface Action {
        void run() throws Exception;
    }

    static void attempt(Action action) {
        try {
            action.run();
            System.out.println("fine");
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void casts(Object grade, Object text, Object numbers) {
        attempt(() -> ((String) grade).length());
        attempt(() -> ((Grade) text).hashCode());
        attempt(() -> ((Plain) grade).hashCode());
        attempt(() -> ((Integer) text).hashCode());
        attempt(() -> ((Grade[]) numbers).clone());
        attempt(() -> ((Object[]) numbers).clone());
        attempt(() -> ((Cloneable) numbers).hashCode());
        attempt(() -> ((Comparable) grade).compareTo(text));
        Consumer<String> measure = word -> word.length();
        attempt(() -> ((Consumer) measure).accept(grade));
        attempt(() -> new Plain().copy());
    }

    static void arrays(int zero) {
        Object[] words = new String[1];
        attempt(() -> words[0] = 1);
        attempt(() -> words[1] = 1);
        attempt(() -> words[0] = null);
        attempt(() -> new int[zero - 1].clone());
        attempt(() -> new int[zero][zero - 2].clone());
        attempt(() -> (new long[2])[Integer.MIN_VALUE]++);
        attempt(() -> System.out.println(Integer.MIN_VALUE / (zero - 1) + " " + Long.MIN_VALUE % (zero - 1)));
        attempt(() -> System.out.println(1L / zero));
    }

    static void copies() {
        attempt(() -> System.arraycopy(new int[2], 1, new int[3], 0, 2));
        attempt(() -> System.arraycopy(new String[2], 0, new String[3], 2, 2));
        attempt(() -> System.arraycopy(new int[2], -1, new int[3], 0, 2));
        attempt(() -> System.arraycopy(new int[2], 0, new int[3], -1, 2));
        attempt(() -> System.arraycopy(new int[2], 0, new int[3], 0, -2));
        attempt(() -> System.arraycopy(new int[2], 0, new float[3], 0, 2));
        attempt(() -> System.arraycopy(new int[2], 0, new String[3], 0, 2));
        attempt(() -> System.arraycopy("", 0, new long[3], 0, 2));
        attempt(() -> System.arraycopy(new int[1], 0, "", 0, 2));
        attempt(() -> System.arraycopy(null, 0, "", 0, 2));
        attempt(() -> System.arraycopy(new Integer[] {1}, 0, new String[3], 0, 1));
        String[] partial = new String[3];
        attempt(() -> System.arraycopy(new Object[] {"a", 1, "c"}, 0, partial, 0, 3));
        int[] overlapping = {1, 2, 3, 4};
        System.arraycopy(overlapping, 0, overlapping, 1, 3);
        System.out.println(Arrays.toString(partial) + Arrays.toString(overlapping));
    }

    static int depth(int reached) {
        try {
            return depth(reached + 1);
        } catch (StackOverflowError e) {
            return reached;
        }
    }

    public static void main(String[] args) {
        casts(new Grade(), "text", new int[0]);
        arrays(0);
        copies();
        System.out.println(depth(0) > 5000 && depth(0) > 5000);
    }
}
