package java.util;

/** The live views of a map's keys, values and entries. */
final class MapViews {
    private MapViews() {}

    static <K, V> Iterator<V> valuesOf(Map<K, V> map) {
        return new MappedIterator<Map.Entry<K, V>, V>(map.entrySet().iterator(), entry -> entry.getValue());
    }

    static class Keys<K, V> extends AbstractSet<K> {
        private final Map<K, V> map;

        Keys(Map<K, V> map) {
            this.map = map;
        }

        @Override
        public Iterator<K> iterator() {
            return new MappedIterator<Map.Entry<K, V>, K>(map.entrySet().iterator(), entry -> entry.getKey());
        }

        @Override
        public int size() {
            return map.size();
        }

        @Override
        public boolean contains(Object key) {
            return map.containsKey(key);
        }

        @Override
        public boolean remove(Object key) {
            boolean present = map.containsKey(key);
            if (present) {
                map.remove(key);
            }
            return present;
        }

        @Override
        public void clear() {
            map.clear();
        }
    }

    static class Values<K, V> extends AbstractCollection<V> {
        private final Map<K, V> map;

        Values(Map<K, V> map) {
            this.map = map;
        }

        @Override
        public Iterator<V> iterator() {
            return valuesOf(map);
        }

        @Override
        public int size() {
            return map.size();
        }

        @Override
        public boolean contains(Object value) {
            return map.containsValue(value);
        }

        @Override
        public void clear() {
            map.clear();
        }
    }

    static class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
        private final Map<K, V> map;
        private final Iterable<Map.Entry<K, V>> entries;

        Entries(Map<K, V> map, Iterable<Map.Entry<K, V>> entries) {
            this.map = map;
            this.entries = entries;
        }

        @Override
        public Iterator<Map.Entry<K, V>> iterator() {
            return entries.iterator();
        }

        @Override
        public int size() {
            return map.size();
        }

        @Override
        public boolean contains(Object candidate) {
            if (!(candidate instanceof Map.Entry)) {
                return false;
            }
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) candidate;
            return holds(entry.getKey(), entry.getValue());
        }

        @Override
        public boolean remove(Object candidate) {
            boolean present = contains(candidate);
            if (present) {
                map.remove(((Map.Entry<?, ?>) candidate).getKey());
            }
            return present;
        }

        @Override
        public void clear() {
            map.clear();
        }

        boolean holds(Object key, Object value) {
            return MapContents.holds(map, key, value);
        }
    }
}
