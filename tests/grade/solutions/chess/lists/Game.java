import java.util.ArrayList;
import java.util.List;

/** No grid: the pieces know their place, from 1. A piece is picked and then dropped, and no name says what it is. */
public class Game {
    abstract static class A {
        boolean side;
        int x, y;

        abstract boolean f(int dx, int dy, boolean hit);
    }

    static class B extends A {
        boolean f(int dx, int dy, boolean hit) { return dx == 0 || dy == 0; }
    }

    static class C extends A {
        boolean f(int dx, int dy, boolean hit) { return Math.abs(dx * dy) == 2; }
    }

    static class D extends A {
        boolean f(int dx, int dy, boolean hit) { return Math.abs(dx) == Math.abs(dy); }
    }

    static class E extends A {
        boolean f(int dx, int dy, boolean hit) { return dx == 0 || dy == 0 || Math.abs(dx) == Math.abs(dy); }
    }

    static class F extends A {
        boolean f(int dx, int dy, boolean hit) { return Math.abs(dx) < 2 && Math.abs(dy) < 2; }
    }

    static class G extends A {
        boolean f(int dx, int dy, boolean hit) {
            int ahead = side ? -dy : dy;
            if (hit) return Math.abs(dx) == 1 && ahead == 1;
            return dx == 0 && (ahead == 1 || ahead == 2 && y == (side ? 7 : 2));
        }
    }

    private final List<A> all = new ArrayList<>();
    private A held;
    private boolean now = true;
    private int state;

    public Game() {
        for (boolean side : new boolean[] {false, true}) {
            A[] row = {new B(), new C(), new D(), new E(), new F(), new D(), new C(), new B()};
            for (int i = 0; i < 16; i++) {
                A a = i < 8 ? row[i] : new G();
                a.side = side;
                a.x = i % 8 + 1;
                a.y = side ? 8 - i / 8 : 1 + i / 8;
                all.add(a);
            }
        }
    }

    public boolean pick(int x, int y) {
        held = at(x, y);
        return held != null && held.side == now && state < 2;
    }

    public void drop(int x, int y) {
        if (held == null || x < 1 || x > 8 || y < 1 || y > 8 || !allows(held, x, y)) return;
        all.remove(at(x, y));
        held.x = x;
        held.y = y;
        held = null;
        now = !now;
        state = attacked(null) ? 2 : 0;
        for (int i = 0; i < all.size() * 64 && state == 2; i++) {
            A a = all.get(i / 64);
            if (a.side != now) i += 63;
            else if (allows(a, i % 8 + 1, i / 8 % 8 + 1)) state = 1;
        }
    }

    private A at(int x, int y) {
        for (A a : all) if (a.x == x && a.y == y) return a;
        return null;
    }

    private boolean reaches(A a, int x, int y, boolean hit) {
        if (!a.f(x - a.x, y - a.y, hit)) return false;
        int n = a instanceof C ? 1 : Math.max(Math.abs(x - a.x), Math.abs(y - a.y));
        for (int i = 1; i < n; i++) if (at(a.x + i * (x - a.x) / n, a.y + i * (y - a.y) / n) != null) return false;
        return true;
    }

    private boolean attacked(A gone) {
        for (A target : all) {
            if (!(target instanceof F) || target.side != now) continue;
            for (A a : all) if (a != gone && a.side != now && reaches(a, target.x, target.y, true)) return true;
        }
        return false;
    }

    private boolean allows(A a, int x, int y) {
        if (!a.f(x - a.x, y - a.y, true) && !a.f(x - a.x, y - a.y, false)) return false;
        A victim = at(x, y);
        if (victim != null && victim.side == a.side || !reaches(a, x, y, victim != null)) return false;
        int fromX = a.x, fromY = a.y;
        a.x = x;
        a.y = y;
        boolean safe = !attacked(victim);
        a.x = fromX;
        a.y = fromY;
        return safe;
    }
}
