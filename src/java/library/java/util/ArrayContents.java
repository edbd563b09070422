package java.util;

/** Text, hash codes, equality and order of arrays of any element type. */
final class ArrayContents {
    private ArrayContents() {}

    static String show(Object array) {
        return array == null ? "null" : ArrayView.of(array).toString();
    }

    static String showDeep(Object value) {
        return showNested(value, new ArrayList<Object>());
    }

    static int hash(Object array) {
        return array == null ? 0 : ArrayView.of(array).hashCode();
    }

    static int hashDeep(Object value) {
        if (!isArray(value)) {
            return Objects.hashCode(value);
        }
        int hash = 1;
        for (Object element : ArrayView.of(value)) {
            hash = 31 * hash + hashDeep(element);
        }
        return hash;
    }

    static boolean equal(Object first, Object second) {
        if (first == second || first == null || second == null) {
            return first == second;
        }
        return ArrayView.of(first).size() == ArrayView.of(second).size() && mismatch(first, second) < 0;
    }

    static boolean deepEquals(Object first, Object second) {
        if (first != second && first instanceof Object[] mine && second instanceof Object[] theirs) {
            boolean same = mine.length == theirs.length;
            for (int index = 0; same && index < mine.length; index++) {
                same = deepEquals(mine[index], theirs[index]);
            }
            return same;
        }
        if (isArray(first) && second != null && first.getClass() == second.getClass()) {
            return equal(first, second);
        }
        return Objects.equals(first, second);
    }

    static int mismatch(Object first, Object second) {
        ArrayView mine = ArrayView.of(first);
        ArrayView theirs = ArrayView.of(second);
        int shared = Math.min(mine.size(), theirs.size());
        for (int index = 0; index < shared; index++) {
            if (!Objects.equals(mine.get(index), theirs.get(index))) {
                return index;
            }
        }
        return mine.size() == theirs.size() ? -1 : shared;
    }

    /** Dictionary order, in which null comes before any array and any element. */
    static int compare(Object first, Object second) {
        if (first == null || second == null) {
            return Boolean.compare(first != null, second != null);
        }
        Comparator<Object> order = Comparator.<Object>nullsFirst(Orders.<Object>orNatural(null));
        ArrayView mine = ArrayView.of(first);
        ArrayView theirs = ArrayView.of(second);
        int sign = 0;
        for (int index = 0; sign == 0 && index < mine.size() && index < theirs.size(); index++) {
            sign = order.compare(mine.get(index), theirs.get(index));
        }
        return sign == 0 ? mine.size() - theirs.size() : sign;
    }

    private static boolean isArray(Object value) {
        return value != null && value.getClass().isArray();
    }

    private static String showNested(Object value, List<Object> enclosing) {
        if (!isArray(value)) {
            return String.valueOf(value);
        }
        if (enclosing.contains(value)) {
            return "[...]";
        }
        enclosing.add(value);
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object element : ArrayView.of(value)) {
            text.add(showNested(element, enclosing));
        }
        enclosing.remove(enclosing.size() - 1);
        return text.toString();
    }
}
