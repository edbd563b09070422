import java.util.*;
import java.util.function.IntSupplier;

class Main {
    record Tree(Tree left, Tree right, long[] weight) {
        static Tree of(int depth) {
            return depth == 0 ? null : new Tree(of(depth - 1), of(depth - 1), new long[] {depth});
        }

        long sum() {
            return weight[0] + (left == null ? 0 : left.sum() + right.sum());
        }
    }

    static final Map<String, IntSupplier> REMEMBERED = new HashMap<>();

    static Tree throughFinally() {
        try {
            return Tree.of(5);
        } finally {
            Tree.of(15);
        }
    }

    public static void main(String[] args) {
        Object[] chain = null;
        for (int i = 0; i < 100_000; i++) {
            chain = new Object[] {chain};
            String word = "w" + i;
            REMEMBERED.put("k" + i % 50, () -> word.hashCode());
        }
        int hash = chain.hashCode();
        System.out.println(Tree.of(15).sum() + " " + throughFinally().sum() + " " + (hash == chain.hashCode()));
        int length = 0;
        for (; chain != null; chain = (Object[]) chain[0]) {
            length++;
        }
        System.out.println(length + " " + REMEMBERED.get("k7").getAsInt() + " " + (("k" + length).intern() == "k100000"));
    }
}
