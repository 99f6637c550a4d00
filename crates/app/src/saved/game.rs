//! A game in the library: its set-up, its moves, and how it ended.

use longhouse_rules::{Game, Move, Position, Side, Variant, record::Forfeit, tree::Variation};
use serde::{Deserialize, Serialize};

use super::{
    ancestry::Ancestry,
    friend::{Awaiting, Friend},
    id::GameId,
    rewrites::Rewrites,
    unknown::UnknownFields,
};
use crate::game::{
    clock::Millis,
    ending::Ending,
    game_clocks::{FREE_PLIES, GameClocks},
    game_text,
    setup::{Seat, Seats},
    table::{Round, Win},
    time_control::TimeControl,
};

/// Where a game came from, which decides whether it counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    /// Played here from the usual start.
    #[default]
    Here,
    /// Some of it came in a link.
    Link,
    Import,
    /// Branched off another game, or left over when the stats were reset.
    Copy,
    /// No game, but a tree of moves that was made on the analysis board.
    Analysis,
}

/// What the stats know of a game. Written when it first ends, and never changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Score {
    pub at: Millis,
    pub winner: Option<Side>,
    pub helped: bool,
    /// The rest is from the player's side, or from the first side's with two players.
    pub moves: u32,
    pub margin: i32,
    pub most_taken: u32,
}

impl Score {
    /// Help spares the player no loss, and earns no rating.
    pub fn is_rated(&self, side: Side) -> bool {
        !self.helped || self.winner == Some(!side)
    }
}

/// What has become of the computer's one offer to give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Surrender {
    Offered,
    Answered,
}

/// A game or an analysis. Its moves are checked when it is [replayed](Self::replay), not when it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub(crate) id: GameId,
    pub(super) ancestry: Ancestry,
    /// In the copy that a fork has made, the id of the game that forked.
    pub(super) forked_from: Option<GameId>,
    /// Its entry stays, so that a backup does not bring it back unasked.
    pub(super) is_deleted: bool,
    /// By the device's clock.
    pub(crate) updated: Millis,
    /// How far that clock was behind the latest stored time. Adding it keeps games in order when a
    /// date has been wrong.
    pub(crate) lag: Millis,
    pub(crate) origin: Origin,
    /// The seats unless there is a `friend`.
    pub(super) local_seats: Seats,
    pub(crate) friend: Option<Friend>,
    pub(crate) start: Position,
    /// `None` if only its result is kept.
    pub(crate) moves: Option<Vec<Move>>,
    pub(crate) ending: Option<Ending>,
    pub(crate) clocks: Option<GameClocks>,
    pub(crate) round: Option<Round>,
    pub(crate) helped: bool,
    pub(crate) surrender: Option<Surrender>,
    pub(crate) score: Option<Score>,
    pub(crate) players: Option<[Option<String>; 2]>,
    /// The name that the player gave an analysis.
    pub(crate) title: Option<String>,
    /// As its record gave it.
    pub(crate) date: Option<String>,
    /// Each after so many plies.
    pub(crate) comments: Vec<(usize, String)>,
    pub(crate) variations: Vec<Variation>,
    pub(crate) rewrites: Rewrites,
    pub(super) unknown: UnknownFields,
}

impl SavedGame {
    pub(crate) fn new(id: GameId, game: &Game, seats: Seats, origin: Origin) -> Self {
        Self {
            id,
            ancestry: Ancestry::default(),
            forked_from: None,
            is_deleted: false,
            lag: 0,
            updated: 0,
            origin,
            local_seats: seats,
            friend: None,
            start: *game.start(),
            moves: Some(game.moves().collect()),
            ending: Ending::of(game, None),
            clocks: None,
            round: None,
            helped: false,
            surrender: None,
            score: None,
            players: None,
            title: None,
            date: None,
            comments: Vec::new(),
            variations: Vec::new(),
            rewrites: Rewrites::default(),
            unknown: UnknownFields::default(),
        }
    }

    /// Takes a game's start and moves, but not its ending.
    pub(crate) fn set_game(&mut self, game: &Game) {
        (self.start, self.moves) = (*game.start(), Some(game.moves().collect()));
    }

