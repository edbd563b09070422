import java.util.HashMap;
import java.util.Map;

/** A map of letters, with no class of piece, no test for check, and a turn that the caller passes. */
public class Match {
    private final Map<String, Character> board = new HashMap<>();
    private boolean whiteToMove = true;

    public Match() {
        for (char file = 'a'; file <= 'h'; file++) {
            char officer = "RNBQKBNR".charAt(file - 'a');
            board.put(file + "1", officer);
            board.put(file + "2", 'P');
            board.put(file + "7", 'p');
            board.put(file + "8", Character.toLowerCase(officer));
        }
    }

    public void pass() { whiteToMove = !whiteToMove; }

    public void play(String move) {
        String from = move.substring(0, 2), to = move.substring(2);
        char file = to.charAt(0), rank = to.charAt(1);
        Character piece = board.get(from), victim = board.get(to);
        if (file < 'a' || file > 'h' || rank < '1' || rank > '8' || !isMine(piece) || isMine(victim)) {
            throw new IllegalArgumentException(move);
        }
        int dx = file - from.charAt(0), dy = rank - from.charAt(1), ahead = whiteToMove ? dy : -dy;
        int length = Math.max(Math.abs(dx), Math.abs(dy));
        boolean atHome = from.endsWith(whiteToMove ? "2" : "7");
        boolean fits = switch (Character.toUpperCase(piece)) {
            case 'K' -> length == 1;
            case 'Q' -> dx * dy == 0 || dx * dx == dy * dy;
            case 'R' -> dx * dy == 0;
            case 'B' -> dx * dx == dy * dy;
            case 'N' -> dx * dx + dy * dy == 5;
            default -> victim != null ? dx * dx == 1 && ahead == 1 : dx == 0 && (ahead == 1 || ahead == 2 && atHome);
        };
        for (int i = 1; fits && i < length && dx * dx + dy * dy != 5; i++) {
            fits = !board.containsKey("" + (char) (file - i * dx / length) + (char) (rank - i * dy / length));
        }
        if (!fits) throw new IllegalArgumentException(move);
        board.put(to, board.remove(from));
    }

    private boolean isMine(Character piece) { return piece != null && Character.isUpperCase(piece) == whiteToMove; }

    public static void main(String[] args) {
        Match match = new Match();
        match.play("e2e4");
        match.pass();
    }
}
