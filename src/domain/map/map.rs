use std::ops::RangeInclusive;

use serde::Serialize;
use tracing::instrument;

use super::{MapError, Random};

/// A grid of ground and grass. Others may ask about a cell, but never hold the layout.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[doc(alias = "Mapa")]
pub struct Map {
    #[doc(alias = "largura")]
    width: i32,
    #[doc(alias = "altura")]
    height: i32,
    layout: Vec<Vec<char>>,
}

impl Map {
    /// The lengths that a side may have.
    #[doc(alias = "LADOS")]
    pub const SIDES: RangeInclusive<i32> = 1..=100;
    #[doc(alias = "CHAO")]
    const GROUND: char = ' ';
    #[doc(alias = "GRAMA")]
    const GRASS: char = 'w';
    #[doc(alias = "TREINADOR")]
    const TRAINER: char = 'T';
    #[doc(alias = "BORDA")]
    const BORDER: char = '|';
    #[doc(alias = "LIMIAR_DE_GRAMA")]
    const GRASS_FROM: f32 = 0.8;

    /// A map of open ground.
    #[instrument(ret, err(Debug))]
    pub fn new(width: i32, height: i32) -> Result<Self, MapError> {
        if !Self::SIDES.contains(&width) || !Self::SIDES.contains(&height) {
            return Err(MapError::InvalidSize);
        }
        Ok(Self::open_ground(width, height))
    }

    /// Whether (x, y) is on the map: x is the column, y the row.
    #[doc(alias = "posicaoValida")]
    #[instrument(ret)]
    pub fn is_valid_position(&self, x: i32, y: i32) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y)
    }

    /// Whether grass grows at (x, y).
    #[doc(alias = "temGrama")]
    #[instrument(ret)]
    pub fn has_grass(&self, x: i32, y: i32) -> bool {
        // The row comes first: layout[y][x].
        self.layout.get(y as usize).and_then(|row| row.get(x as usize)) == Some(&Self::GRASS)
    }

    /// The rows as text, with the trainer drawn over (x, y). The layout itself never holds the trainer.
    #[doc(alias = "exibirMapa")]
    #[instrument]
    pub fn draw(&self, x: i32, y: i32) -> Vec<String> {
        let mut lines = Vec::new();
        for (row, cells) in (0..).zip(&self.layout) {
            let mut line = String::from(Self::BORDER);
            for (column, &cell) in (0..).zip(cells) {
                line.push(if (column, row) == (x, y) { Self::TRAINER } else { cell });
                line.push(' ');
            }
            line.push(Self::BORDER);
            lines.push(line);
        }
        lines
    }

    /// The number of columns.
    #[doc(alias = "getLargura")]
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    #[doc(alias = "getAltura")]
    pub fn height(&self) -> i32 {
        self.height
    }

    /// Draws one number for each cell, row by row.
    #[doc(alias = "plantarGrama")]
    #[instrument]
    pub(super) fn sow_grass(&mut self, random: &mut Random) {
        for cell in self.layout.iter_mut().flatten() {
            if random.next_float() >= Self::GRASS_FROM {
                *cell = Self::GRASS;
            }
        }
    }

    /// Fills a layout whose sides the caller has checked.
    #[doc(alias = "inicializarMapa")]
    pub(super) fn open_ground(width: i32, height: i32) -> Self {
        Self { width, height, layout: vec![vec![Self::GROUND; width as usize]; height as usize] }
    }
}
