use serde::Serialize;

/// The exercise has been handed out in two forms.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Edition {
    /// Energy, satiety, cleanliness and diamonds.
    #[doc(alias = "TresNiveis")]
    ThreeGauges,
    /// Energy and cleanliness alone.
    #[doc(alias = "DoisNiveis")]
    TwoGauges,
}
