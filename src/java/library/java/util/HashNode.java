package java.util;

/** An entry of a hash table, chained to the next in its bucket. */
class HashNode<K, V> extends Pair<K, V> {
    final int hash;
    HashNode<K, V> next;

    HashNode(int hash, K key, V value) {
        super(key, value);
        this.hash = hash;
    }
}
