/// Why the arena, a battle or a character refused. A refusal changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ArenaError {
    /// Nobody has that name.
    #[doc(alias = "NaoEncontrado")]
    NotFound,
    /// Somebody has that name already.
    #[doc(alias = "NomeRepetido")]
    NameTaken,
    /// The arena holds all the characters that it can.
    #[doc(alias = "ArenaCheia")]
    ArenaFull,
    /// The attacker is the target.
    #[doc(alias = "AlvoInvalido")]
    SelfAttack,
    /// A warrior attacks only from the attack stance.
    #[doc(alias = "EmDefesa")]
    Defending,
    /// Only a mage heals.
    #[doc(alias = "NaoEMago")]
    NotAMage,
    /// Only a warrior has a stance.
    #[doc(alias = "NaoEGuerreiro")]
    NotAWarrior,
    /// A team takes one to three living characters, each of them once.
    #[doc(alias = "TimesInvalidos")]
    InvalidTeams,
    /// In a battle, characters act in turn.
    #[doc(alias = "ForaDaVez")]
    OutOfTurn,
    /// In a battle, attacks go to standing rivals and healing to standing allies.
    #[doc(alias = "AlvoErrado")]
    WrongTarget,
    /// The battle has its verdict.
    #[doc(alias = "BatalhaEncerrada")]
    BattleOver,
    /// No battle is being fought.
    #[doc(alias = "SemBatalha")]
    NoBattle,
}
