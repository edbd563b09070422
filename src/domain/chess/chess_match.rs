use serde::Serialize;
use tracing::{instrument, trace};

use super::{Board, Color, Ending, Move, MoveError, PieceName, Player, San};

/// A game of chess: two players, a board, and the rules that no single piece can know.
#[derive(Debug, Clone, Serialize)]
#[doc(alias = "Partida")]
pub struct Match {
    #[doc(alias = "vez")]
    turn: Color,
    #[doc(alias = "resultado")]
    ending: Option<Ending>,
    #[doc(alias = "tabuleiro")]
    board: Board,
    #[doc(alias = "jogador1")]
    white: Player,
    #[doc(alias = "jogador2")]
    black: Player,
    #[doc(alias = "numeroDoLance")]
    move_number: u32,
    /// Plies since the last capture or pawn move.
    #[doc(alias = "lancesSemProgresso")]
    quiet_plies: u32,
    /// The positions since then, the present one last. No earlier one can come again.
    #[doc(alias = "posicoes")]
    positions: Vec<String>,
}

impl Match {
    #[doc(alias = "REPETICOES_PARA_PEDIR")]
    const REPEATS_TO_CLAIM: usize = 3;
    #[doc(alias = "REPETICOES_PARA_ENCERRAR")]
    const REPEATS_TO_END: usize = 5;
    #[doc(alias = "LANCES_PARA_PEDIR")]
    const QUIET_PLIES_TO_CLAIM: u32 = 100;
    #[doc(alias = "LANCES_PARA_ENCERRAR")]
    const QUIET_PLIES_TO_END: u32 = 150;

    /// A match at the opening position.
    #[instrument(ret)]
    pub fn new() -> Self {
        Self::start(Board::opening(), Color::White, 0, 1)
    }

    /// Seats the players at a board that the caller has checked.
    #[doc(alias = "iniciarJogo")]
    #[instrument(ret, skip(quiet_plies, move_number))]
    pub(super) fn start(board: Board, turn: Color, quiet_plies: u32, move_number: u32) -> Self {
        let (white, black) = (Player::new(Color::White), Player::new(Color::Black));
        let mut game =
            Self { turn, ending: None, board, white, black, move_number, quiet_plies, positions: Vec::new() };
        game.open_turn();
        game
    }

    /// Checks a move, plays it, and hands the turn over. Returns the move as it is written.
    #[doc(alias = "jogar")]
    #[instrument(ret, err(Debug))]
    pub fn play(&mut self, step: Move) -> Result<San, MoveError> {
        self.validate(step)?;
        let written = self.notation(step);
        let mut progress = self.board.holds(step.from(), PieceName::Pawn);
        if let Some(victim) = self.board.make(step).captured {
            self.player_mut(self.turn).capture(victim.as_ref());
            progress = true;
        }
        self.switch_turn(progress);
        let mate = matches!(self.ending, Some(Ending::Checkmate(_)));
        Ok(written.marked(self.is_in_check(), mate))
    }

    /// The side to move gives up.
    #[doc(alias = "abandonar")]
    #[instrument(ret, err(Debug))]
    pub fn resign(&mut self) -> Result<Ending, MoveError> {
        self.end(Ending::Resignation(self.turn.opposite()))
    }

    /// A side gives up, whether or not it is to move.
    #[doc(alias = "abandonarPor")]
    #[instrument(ret, err(Debug))]
    pub fn resign_as(&mut self, loser: Color) -> Result<Ending, MoveError> {
        self.end(Ending::Resignation(loser.opposite()))
    }

    /// Ends in a draw: by a claim where one is due, else by agreement.
    #[doc(alias = "empatar")]
    #[instrument(ret, err(Debug))]
    pub fn draw(&mut self) -> Result<Ending, MoveError> {
        self.end(self.claimable_draw().unwrap_or(Ending::Agreement))
    }

    /// The draw that the side to move could claim now.
    #[doc(alias = "empateAPedir")]
    pub fn claimable_draw(&self) -> Option<Ending> {
        if self.repeats() >= Self::REPEATS_TO_CLAIM {
            return Some(Ending::Repetition);
        }
        (self.quiet_plies >= Self::QUIET_PLIES_TO_CLAIM).then_some(Ending::FiftyMoves)
    }

    /// Whether the king of the side to move is attacked.
    #[doc(alias = "emXeque")]
    #[instrument(ret)]
    pub fn is_in_check(&self) -> bool {
        let king = self.board.king_of(self.turn);
        king.is_some_and(|king| self.board.attacker_of(king, self.turn.opposite()).is_some())
    }

