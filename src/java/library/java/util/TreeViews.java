package java.util;

import java.util.function.Consumer;
import java.util.function.Function;

/** What streams over a whole TreeMap read from. */
final class TreeViews {
    private TreeViews() {}

    static <K, V> Spliterator<K> keySource(Set<K> keys, TreeMap<K, V> map) {
        int traits = Spliterator.DISTINCT | Spliterator.SORTED | Spliterator.ORDERED;
        return new WatchingSpliterator<K>(keys, traits, () -> map.tree.modCount, walk(map, node -> node.key)) {
            @Override
            public Comparator<? super K> getComparator() {
                return map.comparator();
            }
        };
    }

    static <K, V> Spliterator<V> valueSource(Collection<V> values, TreeMap<K, V> map) {
        return new WatchingSpliterator<V>(
                values, Spliterator.ORDERED, () -> map.tree.modCount, walk(map, node -> node.value));
    }

    private static <K, V, E> Consumer<Consumer<? super E>> walk(TreeMap<K, V> map, Function<TreeNode<K, V>, E> part) {
        return action -> {
            for (TreeNode<K, V> node = map.tree.end(false); node != null; node = node.neighbour(true)) {
                action.accept(part.apply(node));
            }
        };
    }
}
