package java.util;

import java.util.function.IntFunction;

/** A range of an array of any element type, read as a list of boxes. */
final class ArrayView extends AbstractList<Object> implements RandomAccess {
    private final IntFunction<Object> reader;
    private final int from;
    private final int to;

    private ArrayView(IntFunction<Object> reader, int from, int to) {
        this.reader = reader;
        this.from = from;
        this.to = to;
    }

    static ArrayView of(Object array, int from, int to) {
        ArrayView whole = of(array);
        Bounds.checkArrayRange(from, to, whole.to);
        return new ArrayView(whole.reader, from, to);
    }

    static ArrayView of(Object array) {
        if (array instanceof int[] ints) {
            return new ArrayView(index -> ints[index], 0, ints.length);
        } else if (array instanceof Object[] objects) {
            return new ArrayView(index -> objects[index], 0, objects.length);
        } else if (array instanceof double[] doubles) {
            return new ArrayView(index -> doubles[index], 0, doubles.length);
        } else if (array instanceof char[] chars) {
            return new ArrayView(index -> chars[index], 0, chars.length);
        } else if (array instanceof long[] longs) {
            return new ArrayView(index -> longs[index], 0, longs.length);
        } else if (array instanceof boolean[] booleans) {
            return new ArrayView(index -> booleans[index], 0, booleans.length);
        } else if (array instanceof float[] floats) {
            return new ArrayView(index -> floats[index], 0, floats.length);
        } else if (array instanceof short[] shorts) {
            return new ArrayView(index -> shorts[index], 0, shorts.length);
        }
        byte[] bytes = (byte[]) array;
        return new ArrayView(index -> bytes[index], 0, bytes.length);
    }

    @Override
    public int size() {
        return to - from;
    }

    @Override
    public Object get(int index) {
        return reader.apply(from + index);
    }
}
