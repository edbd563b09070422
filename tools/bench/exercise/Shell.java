import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A car park, of the size and in the style of a first course's exercise. */
public class Shell {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        Lot lot = new Lot(0);
        while (true) {
            String line = input.nextLine();
            System.out.println("$" + line);
            String[] words = line.split(" ");
            try {
                switch (words[0]) {
                    case "init" -> lot = new Lot(Integer.parseInt(words[1]));
                    case "car" -> lot.park(new Car(words[1]));
                    case "bike" -> lot.park(new Bike(words[1]));
                    case "wait" -> lot.pass(Integer.parseInt(words[1]));
                    case "pay" -> System.out.printf("%s paid %.2f%n", words[1], lot.charge(words[1]));
                    case "show" -> System.out.println(lot);
                    case "end" -> {
                        return;
                    }
                    default -> System.out.println("fail: unknown command");
                }
            } catch (Refusal refusal) {
                System.out.println("fail: " + refusal.getMessage());
            }
        }
    }

    @SuppressWarnings("serial")
    static class Refusal extends Exception {
        Refusal(String message) {
            super(message);
        }
    }

    abstract static class Vehicle {
        private final String plate;
        private int minutes;

        Vehicle(String plate) {
            this.plate = plate;
        }

        String getPlate() {
            return plate;
        }

        int getMinutes() {
            return minutes;
        }

        void stay(int more) {
            minutes += more;
        }

        abstract double fee();

        @Override
        public String toString() {
            return String.format("%s:%s:%d", getClass().getSimpleName(), plate, minutes);
        }
    }

    static class Car extends Vehicle {
        Car(String plate) {
            super(plate);
        }

        @Override
        double fee() {
            return Math.max(5, getMinutes() / 10.0);
        }
    }

    static class Bike extends Vehicle {
        Bike(String plate) {
            super(plate);
        }

        @Override
        double fee() {
            return 3;
        }
    }

    static class Lot {
        private final int capacity;
        private final Map<String, Vehicle> parked = new TreeMap<>();
        private final List<Double> receipts = new ArrayList<>();

        Lot(int capacity) {
            this.capacity = capacity;
        }

        void park(Vehicle vehicle) throws Refusal {
            if (parked.size() == capacity) {
                throw new Refusal("the lot is full");
            }
            parked.put(vehicle.getPlate(), vehicle);
        }

        void pass(int minutes) {
            for (Vehicle vehicle : parked.values()) {
                vehicle.stay(minutes);
            }
        }

        double charge(String plate) throws Refusal {
            Vehicle vehicle = parked.remove(plate);
            if (vehicle == null) {
                throw new Refusal(plate + " is not here");
            }
            receipts.add(vehicle.fee());
            return vehicle.fee();
        }

        @Override
        public String toString() {
            String vehicles = parked.values().stream()
                    .sorted(Comparator.comparingInt(Vehicle::getMinutes))
                    .map(Vehicle::toString)
                    .collect(Collectors.joining(", ", "[", "]"));
            return vehicles + " " + receipts;
        }
    }
}
