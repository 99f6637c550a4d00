//! From the state to the [`View`]: a plain board, then the scene's part, then whatever outranks it.

use longhouse_rules::{Family, Piece, Side, Turn};

use super::App;
use crate::{
    game::setup::Seat,
    interface::view::{BoardView, Player, PlayerState, Status, View},
    scene::input::{self, Aim},
    wording::{self, pointer::Preview},
    worker::supervisor::Holdup,
};

impl App {
    /// What the page should show now.
    pub fn view(&self) -> View<'_> {
        let (scene, shown) = (self.scenes.top(), self.shown());
        let near = self.profile.play().seats().own_side().unwrap_or(Side::A);
        let mut view = View {
            activity: scene.activity(),
            title: String::new(),
            board: self.board(),
            status: Status::default(),
            announcement: self.announcements,
            reminder: "",
            players: [self.player(!near), self.player(near)],
            face_to_face: false,
            game: shown.game,
            ply: shown.ply,
            review: None,
            chosen_ply: shown.ply,
            own_side: None,
            lines: Vec::new(),
            engine: None,
            tree: None,
            editor: None,
            puzzle: None,
            is_by_link: false,
            is_unsent: false,
            is_contradicted: false,
            depth: self.scenes.depth().max(self.awaited.is_some().into()),
            would_help_cost: self.profile.would_help_cost(),
            offers_lessons: false,
            offers_surrender: false,
            result: None,
            notices: self.shown_notices(),
            settings: self.settings(),
        };
        scene.present(&mut view, &self.profile);

        let is_saved = self.profile.library.trouble().is_none();
        let holdup = self.holdup().map(|holdup| wording::notices::holdup(holdup, is_saved));
        // A refusal is still true of a move, but other remarks take it that the computer is at work.
        let remark = self.remark.clone().filter(|remark| remark.is_warning || holdup.is_none());
        if let Some(status) = self.preview_status(&view).or(remark).or(holdup) {
            view.status = status;
        }
        if view.status.detail == view.reminder {
            view.reminder = "";
        }
        view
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
    fn preview_status(&self, view: &View<'_>) -> Option<Status> {
        let (aim, turn) = self.aim().filter(|aim| aim.is_fresh).zip(view.board.preview.as_ref())?;
        let is_latest = view.ply == view.game.plies();
        let ends_by_repetition = is_latest && view.game.repeating_moves().contains(&aim.mv);
        // A lesson's prompt and a recommended move outrank a passing mouse.
        let is_guided = !view.reminder.is_empty() || view.board.suggestion.is_some();
        let makes_chain = turn.piece.family() == Family::RuinLink && !turn.chains.is_empty();
        (aim.awaits_touch || ends_by_repetition || (makes_chain && !is_guided)).then(|| {
            wording::pointer::preview(&Preview {
                variant: view.game.variant(),
                turn,
                has_move_help: view.settings.move_help,
                ends_by_repetition,
                awaits_touch: aim.awaits_touch,
            })
        })
    }

    fn player(&self, side: Side) -> Player {
        let play = self.profile.play();
        let state = match (play.saved().ending, play.seats()[side]) {
            (Some(ending), _) if ending.winner() == Some(side) => PlayerState::Winner,
            (Some(_), _) => PlayerState::Waiting,
            (None, _) if play.game().side_to_move() != side => PlayerState::Waiting,
            (None, Seat::Computer(_)) if self.holdup().is_none() => PlayerState::Thinking,
            (None, _) => PlayerState::ToMove,
        };
        let (name, detail) = wording::games::card(play.saved(), side);
        let (piece, count) = (Piece::of(play.family(), side), self.shown().position().count(side));
        Player { name, detail, piece, count, state }
    }
}
