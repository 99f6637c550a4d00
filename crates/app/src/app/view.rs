//! From the state to the [`View`]: a plain board, then the scene's part, then whatever outranks it.

use longhouse_rules::{Family, Turn};

use super::App;
use crate::{
    interface::view::{
        BoardView, Heading, PlayerState, SceneView, Screen, Stage, Status, Tone, View,
    },
    scene::{
        Scene,
        input::{self, Aim},
    },
    study::tactics::Repetition,
    wording::{self, pointer::Preview},
    worker::supervisor::Holdup,
};

impl App {
    /// What the page should show now.
    pub fn view(&self) -> View<'_> {
        let mut screen = match self.scenes.top() {
            Some(scene) => self.present(scene),
            None => Screen::Home(Box::new(self.home())),
        };
        let (depth, notices) = (self.scenes.depth(), self.shown_notices());
        // On a phone a notice covers the players and the verdict, so the status line has to show.
        if let Screen::Board(stage, SceneView::Play(_)) = &mut screen
            && stage.status.tone == Tone::Routine
            && !notices.is_empty()
        {
            stage.status.tone = Tone::Plain;
        }
        View { screen, depth, notices, settings: self.settings() }
    }

    fn present<'a>(&'a self, scene: &'a dyn Scene) -> Screen<'a> {
        let shown = self.shown();
        let mut stage = Box::new(Stage {
            heading: Heading::default(),
            board: self.board(),
            has_coordinates: self.settings().coordinates,
            status: Status::default(),
            announcement: self.announcements,
            recap: self.recap(),
            game: shown.game,
            ply: shown.ply,
        });
        let mut view = scene.present(&mut stage, &self.profile);
        let preview = self.preview_status(&stage, &view);
        // A warning's lines go with its words.
        if preview.is_some() {
            stage.board.threats.clear();
        }
        if let Some(status) = preview.or_else(|| self.interruption()) {
            stage.status = status;
        }
        match &mut view {
            SceneView::Lesson(lesson) if lesson.reminder == stage.status.detail => {
                lesson.reminder = "";
            }
            SceneView::Play(play) if self.holdup().is_some() => {
                let thinker = play.players.iter_mut().find(|it| it.state == PlayerState::Thinking);
                thinker.into_iter().for_each(|player| player.state = PlayerState::ToMove);
            }
            _ => {}
        }
        Screen::Board(stage, view)
    }

    /// What takes the place of the scene's own status.
    fn interruption(&self) -> Option<Status> {
        let is_saved = self.profile.library.trouble().is_none();
        let holdup = self.holdup().map(|holdup| wording::notices::holdup(holdup, is_saved));
        // A refusal is still true of a move, but other remarks take it that the computer is at work.
        self.remark
            .clone()
            .filter(|remark| remark.tone == Tone::Warning || holdup.is_none())
            .or(holdup)
    }

    fn holdup(&self) -> Option<Holdup> {
        self.supervisor.holdup(self.clock.now())
    }

    fn board(&self) -> BoardView {
        let (shown, selected) = (self.shown(), self.input.selected());
        let helped = selected.filter(|_| self.settings().move_help);
        BoardView {
            selected,
            destinations: helped
                .map_or(Vec::new(), |from| input::destinations(shown.position(), from)),
            preview: self.aim().and_then(|aim| self.preview(aim)),
            is_movable: self.is_movable(),
            ..BoardView::of(*shown.position(), shown.last_turn())
        }
    }

    fn aim(&self) -> Option<Aim> {
        self.input.aim(self.shown().game.variant().family()).filter(|_| self.is_movable())
    }

    fn preview(&self, aim: Aim) -> Option<Turn> {
        let (_, mut turn) = self.shown().position().after(aim.mv).ok()?;
        if !self.settings().move_help {
            (turn.captures, turn.chains) = (Vec::new(), Vec::new());
        }
        Some(turn)
    }

    /// A square with nothing to tell leaves the status alone, unless a finger is on it.
    fn preview_status(&self, stage: &Stage<'_>, view: &SceneView<'_>) -> Option<Status> {
        let (aim, turn) =
            self.aim().filter(|aim| aim.is_fresh).zip(stage.board.preview.as_ref())?;
        let is_latest = stage.ply == stage.game.plies();
        let repeats = Repetition::of(stage.game, aim.mv).filter(|_| is_latest);
        // A lesson's prompt and a recommended move outrank a passing mouse.
        let is_guided = matches!(view, SceneView::Lesson(_)) || stage.board.suggestion.is_some();
        let makes_chain = turn.piece.family() == Family::RuinLink && !turn.chains.is_empty();
        (aim.awaits_touch || repeats.is_some() || (makes_chain && !is_guided)).then(|| {
            wording::pointer::preview(&Preview {
                game: stage.game,
                turn,
                has_move_help: self.settings().move_help,
                repeats,
                awaits_touch: aim.awaits_touch,
            })
        })
    }
}
