use thiserror::Error;

/// Why the arena, a battle or a character refused. A refusal changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ArenaError {
    /// Nobody has that name.
    #[doc(alias = "NaoEncontrado")]
    #[error("there is no such character")]
    NotFound,
    /// Somebody has that name already.
    #[doc(alias = "NomeRepetido")]
    #[error("the name is taken")]
    NameTaken,
    /// The arena holds all the characters that it can.
    #[doc(alias = "ArenaCheia")]
    #[error("the arena is full")]
    ArenaFull,
    /// The attacker is the target.
    #[doc(alias = "AlvoInvalido")]
    #[error("the attacker is the target")]
    SelfAttack,
    /// A warrior attacks only from the attack stance.
    #[doc(alias = "EmDefesa")]
    #[error("the warrior is defending")]
    Defending,
    /// Only a mage heals.
    #[doc(alias = "NaoEMago")]
    #[error("the healer is not a mage")]
    NotAMage,
    /// Only a warrior has a stance.
    #[doc(alias = "NaoEGuerreiro")]
    #[error("the character is not a warrior")]
    NotAWarrior,
    /// A team takes one to three living characters, each of them once.
    #[doc(alias = "TimesInvalidos")]
    #[error("the teams are not valid")]
    InvalidTeams,
    /// In a battle, characters act in turn.
    #[doc(alias = "ForaDaVez")]
    #[error("it is another character's turn")]
    OutOfTurn,
    /// In a battle, attacks go to standing rivals and healing to standing allies.
    #[doc(alias = "AlvoErrado")]
    #[error("the target is fallen or on the wrong team")]
    WrongTarget,
    /// The battle has its verdict.
    #[doc(alias = "BatalhaEncerrada")]
    #[error("the battle is over")]
    BattleOver,
    /// No battle is being fought.
    #[doc(alias = "SemBatalha")]
    #[error("there is no battle")]
    NoBattle,
    /// The characters cannot be changed during a battle.
    #[doc(alias = "EmBatalha")]
    #[error("a battle is being fought")]
    InBattle,
}
