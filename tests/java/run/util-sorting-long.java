import java.util.*;

/** Long lists are sorted with the JDK's questions, so comparators that contradict themselves act alike too. */
class Main {
    record Pupil(int number, double mark) {}

    static long questions;

    public static void main(String[] args) {
        List<Comparator<Pupil>> orders = List.of(Comparator.comparingDouble(Pupil::mark),
                (a, b) -> a.mark > b.mark ? 1 : -1, (a, b) -> a.mark >= b.mark ? 1 : -1,
                (a, b) -> (int) (a.mark - b.mark), (a, b) -> a.mark < b.mark ? -1 : 0,
                (a, b) -> (31 * a.number + b.number) % 7 - 3);
        Random random = new Random(17);
        for (int size : new int[] {31, 32, 33, 40, 63, 64, 65, 100, 129, 257, 700, 2000}) {
            for (int shape = 0; shape < 5; shape++) {
                List<Pupil> pupils = new ArrayList<>();
                for (int number = 0; number < size; number++) {
                    pupils.add(new Pupil(number, mark(shape, number, random)));
                }
                orders.forEach(order -> sort(new ArrayList<>(pupils), order));
            }
        }
    }

    static double mark(int shape, int number, Random random) {
        return switch (shape) {
            case 0 -> random.nextInt(100) / 10.0;
            case 1 -> random.nextInt(3);
            case 2 -> random.nextInt(20) == 0 ? random.nextInt(500) : number;
            case 3 -> number % 47 - number / 90;
            default -> random.nextInt(30) - number;
        };
    }

    static void sort(List<Pupil> pupils, Comparator<Pupil> order) {
        questions = 0;
        try {
            pupils.sort((a, b) -> {
                questions = questions * 1_000_003 + a.number * 2_003 + b.number;
                return order.compare(a, b);
            });
        } catch (IllegalArgumentException failure) {
            System.out.print(failure + " ");
        }
        System.out.println(pupils.size() + " " + questions + " " + pupils.hashCode());
    }
}
