package java.util;

/**
 * The order of a HashMap's crowded buckets. There the JDK iterates as if the keys were also in a red-black
 * tree: the root comes first, and a new key follows its parent. The trees here serve only to find that order.
 */
final class CrowdedBuckets<K, V> {
    /** A part of a split bucket with no more nodes than this is a plain chain again. */
    private static final int LONGEST_PLAIN = 6;

    private final HashNode<K, V>[] table;
    private final RedBlackTree<HashNode<K, V>, Object>[] trees;

    CrowdedBuckets(HashNode<K, V>[] table) {
        this.table = table;
        this.trees = (RedBlackTree<HashNode<K, V>, Object>[]) new RedBlackTree<?, ?>[table.length];
    }

    /** Makes a bucket crowded. */
    void arrange(int index) {
        trees[index] = new RedBlackTree<HashNode<K, V>, Object>();
        for (HashNode<K, V> node = table[index]; node != null; node = node.next) {
            plant(trees[index], node);
        }
        bringRootForward(index);
    }

    /** Links a new node, if its bucket is crowded. */
    boolean tryAdd(int index, HashNode<K, V> node) {
        if (trees[index] == null) {
            return false;
        }
        Chains.insert(table, index, plant(trees[index], node), node);
        bringRootForward(index);
        return true;
    }

    void removed(int index, HashNode<K, V> node, boolean mayReorder) {
        RedBlackTree<HashNode<K, V>, Object> tree = trees[index];
        if (tree == null) {
            return;
        }
        TreeNode<HashNode<K, V>, Object> root = tree.root;
        boolean sparse = root.right == null || root.left == null || root.left.left == null;
        if (table[index] == null || mayReorder && sparse) {
            trees[index] = null;
            return;
        }
        TreeNode<HashNode<K, V>, Object> place = tree.end(false);
        while (place.key != node) {
            place = place.neighbour(true);
        }
        tree.remove(place);
        if (mayReorder) {
            bringRootForward(index);
        }
    }

    /** The crowds of the doubled table, into which the chains have already been moved. */
    CrowdedBuckets<K, V> splitInto(HashNode<K, V>[] doubled) {
        CrowdedBuckets<K, V> split = new CrowdedBuckets<K, V>(doubled);
        for (int index = 0; index < doubled.length; index++) {
            RedBlackTree<HashNode<K, V>, Object> tree = trees[index % trees.length];
            if (tree == null || Chains.length(doubled[index]) <= LONGEST_PLAIN) {
                continue;
            }
            if (doubled[index ^ trees.length] == null) {
                split.trees[index] = tree;
            } else {
                split.arrange(index);
            }
        }
        return split;
    }

    /** Adds a node to a tree, and gives the one that it was hung from. */
    private HashNode<K, V> plant(RedBlackTree<HashNode<K, V>, Object> tree, HashNode<K, V> node) {
        TreeNode<HashNode<K, V>, Object> parent = null;
        boolean toRight = false;
        for (TreeNode<HashNode<K, V>, Object> at = tree.root; at != null; at = at.child(toRight)) {
            parent = at;
            toRight = follows(node, at.key);
        }
        tree.add(parent, toRight, node, null);
        return parent == null ? null : parent.key;
    }

    private boolean follows(HashNode<K, V> node, HashNode<K, V> other) {
        if (node.hash != other.hash) {
            return node.hash > other.hash;
        }
        int order = node.key == null || other.key == null ? 0 : compareKeys(node.key, other.key);
        return order == 0 ? System.identityHashCode(node.key) > System.identityHashCode(other.key) : order > 0;
    }

    private static int compareKeys(Object key, Object other) {
        if (key.getClass() != other.getClass()) {
            return key.getClass().getName().compareTo(other.getClass().getName());
        }
        try {
            return key instanceof Comparable ? ((Comparable<Object>) key).compareTo(other) : 0;
        } catch (ClassCastException comparableToSomethingElse) {
            return 0;
        }
    }

    private void bringRootForward(int index) {
        HashNode<K, V> root = trees[index].root.key;
        Chains.remove(table, index, root);
        Chains.insert(table, index, null, root);
    }
}
