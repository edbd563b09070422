package java.util.random;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import jdk.internal.Host;

/** Random values of every primitive type, drawn from {@code nextLong} and {@code nextInt}. */
public interface RandomGenerator {
    long nextLong();

    default int nextInt() {
        return (int) (nextLong() >>> 32);
    }

    default boolean nextBoolean() {
        return nextInt() < 0;
    }

    default float nextFloat() {
        return (nextInt() >>> 8) / (float) (1 << 24);
    }

    default double nextDouble() {
        return (nextLong() >>> 11) / (double) (1L << 53);
    }

    default int nextInt(int bound) {
        Draws.check(bound > 0, Draws.NOT_POSITIVE);
        return nextInt(0, bound);
    }

    default int nextInt(int origin, int bound) {
        Draws.check(origin < bound, Draws.EMPTY_RANGE);
        return (int) Draws.between(origin, bound, Integer.MAX_VALUE, () -> nextInt());
    }

    default long nextLong(long bound) {
        Draws.check(bound > 0, Draws.NOT_POSITIVE);
        return nextLong(0, bound);
    }

    default long nextLong(long origin, long bound) {
        Draws.check(origin < bound, Draws.EMPTY_RANGE);
        return Draws.between(origin, bound, Long.MAX_VALUE, () -> nextLong());
    }

    default float nextFloat(float bound) {
        Draws.check(bound > 0 && bound < Float.POSITIVE_INFINITY, Draws.NOT_FINITE);
        return nextFloat(0, bound);
    }

    default float nextFloat(float origin, float bound) {
        Draws.check(origin < bound && bound - origin < Float.POSITIVE_INFINITY, Draws.EMPTY_RANGE);
        float drawn = nextFloat() * (bound - origin) + origin;
        return drawn < bound ? drawn : Math.nextDown(bound);
    }

    default double nextDouble(double bound) {
        Draws.check(bound > 0 && bound < Double.POSITIVE_INFINITY, Draws.NOT_FINITE);
        return nextDouble(0, bound);
    }

    default double nextDouble(double origin, double bound) {
        Draws.checkRange(origin, bound);
        double drawn = nextDouble() * (bound - origin) + origin;
        return drawn < bound ? drawn : Math.nextDown(bound);
    }

    default double nextGaussian() {
        throw Host.unsupported("RandomGenerator.nextGaussian()");
    }

    default IntStream ints() {
        return ints(Long.MAX_VALUE);
    }

    default IntStream ints(long count) {
        return Draws.times(count).mapToInt(turn -> nextInt());
    }

    default IntStream ints(int origin, int bound) {
        return ints(Long.MAX_VALUE, origin, bound);
    }

    default IntStream ints(long count, int origin, int bound) {
        LongStream turns = Draws.times(count);
        Draws.check(origin < bound, Draws.EMPTY_RANGE);
        return turns.mapToInt(turn -> nextInt(origin, bound));
    }

    default LongStream longs() {
        return longs(Long.MAX_VALUE);
    }

    default LongStream longs(long count) {
        return Draws.times(count).map(turn -> nextLong());
    }

    default LongStream longs(long origin, long bound) {
        return longs(Long.MAX_VALUE, origin, bound);
    }

    default LongStream longs(long count, long origin, long bound) {
        LongStream turns = Draws.times(count);
        Draws.check(origin < bound, Draws.EMPTY_RANGE);
        return turns.map(turn -> nextLong(origin, bound));
    }

    default DoubleStream doubles() {
        return doubles(Long.MAX_VALUE);
    }

    default DoubleStream doubles(long count) {
        return Draws.times(count).mapToDouble(turn -> nextDouble());
    }

    default DoubleStream doubles(double origin, double bound) {
        return doubles(Long.MAX_VALUE, origin, bound);
    }

    default DoubleStream doubles(long count, double origin, double bound) {
        LongStream turns = Draws.times(count);
        Draws.checkRange(origin, bound);
        return turns.mapToDouble(turn -> nextDouble(origin, bound));
    }
}
