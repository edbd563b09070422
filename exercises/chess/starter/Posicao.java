/** a1 = (0, 0); h8 = (7, 7). */
public record Posicao(int linha, int coluna) {
    public static Posicao de(String casa) {
        return new Posicao(casa.charAt(1) - '1', casa.charAt(0) - 'a');
    }
}
