//! From the state to what Home shows, and where its main button leads.

use longhouse_rules::{Family, Game};

use super::App;
use crate::{
    game::setup::Setup,
    interface::view::{BoardView, DailyPuzzle, FeaturedGame, HomeView},
    learn::puzzles::{self, Exercise, Puzzle, Standing},
    saved::{Awaiting, SavedGame},
    scene::Route,
    wording::{home, page::short_title},
};

impl App {
    pub(super) fn home(&self) -> HomeView {
        let standing = self.profile.standing();
        HomeView {
            family: self.profile.play().family(),
            featured: self.featured(),
            daily_puzzle: self.daily_puzzle(&standing),
            mistakes: home::mistakes(&standing),
            lessons: home::lessons(self.profile.library.lessons_done().done.len()),
            puzzles: home::puzzles(&standing),
        }
    }

    pub(super) fn quick_play(&mut self) {
        match self.game_to_continue().map(|(saved, _)| saved.id().clone()) {
            Some(id) if id == *self.open_game() => self.go(Route::Play),
            Some(id) => self.open(&id),
            None => {
                let setup = self.usual_setup();
                self.with_profile(|profile| profile.new_game(setup));
            }
        }
    }

    /// A newcomer's first move should not wait for the puzzles, so Home then goes without them.
    pub(super) fn wants_daily_puzzle(&self) -> bool {
        let has_played = || self.profile.library.games().any(|game| !game.is_blank());
        self.scenes.top().is_none() && !self.has_fetched_puzzles && has_played()
    }

    /// A friend's game that waits for the player, or else the open game, or else the latest.
    /// An open game in which the player has yet to move comes last.
    fn game_to_continue(&self) -> Option<(&SavedGame, Game)> {
        let open = self.profile.play().saved();
        let waits = |game: &SavedGame| game.awaiting().is_some_and(|it| it != Awaiting::Answer);
        let stored = self.profile.library.games().filter(|it| !it.is_blank() && !it.is_analysis());
        let unfinished = stored
            .chain([open])
            .filter(|it| it.has_moves())
            .filter(|it| waits(it) || it.ending().is_none() || self.profile.is_between_games(it));
        let saved = unfinished
            .max_by_key(|&it| (waits(it), !it.is_blank(), it.id() == open.id(), it.recency()))?;
        Some((saved, saved.replay()?))
    }

    fn usual_setup(&self) -> Setup {
        self.profile.usual_setup(self.profile.play().family())
    }

    fn featured(&self) -> FeaturedGame {
        let Some((saved, game)) = self.game_to_continue() else {
            return proposed(self.usual_setup());
        };
        if game.plies() == 0 && saved.is_blank() && saved.friend.is_none() {
            let two_players = Setup {
                game: game.variant(),
                two_players: true,
                clock: saved.time_control(),
                ..self.usual_setup()
            };
            return proposed(self.profile.play().setup().unwrap_or(two_players));
        }
        let is_own_turn = saved.seats().is_played_here(game.side_to_move());
        let is_between_games = self.profile.is_between_games(saved);
        FeaturedGame {
            verb: home::CONTINUE,
            state: home::whose_turn(saved, &game, is_between_games),
            awaits_player: saved.awaiting().map_or(is_own_turn, |it| it != Awaiting::Answer),
            title: home::title(game.variant()),
            details: home::game_details(saved, &game, is_between_games),
            board: BoardView::of_saved(saved, &game),
        }
    }

    fn daily_puzzle(&self, standing: &Standing) -> Option<DailyPuzzle> {
        let todays = |family| puzzles::todays(family, self.profile.today());
        let is_done = |puzzle: &Puzzle| standing.solved_with_help(&puzzle.id).is_some();
        let puzzle = todays(self.profile.play().family())?;
        let is_solved = is_done(puzzle);
        let is_any_solved =
            [Family::Tafl, Family::RuinLink].into_iter().filter_map(todays).any(is_done);
        let board = BoardView::of(Exercise::of(puzzle).start, None);
        Some(DailyPuzzle {
            detail: home::daily_puzzle(puzzle, is_solved, is_any_solved),
            is_solved,
            board,
        })
    }
}

fn proposed(setup: Setup) -> FeaturedGame {
    FeaturedGame {
        verb: home::PLAY,
        state: home::kind(setup.game),
        awaits_player: false,
        title: short_title(setup.game),
        details: home::setup_details(setup),
        board: BoardView::of(*Game::new(setup.game).position(), None),
    }
}
