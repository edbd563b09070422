/// Why a pet refused. A refusal changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum PetError {
    /// A maximum is outside [`Pet::MAXIMA`](super::Pet::MAXIMA).
    #[doc(alias = "MaximoInvalido")]
    InvalidMaximum,
    /// A dead pet does nothing.
    #[doc(alias = "Morto")]
    Dead,
    /// The pet has lost too little energy to sleep.
    #[doc(alias = "SemSono")]
    NotSleepy,
    /// The two-gauge pet has no satiety.
    #[doc(alias = "NaoCome")]
    DoesNotEat,
}
