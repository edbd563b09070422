/** Lets the answer for chess start from a position, as `init FEN` does in our game. */
class Fen {
    static void start(Partida partida, String[] words) {
        if (words.length == 1) {
            partida.iniciarJogo();
            return;
        }
        Tabuleiro board = new Tabuleiro();
        int square = 0;
        for (char symbol : words[1].replace("/", "").toCharArray()) {
            if (Character.isDigit(symbol)) {
                square += symbol - '0';
                continue;
            }
            String color = Character.isUpperCase(symbol) ? Peca.BRANCAS : Peca.PRETAS;
            Posicao at = new Posicao(7 - square / 8, square % 8);
            board.colocar(switch (Character.toLowerCase(symbol)) {
                case 'k' -> new Rei(color, at);
                case 'q' -> new Rainha(color, at);
                case 'r' -> new Torre(color, at);
                case 'b' -> new Bispo(color, at);
                case 'n' -> new Cavalo(color, at);
                default -> new Peao(color, at);
            });
            square++;
        }
        partida.iniciarJogo(board, words[2].equals("w") ? Peca.BRANCAS : Peca.PRETAS);
    }
}
