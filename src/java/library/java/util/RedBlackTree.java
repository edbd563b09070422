package java.util;

/** The shape and balance of a search tree, by the textbook rules. Its users do the comparing. */
final class RedBlackTree<K, V> {
    TreeNode<K, V> root;
    int size;
    int modCount;

    /** The last node (true) or the first (false), or null. */
    TreeNode<K, V> end(boolean side) {
        return root == null ? null : root.outermost(side);
    }

    void clear() {
        root = null;
        size = 0;
        modCount++;
    }

    /** Hangs a new leaf from a parent, which is null only in an empty tree. */
    void add(TreeNode<K, V> parent, boolean side, K key, V value) {
        TreeNode<K, V> node = new TreeNode<K, V>(key, value);
        if (parent == null) {
            root = node;
        } else {
            parent.adopt(side, node);
        }
        while (node.parent != null && node.parent.red) {
            node = separateReds(node);
        }
        root.red = false;
        size++;
        modCount++;
    }

    /** A node with two children stays, and takes over the entry that follows its own. */
    void remove(TreeNode<K, V> node) {
        TreeNode<K, V> leaving = node;
        if (node.left != null && node.right != null) {
            leaving = node.neighbour(true);
            node.key = leaving.key;
            node.value = leaving.value;
        }
        TreeNode<K, V> heir = leaving.left != null ? leaving.left : leaving.right;
        if (heir != null) {
            heir.red = false;
        } else if (!leaving.red) {
            makeUpForBlack(leaving);
        }
        replace(leaving, heir);
        // A stream that stands on the node ends there.
        leaving.left = null;
        leaving.right = null;
        leaving.parent = null;
        size--;
        modCount++;
    }

    private static boolean isRed(TreeNode<?, ?> node) {
        return node != null && node.red;
    }

    /** Mends a red node under a red parent, and gives the node to look at next. */
    private TreeNode<K, V> separateReds(TreeNode<K, V> node) {
        TreeNode<K, V> parent = node.parent;
        TreeNode<K, V> grandparent = parent.parent;
        boolean side = grandparent.right == parent;
        TreeNode<K, V> uncle = grandparent.child(!side);
        grandparent.red = true;
        if (isRed(uncle)) {
            parent.red = false;
            uncle.red = false;
            return grandparent;
        }
        TreeNode<K, V> top = parent;
        if (parent.child(side) != node) {
            lift(node);
            top = node;
        }
        lift(top);
        top.red = false;
        return root;
    }

    /** Rebalances for the loss of one black node on the paths through the given one. */
    private void makeUpForBlack(TreeNode<K, V> lacking) {
        TreeNode<K, V> node = lacking;
        while (node != root && !node.red) {
            TreeNode<K, V> parent = node.parent;
            boolean far = parent.left == node;
            if (parent.child(far).red) {
                parent.child(far).red = false;
                parent.red = true;
                lift(parent.child(far));
            }
            TreeNode<K, V> sibling = parent.child(far);
            if (isRed(sibling.left) || isRed(sibling.right)) {
                borrowRed(sibling, far);
                return;
            }
            sibling.red = true;
            node = parent;
        }
        node.red = false;
    }

    private void borrowRed(TreeNode<K, V> sibling, boolean far) {
        TreeNode<K, V> parent = sibling.parent;
        TreeNode<K, V> top = sibling;
        if (!isRed(sibling.child(far))) {
            top = sibling.child(!far);
            lift(top);
        }
        lift(top);
        top.red = parent.red;
        top.left.red = false;
        top.right.red = false;
    }

    /** Rotates a node into its parent's place. */
    private void lift(TreeNode<K, V> node) {
        TreeNode<K, V> parent = node.parent;
        boolean side = parent.right == node;
        replace(parent, node);
        parent.adopt(side, node.child(!side));
        node.adopt(!side, parent);
    }

    private void replace(TreeNode<K, V> node, TreeNode<K, V> heir) {
        if (node.parent != null) {
            node.parent.adopt(node.parent.right == node, heir);
            return;
        }
        root = heir;
        if (heir != null) {
            heir.parent = null;
        }
    }
}
