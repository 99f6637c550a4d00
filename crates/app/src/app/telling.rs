//! What the status line says.

use longhouse_rules::{Move, REPETITION_LIMIT, Turn};

use super::App;
use crate::{
    Review, Status,
    advice::Threat,
    narration::{self, counted},
    scene::{Scene, rewound},
};

impl App {
    pub(super) fn status(&self, preview: Option<&Turn>, threat: Option<&Threat>) -> Status {
        // A lesson's prompt and a hint outrank a passing mouse.
        let is_guided = matches!(self.scene, Scene::Lesson(_)) || self.moment.suggestion.is_some();
        if let Some(status) = preview
            .filter(|_| self.moment.awaits_touch || !is_guided)
            .and_then(|turn| self.preview_status(turn))
        {
            return status;
        }
        if let Some(remark) = &self.moment.remark {
            return remark.clone();
        }
        match (&self.scene, &self.review) {
            _ if self.waits_in_vain() => {
                Status::warning("The computer has stopped.", "Your game is kept.")
            }
            (Scene::Explore(exploration), _) => exploration.status(),
            (Scene::Retry(retry), _) => retry.status(),
            (Scene::Lesson(run), _) => run.status(),
            (Scene::Review, Some(review)) => self.review_status(review),
            _ if self.moment.earlier.is_some() => self.earlier_status(),
            _ => self.play_status(threat),
        }
    }

    /// A square with nothing to tell leaves the status alone, unless a finger is on it.
    fn preview_status(&self, turn: &Turn) -> Option<Status> {
        let Move::Place(square) = turn.mv else { return None };
        let effect = if self.settings.move_help {
            narration::preview(turn)
        } else {
            "is chosen.".to_owned()
        };
        match self.moment.awaits_touch {
            true => Some(Status::new(square.to_string(), format!("{effect} Tap again to place."))),
            false => (!turn.chains.is_empty()).then(|| Status::new(square.to_string(), effect)),
        }
    }

    fn play_status(&self, threat: Option<&Threat>) -> Status {
        let (game, narrator) = (self.play.game(), self.play.saved.narrator());
        if let Some(ending) = self.play.saved.ending {
            return narrator.ending(ending, game.position(), self.last_turn());
        }
        if self.moment.wants_hint {
            return Status::new("Looking for a hint…", "");
        }
        let lead = narrator.whose_turn(game.side_to_move());
        let story = match self.last_turn() {
            Some(turn) => narrator.turn(turn),
            None if self.is_movable() => narrator.goal(game.side_to_move()).to_owned(),
            None => String::new(),
        };
        let repetition =
            (game.occurrences() + 1 == REPETITION_LIMIT).then(|| narrator.repetition_warning());
        match repetition.as_ref().or(threat.map(|threat| &threat.text)) {
            Some(warning) => Status::warning(lead, format!("{story} {warning}")),
            None => Status::new(lead, story),
        }
    }

    fn earlier_status(&self) -> Status {
        let story = self.last_turn().map_or("The starting position.".to_owned(), |turn| {
            self.play.saved.narrator().turn(turn)
        });
        Status::new(
            format!("Move {} of {}.", self.ply(), self.game().plies()),
            self.with_comments(story),
        )
    }

    fn review_status(&self, review: &Review) -> Status {
        let narrator = self.play.saved.narrator();
        let Some(turn) = self
            .last_turn()
            .filter(|_| self.moment.earlier.is_some() || self.fault_shown().is_some())
        else {
            return self.review_summary(review);
        };
        let side = turn.piece.side();

        if let Some(fault) = self.fault_shown() {
            let verdict = if fault.is_blunder { "blunder" } else { "mistake" };
            let better = narration::recommendation(&rewound(self.game(), fault.ply), fault.better);
            let detail = format!("{} Better was {better}", fault.cost());
            return Status::warning(format!("{} was a {verdict}.", turn.mv.label()), detail);
        }
        let outlook = review
            .chance(self.ply(), side)
            .map_or("Not reviewed yet.".to_owned(), |chance| narrator.chances(side, chance));
        Status::new(format!("{turn}."), self.with_comments(outlook))
    }

    fn review_summary(&self, review: &Review) -> Status {
        if review.next_ply().is_some() {
            return Status::new("Reviewing…", "Choose a point on the graph, or a move, to see it.");
        }
        let blunders = self.own_faults().filter(|fault| fault.is_blunder).count();
        let counts = [
            (self.own_faults().count() - blunders, "mistake", "mistakes"),
            (blunders, "blunder", "blunders"),
        ];
        let found: Vec<_> = counts
            .into_iter()
            .filter(|&(count, ..)| count > 0)
            .map(|(count, one, many)| counted(count, one, many))
            .collect();
        let who = if self.play.saved.computer.is_some() { "You" } else { "The players" };
        let detail = if found.is_empty() {
            "No mistakes were found.".to_owned()
        } else {
            format!("{who} made {}.", found.join(" and "))
        };
        Status::new(
            if review.is_complete() { "Review finished." } else { "Review stopped." },
            detail,
        )
    }

    /// Adds what an imported record says of the position shown.
    fn with_comments(&self, mut text: String) -> String {
        for (_, comment) in self.play.saved.comments.iter().filter(|(ply, _)| *ply == self.ply()) {
            text.extend([" “", comment, "”"]);
        }
        text
    }
}
