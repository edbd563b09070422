package java.util;

import jdk.internal.Nulls;

/**
 * Merge sort over short blocks. A block is sorted by binary insertion after its leading run, which asks the
 * comparator the same questions as the JDK does of a short list.
 */
final class StableSort {
    private static final int SHORTEST_MERGED = 32;
    /** What the JDK's message calls a null element. */
    private static final String IN_RUN = "a[runHi]";
    private static final String INSERTED = "pivot";

    private final Object[] items;
    /** Null for the natural order. */
    private final Comparator<Object> order;
    private Object[] spare;

    private StableSort(Object[] items, Comparator<Object> order) {
        this.items = items;
        this.order = order;
    }

    static void sort(Object[] items, int from, int to, Comparator<?> order) {
        if (to - from > 1) {
            new StableSort(items, (Comparator<Object>) order).sortRange(from, to);
        }
    }

    private boolean precedes(Object item, Object other, String role) {
        if (order != null) {
            return order.compare(item, other) < 0;
        }
        return (item == null ? Nulls.comparable(item, role) : (Comparable<Object>) item).compareTo(other) < 0;
    }

    private void sortRange(int from, int to) {
        if (to - from < SHORTEST_MERGED) {
            for (int index = straightenLeadingRun(from, to); index < to; index++) {
                insert(from, index);
            }
            return;
        }
        int middle = (from + to) >>> 1;
        sortRange(from, middle);
        sortRange(middle, to);
        if (precedes(items[middle], items[middle - 1], IN_RUN)) {
            merge(from, middle, to);
        }
    }

    /** Finds where the leading run ends, and turns it round if it strictly falls. */
    private int straightenLeadingRun(int from, int to) {
        boolean falls = precedes(items[from + 1], items[from], IN_RUN);
        int end = from + 2;
        while (end < to && precedes(items[end], items[end - 1], IN_RUN) == falls) {
            end++;
        }
        for (int left = from, right = end - 1; falls && left < right; left++, right--) {
            Object held = items[left];
            items[left] = items[right];
            items[right] = held;
        }
        return end;
    }

    private void insert(int from, int index) {
        Object item = items[index];
        int low = from;
        int high = index;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (precedes(item, items[middle], INSERTED)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        System.arraycopy(items, low, items, low + 1, index - low);
        items[low] = item;
    }

    private void merge(int from, int middle, int to) {
        int leftCount = middle - from;
        if (spare == null || spare.length < leftCount) {
            spare = new Object[leftCount];
        }
        Object[] leftItems = spare;
        Object[] merged = items;
        System.arraycopy(merged, from, leftItems, 0, leftCount);
        int left = 0;
        int right = middle;
        int next = from;
        while (left < leftCount && right < to) {
            boolean rightFirst = precedes(merged[right], leftItems[left], IN_RUN);
            merged[next++] = rightFirst ? merged[right++] : leftItems[left++];
        }
        System.arraycopy(leftItems, left, merged, next, leftCount - left);
    }
}
