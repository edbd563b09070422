import java.util.*;
import java.util.function.*;

/** Seeded sequences of operations on each kind of list, with bad indexes and stale iterators among them. */
class Main {
    static final Random random = new Random(1);
    static ListIterator<Integer> cursor;

    public static void main(String[] args) {
        exercise(new ArrayList<>());
        exercise(new LinkedList<>());
        exercise(new Vector<>());
        exercise(new ArrayList<>(List.of(1, 2, 3, 4)).subList(1, 3));
        exercise(new LinkedList<>(List.of(1, 2, 3, 4)).subList(0, 4).subList(1, 3));
        exercise(new Backed());
    }

    static void exercise(List<Integer> list) {
        cursor = list.listIterator();
        for (int turn = 0; turn < 500; turn++) {
            int choice = random.nextInt(30);
            int index = random.nextInt(list.size() + 3) - 1;
            Integer value = random.nextInt(12);
            show(list + " " + choice + " " + index + " " + value, () -> operate(list, choice, index, value));
        }
    }

    static Object operate(List<Integer> list, int choice, int index, Integer value) {
        switch (choice) {
            case 0, 1: return list.add(value);
            case 2: list.add(index, value); return "added";
            case 3: return list.get(index);
            case 4: return list.set(index, value);
            case 5: return list.remove(index);
            case 6: return list.remove(value);
            case 7: return list.indexOf(value) + " " + list.lastIndexOf(value) + " " + list.contains(value);
            case 8: return list.addAll(index, List.of(value, 3));
            case 9: return list.removeAll(List.of(value, 5));
            case 10: return list.removeIf(element -> element > value + 6);
            case 11: list.sort(value > 5 ? null : Comparator.reverseOrder()); return restart(list, 0);
            case 12: list.replaceAll(element -> (element + value) % 12); return restart(list, 0);
            case 13: return list.subList(index, value);
            case 14: list.subList(index, index + 1).clear(); return "cleared";
            case 15: return list.hashCode() + " " + list.equals(new ArrayList<>(list));
            case 16: return Arrays.toString(list.toArray(new Integer[value]));
            case 17, 18, 19: return restart(list, index);
            case 20, 21, 22: return cursor.next();
            case 23, 24: return cursor.previous();
            case 25: cursor.remove(); return "removed";
            case 26: cursor.set(value); return "set";
            case 27: cursor.add(value); return "inserted";
            case 28: return cursor.hasNext() + " " + cursor.hasPrevious() + " " + cursor.previousIndex();
            default: return list.addAll(List.of(value, value));
        }
    }

    static int restart(List<Integer> list, int index) {
        cursor = list.listIterator(index);
        return cursor.nextIndex();
    }

    static class Backed extends AbstractList<Integer> {
        private final List<Integer> items = new ArrayList<>();

        public Integer get(int index) {
            return items.get(index);
        }

        public int size() {
            return items.size();
        }

        public Integer set(int index, Integer element) {
            return items.set(index, element);
        }

        public void add(int index, Integer element) {
            items.add(index, element);
            modCount++;
        }

        public Integer remove(int index) {
            Integer removed = items.remove(index);
            modCount++;
            return removed;
        }
    }

    /** Prints what a step gives, or what it throws. */
    static void show(String label, Supplier<Object> step) {
        try {
            System.out.println(label + ": " + step.get());
        } catch (RuntimeException failure) {
            System.out.println(label + ": " + failure);
        }
    }
}
