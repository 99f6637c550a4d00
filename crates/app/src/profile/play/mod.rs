//! The open game: the rules' [`Game`] and its stored form. Nothing else changes either.

mod by_link;
mod clocks;
mod incoming;

pub(crate) use clocks::Alarm;
use clocks::Timing;
pub(crate) use incoming::Fit;
use longhouse_rules::{Family, Game, Move, Side};

use crate::{
    game::{
        clock::Millis,
        dial,
        ending::Ending,
        setup::{Difficulty, Seat, Seats, Setup},
        table::Round,
    },
    saved::{GameId, Library, Origin, SavedGame, Score, Surrender},
    share::link::Link,
};

pub(crate) struct Play {
    game: Game,
    saved: SavedGame,
    /// Of a finished or imported game, how much there was to look at when it was opened: its plies,
    /// and one more for an ending. Undo takes none of that from it.
    on_show: usize,
    timing: Timing,
}

/// What an undo took back.
pub(crate) struct Undone {
    /// None if it was a result off the board.
    pub moves: Vec<Move>,
    /// Whether play goes on in a copy.
    pub made_copy: bool,
}

impl Play {
    pub fn new(id: GameId, game: Game, seats: Seats, origin: Origin) -> Self {
        Self::open(SavedGame::new(id, &game, seats, origin), game)
    }

    fn open(saved: SavedGame, game: Game) -> Self {
        let on_show = match saved.ending {
            _ if saved.friend.is_some() || (saved.counts() && saved.is_called_off()) => 0,
            Some(_) => game.plies() + 1,
            None if saved.origin == Origin::Import => game.plies(),
            None => 0,
        };
        Self { game, saved, on_show, timing: Timing::default() }
    }

    pub fn resume(saved: &SavedGame) -> Option<Self> {
        Some(Self::open(saved.clone(), saved.replay().filter(|_| !saved.is_analysis())?))
    }

    pub fn from_link(id: GameId, link: Link, seats: Seats) -> Self {
        let mut saved = SavedGame::new(id, &link.game, seats, Origin::Link);
        saved.ending = link.ending();
        if saved.is_blank() {
            saved.origin = Origin::Here;
        }
        Self::open(saved, link.game).timed(link.clock)
    }

