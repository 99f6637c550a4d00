//! What a scene has to say for itself, and what it may ask of the app.

use std::any::Any;

use longhouse_rules::{Game, Move, Position, Square};

use super::bookmark::Bookmark;
use crate::{
    game::{clock::Millis, setup::Setup},
    interface::{
        event::{Command, Effect, Gesture, Question, Sound},
        view::{Availability, Message, SceneView, Stage, Status},
    },
    profile::{Profile, Switch, open_analysis::Analysis, play::Play},
    saved::GameId,
    share::link::Place,
    worker::{Answer, supervisor::Job},
};

/// One use of the board. The app drives them all alike: it turns presses into legal moves, animates
/// and sounds whatever move comes to be shown, and keeps the worker on the job that is wanted.
pub(crate) trait Scene: Any {
    /// What brings it back after a reload.
    fn bookmark(&self) -> Bookmark;

    /// The game on the board, if it is not the open one.
    fn own_game(&self) -> Option<&Game> {
        None
    }

    /// The game that a link or a record would hold, if it is not the open one.
    fn game_to_share(&self) -> Option<&Game> {
        self.own_game()
    }

    /// The variations around that game.
    fn analysis(&self) -> Option<&Analysis> {
        None
    }

    /// The place whose file it waits for.
    fn awaited(&self) -> Option<&Place> {
        None
    }

    /// What [`Command::Send`] sends.
    fn message(&self, _play: &Play) -> Option<Message> {
        None
    }

    /// How many of its moves the board shows, if not all.
    fn earlier_ply(&self) -> Option<usize> {
        None
    }

    /// Whether it has to close when the open game changes under it.
    fn is_about_open_game(&self) -> bool {
        false
    }

    /// The open game has changed under it.
    fn follow_switch(&mut self, _switch: Switch, _now: Millis) {}

    /// Another tab or a backup may have changed what is stored.
    fn follow_store(&mut self, _profile: &mut Profile) {}

    /// Whether the player may move in the position shown.
    fn is_movable(&self, play: &Play) -> bool;

    /// The player has made a legal move.
    fn make_move(&mut self, mv: Move, cx: &mut Context<'_>);

    /// Whether the open game's clocks may run while it has the board.
    fn is_open_games_board(&self) -> bool {
        false
    }

    /// The running clock has come to nothing.
    fn run_out_of_time(&mut self, _cx: &mut Context<'_>) {}

    /// The board was pressed when no move was possible.
    fn press_still_board(&mut self, _press: Press, _cx: &mut Context<'_>) {}

    /// The New game form was sent.
    fn start_game(&mut self, setup: Setup, cx: &mut Context<'_>) {
        cx.profile.new_game(setup);
    }

    /// Whether [`start_game`](Self::start_game) begins at the position shown.
    fn starts_games_from_its_board(&self) -> bool {
        false
    }

    /// A move was chosen in the list or the graph.
    fn show_ply(&mut self, _ply: usize, _play: &Play) {}

    /// The player is going back. Tells at which ply of the open game, if it was at one.
    fn leave(&mut self, _cx: &mut Context<'_>) -> Option<usize> {
        None
    }

    /// The scene above it was left, perhaps at a ply of the open game.
    fn resume(&mut self, _ply: Option<usize>, _profile: &Profile) {}

    fn respond(&mut self, _gesture: Gesture, _cx: &mut Context<'_>) {}

    fn availability(&self, command: Command, play: &Play) -> Availability;

    /// What the player has to agree to before a command is run.
    fn question(&self, _command: Command, _profile: &Profile) -> Option<Question> {
        None
    }

    /// Carries out a command that is [enabled](Self::availability).
    fn run(&mut self, command: Command, cx: &mut Context<'_>);

    /// The search that it wants now.
    fn job<'a>(&'a self, _play: &'a Play) -> Option<Job<'a>> {
        None
    }

    /// The answer to the job that it still wants.
    fn receive(&mut self, _answer: Answer, _cx: &mut Context<'_>) {}

    fn next_wake(&self) -> Option<Millis> {
        None
    }

    fn wake(&mut self, _now: Millis) {}

    /// Adds its status, heading and marks to a plain stage, and says what goes around that.
    fn present<'a>(&'a self, stage: &mut Stage<'a>, profile: &'a Profile) -> SceneView<'a>;
}

/// What was done to a square.
#[derive(Clone, Copy)]
pub(crate) enum Press {
    Choose(Square),
    /// The same with a finger.
    Touch(Square),
    Grab(Square),
    /// `None` is off the board.
    Drop(Option<Square>),
}

/// What a scene acts on.
pub(crate) struct Context<'a> {
    pub profile: &'a mut Profile,
    /// By the steady clock.
    pub now: Millis,
    pub effects: &'a mut Vec<Effect>,
    pub remark: Option<Status>,
    pub route: Option<Route>,
    /// A place to go to, whose file may have to be fetched first.
    pub visit: Option<Place>,
}

pub(crate) enum Route {
    /// Into a scene that is part of the present one, as an analysis is of a review.
    Enter(Box<dyn Scene>),
    /// Into one that takes the place of any other of its kind, so that the way back stays short.
    Open(Box<dyn Scene>),
    /// To the open game.
    Play,
    /// Into the editor.
    SetUp(Box<Position>),
    /// Back, perhaps at a ply of the open game.
    Leave(Option<usize>),
    /// Out of an analysis that has been deleted. Left open, its next edit would save it again.
    CloseAnalysis(GameId),
    Home,
}

impl Context<'_> {
    pub fn play(&self) -> &Play {
        self.profile.play()
    }

    /// Takes the place of the status until the player next does something.
    pub fn say(&mut self, remark: Status) {
        self.remark = Some(remark);
    }

    pub fn refuse(&mut self, remark: Status) {
        self.say(remark);
        self.effects.push(Effect::Sound(Sound::Refusal));
    }

    pub fn enter(&mut self, scene: impl Scene + 'static) {
        self.route = Some(Route::Enter(Box::new(scene)));
    }

    pub fn go(&mut self, route: Route) {
        self.route = Some(route);
    }
}
