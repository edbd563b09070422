package java.util;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;

/** A set of non-negative ints, one bit each. */
public class BitSet implements Cloneable, Serializable {
    private static final int WORD = Long.SIZE;

    private long[] words;

    public BitSet() {
        this(WORD);
    }

    public BitSet(int bits) {
        if (bits < 0) {
            throw new NegativeArraySizeException("nbits < 0: " + bits);
        }
        words = new long[wordsFor(bits)];
    }

    public static BitSet valueOf(long[] words) {
        BitSet set = new BitSet();
        set.words = words;
        set.words = set.toLongArray();
        return set;
    }

    public static BitSet valueOf(byte[] bytes) {
        long[] words = new long[wordsFor(bytes.length * Byte.SIZE)];
        for (int index = 0; index < bytes.length; index++) {
            words[index / Long.BYTES] |= (bytes[index] & 0xFFL) << index * Byte.SIZE;
        }
        return valueOf(words);
    }

    public long[] toLongArray() {
        return Arrays.copyOf(words, wordsFor(length()));
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[(length() + Byte.SIZE - 1) / Byte.SIZE];
        for (int index = 0; index < bytes.length; index++) {
            bytes[index] = (byte) (words[index / Long.BYTES] >>> index * Byte.SIZE);
        }
        return bytes;
    }

    public boolean get(int index) {
        checkNotNegative("bitIndex", index);
        return (word(index / WORD) & 1L << index) != 0;
    }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        BitSet part = new BitSet(Math.max(Math.min(to, length()) - from, 0));
        for (int index = nextSetBit(from); index >= 0 && index < to; index = nextSetBit(index + 1)) {
            part.set(index - from);
        }
        return part;
    }

    public void set(int index) {
        checkNotNegative("bitIndex", index);
        makeRoom(index / WORD + 1);
        words[index / WORD] |= 1L << index;
    }

    public void clear(int index) {
        if (get(index)) {
            words[index / WORD] ^= 1L << index;
        }
    }

    public void flip(int index) {
        set(index, !get(index));
    }

    public void set(int index, boolean value) {
        if (value) {
            set(index);
        } else {
            clear(index);
        }
    }

    public void set(int from, int to) {
        change(from, to, (word, mask) -> word | mask);
    }

    public void clear(int from, int to) {
        checkRange(from, to);
        change(from, Math.max(from, Math.min(to, size())), (word, mask) -> word & ~mask);
    }

    public void flip(int from, int to) {
        change(from, to, (word, mask) -> word ^ mask);
    }

    public void set(int from, int to, boolean value) {
        if (value) {
            set(from, to);
        } else {
            clear(from, to);
        }
    }

    public void clear() {
        words = new long[words.length];
    }

    public void and(BitSet other) {
        combine(other, (mine, theirs) -> mine & theirs);
    }

    public void andNot(BitSet other) {
        combine(other, (mine, theirs) -> mine & ~theirs);
    }

    public void or(BitSet other) {
        makeRoom(wordsFor(other.length()));
        combine(other, (mine, theirs) -> mine | theirs);
    }

    public void xor(BitSet other) {
        makeRoom(wordsFor(other.length()));
        combine(other, (mine, theirs) -> mine ^ theirs);
    }

    public boolean intersects(BitSet other) {
        BitSet shared = valueOf(words);
        shared.and(other);
        return !shared.isEmpty();
    }

    public int nextSetBit(int from) {
        return next(from, 0);
    }

    public int nextClearBit(int from) {
        return next(from, -1);
    }

    public int previousSetBit(int from) {
        return previous(from, 0);
    }

    public int previousClearBit(int from) {
        return previous(from, -1);
    }

    public int length() {
        return previousSetBit(size()) + 1;
    }

    public int size() {
        return words.length * WORD;
    }

    public boolean isEmpty() {
        return nextSetBit(0) < 0;
    }

    public int cardinality() {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    public IntStream stream() {
        return IntStream.iterate(nextSetBit(0), index -> index >= 0, index -> nextSetBit(index + 1));
    }

    @Override
    public Object clone() {
        return valueOf(words);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BitSet && Arrays.equals(toLongArray(), ((BitSet) other).toLongArray());
    }

    /** The formula that the Java API specifies. */
    @Override
    public int hashCode() {
        long hash = 1234;
        for (int index = 0; index < words.length; index++) {
            hash ^= words[index] * (index + 1);
        }
        return Long.hashCode(hash);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int index = nextSetBit(0); index >= 0; index = nextSetBit(index + 1)) {
            text.add(String.valueOf(index));
        }
        return text.toString();
    }

    private static int wordsFor(int bits) {
        return (bits + WORD - 1) >>> 6;
    }

    private static void checkNotNegative(String role, int index) {
        if (index < 0) {
            throw new IndexOutOfBoundsException(role + " < 0: " + index);
        }
    }

    private static void checkRange(int from, int to) {
        checkNotNegative("fromIndex", from);
        checkNotNegative("toIndex", to);
        if (from > to) {
            throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        }
    }

    private long word(int index) {
        return index < words.length ? words[index] : 0;
    }

    private void makeRoom(int wordCount) {
        if (wordCount > words.length) {
            words = Arrays.copyOf(words, Math.max(wordCount, 2 * words.length));
        }
    }

    private void change(int from, int to, LongBinaryOperator byMask) {
        checkRange(from, to);
        if (from == to) {
            return;
        }
        int last = (to - 1) / WORD;
        makeRoom(last + 1);
        for (int index = from / WORD; index <= last; index++) {
            long mask = (index == from / WORD ? -1L << from : -1L) & (index == last ? -1L >>> -to : -1L);
            words[index] = byMask.applyAsLong(words[index], mask);
        }
    }

    private void combine(BitSet other, LongBinaryOperator operator) {
        for (int index = 0; index < words.length; index++) {
            words[index] = operator.applyAsLong(words[index], other.word(index));
        }
    }

    /** Finds a set bit in the words after flipping them by {@code inversion}, which is no bits or all. */
    private int next(int from, long inversion) {
        checkNotNegative("fromIndex", from);
        int index = from / WORD;
        long candidates = (word(index) ^ inversion) & -1L << from;
        while (candidates == 0 && index < words.length) {
            candidates = word(++index) ^ inversion;
        }
        return candidates == 0 ? -1 : index * WORD + Long.numberOfTrailingZeros(candidates);
    }

    private int previous(int from, long inversion) {
        if (from < -1) {
            throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
        }
        int index = from / WORD;
        long candidates = from < 0 ? 0 : (word(index) ^ inversion) & -1L >>> ~from;
        while (candidates == 0 && index > 0) {
            candidates = word(--index) ^ inversion;
        }
        return candidates == 0 ? -1 : (index + 1) * WORD - 1 - Long.numberOfLeadingZeros(candidates);
    }
}
