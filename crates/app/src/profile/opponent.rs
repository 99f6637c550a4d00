//! Starting a game, and choosing whom it is against.

use longhouse_rules::{Family, Game, Position, Side};
use rand::Rng;

use super::Profile;
use crate::{
    game::{
        dial,
        setup::{Computer, Difficulty, Habits, Seat, Seats, Setup},
        table::Round,
    },
    profile::play::Play,
    progress::stats::Stats,
    saved::Origin,
};

impl Profile {
    /// The last choices in the New game form for a family.
    pub fn usual_setup(&self, family: Family) -> Setup {
        self.library.recent().setup(family).unwrap_or(Setup::for_newcomer(family))
    }

    /// What that form should open on: the same, with the side that is on the board.
    pub fn offered_setup(&self, family: Family) -> Setup {
        let usual = self.usual_setup(family);
        let on_board = self.play.seats().own_side().filter(|_| self.play.family() == family);
        Setup { side: on_board.unwrap_or(usual.side), ..usual }
    }

    pub fn remember_choices(&mut self, setup: Setup, habits: Habits) {
        self.library.update_recent(|recent| {
            recent.remember_setup(setup);
            (recent.by_link, recent.random_side) = (habits.is_by_link, habits.is_side_random);
        });
    }

    pub fn random_side(&mut self) -> Side {
        Side::BOTH[self.random.next_u32() as usize % 2]
    }

    pub fn new_game(&mut self, setup: Setup) {
        if setup.suits(setup.game.family()) {
            self.library.update_recent(|recent| recent.remember_setup(setup));
            self.start(setup);
        }
    }

    pub fn rematch(&mut self) {
        if self.offer_return_game() {
            return;
        }
        match self.play.setup() {
            Some(setup) => self.start_again(setup),
            None => self.rematch_at_table(),
        }
    }

    pub fn swap_sides(&mut self) {
        match self.play.setup() {
            Some(setup) => self.start_again(Setup { side: !setup.side, ..setup }),
            None => self.play_second_game(),
        }
    }

    pub fn step_up(&mut self) {
        if let Some(setup) = self.play.step_up() {
            self.library.update_recent(|recent| recent.remember_setup(setup));
            self.start_again(setup);
        }
    }

    fn start_again(&mut self, setup: Setup) {
        let (game, origin) = self.next_start();
        self.begin_as(setup, game, origin);
    }

    /// Where the game after the open one begins. A set-up position lasts from game to game.
    pub(super) fn next_start(&self) -> (Game, Origin) {
        let saved = self.play.saved();
        if saved.origin == Origin::Copy && saved.is_set_up() {
            (Game::from_position(saved.start), Origin::Copy)
        } else {
            (Game::new(saved.variant()), Origin::Here)
        }
    }

    /// Goes on from a position of the open game against its computer, or else against the usual one.
    pub fn play_on(&mut self, game: Game) {
        match self.play.seats().against_computer() {
            Some(_) => self.begin(game, self.play.seats(), Origin::Copy),
            None => self.play_on_as_mover(game),
        }
    }

    pub(super) fn play_on_as_mover(&mut self, game: Game) {
        let (variant, side) = (game.variant(), game.side_to_move());
        let usual = self.usual_setup(variant.family()).difficulty;
        let seats = self.seats_for(Setup::against_computer(variant, side, usual));
        self.begin(game, seats, Origin::Copy);
    }

    /// A game from a position that was set up does not count.
    pub fn play_from_position(&mut self, start: Position, setup: Setup) {
        if start == Position::start(setup.game) {
            self.new_game(setup);
        } else if setup.suits(setup.game.family()) {
            self.begin_as(setup, Game::from_position(start), Origin::Copy);
        }
    }

    pub(super) fn start(&mut self, setup: Setup) {
        self.begin_as(setup, Game::new(setup.game), Origin::Here);
    }

    fn begin_as(&mut self, setup: Setup, game: Game, origin: Origin) {
        let (id, seats) = (self.fresh_id(), self.seats_for(setup));
        let control = setup.clock.map(|clock| clock.swapped_if(setup.is_clock_swapped()));
        let players = self.library.recent().players.clone().filter(|_| setup.two_players);
        let round = (setup.two_players && setup.is_match).then_some(Round::FIRST);
        self.begin_with(Play::new(id, game, seats, origin).timed(control).between(players, round));
    }

    pub(super) fn seats_for(&mut self, setup: Setup) -> Seats {
        let Setup { game, two_players, side, difficulty, .. } = setup;
        let strength = match difficulty {
            _ if two_players => return Seats::TWO_PEOPLE,
            Difficulty::Fixed(strength) => dial::settle(strength, game),
            Difficulty::Auto => self.all_stats().rating(game).matches[side.index()],
        };
        let is_matched = difficulty == Difficulty::Auto;
        Seats::facing(side, Seat::Computer(Computer::new(strength, game, is_matched)))
    }

    /// Reads whatever games are still unread.
    pub fn all_stats(&mut self) -> Stats {
        self.library.read_all();
        Stats::of(self.library.games())
    }
}