    /// Every move that `play` would accept.
    #[doc(alias = "lancesLegais")]
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.ending.is_some() { Vec::new() } else { self.board.clone().legal_moves(self.turn) }
    }

    /// How many sequences of so many plies there are, ignoring draws.
    pub fn perft(&self, plies: u8) -> u64 {
        self.board.clone().perft(self.turn, plies)
    }

    /// Whether `play` would accept a move. It is tried on the board and taken back, hence `&mut`.
    #[doc(alias = "permite")]
    pub(super) fn allows(&mut self, step: Move) -> bool {
        self.validate(step).is_ok()
    }

    /// Gives the players their names.
    #[doc(alias = "nomearJogadores")]
    #[instrument]
    pub fn name_players(&mut self, white: &str, black: &str) {
        self.white.set_name(white);
        self.black.set_name(black);
    }

    /// The board, to look at.
    #[doc(alias = "getTabuleiro")]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The player of a colour.
    #[doc(alias = "getJogador")]
    pub fn player(&self, color: Color) -> &Player {
        if color == Color::White { &self.white } else { &self.black }
    }

    /// The side to move.
    #[doc(alias = "getVez")]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// How the match ended, once it has.
    #[doc(alias = "getResultado")]
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The number of the move to come, from 1.
    #[doc(alias = "getNumeroDoLance")]
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// The plies since the last capture or pawn move.
    #[doc(alias = "getLancesSemProgresso")]
    pub fn quiet_plies(&self) -> u32 {
        self.quiet_plies
    }

    /// The positions that could come again, as four fields of FEN, the present one last.
    #[doc(alias = "getPosicoes")]
    pub fn positions(&self) -> &[String] {
        &self.positions
    }

    /// Asks the board, then the player, then the piece; the king's safety is the match's own rule.
    #[doc(alias = "validar")]
    #[instrument(ret, err(Debug))]
    fn validate(&mut self, step: Move) -> Result<(), MoveError> {
        let (from, to) = (step.from(), step.to());
        self.require_in_play()?;
        if !self.board.contains(from) || !self.board.contains(to) {
            return Err(MoveError::OffBoard);
        }
        let piece = self.board.piece_on(from).ok_or(MoveError::EmptySquare)?;
        if !self.player(self.turn).commands(piece) {
            return Err(MoveError::OutOfTurn);
        }
        if self.board.squares_of(self.turn).contains(to) {
            return Err(MoveError::OwnPiece);
        }
        let promotes = self.board.is_promoting(from);
        let choice_fits =
            step.promotion().is_none_or(|name| promotes && PieceName::PROMOTIONS.contains(&name));
        if !piece.is_valid_move(to, &self.board) || !choice_fits {
            return Err(MoveError::InvalidMove);
        }
        self.protect_king(step)?;
        if promotes && step.promotion().is_none() { Err(MoveError::PromotionMissing) } else { Ok(()) }
    }

    /// Refuses a move that leaves the mover's own king attacked.
    #[doc(alias = "protegerRei")]
    #[instrument(ret, err(Debug))]
    fn protect_king(&mut self, step: Move) -> Result<(), MoveError> {
        let king = self.board.king_of(self.turn);
        match king.and_then(|king| self.board.threat_after(step, self.turn, king)) {
            Some((attacker, king)) => Err(MoveError::KingInCheck { attacker, king }),
            None => Ok(()),
        }
    }

    /// Counts the move and gives the turn to the other player.
    #[doc(alias = "alternarJogador")]
    #[instrument(skip(progress))]
    fn switch_turn(&mut self, progress: bool) {
        self.quiet_plies = if progress { 0 } else { self.quiet_plies + 1 };
        if progress {
            self.positions.clear();
        }
        if self.turn == Color::Black {
            self.move_number = self.move_number.saturating_add(1);
        }
        self.turn = self.turn.opposite();
        self.open_turn();
    }

    /// Notes the position, and sees whether it ends the match.
    #[doc(alias = "abrirTurno")]
    fn open_turn(&mut self) {
        let en_passant = self.board.legal_en_passant(self.turn);
        self.positions.push(self.position_fields(en_passant));
        self.ending = self.find_ending();
    }

    /// Check is mate only when no move is left.
    #[doc(alias = "verificarFim")]
    #[instrument]
    fn find_ending(&mut self) -> Option<Ending> {
        let ending = if !self.has_legal_move() {
            if self.is_in_check() { Ending::Checkmate(self.turn.opposite()) } else { Ending::Stalemate }
        } else if self.board.lacks_mating_material() {
            Ending::InsufficientMaterial
        } else if self.repeats() >= Self::REPEATS_TO_END {
            Ending::Repetition
        } else if self.quiet_plies >= Self::QUIET_PLIES_TO_END {
            Ending::SeventyFiveMoves
        } else {
            return None;
        };
        trace!(found = ?ending);
        Some(ending)
    }

    /// Looks for a move, and stops at the first piece that has one.
    #[doc(alias = "temLanceLegal")]
    #[instrument(ret)]
    fn has_legal_move(&mut self) -> bool {
        let mut found = false;
        self.board.visit_legal(self.turn, &mut |_, _, _| {
            found = true;
            false
        });
        found
    }

    /// Ends a match that is still in play.
    #[doc(alias = "encerrar")]
    fn end(&mut self, ending: Ending) -> Result<Ending, MoveError> {
        self.require_in_play()?;
        self.ending = Some(ending);
        Ok(ending)
    }

    /// Nothing may happen after the end.
    #[doc(alias = "exigirEmJogo")]
    pub(super) fn require_in_play(&self) -> Result<(), MoveError> {
        if self.ending.is_some() { Err(MoveError::MatchOver) } else { Ok(()) }
    }

    /// How many times the present position has stood.
    #[doc(alias = "repeticoes")]
    fn repeats(&self) -> usize {
        self.positions.iter().filter(|&position| Some(position) == self.positions.last()).count()
    }

    /// The player of a colour, to change.
    #[doc(alias = "jogadorMutavel")]
    fn player_mut(&mut self, color: Color) -> &mut Player {
        if color == Color::White { &mut self.white } else { &mut self.black }
    }
}

impl Default for Match {
    fn default() -> Self {
        Self::new()
    }
}
