package java.util;

import java.util.function.Consumer;

/** A HashMap that iterates in the order of insertion, or of last use. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements Map<K, V> {
    private Node<K, V> eldest;
    private Node<K, V> youngest;
    private boolean orderedByUse;

    public LinkedHashMap() {}

    public LinkedHashMap(int capacity) {
        super(capacity);
    }

    public LinkedHashMap(int capacity, float load) {
        super(capacity, load);
    }

    public LinkedHashMap(int capacity, float load, boolean orderedByUse) {
        super(capacity, load);
        this.orderedByUse = orderedByUse;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> source) {
        super(source);
    }

    @Override
    public V get(Object key) {
        HashNode<K, V> node = find(key);
        return node == null ? null : used(node).value;
    }

    @Override
    public V getOrDefault(Object key, V fallback) {
        HashNode<K, V> node = find(key);
        return node == null ? fallback : used(node).value;
    }

    @Override
    public void clear() {
        super.clear();
        eldest = null;
        youngest = null;
    }

    @Override
    public Set<K> keySet() {
        return new LinkedKeySet();
    }

    @Override
    public Collection<V> values() {
        return new LinkedValues();
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        return false;
    }

    @Override
    HashNode<K, V> newNode(int hash, K key, V value) {
        Node<K, V> node = new Node<K, V>(hash, key, value);
        append(node);
        return node;
    }

    @Override
    HashNode<K, V> used(HashNode<K, V> node) {
        if (orderedByUse && node != youngest) {
            detach((Node<K, V>) node);
            append((Node<K, V>) node);
            modCount++;
        }
        return node;
    }

    @Override
    void added() {
        Node<K, V> candidate = eldest;
        if (removeEldestEntry(candidate)) {
            removeKey(candidate.key);
        }
    }

    @Override
    void unlink(HashNode<K, V> node, boolean mayReorder) {
        super.unlink(node, mayReorder);
        detach((Node<K, V>) node);
    }

    @Override
    HashNode<K, V> nodeAfter(HashNode<K, V> node) {
        return node == null ? eldest : ((Node<K, V>) node).younger;
    }

    @Override
    void forEachNode(Consumer<HashNode<K, V>> action) {
        int expected = modCount;
        for (Node<K, V> node = eldest; node != null; node = node.younger) {
            action.accept(node);
        }
        checkUnchanged(expected);
    }

    @Override
    void forgetEntries() {
        super.forgetEntries();
        eldest = null;
        youngest = null;
    }

    private void append(Node<K, V> node) {
        node.elder = youngest;
        if (youngest == null) {
            eldest = node;
        } else {
            youngest.younger = node;
        }
        youngest = node;
    }

    private void detach(Node<K, V> node) {
        if (node == eldest) {
            eldest = node.younger;
        } else {
            node.elder.younger = node.younger;
        }
        if (node == youngest) {
            youngest = node.elder;
        } else {
            node.younger.elder = node.elder;
        }
        node.elder = null;
        node.younger = null;
    }

    private static final class Node<K, V> extends HashNode<K, V> {
        Node<K, V> elder;
        Node<K, V> younger;

        Node(int hash, K key, V value) {
            super(hash, key, value);
        }
    }

    // These two have the JDK's names, which a failed cast prints.

    private final class LinkedKeySet extends HashViews.Keys<K, V> {
        LinkedKeySet() {
            super(LinkedHashMap.this);
        }
    }

    private final class LinkedValues extends HashViews.Values<K, V> {
        LinkedValues() {
            super(LinkedHashMap.this);
        }
    }
}
