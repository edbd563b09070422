/** O ladino, que bate em dobro. */
public class Thief extends Character {
    private static final int FATOR = 2;

    /** Não acrescenta nenhum atributo aos que herda. */
    public Thief(String nome, int vida, int ataque, int defesa) {
        super(nome, vida, ataque, defesa);
    }

    /** Dobra a diferença, e não o ataque. */
    @Override
    public void atacar(Character alvo) {
        int dano = FATOR * (getAtaque() - alvo.defesa());
        alvo.receberDano(Math.max(0, dano));
    }
}
