/** O guerreiro, que ou ataca ou se protege com o escudo. */
public class Warrior extends Character {
    private final int escudo;
    private Posicao posicao;

    /** Um personagem com escudo, em posição de ataque. */
    public Warrior(String nome, int vida, int ataque, int defesa, int escudo) {
        super(nome, vida, ataque, defesa);
        this.escudo = escudo;
        posicao = Posicao.ATAQUE;
    }

    /** Ataca como qualquer um, mas só em posição de ataque. */
    @Override
    public void atacar(Character alvo) {
        if (posicao == Posicao.ATAQUE) {
            super.atacar(alvo);
        } else {
            System.out.println("fail: guerreiro em posicao de defesa");
        }
    }

    /** O escudo só conta em posição de defesa. */
    @Override
    public int defesa() {
        if (posicao == Posicao.DEFESA) {
            return super.defesa() + escudo;
        }
        return super.defesa();
    }

    /** Passa do ataque à defesa, ou volta. */
    public void mudarPosicao() {
        if (posicao == Posicao.ATAQUE) {
            posicao = Posicao.DEFESA;
        } else {
            posicao = Posicao.ATAQUE;
        }
    }

    /** O que todo personagem mostra, o escudo e a posição. */
    @Override
    public String toString() {
        return super.toString() + ", E:" + escudo + ", P:" + posicao.name().toLowerCase();
    }
}
