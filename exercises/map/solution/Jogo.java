import java.util.Scanner;

/** Fica entre o mapa e o treinador, que não se conhecem. Só ele lê a entrada. */
public class Jogo {
    private static final int LARGURA_MAPA = 10;
    private static final int ALTURA_MAPA = 5;

    private Treinador treinador;
    private Mapa mapa;

    /** Um treinador novo, em um mapa do tamanho padrão. */
    public Jogo(String nomeTreinador) {
        recomecar(nomeTreinador, LARGURA_MAPA, ALTURA_MAPA);
    }

    /** Lê e executa comandos, um por linha, até o fim da entrada. */
    public void iniciar() {
        Scanner entrada = new Scanner(System.in);
        while (entrada.hasNextLine()) {
            String linha = entrada.nextLine();
            System.out.println("$" + linha);
            String[] partes = linha.trim().split(" +");
            switch (partes[0]) {
                case "init" -> recomecar(partes[1], numero(partes, 2, LARGURA_MAPA), numero(partes, 3, ALTURA_MAPA));
                case "move" -> lerDirecao(partes[1]);
                case "goto" -> irPara(Integer.parseInt(partes[1]), Integer.parseInt(partes[2]));
                case "add" -> adicionar(new Pokemon(partes[1], numero(partes, 2, 1)));
                case "list" -> treinador.listar();
                case "show" -> mostrar();
                case "end" -> {
                    return;
                }
                default -> System.out.println("fail: comando invalido");
            }
        }
    }

    /** Pergunta primeiro ao mapa, e só então move o treinador. */
    public void mover(String direcao) {
        int x = treinador.proximoX(direcao);
        int y = treinador.proximoY(direcao);
        if (mapa.posicaoValida(x, y)) {
            treinador.mover(direcao);
        } else {
            System.out.println("fail: posicao invalida");
        }
    }

    /** Põe o treinador em uma casa, se ela existir. */
    public void irPara(int x, int y) {
        if (mapa.posicaoValida(x, y)) {
            treinador.setPosicao(x, y);
        } else {
            System.out.println("fail: posicao invalida");
        }
    }

    /** Oferece um Pokemon ao treinador. */
    public void adicionar(Pokemon pokemon) {
        if (!treinador.adicionarPokemon(pokemon)) {
            System.out.println("fail: equipe cheia");
        }
    }

    /** Mostra o mapa, e onde o treinador está. */
    public void mostrar() {
        int x = treinador.getX();
        int y = treinador.getY();
        mapa.exibirMapa(x, y);
        System.out.println(treinador.getNome() + " (" + x + ", " + y + ")");
    }

    /** Troca o mapa e o treinador por novos. */
    private void recomecar(String nome, int largura, int altura) {
        mapa = new Mapa(largura, altura);
        treinador = new Treinador(nome);
    }

    /** Só anda se a palavra digitada for uma direção. */
    private void lerDirecao(String palavra) {
        switch (palavra) {
            case "cima", "baixo", "esq", "dir" -> mover(palavra);
            default -> System.out.println("fail: direcao invalida");
        }
    }

    /** Um número do comando, ou o padrão se ele não foi digitado. */
    private static int numero(String[] partes, int indice, int padrao) {
        return indice < partes.length ? Integer.parseInt(partes[indice]) : padrao;
    }
}
