import java.util.Scanner;

public class Jogo {
    private static final int LARGURA_MAPA = 10;
    private static final int ALTURA_MAPA = 5;

    private final Mapa mapa = new Mapa(LARGURA_MAPA, ALTURA_MAPA);
    private Treinador treinador;

    public Jogo(String nomeTreinador) {
        treinador = new Treinador(nomeTreinador);
    }

    public void iniciar() {
        Scanner entrada = new Scanner(System.in);
        while (entrada.hasNextLine()) {
            String linha = entrada.nextLine();
            System.out.println("$" + linha);
            String[] partes = linha.trim().split(" +");
            switch (partes[0]) {
                case "init" -> treinador = new Treinador(partes[1]);
                case "move" -> mover(partes[1]);
                case "goto" -> irPara(Integer.parseInt(partes[1]), Integer.parseInt(partes[2]));
                case "add" -> adicionar(new Pokemon(partes[1]));
                case "list" -> treinador.listar();
                case "show" -> mostrar();
                case "end" -> {
                    return;
                }
                default -> System.out.println("fail: comando invalido");
            }
        }
    }

    private void mover(String direcao) {
        // TODO: andar sem sair do mapa / walk, and stay on the map
    }

    private void irPara(int x, int y) {
        // TODO: só para posições válidas / only to valid positions
    }

    private void adicionar(Pokemon pokemon) {
        if (!treinador.adicionarPokemon(pokemon)) {
            System.out.println("fail: equipe cheia");
        }
    }

    private void mostrar() {
        mapa.exibirMapa(treinador.getX(), treinador.getY());
        System.out.println(treinador.getNome() + " (" + treinador.getX() + ", " + treinador.getY() + ")");
    }
}
