use std::fmt;

/// The arithmetic of one attack, kept whole so that it can be shown.
#[derive(Clone, Copy, PartialEq, Eq)]
#[doc(alias = "Golpe")]
pub struct Hit {
    #[doc(alias = "ataque")]
    attack: i64,
    #[doc(alias = "magia")]
    magic: Option<i64>,
    #[doc(alias = "defesa")]
    defense: i64,
    #[doc(alias = "fator")]
    factor: i64,
}

impl Hit {
    /// Attack minus defense.
    pub fn new(attack: i64, defense: i64) -> Self {
        Self { attack, magic: None, defense, factor: 1 }
    }

    /// The same hit, with magic added to the attack.
    #[doc(alias = "comMagia")]
    pub fn with_magic(self, magic: i64) -> Self {
        Self { magic: Some(magic), ..self }
    }

    /// The same hit, with the whole difference multiplied.
    #[doc(alias = "vezes")]
    pub fn times(self, factor: i64) -> Self {
        Self { factor, ..self }
    }

    /// The life that the target loses. Never negative: a weak attack heals nobody.
    #[doc(alias = "dano")]
    pub fn damage(&self) -> i64 {
        self.balance().max(0)
    }

    /// The result before it is held at 0.
    #[doc(alias = "saldo")]
    fn balance(&self) -> i64 {
        self.factor * (self.attack + self.magic.unwrap_or(0) - self.defense)
    }
}

impl fmt::Display for Hit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sum = match self.magic {
            Some(magic) => format!("{} + {magic} - {}", self.attack, self.defense),
            None => format!("{} - {}", self.attack, self.defense),
        };
        if self.factor != 1 {
            sum = format!("{} x ({sum})", self.factor);
        }
        if self.balance() < 0 {
            sum = format!("max(0, {sum})");
        }
        write!(f, "{sum} = {}", self.damage())
    }
}

impl fmt::Debug for Hit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
