package java.util;

import java.util.function.IntConsumer;

/** The count, extremes and sum of ints. */
public class IntSummaryStatistics implements IntConsumer {
    private final LongSummaryStatistics wide = new LongSummaryStatistics();

    public IntSummaryStatistics() {}

    @Override
    public void accept(int value) {
        wide.accept((long) value);
    }

    public void combine(IntSummaryStatistics other) {
        wide.combine(other.wide);
    }

    public final long getCount() {
        return wide.getCount();
    }

    public final long getSum() {
        return wide.getSum();
    }

    public final int getMin() {
        return (int) Math.min(wide.getMin(), Integer.MAX_VALUE);
    }

    public final int getMax() {
        return (int) Math.max(wide.getMax(), Integer.MIN_VALUE);
    }

    public final double getAverage() {
        return wide.getAverage();
    }

    @Override
    public String toString() {
        return wide.describe(this, getMin(), getMax());
    }
}
