use serde::Serialize;
use tracing::instrument;

use super::{Board, Color, Piece, PieceName};

/// One of the two players, who commands the pieces of one colour.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[doc(alias = "Jogador")]
pub struct Player {
    #[doc(alias = "cor")]
    color: Color,
    #[doc(alias = "nome")]
    name: Option<String>,
    #[doc(alias = "capturadas")]
    captured: Vec<PieceName>,
}

impl Player {
    /// A player with no name yet, who has captured nothing.
    pub fn new(color: Color) -> Self {
        Self { color, name: None, captured: Vec::new() }
    }

    /// Whether the piece is in this player's set.
    #[doc(alias = "controla")]
    #[instrument(ret, fields(%piece))]
    pub fn commands(&self, piece: &dyn Piece) -> bool {
        piece.color() == self.color
    }

    /// The player's set, as it stands on a board.
    #[doc(alias = "pecas")]
    pub fn pieces<'a>(&self, board: &'a Board) -> Vec<&'a dyn Piece> {
        board.squares_of(self.color).filter_map(|square| board.piece_on(square)).collect()
    }

    /// The player's name, once given.
    #[doc(alias = "getNome")]
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The rival pieces taken so far.
    #[doc(alias = "getCapturadas")]
    pub fn captured(&self) -> &[PieceName] {
        &self.captured
    }

    /// Names the player.
    #[doc(alias = "setNome")]
    pub(super) fn set_name(&mut self, name: &str) {
        self.name = Some(name.to_owned());
    }

    /// Keeps a piece that was taken.
    #[doc(alias = "capturar")]
    #[instrument(fields(%piece))]
    pub(super) fn capture(&mut self, piece: &dyn Piece) {
        self.captured.push(piece.name());
    }
}
