use serde::Serialize;

/// How a warrior stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Stance {
    /// Can attack; the shield does not count.
    #[doc(alias = "Ataque")]
    Attack,
    /// Cannot attack; the shield adds to defense.
    #[doc(alias = "Defesa")]
    Defense,
}
