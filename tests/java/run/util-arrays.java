import java.util.*;
import java.util.function.*;

/** Arrays, for each element type, with its range checks. */
class Main {
    public static void main(String[] args) {
        integers();
        otherPrimitives();
        objects();
        failures();
    }

    static void integers() {
        int[] numbers = new Random(5).ints(200, -50, 50).toArray();
        Arrays.sort(numbers, 10, 60);
        line(numbers, Arrays.hashCode(numbers));
        Arrays.sort(numbers);
        for (int key = -55; key < 55; key += 7) {
            line(Arrays.binarySearch(numbers, key), Arrays.binarySearch(numbers, 20, 90, key));
        }
        int[] few = Arrays.copyOfRange(numbers, 195, 203);
        Arrays.fill(few, 1, 6, 9);
        line(few, Arrays.copyOf(few, 2), Arrays.equals(few, few.clone()), Arrays.equals(few, numbers));
        line(Arrays.compare(few, Arrays.copyOf(few, 3)), Arrays.mismatch(few, Arrays.copyOf(few, 3)));
        Arrays.setAll(few, index -> index * index);
        line(few, Arrays.stream(few, 1, 4).sum(), Arrays.equals(few, 0, 2, new int[] {7, 0, 1}, 1, 3));
    }

    static void otherPrimitives() {
        double[] doubles = {0.0, Double.NaN, -0.0, 2.5, Double.NEGATIVE_INFINITY, -1, 0.0 / 0};
        float[] floats = {Float.NaN, 1f, 0f, -0f, -3f};
        long[] longs = {5, Long.MIN_VALUE, 1L << 40, -1};
        char[] chars = "fliperamaÿ".toCharArray();
        short[] shorts = {300, -300, 0};
        byte[] bytes = {1, -128, 127};
        boolean[] flags = new boolean[3];
        Arrays.sort(doubles);
        Arrays.sort(floats);
        Arrays.parallelSort(longs);
        Arrays.sort(chars);
        Arrays.sort(shorts);
        Arrays.sort(bytes);
        Arrays.fill(flags, true);
        Object[] all = {doubles, floats, longs, chars, shorts, bytes, flags};
        line(all, Arrays.deepHashCode(all), Arrays.deepEquals(all, all.clone()));
        line(Arrays.toString(doubles), Arrays.toString(chars), Arrays.toString(flags), Arrays.toString(bytes));
        line(Arrays.binarySearch(doubles, 0.0), Arrays.binarySearch(chars, 'm'), Arrays.binarySearch(longs, 6));
        line(Arrays.copyOf(floats, 6), Arrays.copyOfRange(chars, 2, 4), Arrays.copyOf(flags, 4));
        line(Arrays.equals(new double[] {0.0}, new double[] {-0.0}), Arrays.equals(doubles, doubles.clone()));
        line(Arrays.compare(chars, new char[] {'z'}), Arrays.compare(bytes, null), Arrays.hashCode(longs));
        line(Arrays.toString((int[]) null), Arrays.hashCode((char[]) null), Arrays.stream(longs).max());
    }

    static void objects() {
        String[] words = {"pear", "fig", "apple", "kiwi", "date"};
        Arrays.sort(words, Comparator.comparing(String::length));
        line(words, Arrays.binarySearch(words, "abcde", Comparator.comparing(String::length)));
        Arrays.sort(words, 1, 4);
        line(words, Arrays.copyOf(words, 6), Arrays.copyOf(words, 1, Object[].class).getClass());
        Arrays.asList(words).set(0, "lime");
        line(words, Arrays.copyOfRange(words, 1, 2).getClass(), Arrays.stream(words, 3, 5).toList());
        Object[] loop = {1, null};
        loop[1] = loop;
        line(loop, Arrays.equals(new int[][] {{1}}, new int[][] {{1}}), Objects.deepEquals(loop, loop));
    }

    static void failures() {
        int[] three = {1, 2, 3};
        show("backwards", () -> Arrays.copyOfRange(three, 2, 1));
        show("past", () -> Arrays.copyOfRange(three, 4, 5));
        show("before", () -> Arrays.copyOfRange(three, -1, 2));
        show("negative", () -> Arrays.copyOf(three, -1));
        show("search", () -> Arrays.binarySearch(three, 0, 4, 1));
        show("stream", () -> Arrays.stream(three, 2, 1));
        after("sort", "", unused -> Arrays.sort(three, 2, 1));
        after("fill", "", unused -> Arrays.fill(three, -1, 2, 0));
        after("store", "", unused -> Arrays.fill(new String[1], 1));
        after("unordered", "", unused -> Arrays.sort(new Object[] {new Object(), new Object()}));
    }

    /** Prints what a step gives, or what it throws. */
    static void show(String label, Supplier<Object> step) {
        try {
            System.out.println(label + ": " + step.get());
        } catch (RuntimeException failure) {
            System.out.println(label + ": " + failure);
        }
    }

    /** Prints what a change throws, if anything, and what it leaves. */
    static <T> void after(String label, T subject, Consumer<T> change) {
        try {
            change.accept(subject);
        } catch (RuntimeException failure) {
            System.out.print(failure + " in ");
        }
        System.out.println(label + ": " + subject);
    }

    static void line(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }
}
