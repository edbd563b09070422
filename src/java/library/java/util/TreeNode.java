package java.util;

/** An entry of a red-black tree. Sides are booleans, true for the right, so mirror cases are written once. */
final class TreeNode<K, V> extends Pair<K, V> {
    TreeNode<K, V> left;
    TreeNode<K, V> right;
    TreeNode<K, V> parent;
    boolean red = true;

    TreeNode(K key, V value) {
        super(key, value);
    }

    TreeNode<K, V> child(boolean side) {
        return side ? right : left;
    }

    void adopt(boolean side, TreeNode<K, V> child) {
        if (side) {
            right = child;
        } else {
            left = child;
        }
        if (child != null) {
            child.parent = this;
        }
    }

    /** The last node on one side of this subtree. */
    TreeNode<K, V> outermost(boolean side) {
        TreeNode<K, V> node = this;
        for (TreeNode<K, V> next = this; next != null; next = side ? next.right : next.left) {
            node = next;
        }
        return node;
    }

    /** The node just after this one (true) or just before it (false), or null. */
    TreeNode<K, V> neighbour(boolean side) {
        TreeNode<K, V> below = side ? right : left;
        if (below != null) {
            return below.outermost(!side);
        }
        TreeNode<K, V> node = this;
        while (node.parent != null && (node.parent.right == node) == side) {
            node = node.parent;
        }
        return node.parent;
    }
}
