/** Como um guerreiro se posta: atacando, ou atrás do escudo. */
public enum Posicao {
    ATAQUE,
    DEFESA
}