    /// For a game at the table that is just beginning. The names are by side.
    pub fn between(mut self, players: Option<[Option<String>; 2]>, round: Option<Round>) -> Self {
        (self.saved.players, self.saved.round) = (players, round);
        self
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn id(&self) -> &GameId {
        &self.saved.id
    }

    pub fn family(&self) -> Family {
        self.saved.variant().family()
    }

    pub fn seats(&self) -> Seats {
        self.saved.seats()
    }

    pub fn is_over(&self) -> bool {
        self.saved.ending.is_some()
    }

    /// Who is to move, unless the game is over.
    pub fn mover(&self) -> Option<Seat> {
        (!self.is_over()).then(|| self.seats()[self.game.side_to_move()])
    }

    /// How to ask for the same game again, if it is against the computer.
    pub fn setup(&self) -> Option<Setup> {
        let (side, computer) = self.seats().against_computer()?;
        let setup = Setup::against_computer(self.saved.variant(), side, computer.difficulty());
        let clock = self.saved.time_control().map(|it| it.swapped_if(setup.is_clock_swapped()));
        Some(Setup { clock, ..setup })
    }

    /// The same against a stronger computer, after a win. Auto needs no such offer.
    pub fn step_up(&self) -> Option<Setup> {
        let setup = self.setup()?;
        let Difficulty::Fixed(strength) = setup.difficulty else { return None };
        let difficulty = Difficulty::Fixed(dial::stronger(strength, setup.game)?);
        (self.saved.ending?.winner() == Some(setup.side)).then_some(Setup { difficulty, ..setup })
    }

    /// Whether the computer may yet offer to give up, and is so far behind in a RuinLink game that
    /// even a beginner would see why. With only a few squares left, the game is played out.
    pub fn is_rout(&self) -> bool {
        let (position, mover) = (self.game.position(), self.game.side_to_move());
        let size = u32::from(self.saved.variant().size());
        let (own, theirs) = (position.count(mover), position.count(!mover));
        let (lead, empty) = (own.saturating_sub(theirs), size * size - own - theirs);
        self.family() == Family::RuinLink
            && self.seats().against_computer().is_some_and(|(side, _)| side == mover)
            && self.saved.surrender.is_none()
            && lead >= size.max(empty / 2)
            && empty >= size
    }

    pub fn is_surrender_offered(&self) -> bool {
        self.saved.surrender == Some(Surrender::Offered) && self.mover() == Some(Seat::Person)
    }

    pub fn offer_surrender(&mut self) {
        self.saved.surrender = Some(Surrender::Offered);
    }

    pub fn accept_surrender(&mut self, now: Millis) {
        self.note_change(Some(Ending::resignation(!self.game.side_to_move())), now);
    }

    pub fn close_offer(&mut self) {
        self.saved.surrender = self.saved.surrender.and(Some(Surrender::Answered));
    }

    pub fn save_to(&mut self, library: &mut Library, now: Millis) {
        library.save(&mut self.saved, now);
    }

    /// Plays a move, if it is legal.
    pub fn play(&mut self, mv: Move, now: Millis) {
        if !self.is_over() && self.game.play(mv).is_ok() {
            self.press_clock();
            self.note_change(Ending::of(&self.game, None), now);
        }
    }

    pub fn resign(&mut self, now: Millis) {
        let loser = self.seats().own_side().unwrap_or(self.game.side_to_move());
        self.note_change(Some(Ending::resignation(loser)), now);
    }

    pub fn agree_draw(&mut self, now: Millis) {
        self.note_change(Some(Ending::Agreement), now);
    }

    pub fn mark_helped(&mut self) {
        self.saved.helped = true;
    }

    /// How many plies an undo would leave, if there is anything to undo.
    pub fn undo_point(&self) -> Option<usize> {
        if self.saved.friend.is_some() && !self.has_unsent_step() {
            return None;
        }
        if self.is_over() && self.game.outcome().is_none() {
            return Some(self.game.plies());
        }
        self.game.turns().iter().rposition(|turn| self.seats().is_played_here(turn.piece.side()))
    }

    /// Returns to the player's previous turn. A game that has counted, or was opened to be looked
    /// at, keeps its moves: play then goes on in a copy under `spare_id`.
    pub fn undo(&mut self, spare_id: GameId, now: Millis) -> Option<Undone> {
        let plies = self.undo_point()?;
        let is_help = self.saved.friend.is_none() && !self.saved.is_called_off();
        let made_copy = plies < self.on_show || (self.is_over() && self.saved.score.is_some());
        if made_copy {
            self.become_copy(spare_id);
            self.saved.variations.clear();
            self.on_show = 0;
        }
        let moves = self.game.moves().skip(plies).collect();
        self.game.truncate(plies);
        self.rewind_clocks();
        self.saved.comments.retain(|&(after, _)| after <= plies);
        self.saved.helped |= is_help;
        self.note_change(None, now);
        Some(Undone { moves, made_copy })
    }

    /// Leaves its id, and its place in the stats, to whatever the store holds under that.
    pub fn become_copy(&mut self, id: GameId) {
        self.saved.become_copy(id);
    }

    /// Takes its result out of the stats for good.
    pub fn strike_score(&mut self) {
        self.saved.strike_score();
    }

    /// Whether a link is this game, perhaps with more moves.
    pub fn leads_to(&self, link: &Link) -> bool {
        begins_with(&link.game, &self.game)
            && (!self.is_over()
                || (link.game.plies(), link.ending()) == (self.game.plies(), self.saved.ending))
    }

    /// Whether a link shows this game as it once was.
    pub fn has_passed(&self, link: &Link) -> bool {
        begins_with(&self.game, &link.game) && link.ending().is_none()
    }

    /// Whether a link that it [leads to](Self::leads_to) has another move, or the ending.
    pub fn is_behind(&self, link: &Link) -> bool {
        (link.game.plies(), link.ending()) != (self.game.plies(), self.saved.ending)
    }

    /// Takes over what a link that it [is behind](Self::is_behind) adds.
    pub fn extend_to(&mut self, link: Link, now: Millis) {
        let ending = link.ending();
        if self.saved.origin == Origin::Here {
            self.saved.origin = Origin::Link;
        }
        self.game = link.game;
        self.note_change(ending, now);
    }

    fn note_change(&mut self, ending: Option<Ending>, now: Millis) {
        self.stop_clocks();
        self.saved.set_game(&self.game);
        self.saved.ending = ending;
        self.start_clocks();
        self.close_offer();
        if let Some(ending) = ending
            && self.saved.counts()
            && self.saved.score.is_none()
            && !self.saved.is_called_off()
        {
            self.saved.score = Some(self.score(ending.winner(), now));
        }
    }

    fn score(&self, winner: Option<Side>, now: Millis) -> Score {
        let side = self.seats().own_side().unwrap_or(Side::A);
        let own_turns = || self.game.turns().iter().filter(|turn| turn.piece.side() == side);
        let count = |side| self.game.position().count(side).cast_signed();
        Score {
            at: now,
            winner,
            helped: self.saved.helped,
            moves: own_turns().count() as u32,
            margin: count(side) - count(!side),
            most_taken: own_turns().map(|turn| turn.captures.len() as u32).max().unwrap_or(0),
        }
    }
}

fn begins_with(game: &Game, opening: &Game) -> bool {
    game.start() == opening.start() && game.turns().starts_with(opening.turns())
}
