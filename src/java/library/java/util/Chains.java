package java.util;

import java.util.function.Consumer;

/** Work on the buckets of a hash table, each a singly linked chain. */
final class Chains {
    private Chains() {}

    static int length(HashNode<?, ?> first) {
        int length = 0;
        for (HashNode<?, ?> node = first; node != null; node = node.next) {
            length++;
        }
        return length;
    }

    /** Puts a node after another, or at the front if there is no other. */
    static <K, V> void insert(HashNode<K, V>[] table, int index, HashNode<K, V> previous, HashNode<K, V> node) {
        if (previous == null) {
            node.next = table[index];
            table[index] = node;
        } else {
            node.next = previous.next;
            previous.next = node;
        }
    }

    /** The node keeps its link, so that a walk that stands on it can go on. */
    static <K, V> void remove(HashNode<K, V>[] table, int index, HashNode<K, V> node) {
        HashNode<K, V> previous = table[index];
        if (previous == node) {
            table[index] = node.next;
            return;
        }
        while (previous.next != node) {
            previous = previous.next;
        }
        previous.next = node.next;
    }

    static <K, V> void forEach(HashNode<K, V>[] table, Consumer<HashNode<K, V>> action) {
        for (HashNode<K, V> first : table) {
            for (HashNode<K, V> node = first; node != null; node = node.next) {
                action.accept(node);
            }
        }
    }

    /** Moves every node to a table twice as long, keeping the order of those that stay together. */
    static <K, V> void split(HashNode<K, V>[] old, HashNode<K, V>[] table) {
        int mask = table.length - 1;
        for (int index = 0; index < old.length; index++) {
            HashNode<K, V> backwards = null;
            while (old[index] != null) {
                HashNode<K, V> node = old[index];
                old[index] = node.next;
                node.next = backwards;
                backwards = node;
            }
            while (backwards != null) {
                HashNode<K, V> node = backwards;
                backwards = node.next;
                node.next = table[node.hash & mask];
                table[node.hash & mask] = node;
            }
        }
    }
}
