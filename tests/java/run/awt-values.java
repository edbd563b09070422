import java.awt.Color;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.*;

/** The classes of java.awt that programs with no window use as data. */
class Main {
    public static void main(String[] args) {
        Point point = new Point(3, 4);
        Point copy = (Point) point.clone();
        point.translate(-6, 3);
        line(point, copy, point.equals(copy), copy.equals(new Point(3, 4)), point.getX(), point.hashCode());
        line(copy.distance(0, 0), copy.distance(point), Point.distanceSq(1, 1, 2, 3));
        point.setLocation(1.5, -2.5);
        line(point, new Point(point).getLocation());

        Set<Object> shapes = new HashSet<>();
        Rectangle box = new Rectangle(0, 0, 2, 3);
        for (int x = -2; x < 4; x++) {
            for (int y = -1; y < 4; y++) {
                Rectangle other = new Rectangle(x, y, y + 1, 2);
                Collections.addAll(shapes, other, other.getLocation());
                line(box.contains(x, y), box.intersects(other), other.contains(new Point(1, 1)), other.isEmpty());
            }
        }
        box.grow(5, 1);
        box.translate(1, 2);
        line(shapes, box, box.getCenterX(), box.getHeight(), box.equals(new Rectangle(box)));

        line(Color.WHITE, Color.black == Color.BLACK, Color.RED.equals(new Color(255, 0, 0)), new Color(0x123456));
        line(Color.LIGHT_GRAY, Color.GRAY, Color.darkGray, Color.PINK, Color.ORANGE, Color.YELLOW, Color.GREEN);
        line(Color.MAGENTA, Color.CYAN, Color.BLUE.getRGB(), new Color(1, 2, 3, 4).getAlpha());
        line(new HashSet<>(List.of(Color.WHITE, Color.BLACK, Color.RED)));
        try {
            line(new Color(300, -1, 0, 256));
        } catch (IllegalArgumentException failure) {
            line(failure);
        }
    }

    static void line(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }
}
