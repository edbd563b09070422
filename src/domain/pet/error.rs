use thiserror::Error;

/// Why a pet refused. A refusal changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PetError {
    /// A maximum is outside [`Pet::MAXIMA`](super::Pet::MAXIMA).
    #[doc(alias = "MaximoInvalido")]
    #[error("a maximum is out of range")]
    InvalidMaximum,
    /// A dead pet does nothing.
    #[doc(alias = "Morto")]
    #[error("the pet is dead")]
    Dead,
    /// The pet has lost too little energy to sleep.
    #[doc(alias = "SemSono")]
    #[error("the pet is not sleepy")]
    NotSleepy,
    /// The two-gauge pet has no satiety.
    #[doc(alias = "NaoCome")]
    #[error("this pet does not eat")]
    DoesNotEat,
}
