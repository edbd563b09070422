package java.util;

import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import jdk.internal.Host;

/** Work on arrays. The overloads for each element type share one implementation that takes any array. */
public class Arrays {
    private Arrays() {}

    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> List<T> asList(T... elements) {
        return new ArrayList<T>(elements);
    }

    public static String toString(int[] array) {
        return ArrayContents.show(array);
    }

    public static String toString(long[] array) {
        return ArrayContents.show(array);
    }

    public static String toString(double[] array) {
        return ArrayContents.show(array);
    }

    public static String toString(float[] array) {
        return ArrayContents.show(array);
    }

    public static String toString(char[] array) {
        return ArrayContents.show(array);
    }

    public static String toString(short[] array) {
        return ArrayContents.show(array);
    }

    public static String toString(byte[] array) {
        return ArrayContents.show(array);
    }

    public static String toString(boolean[] array) {
        return ArrayContents.show(array);
    }

    public static String toString(Object[] array) {
        return ArrayContents.show(array);
    }

    public static String deepToString(Object[] array) {
        return ArrayContents.showDeep(array);
    }

    public static int hashCode(int[] array) {
        return ArrayContents.hash(array);
    }

    public static int hashCode(long[] array) {
        return ArrayContents.hash(array);
    }

    public static int hashCode(double[] array) {
        return ArrayContents.hash(array);
    }

    public static int hashCode(float[] array) {
        return ArrayContents.hash(array);
    }

    public static int hashCode(char[] array) {
        return ArrayContents.hash(array);
    }

    public static int hashCode(short[] array) {
        return ArrayContents.hash(array);
    }

    public static int hashCode(byte[] array) {
        return ArrayContents.hash(array);
    }

    public static int hashCode(boolean[] array) {
        return ArrayContents.hash(array);
    }

    public static int hashCode(Object[] array) {
        return ArrayContents.hash(array);
    }

    public static int deepHashCode(Object[] array) {
        return ArrayContents.hashDeep(array);
    }

    public static boolean equals(int[] first, int[] second) {
        return ArrayContents.equal(first, second);
    }

    public static boolean equals(long[] first, long[] second) {
        return ArrayContents.equal(first, second);
    }

    public static boolean equals(double[] first, double[] second) {
        return ArrayContents.equal(first, second);
    }

    public static boolean equals(float[] first, float[] second) {
        return ArrayContents.equal(first, second);
    }

    public static boolean equals(char[] first, char[] second) {
        return ArrayContents.equal(first, second);
    }

    public static boolean equals(short[] first, short[] second) {
        return ArrayContents.equal(first, second);
    }

    public static boolean equals(byte[] first, byte[] second) {
        return ArrayContents.equal(first, second);
    }

    public static boolean equals(boolean[] first, boolean[] second) {
        return ArrayContents.equal(first, second);
    }

    public static boolean equals(Object[] first, Object[] second) {
        return ArrayContents.equal(first, second);
    }

    public static boolean equals(int[] first, int from, int to, int[] second, int start, int end) {
        return ArrayView.of(first, from, to).equals(ArrayView.of(second, start, end));
    }

    public static boolean equals(char[] first, int from, int to, char[] second, int start, int end) {
        return ArrayView.of(first, from, to).equals(ArrayView.of(second, start, end));
    }

    public static boolean equals(byte[] first, int from, int to, byte[] second, int start, int end) {
        return ArrayView.of(first, from, to).equals(ArrayView.of(second, start, end));
    }

    public static boolean equals(Object[] first, int from, int to, Object[] second, int start, int end) {
        return ArrayView.of(first, from, to).equals(ArrayView.of(second, start, end));
    }

    public static boolean deepEquals(Object[] first, Object[] second) {
        return ArrayContents.deepEquals(first, second);
    }

    public static int compare(int[] first, int[] second) {
        return ArrayContents.compare(first, second);
    }

    public static int compare(long[] first, long[] second) {
        return ArrayContents.compare(first, second);
    }

    public static int compare(double[] first, double[] second) {
        return ArrayContents.compare(first, second);
    }

    public static int compare(float[] first, float[] second) {
        return ArrayContents.compare(first, second);
    }

    public static int compare(char[] first, char[] second) {
        return ArrayContents.compare(first, second);
    }

    public static int compare(short[] first, short[] second) {
        return ArrayContents.compare(first, second);
    }

    public static int compare(byte[] first, byte[] second) {
        return ArrayContents.compare(first, second);
    }

