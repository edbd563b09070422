import java.util.ArrayList;
import java.util.List;

/** Além do enunciado: guarda personagens de qualquer classe, e trata todos como Character. */
public class Arena {
    private final List<Character> personagens = new ArrayList<>();

    /** Deixa um personagem entrar, se o nome estiver livre. */
    public void adicionar(Character personagem) {
        if (buscar(personagem.getNome()) == null) {
            personagens.add(personagem);
        } else {
            System.out.println("fail: nome repetido");
        }
    }

    /** A mesma chamada para todas as classes: o objeto decide qual atacar roda. */
    public void atacar(Character atacante, Character alvo) {
        if (atacante == alvo) {
            System.out.println("fail: alvo invalido");
        } else {
            atacante.atacar(alvo);
        }
    }

    /** Character não tem curar: antes, é preciso saber se o objeto é um Mage. */
    public void curar(Character curador, Character alvo) {
        if (curador instanceof Mage mago) {
            mago.curar(alvo);
        } else {
            System.out.println("fail: nao e mago");
        }
    }

    /** Character não tem posição: antes, é preciso saber se o objeto é um Warrior. */
    public void mudarPosicao(Character personagem) {
        if (personagem instanceof Warrior guerreiro) {
            guerreiro.mudarPosicao();
        } else {
            System.out.println("fail: nao e guerreiro");
        }
    }

    /** O personagem que tem esse nome, ou null. */
    public Character buscar(String nome) {
        for (Character personagem : personagens) {
            if (personagem.getNome().equals(nome)) {
                return personagem;
            }
        }
        return null;
    }

    /** Mostra todos, por ordem de chegada. */
    public void mostrar() {
        if (personagens.isEmpty()) {
            System.out.println("arena vazia");
        }
        for (Character personagem : personagens) {
            System.out.println(personagem);
        }
    }
}
