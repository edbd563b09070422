package java.util;

import jdk.internal.Nulls;

/**
 * Tim Peters's merge sort over natural runs, which the Java API names. It asks the comparator the JDK's
 * questions, so even a comparator that contradicts itself, as students' often do on ties, gives the JDK's order.
 */
final class StableSort {
    private static final int SHORTEST_MERGED = 32;
    /** Each waiting run is longer than the next two together, so this many hold any array. */
    private static final int MOST_WAITING = 50;
    /** What the JDK's message calls a null element. */
    private static final String IN_RUN = "a[runHi]";
    private static final String INSERTED = "pivot";

    private final Object[] items;
    /** Null for the natural order. */
    private final Comparator<Object> order;
    /** The runs that wait to be merged lie between neighbouring borders. */
    private int[] borders;
    private int waiting;
    private RunMerger merger;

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
        int shortest = shortestRun(to - from);
        int end = sortRun(from, to, shortest);
        if (end < to) {
            sortInRuns(from, end, to, shortest);
        }
    }

    private void sortInRuns(int from, int firstEnd, int to, int shortest) {
        merger = new RunMerger(items, Orders.orNatural(order));
        borders = new int[MOST_WAITING];
        borders[0] = from;
        borders[++waiting] = firstEnd;
        while (borders[waiting] < to) {
            int end = sortRun(borders[waiting], to, shortest);
            borders[++waiting] = end;
            while (waiting > 1 && isUnbalanced()) {
                mergeNearTop();
            }
        }
        while (waiting > 1) {
            mergeNearTop();
        }
    }

    /** A length that cuts the range into a power of two of runs, or slightly fewer. */
    private static int shortestRun(int count) {
        int halvings = 0;
        while (count >> halvings >= SHORTEST_MERGED) {
            halvings++;
        }
        return ((count - 1) >> halvings) + 1;
    }

    /** Sorts the next run, lengthened to {@code shortest} by binary insertion, and gives its end. */
    private int sortRun(int from, int to, int shortest) {
        int end = from + 1 == to ? to : straightenLeadingRun(from, to);
        for (int wanted = Math.min(from + shortest, to); end < wanted; end++) {
            insert(from, end);
        }
        return end;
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

    /** The length of the run so far under the newest. */
    private int length(int depth) {
        return borders[waiting - depth] - borders[waiting - depth - 1];
    }

    private boolean isUnbalanced() {
        return length(1) <= length(0) || waiting > 2 && length(2) <= length(1) + length(0)
                || waiting > 3 && length(3) <= length(2) + length(1);
    }

    /** Merges the second newest run with the shorter of its neighbours. */
    private void mergeNearTop() {
        int border = waiting > 2 && length(2) < length(0) ? waiting - 2 : waiting - 1;
        merger.merge(borders[border - 1], borders[border], borders[border + 1]);
        System.arraycopy(borders, border + 1, borders, border, waiting - border);
        waiting--;
    }
}
