package java.util;

/** Equality, hash code and text of any map. */
final class MapContents {
    private MapContents() {}

    static boolean equal(Map<?, ?> map, Object other) {
        if (other == map || !(other instanceof Map)) {
            return other == map;
        }
        Map<?, ?> theirs = (Map<?, ?>) other;
        try {
            return theirs.size() == map.size() && holdsAll(theirs, map);
        } catch (ClassCastException | NullPointerException foreignKey) {
            return false;
        }
    }

    static boolean holds(Map<?, ?> map, Object key, Object value) {
        Object held = map.get(key);
        return held == null ? value == null && map.containsKey(key) : Objects.equals(value, held);
    }

    /** Stores a computed value, and gives it back; null removes. */
    static <K, V> V store(Map<K, V> map, K key, V value) {
        if (value == null) {
            map.remove(key);
        } else {
            map.put(key, value);
        }
        return value;
    }

    static int hash(Map<?, ?> map) {
        int hash = 0;
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            hash += entry.hashCode();
        }
        return hash;
    }

    static String show(Map<?, ?> map) {
        StringBuilder text = new StringBuilder("{");
        String separator = "";
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            text.append(separator).append(showPart(entry.getKey(), map));
            text.append('=').append(showPart(entry.getValue(), map));
            separator = ", ";
        }
        return text.append('}').toString();
    }

    private static String showPart(Object part, Map<?, ?> map) {
        return part == map ? "(this Map)" : String.valueOf(part);
    }

    private static boolean holdsAll(Map<?, ?> map, Map<?, ?> wanted) {
        for (Map.Entry<?, ?> entry : wanted.entrySet()) {
            if (!holds(map, entry.getKey(), entry.getValue())) {
                return false;
            }
        }
        return true;
    }
}