    pub(crate) fn seats(&self) -> Seats {
        self.friend.map_or(self.local_seats, |friend| Seats::facing(!friend.side, Seat::Friend))
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    pub fn updated(&self) -> Millis {
        self.updated
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub(crate) fn forfeit(&self) -> Option<Forfeit> {
        self.ending?.forfeit()
    }

    pub(crate) fn is_agreed_draw(&self) -> bool {
        self.ending == Some(Ending::Agreement)
    }

    pub(crate) fn time_control(&self) -> Option<TimeControl> {
        self.clocks.as_ref().map(|clocks| clocks.control)
    }

    /// Whether its clocks have started, and it is not over.
    pub(crate) fn is_on_the_clock(&self) -> bool {
        self.clocks.is_some() && self.plies() >= FREE_PLIES && self.ending.is_none()
    }

    /// Whether its position may be seen only while its clocks run. A record is there to be looked at.
    pub(crate) fn is_hidden_when_paused(&self) -> bool {
        self.is_on_the_clock() && self.origin != Origin::Import
    }

    /// Whether two people play it at this device.
    pub(crate) fn is_at_table(&self) -> bool {
        self.seats().are_both_here() && !matches!(self.origin, Origin::Import | Origin::Analysis)
    }

    /// The side of whoever sits at the near edge. A match's players keep their seats.
    pub(crate) fn near_side(&self) -> Side {
        let first = self.variant().first_mover();
        let is_swapped = self.round.is_some_and(Round::is_second);
        self.seats().own_side().unwrap_or(if is_swapped { !first } else { first })
    }

    pub(crate) fn win(&self) -> Option<Win> {
        let ending = self.ending?;
        let side = ending.winner()?;
        let moves = (self.plies() + usize::from(side == self.starting_side())) / 2;
        Some(Win { side, moves, is_on_time: ending.is_on_time() })
    }

    /// `None` if its moves are gone, are illegal, or do not lead to its ending.
    pub fn replay(&self) -> Option<Game> {
        let mut game = Game::from_position(self.start);
        for &mv in self.moves.as_ref()? {
            game.play(mv).ok()?;
        }
        (Ending::told(&game, self.forfeit(), self.is_agreed_draw()) == self.ending).then_some(game)
    }

    /// By the player, against the computer or a friend.
    pub fn is_won(&self) -> bool {
        let winner = self.ending.and_then(|ending| ending.winner());
        winner.is_some() && winner == self.seats().own_side()
    }

    pub fn has_moves(&self) -> bool {
        self.moves.is_some()
    }

    /// Its moves, which are none once they are gone.
    pub(crate) fn line(&self) -> &[Move] {
        self.moves.as_deref().unwrap_or_default()
    }

    pub(super) fn move_text(&self) -> String {
        game_text::join_moves(self.line().iter().copied(), " ")
    }

    pub(crate) fn plies(&self) -> usize {
        self.line().len()
    }

    /// Whether it begins anywhere but at the usual start.
    pub(crate) fn is_set_up(&self) -> bool {
        !self.start.is_usual_start()
    }

    /// When it last changed, for putting games in order.
    pub(crate) fn recency(&self) -> Millis {
        self.updated.saturating_add(self.lag)
    }

    pub(crate) fn is_deleted(&self) -> bool {
        self.is_deleted
    }

    /// What the player's progress counts of it. A game by link has no score, and counts by its ending.
    pub(crate) fn result(&self) -> Option<Score> {
        let ending = self.ending.filter(|_| self.friend.is_some());
        ending.map(|ending| Score { winner: ending.winner(), ..Score::default() }).or(self.score)
    }

    pub fn has_result(&self) -> bool {
        self.result().is_some()
    }

    /// A result that is all that is left of its game is erased only by a reset.
    pub fn can_be_deleted(&self) -> bool {
        self.has_moves() || !self.has_result()
    }

    /// Whether it is over, and no friend is waiting to hear of that.
    pub(crate) fn is_finished(&self) -> bool {
        self.ending.is_some() && !self.is_analysis() && self.awaiting().is_none()
    }

    /// Whether the moves that it has are legal, and lead to its ending.
    pub(super) fn is_whole(&self) -> bool {
        match self.variations[..] {
            [] => !self.has_moves() || self.replay().is_some(),
            _ => self.tree().is_some(),
        }
    }

    /// Whether it holds nothing but a set-up and the computer's opening move, and so is not worth
    /// listing or keeping.
    pub(crate) fn is_blank(&self) -> bool {
        // Every field is named, so that a new one has to be thought about here.
        #[rustfmt::skip]
        let Self {
            moves, ending, score, comments, title, friend, round, origin, local_seats, start: _,
            // These are not worth keeping without the above.
            id: _, ancestry: _, forked_from: _, is_deleted: _, updated: _, lag: _, helped: _,
            surrender: _, players: _, date: _, variations: _, rewrites: _, unknown: _, clocks: _,
        } = self;
        let is_computers =
            *origin != Origin::Link && local_seats.own_side() == Some(!self.starting_side());
        moves.is_some()
            && !self.is_set_up()
            && ending.is_none()
            && score.is_none()
            && comments.is_empty()
            && title.is_none()
            && !round.is_some_and(Round::is_second)
            && friend.is_none_or(|friend| friend.shared.is_none())
            && self.plies() <= usize::from(is_computers)
    }

    /// Whether the player resigned against the computer without having moved.
    pub(crate) fn is_called_off(&self) -> bool {
        let Some((side, _)) = self.seats().against_computer() else { return false };
        self.forfeit().is_some_and(|forfeit| forfeit.loser == side)
            && self.plies() <= usize::from(self.start.side_to_move() != side)
    }

    /// Whether it gets a score. Games by link need none: they are tallied by their endings.
    pub(crate) fn counts(&self) -> bool {
        let is_shared = self.origin == Origin::Link && self.seats().are_both_here();
        self.friend.is_none() && (self.origin == Origin::Here || is_shared)
    }

    fn starting_side(&self) -> Side {
        self.start.side_to_move()
    }

    /// Its plies, and one more for a resignation.
    pub(crate) fn steps(&self) -> usize {
        self.plies() + usize::from(self.forfeit().is_some())
    }

    /// `None` unless it is played by link, and the two have yet to hear the last of it.
    pub fn awaiting(&self) -> Option<Awaiting> {
        let (friend, steps) = (self.friend.filter(|_| self.has_moves())?, self.steps());
        let mover = if steps % 2 == 0 { self.starting_side() } else { !self.starting_side() };
        match self.ending {
            None if mover != friend.side => Some(Awaiting::Move),
            _ if friend.shared < Some(steps) => Some(Awaiting::Sending),
            None => Some(Awaiting::Answer),
            Some(_) => None,
        }
    }

    /// The name of a side's player, if it was given.
    pub(crate) fn name_of(&self, side: Side) -> Option<&str> {
        self.players.as_ref()?[side.index()].as_deref()
    }

    /// What is left of it once it is deleted: its result, if it has one.
    pub(crate) fn deleted(&self) -> Self {
        if !self.has_result() {
            return self.tombstone();
        }
        let mut rest = self.clone();
        #[rustfmt::skip]
        let Self {
            is_deleted, moves, comments, variations, surrender, clocks, round,
            // These stay with the result.
            id: _, ancestry: _, forked_from: _, updated: _, lag: _, origin: _, local_seats: _,
            friend: _, start: _, ending: _, helped: _, score: _, players: _, title: _, date: _,
            rewrites: _, unknown: _,
        } = &mut rest;
        (*moves, *comments, *variations, *surrender, *clocks, *round) = Default::default();
        *is_deleted = true;
        rest
    }

    /// Only what it takes to know the game again: not even its result.
    pub(crate) fn tombstone(&self) -> Self {
        let empty = Game::new(self.variant());
        Self {
            ancestry: self.ancestry.clone(),
            forked_from: self.forked_from.clone(),
            is_deleted: true,
            moves: None,
            ..Self::new(self.id.clone(), &empty, Seats::TWO_PEOPLE, Origin::Here)
        }
    }

    /// Takes its result out of the stats for good.
    pub(crate) fn strike_score(&mut self) {
        if self.score.take().is_some() {
            self.origin = Origin::Copy;
        }
    }
}

/// The oldest first, and in the same order in every tab.
pub(crate) fn sort_by_time(games: &mut [&SavedGame], time: fn(&SavedGame) -> Millis) {
    crate::sort::by_key(games, |game| (time(game), &game.id));
}
