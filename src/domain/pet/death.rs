/// What a pet can die of: one cause for each gauge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Death {
    /// Energy reached 0.
    #[doc(alias = "Fraqueza")]
    Weakness,
    /// Satiety reached 0.
    #[doc(alias = "Fome")]
    Hunger,
    /// Cleanliness reached 0.
    #[doc(alias = "Sujeira")]
    Dirt,
}
