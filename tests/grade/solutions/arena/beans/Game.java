class Fighter {
    private int health, power, armor;

    int getHealth() { return health; }
    int getPower() { return power; }
    int getArmor() { return armor; }
    void setHealth(int value) { health = value; }
    void setPower(int value) { power = value; }
    void setArmor(int value) { armor = value; }
    void strike(Fighter other) { other.setHealth(other.getHealth() - (power - other.getArmor())); }
}

class Rogue extends Fighter {
    void strike(Fighter other) { other.setHealth(other.getHealth() - 2 * (getPower() - other.getArmor())); }
}

class Wizard extends Fighter {
    private int mana;

    void setMana(int value) { mana = value; }
    void strike(Fighter other) { other.setHealth(other.getHealth() - (getPower() + mana - other.getArmor())); }
    void mend(Fighter other) { other.setHealth(other.getHealth() + 2 * mana); }
}

class Knight extends Fighter {
    private int shield;
    private boolean defending;

    void setShield(int value) { shield = value; }
    void toggle() { defending = !defending; }
    int getArmor() { return defending ? super.getArmor() + shield : super.getArmor(); }
    void strike(Fighter other) { if (!defending) super.strike(other); }
}
