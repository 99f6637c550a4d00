//! Putting a game on the board: new or stored. The one before is kept.

use longhouse_rules::{Family, Game};

use super::App;
use crate::{
    Choices, Effect, GameId, Notice, Opponent, SavedGame,
    play::Play,
    saved::Origin,
    scene::{Scene, rewound},
};

impl App {
    /// What the New game form should show for a family.
    pub fn choices(&self, family: Family) -> Choices {
        self.recent.choices(family).unwrap_or(Choices::easiest(family))
    }

    pub(super) fn resume(&mut self, left_open: Option<GameId>) {
        let remembered: Vec<_> = left_open.into_iter().chain(self.recent.latest.clone()).collect();
        let stored = remembered.iter().find(|id| self.library.game(id).is_some());
        if !stored.is_some_and(|id| self.open(id)) && !self.open_unfinished(None) {
            self.save();
            self.remember_open_game();
        }
    }

    pub(super) fn new_game(&mut self, choices: Choices) {
        if choices.suits(choices.game.family()) {
            self.library.update(&mut self.recent, |recent| recent.remember_choices(choices));
            self.begin(Game::new(choices.game), choices.opponent(), Origin::Here);
        }
    }

    pub(super) fn rematch(&mut self) {
        self.begin(Game::new(self.play.saved.game), self.play.saved.computer, Origin::Here);
    }

    /// From a marked mistake, play goes on from just before it.
    pub(super) fn play_on(&mut self) {
        let fault = self.fault_shown().filter(|_| matches!(self.scene, Scene::Review));
        let game = rewound(self.game(), fault.map_or(self.ply(), |fault| fault.ply));
        let newcomer =
            Opponent { side: !game.side_to_move(), level: self.choices(self.family()).level };
        self.begin(game, self.play.saved.computer.or(Some(newcomer)), Origin::Copy);
    }

    pub(super) fn switch_to(&mut self, family: Family) {
        if family != self.family() {
            self.go_and_play(family);
        }
    }

    pub(super) fn go_and_play(&mut self, family: Family) {
        if family == self.play.saved.game.family() {
            self.enter(Scene::Play);
        } else {
            self.open_something_of(family);
        }
    }

    pub(super) fn open_something_of(&mut self, family: Family) {
        let last = self.recent.game(family).cloned();
        if !last.is_some_and(|id| self.open(&id)) && !self.open_unfinished(Some(family)) {
            let choices = self.choices(family);
            self.begin(Game::new(choices.game), choices.opponent(), Origin::Here);
        }
    }

    pub(super) fn open_from_list(&mut self, id: &GameId) {
        if !self.open(id) {
            return self.effects.push(Effect::Answer(
                "That game cannot be opened: its moves are damaged or gone.".to_owned(),
            ));
        }
        self.effects.push(Effect::CloseDialogs);
    }

    pub(super) fn open(&mut self, id: &GameId) -> bool {
        let Some(saved) = self.library.game(id).filter(SavedGame::has_moves) else { return false };
        let Some(play) = Play::resume(saved) else {
            self.tell("A saved game could not be read, because its moves are damaged. Nothing has been erased.");
            return false;
        };
        self.put_on_board(play);
        true
    }

    fn open_unfinished(&mut self, family: Option<Family>) -> bool {
        self.library.read_all();
        let is_wanted = |game: &&SavedGame| {
            game.ending.is_none() && family.is_none_or(|family| game.game.family() == family)
        };
        let latest = self
            .library
            .games()
            .filter(is_wanted)
            .max_by_key(|game| (game.updated, game.id.as_str()));
        latest.map(|game| game.id.clone()).is_some_and(|id| self.open(&id))
    }

    fn begin(&mut self, game: Game, computer: Option<Opponent>, origin: Origin) {
        let id = self.fresh_id();
        self.begin_with(Play::new(id, game, computer, origin));
    }

    pub(super) fn begin_with(&mut self, play: Play) {
        self.put_on_board(play);
        self.notices.retain(|notice| !matches!(notice, Notice::AboutGame(_)));
        self.save();
    }

    fn put_on_board(&mut self, play: Play) {
        let left = std::mem::replace(&mut self.play, play);
        // A blank game is kept only as the place to which its family's tab returns.
        let family = self.play.saved.game.family();
        let replaced = [
            Some(left.saved.id).filter(|_| left.saved.game.family() == family),
            self.recent.game(family).cloned(),
        ];
        for id in replaced.iter().flatten().filter(|&id| *id != self.play.saved.id) {
            if self.library.game(id).is_some_and(|game| game.is_blank()) {
                self.library.delete(id);
            }
        }
        self.review = None;
        self.supervisor.cancel();
        self.enter(Scene::Play);
        self.remember_open_game();
    }

    pub(super) fn remember_open_game(&mut self) {
        let saved = &self.play.saved;
        self.library.update(&mut self.recent, |recent| {
            recent.remember_game(saved.game.family(), &saved.id)
        });
    }

    pub(super) fn tell(&mut self, text: impl Into<String>) {
        self.notify(Notice::AboutGame(text.into()));
    }
}