    public static int compare(boolean[] first, boolean[] second) {
        return ArrayContents.compare(first, second);
    }

    public static <T extends Comparable<? super T>> int compare(T[] first, T[] second) {
        return ArrayContents.compare(first, second);
    }

    public static int mismatch(int[] first, int[] second) {
        return ArrayContents.mismatch(first, second);
    }

    public static int mismatch(long[] first, long[] second) {
        return ArrayContents.mismatch(first, second);
    }

    public static int mismatch(double[] first, double[] second) {
        return ArrayContents.mismatch(first, second);
    }

    public static int mismatch(float[] first, float[] second) {
        return ArrayContents.mismatch(first, second);
    }

    public static int mismatch(char[] first, char[] second) {
        return ArrayContents.mismatch(first, second);
    }

    public static int mismatch(short[] first, short[] second) {
        return ArrayContents.mismatch(first, second);
    }

    public static int mismatch(byte[] first, byte[] second) {
        return ArrayContents.mismatch(first, second);
    }

    public static int mismatch(boolean[] first, boolean[] second) {
        return ArrayContents.mismatch(first, second);
    }

    public static int mismatch(Object[] first, Object[] second) {
        return ArrayContents.mismatch(first, second);
    }

    public static void fill(int[] a, int value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(int[] a, int from, int to, int value) {
        if (hasElements(from, to, a.length)) {
            a[from] = value;
            repeatFirst(a, from, to);
        }
    }

    public static void fill(long[] a, long value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(long[] a, int from, int to, long value) {
        if (hasElements(from, to, a.length)) {
            a[from] = value;
            repeatFirst(a, from, to);
        }
    }

    public static void fill(double[] a, double value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(double[] a, int from, int to, double value) {
        if (hasElements(from, to, a.length)) {
            a[from] = value;
            repeatFirst(a, from, to);
        }
    }

    public static void fill(float[] a, float value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(float[] a, int from, int to, float value) {
        if (hasElements(from, to, a.length)) {
            a[from] = value;
            repeatFirst(a, from, to);
        }
    }

    public static void fill(char[] a, char value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(char[] a, int from, int to, char value) {
        if (hasElements(from, to, a.length)) {
            a[from] = value;
            repeatFirst(a, from, to);
        }
    }

    public static void fill(short[] a, short value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(short[] a, int from, int to, short value) {
        if (hasElements(from, to, a.length)) {
            a[from] = value;
            repeatFirst(a, from, to);
        }
    }

    public static void fill(byte[] a, byte value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(byte[] a, int from, int to, byte value) {
        if (hasElements(from, to, a.length)) {
            a[from] = value;
            repeatFirst(a, from, to);
        }
    }

    public static void fill(boolean[] a, boolean value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(boolean[] a, int from, int to, boolean value) {
        if (hasElements(from, to, a.length)) {
            a[from] = value;
            repeatFirst(a, from, to);
        }
    }

    public static void fill(Object[] a, Object value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(Object[] a, int from, int to, Object value) {
        if (hasElements(from, to, a.length)) {
            a[from] = value;
            repeatFirst(a, from, to);
        }
    }

    public static int[] copyOf(int[] original, int length) {
        return (int[]) copy(original, original.length, 0, new int[length], length);
    }

    public static int[] copyOfRange(int[] array, int from, int to) {
        return (int[]) copy(array, array.length, from, new int[width(from, to)], to - from);
    }

    public static long[] copyOf(long[] original, int length) {
        return (long[]) copy(original, original.length, 0, new long[length], length);
    }

    public static long[] copyOfRange(long[] array, int from, int to) {
        return (long[]) copy(array, array.length, from, new long[width(from, to)], to - from);
    }

    public static double[] copyOf(double[] original, int length) {
        return (double[]) copy(original, original.length, 0, new double[length], length);
    }

    public static double[] copyOfRange(double[] array, int from, int to) {
        return (double[]) copy(array, array.length, from, new double[width(from, to)], to - from);
    }

    public static float[] copyOf(float[] original, int length) {
        return (float[]) copy(original, original.length, 0, new float[length], length);
    }

    public static float[] copyOfRange(float[] array, int from, int to) {
        return (float[]) copy(array, array.length, from, new float[width(from, to)], to - from);
    }

    public static char[] copyOf(char[] original, int length) {
        return (char[]) copy(original, original.length, 0, new char[length], length);
    }

    public static char[] copyOfRange(char[] array, int from, int to) {
        return (char[]) copy(array, array.length, from, new char[width(from, to)], to - from);
    }

    public static short[] copyOf(short[] original, int length) {
        return (short[]) copy(original, original.length, 0, new short[length], length);
    }

    public static short[] copyOfRange(short[] array, int from, int to) {
        return (short[]) copy(array, array.length, from, new short[width(from, to)], to - from);
    }

    public static byte[] copyOf(byte[] original, int length) {
        return (byte[]) copy(original, original.length, 0, new byte[length], length);
    }

    public static byte[] copyOfRange(byte[] array, int from, int to) {
        return (byte[]) copy(array, array.length, from, new byte[width(from, to)], to - from);
    }

    public static boolean[] copyOf(boolean[] original, int length) {
        return (boolean[]) copy(original, original.length, 0, new boolean[length], length);
    }

    public static boolean[] copyOfRange(boolean[] array, int from, int to) {
        return (boolean[]) copy(array, array.length, from, new boolean[width(from, to)], to - from);
    }

    public static <T> T[] copyOf(T[] original, int length) {
        Object copy = newArray(original.getClass(), length);
        return (T[]) copy(original, original.length, 0, copy, length);
    }

    public static <T> T[] copyOfRange(T[] array, int from, int to) {
        return (T[]) copy(array, array.length, from, newArray(array.getClass(), width(from, to)), to - from);
    }

    public static <T, U> T[] copyOf(U[] original, int length, Class<? extends T[]> type) {
        return (T[]) copy(original, original.length, 0, newArray(type, length), length);
    }

    public static <T, U> T[] copyOfRange(U[] array, int from, int to, Class<? extends T[]> type) {
        return (T[]) copy(array, array.length, from, newArray(type, width(from, to)), to - from);
    }

    public static void sort(int[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(int[] a, int from, int to) {
        Bounds.checkArrayRange(from, to, a.length);
        sortPrimitives(a, from, to - from);
    }

    public static void sort(long[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(long[] a, int from, int to) {
        Bounds.checkArrayRange(from, to, a.length);
        sortPrimitives(a, from, to - from);
    }

    public static void sort(double[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(double[] a, int from, int to) {
        Bounds.checkArrayRange(from, to, a.length);
        sortPrimitives(a, from, to - from);
    }

    public static void sort(float[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(float[] a, int from, int to) {
        Bounds.checkArrayRange(from, to, a.length);
        sortPrimitives(a, from, to - from);
    }

    public static void sort(char[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(char[] a, int from, int to) {
        Bounds.checkArrayRange(from, to, a.length);
        sortPrimitives(a, from, to - from);
    }

    public static void sort(short[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(short[] a, int from, int to) {
        Bounds.checkArrayRange(from, to, a.length);
        sortPrimitives(a, from, to - from);
    }

    public static void sort(byte[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(byte[] a, int from, int to) {
        Bounds.checkArrayRange(from, to, a.length);
        sortPrimitives(a, from, to - from);
    }

    public static void sort(Object[] a) {
        StableSort.sort(a, 0, a.length, null);
    }

    public static void sort(Object[] a, int from, int to) {
        sort(a, from, to, null);
    }

    public static <T> void sort(T[] a, Comparator<? super T> order) {
        StableSort.sort(a, 0, a.length, order);
    }

    public static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) {
        Bounds.checkArrayRange(from, to, a.length);
        StableSort.sort(a, from, to, order);
    }

    public static void parallelSort(int[] array) {
        sort(array);
    }

    public static void parallelSort(long[] array) {
        sort(array);
    }

    public static void parallelSort(double[] array) {
        sort(array);
    }

    public static void parallelSort(float[] array) {
        sort(array);
    }

    public static void parallelSort(char[] array) {
        sort(array);
    }

    public static void parallelSort(short[] array) {
        sort(array);
    }

    public static void parallelSort(byte[] array) {
        sort(array);
    }

    public static <T extends Comparable<? super T>> void parallelSort(T[] array) {
        sort(array);
    }

    public static <T> void parallelSort(T[] array, Comparator<? super T> order) {
        sort(array, order);
    }

    public static int binarySearch(int[] array, int key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(int[] array, int from, int to, int key) {
        return search(array, from, to, key, null);
    }

    public static int binarySearch(long[] array, long key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(long[] array, int from, int to, long key) {
        return search(array, from, to, key, null);
    }

    public static int binarySearch(double[] array, double key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(double[] array, int from, int to, double key) {
        return search(array, from, to, key, null);
    }

    public static int binarySearch(float[] array, float key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(float[] array, int from, int to, float key) {
        return search(array, from, to, key, null);
    }

    public static int binarySearch(char[] array, char key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(char[] array, int from, int to, char key) {
        return search(array, from, to, key, null);
    }

    public static int binarySearch(short[] array, short key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(short[] array, int from, int to, short key) {
        return search(array, from, to, key, null);
    }

    public static int binarySearch(byte[] array, byte key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(byte[] array, int from, int to, byte key) {
        return search(array, from, to, key, null);
    }

    public static int binarySearch(Object[] array, Object key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(Object[] array, int from, int to, Object key) {
        return search(array, from, to, key, null);
    }

    public static <T> int binarySearch(T[] array, T key, Comparator<? super T> order) {
        return search(array, 0, array.length, key, order);
    }

    public static <T> int binarySearch(T[] array, int from, int to, T key, Comparator<? super T> order) {
        return search(array, from, to, key, order);
    }

    public static <T> void setAll(T[] array, IntFunction<? extends T> generator) {
        for (int index = 0; index < array.length; index++) {
            array[index] = generator.apply(index);
        }
    }

    public static void setAll(int[] array, IntUnaryOperator generator) {
        for (int index = 0; index < array.length; index++) {
            array[index] = generator.applyAsInt(index);
        }
    }

    public static void setAll(long[] array, IntToLongFunction generator) {
        for (int index = 0; index < array.length; index++) {
            array[index] = generator.applyAsLong(index);
        }
    }

    public static void setAll(double[] array, IntToDoubleFunction generator) {
        for (int index = 0; index < array.length; index++) {
            array[index] = generator.applyAsDouble(index);
        }
    }

    public static <T> Spliterator<T> spliterator(T[] array) {
        return Spliterators.<T>spliterator(array, Spliterator.ORDERED | Spliterator.IMMUTABLE);
    }

    public static <T> Stream<T> stream(T[] array) {
        return stream(array, 0, array.length);
    }

    public static <T> Stream<T> stream(T[] array, int from, int to) {
        return indexes(from, to, array.length).<T>mapToObj(index -> array[index]);
    }

    public static IntStream stream(int[] array) {
        return stream(array, 0, array.length);
    }

    public static IntStream stream(int[] array, int from, int to) {
        return indexes(from, to, array.length).map(index -> array[index]);
    }

    public static LongStream stream(long[] array) {
        return stream(array, 0, array.length);
    }

    public static LongStream stream(long[] array, int from, int to) {
        return indexes(from, to, array.length).mapToLong(index -> array[index]);
    }

    public static DoubleStream stream(double[] array) {
        return stream(array, 0, array.length);
    }

    public static DoubleStream stream(double[] array, int from, int to) {
        return indexes(from, to, array.length).mapToDouble(index -> array[index]);
    }

    /** Sorts a checked range of an array of numbers or chars. */
    private static native void sortPrimitives(Object array, int start, int count);

    private static boolean hasElements(int from, int to, int length) {
        Bounds.checkArrayRange(from, to, length);
        return from < to;
    }

    /** Doubles the filled part until it covers the range, which takes few steps of the machine. */
    private static void repeatFirst(Object array, int from, int to) {
        for (int filled = 1; filled < to - from; filled *= 2) {
            System.arraycopy(array, from, array, from + filled, Math.min(filled, to - from - filled));
        }
    }

    private static int width(int from, int to) {
        if (to - from < 0) {
            throw new IllegalArgumentException(from + " > " + to);
        }
        return to - from;
    }

    private static Object newArray(Class<?> arrayType, int length) {
        return Host.newArray(arrayType.getComponentType(), length);
    }

    private static Object copy(Object source, int sourceLength, int from, Object target, int targetLength) {
        System.arraycopy(source, from, target, 0, Math.min(sourceLength - from, targetLength));
        return target;
    }

    private static int search(Object array, int from, int to, Object key, Comparator<?> order) {
        int found = Collections.binarySearch(ArrayView.of(array, from, to), key, (Comparator<Object>) order);
        return found >= 0 ? found + from : found - from;
    }

    private static IntStream indexes(int from, int to, int length) {
        if (from > to) {
            throw new ArrayIndexOutOfBoundsException("origin(" + from + ") > fence(" + to + ")");
        }
        Bounds.checkArrayRange(from, to, length);
        return IntStream.range(from, to);
    }

    /** Named as in the JDK, since a cast of {@code asList} to java.util.ArrayList prints the name. */
    private static final class ArrayList<E> extends FixedList<E> {
        ArrayList(E[] elements) {
            super(elements);
        }
    }
}
