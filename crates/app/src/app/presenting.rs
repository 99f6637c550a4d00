//! From the state to the [`View`].

use longhouse_rules::{Family, Move, Piece, Side, Turn};

use super::App;
use crate::{
    Activity, BoardView, Fault, Player, PlayerState, View,
    advice::{self, Threat},
    level_title,
    saved::Origin,
    scene::Scene,
    side_title,
};

impl App {
    /// What the page should show now.
    pub fn view(&self) -> View<'_> {
        let activity = self.scene.activity();
        let is_playing = activity == Activity::Play;
        let near = self.play.saved.player().unwrap_or(Side::First);
        let threat = self.threat();
        let board = self.board(threat.as_ref());
        let status = self.status(board.preview.as_ref(), threat.as_ref());
        let mut notices = self.all_notices();
        notices.retain(|notice| !self.dismissed.contains(notice));
        View {
            activity,
            title: self.title(),
            reminder: match &self.scene {
                Scene::Lesson(run) if !run.is_solved && status != run.status() => run.step().prompt,
                _ => "",
            },
            status,
            board,
            players: [self.player(!near), self.player(near)],
            face_to_face: is_playing
                && self.play.saved.computer.is_none()
                && self.play.saved.origin != Origin::Import,
            game: self.game(),
            ply: self.ply(),
            review: self.review.as_ref().filter(|_| activity == Activity::Review),
            offers_lessons: is_playing && self.game().plies() == 0 && self.progress.done.is_empty(),
            notices,
            // Lessons name squares.
            settings: self.settings.with_coordinates_if(activity == Activity::Lesson),
        }
    }

    fn title(&self) -> String {
        match &self.scene {
            Scene::Play => String::new(),
            Scene::Review => "Review".to_owned(),
            Scene::Explore(_) => "Trying other moves".to_owned(),
            Scene::Retry(retry) => {
                let number =
                    self.own_faults().take_while(|fault| fault.ply <= retry.fault.ply).count();
                format!("Try again · {number} of {}", self.own_faults().count())
            }
            Scene::Lesson(run) => run.title(),
        }
    }

    fn board(&self, threat: Option<&Threat>) -> BoardView {
        let selected = self.moment.selected;
        BoardView {
            selected,
            destinations: selected
                .filter(|_| self.settings.move_help)
                .map_or(Vec::new(), |from| self.destinations(from)),
            preview: self.preview(),
            suggestion: match &self.scene {
                Scene::Review => self.fault_shown().map(|fault| fault.better),
                Scene::Explore(exploration) => {
                    exploration.assessment.map(|assessment| assessment.best)
                }
                _ => self.moment.suggestion,
            },
            marked: match &self.scene {
                Scene::Lesson(run) if !run.is_solved => run.step().marked(),
                Scene::Retry(retry) if retry.is_open() => Some(retry.played.target()),
                _ => threat
                    .map(|threat| threat.mv)
                    .filter(|mv| mv.origin().is_none())
                    .map(Move::target),
            },
            threatened: threat.map_or(Vec::new(), |threat| threat.squares.clone()),
            is_movable: self.is_movable(),
            ..BoardView::of(*self.position(), self.last_turn())
        }
    }

    fn preview(&self) -> Option<Turn> {
        let to = self.moment.previewed?;
        let mv = match self.family() {
            Family::Tafl => Move::Slide { from: self.moment.selected?, to },
            Family::RuinLink => Move::Place(to),
        };
        let (_, mut turn) = self.position().after(mv).ok()?;
        if !self.settings.move_help {
            (turn.captures, turn.chains) = (Vec::new(), Vec::new());
        }
        Some(turn)
    }

    fn threat(&self) -> Option<Threat> {
        let is_wanted =
            self.settings.warnings && matches!(self.scene, Scene::Play) && self.is_movable();
        is_wanted.then(|| advice::threats(self.game()).into_iter().next())?
    }

    /// The review's finding on the move that led to the position shown.
    pub(super) fn fault_shown(&self) -> Option<Fault> {
        self.review.as_ref()?.faults().iter().copied().find(|fault| fault.ply + 1 == self.ply())
    }

    fn player(&self, side: Side) -> Player {
        let (saved, family) = (&self.play.saved, self.play.saved.game.family());
        let (role, board) = (side_title(family, side), saved.game.title());
        let (name, detail) = match saved.computer {
            Some(computer) if computer.side == side => {
                ("Computer".to_owned(), format!("{role} · {}", level_title(computer.level)))
            }
            Some(_) => ("You".to_owned(), format!("{role} · {board}")),
            None if saved.players.is_some() => {
                (saved.player_name(side), format!("{role} · {board}"))
            }
            None => (role, board),
        };
        let state = match saved.ending {
            Some(ending) if ending.winner == Some(side) => PlayerState::Winner,
            Some(_) => PlayerState::Waiting,
            None if self.play.game().side_to_move() != side => PlayerState::Waiting,
            None if self.play.is_computers_turn() && self.supervisor.failure().is_none() => {
                PlayerState::Thinking
            }
            None => PlayerState::ToMove,
        };
        Player {
            name,
            detail,
            piece: Piece::of(family, side),
            count: self.position().count(side),
            state,
        }
    }
}
