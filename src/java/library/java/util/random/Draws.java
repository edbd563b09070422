package java.util.random;

import java.util.function.LongSupplier;
import java.util.stream.LongStream;

/** Unbiased draws from a range, and the checks of their arguments. */
final class Draws {
    static final String NOT_POSITIVE = "bound must be positive";
    static final String NOT_FINITE = "bound must be finite and positive";
    static final String EMPTY_RANGE = "bound must be greater than origin";

    private Draws() {}

    static void check(boolean holds, String complaint) {
        if (!holds) {
            throw new IllegalArgumentException(complaint);
        }
    }

    static void checkRange(double origin, double bound) {
        check(origin < bound && bound - origin < Double.POSITIVE_INFINITY, EMPTY_RANGE);
    }

    static LongStream times(long count) {
        check(count >= 0, "size must be non-negative");
        return LongStream.range(0, count);
    }

    /** Draws by rejection from a source of ints or of longs, whose greatest value is {@code largest}. */
    static long between(long origin, long bound, long largest, LongSupplier source) {
        long width = bound - origin;
        if ((width & (width - 1)) == 0) {
            return origin + (source.getAsLong() & (width - 1));
        }
        boolean fits = width > 0 && width <= largest;
        while (true) {
            long drawn = source.getAsLong();
            long positive = (drawn >>> 1) & largest;
            if (fits && positive - positive % width <= largest - (width - 1)) {
                return origin + positive % width;
            }
            if (!fits && drawn >= origin && drawn < bound) {
                return drawn;
            }
        }
    }
}
