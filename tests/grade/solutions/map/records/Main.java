import java.util.*;

record Point(int x, int y) {}

record Creature(String name, int level) {}

class World {
    private static final String EMPTY = "🌿", HERO = "🧍";

    private final List<List<String>> tiles = new ArrayList<>();

    World(int w, int h) {
        for (int i = 0; i < h; i++) tiles.add(new ArrayList<>(Collections.nCopies(w, EMPTY)));
    }

    boolean contains(Point p) {
        return p.y() >= 0 && p.y() < tiles.size() && p.x() >= 0 && p.x() < tiles.get(0).size();
    }

    String render(Point p) {
        var text = new StringBuilder();
        for (int r = 0; r < tiles.size(); r++) {
            text.append(String.format("%2d ", r));
            for (int c = 0; c < tiles.get(r).size(); c++) {
                text.append(p.equals(new Point(c, r)) ? HERO : tiles.get(r).get(c));
            }
            text.append('\n');
        }
        return text.toString();
    }
}

class Player {
    private static final int PARTY = 6;

    private Point at = new Point(0, 0);
    private final List<Creature> party = new ArrayList<>();

    Point position() { return at; }

    void teleport(Point p) { at = p; }

    void recruit(Creature creature) {
        if (party.size() == PARTY) throw new IllegalStateException("full");
        party.add(creature);
    }

    void printParty() {
        party.forEach(it -> System.out.printf("%-10s L%d%n", it.name(), it.level()));
    }
}

public class Main {
    private static final int W = 7, H = 4;

    public static void main(String[] args) {
        var world = new World(W, H);
        var player = new Player();
        var in = new Scanner(System.in);
        while (in.hasNextLine()) {
            String[] parts = in.nextLine().split(" ");
            if (!parts[0].equals("go")) continue;
            int x = player.position().x(), y = player.position().y();
            switch (parts[1]) {
                case "north" -> y--;
                case "south" -> y++;
                case "east" -> x++;
                case "west" -> x--;
            }
            if (world.contains(new Point(x, y))) player.teleport(new Point(x, y));
            System.out.print(world.render(player.position()));
        }
    }
}
