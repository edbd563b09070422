import java.util.*;
import java.util.function.*;

/** Seeded operations on the queues, with iterators that outlive changes. */
class Main {
    static final Random random = new Random(4);
    static Iterator<Integer> cursor;

    public static void main(String[] args) {
        exercise(new ArrayDeque<>());
        exercise(new ArrayDeque<>(2));
        exercise(new LinkedList<>());
        exercise(new PriorityQueue<>());
        exercise(new PriorityQueue<>(Comparator.comparing(value -> value / 10)));
        for (int size = 0; size < 40; size += 3) {
            PriorityQueue<Integer> heap = new PriorityQueue<>(random.ints(size, 0, 99).boxed().toList());
            line(heap, new PriorityQueue<>(heap), new PriorityQueue<>(new TreeSet<>(heap).descendingSet()));
            for (Iterator<Integer> walk = heap.iterator(); walk.hasNext(); ) {
                System.out.print(walk.next() + " ");
                if (random.nextBoolean()) {
                    walk.remove();
                }
            }
            line(heap, new ArrayDeque<>(heap).clone());
        }
    }

    static void exercise(Queue<Integer> queue) {
        cursor = queue.iterator();
        for (int turn = 0; turn < 600; turn++) {
            int value = random.nextInt(60);
            boolean twoEnded = queue instanceof Deque && random.nextBoolean();
            show(queue.toString(), () -> twoEnded ? atEnds((Deque<Integer>) queue, value) : operate(queue, value));
        }
    }

    static Object operate(Queue<Integer> queue, int value) {
        switch (random.nextInt(16)) {
            case 0, 1, 2: return queue.add(value);
            case 3: return queue.offer(value);
            case 4: return queue.poll();
            case 5: return queue.remove();
            case 6: return queue.peek() + " " + queue.element();
            case 7: return queue.remove(value) + " " + queue.contains(value + 1);
            case 8: return queue.removeIf(element -> element % 9 == value % 9);
            case 9: return queue.addAll(List.of(value, value / 2));
            case 10, 11: cursor = queue.iterator(); return cursor.hasNext();
            case 12: return queue.removeAll(List.of(value, value + 1));
            case 13: return removeNext(queue.iterator(), value % 5);
            default: return cursor.next();
        }
    }

    static Object atEnds(Deque<Integer> deque, int value) {
        switch (random.nextInt(12)) {
            case 0: deque.push(value); return deque.getFirst();
            case 1: deque.addLast(value); return deque.getLast();
            case 2: return deque.offerFirst(value) && deque.offerLast(value);
            case 3: return deque.pop();
            case 4: return deque.pollLast() + " " + deque.pollFirst();
            case 5: return deque.removeLast();
            case 6: return deque.peekFirst() + " " + deque.peekLast();
            case 7: return deque.removeLastOccurrence(value) + " " + deque.removeFirstOccurrence(value + 1);
            case 8: cursor = deque.descendingIterator(); return cursor.hasNext();
            case 9: return removeNext(deque.descendingIterator(), value % 5);
            default: deque.addFirst(value); return deque.size();
        }
    }

    static Object removeNext(Iterator<Integer> walk, int skipped) {
        for (int count = 0; count <= skipped; count++) {
            walk.next();
        }
        walk.remove();
        return walk.next();
    }

    /** Prints what a step gives, or what it throws. */
    static void show(String label, Supplier<Object> step) {
        try {
            System.out.println(label + ": " + step.get());
        } catch (RuntimeException failure) {
            System.out.println(label + ": " + failure);
        }
    }

    static void line(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }
}
