//! What is shown of the open game: the marks on the board, the goal, the players and the news.

use longhouse_rules::{Family, Move, Side, Square};

use super::{Hint, PlayScene};
use crate::{
    game::setup::Seat,
    interface::view::{
        Accuracy, BoardView, ByLink, News, Offer, PlayView, Player, PlayerState, Stage,
    },
    profile::{Profile, play::Play},
    saved::Awaiting,
    scene::{Scene, reviewer::Reviewer},
    study::tactics::{self, Danger, DangerKind},
    wording,
};

/// After so many wins in a game, the player knows its goal.
const WINS_TO_KNOW_THE_GOAL: usize = 3;

/// What may come of the latest position.
pub(super) struct Forecast {
    dangers: Vec<Danger>,
    /// The moves that risk an ending by repetition.
    repetitions: Vec<Move>,
    outlook: Option<News>,
    overlooked: Option<News>,
}

impl PlayScene {
    pub(super) fn view(&self, stage: &mut Stage<'_>, profile: &Profile) -> PlayView {
        let (play, Forecast { dangers, repetitions, outlook, overlooked }) =
            (profile.play(), self.forecast(profile));
        let (game, saved) = (play.game(), play.saved());
        let is_learning = !knows_the_goal(profile);
        let tells_goal = is_learning || stage.ply == 0;

        stage.heading = wording::table::heading(saved);
        stage.board.before = stage.ply.checked_sub(2).map(|ply| game.turns()[ply].clone());
        mark_dangers(&mut stage.board, dangers);
        // A hint has its own words, and its own marks to be seen.
        if !matches!(self.hint, Hint::Unwanted) {
            stage.board.threats.clear();
        }
        mark_repetitions(&mut stage.board, repetitions);
        if tells_goal && !play.is_over() {
            mark_goals(&mut stage.board);
        }
        stage.status = match (self.cursor.earlier(), &self.hint) {
            _ if play.is_hidden() => wording::clocks::paused(),
            (Some(ply), _) => wording::play::earlier_position(play, ply),
            _ if play.is_paused() => wording::clocks::paused(),
            (_, Hint::Wanted) => wording::play::looking_for_hint(),
            (_, Hint::Found { analysis, has_cost }) => {
                stage.board.suggestion = Some(analysis.best);
                wording::play::hint(play, analysis, *has_cost)
            }
            (_, Hint::Unwanted) => wording::play::status(
                play,
                self.undone.as_ref(),
                overlooked.as_ref(),
                outlook.as_ref(),
            ),
        };

        let near = saved.near_side();
        let view = PlayView {
            goal: tells_goal.then(|| wording::play::goal(play)),
            players: [!near, near].map(|side| player(play, side, stage)),
            share: share(near, &stage.board),
            news: wording::play::news(play, overlooked.clone(), outlook.clone(), is_learning),
            is_at_table: saved.is_at_table(),
            face_to_face: saved.is_at_table() && profile.library.recent().face_to_face,
            is_timed: saved.clocks.is_some(),
            is_hidden: play.is_hidden(),
            by_link: by_link(play),
            offer: offer(profile),
            would_help_cost: profile.play().would_help_cost(),
            result: wording::result::card(play, profile.summary()),
            accuracy: self.accuracy(profile),
        };
        if view.is_hidden {
            stage.board = BoardView::hiding(game.position());
        }
        view
    }

    fn forecast(&self, profile: &Profile) -> &Forecast {
        let (play, settings) = (profile.play(), profile.library.settings());
        let is_warned = settings.warnings && self.is_movable(play) && !play.is_contested();
        self.forecasts[usize::from(is_warned)].get_or_init(|| {
            let dangers =
                if is_warned { most_urgent(tactics::dangers(play.game())) } else { Vec::new() };
            let risky = tactics::repetitions(play.game()).into_iter().filter(|it| it.1.is_danger());
            let outlook = wording::play::outlook(play, &dangers);
            let overlooked =
                wording::play::overlooked_rule(play).filter(|_| !knows_the_goal(profile));
            Forecast {
                dangers,
                repetitions: risky.map(|(mv, _)| mv).collect(),
                outlook,
                overlooked,
            }
        })
    }

    fn accuracy(&self, profile: &Profile) -> Vec<Accuracy> {
        if !profile.play().is_over() {
            return Vec::new();
        }
        let reviewer = self.reviewer.get_or_init(|| Reviewer::resume(profile));
        wording::summary::accuracy(profile.play(), reviewer.review())
    }
}

fn knows_the_goal(profile: &Profile) -> bool {
    let variant = profile.play().game().variant();
    let mut wins = profile.library.games().filter(|game| {
        let winner = game.score.and_then(|score| score.winner);
        game.variant() == variant && winner.is_some_and(|side| game.seats().is_played_here(side))
    });
    wins.nth(WINS_TO_KNOW_THE_GOAL - 1).is_some()
}

fn by_link(play: &Play) -> Option<ByLink> {
    play.saved().friend.map(|_| match play.saved().awaiting() {
        Some(Awaiting::Sending) => ByLink::Unsent,
        Some(Awaiting::Answer) => ByLink::Waiting,
        Some(Awaiting::Move) | None => ByLink::Sent,
    })
}

fn offer(profile: &Profile) -> Option<Offer> {
    let play = profile.play();
    let is_fresh = (play.game().plies() == 0 || play.is_invitation()) && !play.is_over();
    let is_newcomer =
        profile.library.lessons_done().done.is_empty() && play.saved().round.is_none();
    let surrender = play.is_surrender_offered().then_some(Offer::Surrender);
    surrender.or((is_fresh && is_newcomer).then_some(Offer::Lessons))
}

fn player(play: &Play, side: Side, stage: &Stage<'_>) -> Player {
    let (board, is_earlier) = (&stage.board, stage.ply < play.game().plies());
    let state = match (play.saved().ending, play.seats()[side]) {
        (Some(ending), _) if ending.winner() == Some(side) => PlayerState::Winner,
        (Some(_), _) => PlayerState::Finished,
        (None, _) if play.game().side_to_move() != side => PlayerState::Waiting,
        (None, Seat::Computer(_)) if !play.is_paused() => PlayerState::Thinking,
        (None, Seat::Person) if is_earlier => PlayerState::LookingBack,
        (None, _) if play.seats().own_side() == Some(side) => PlayerState::YourMove,
        (None, _) => PlayerState::ToMove,
    };
    let count = match play.family() {
        Family::Tafl => play.game().start().count(!side) - board.position.count(!side),
        Family::RuinLink => board.position.count(side),
    };
    let (name, detail) = wording::games::card(play.saved(), side);
    Player { name, detail, piece: wording::emblem(play.family(), side), count, state }
}

fn share(side: Side, board: &BoardView) -> [u8; 2] {
    // With move help off, a preview hides its captures, and so must the bar.
    let preview = board.preview.as_ref().filter(|turn| !turn.captures.is_empty());
    let after = preview.and_then(|turn| board.position.after(turn.mv).ok());
    [&board.position, after.as_ref().map_or(&board.position, |(position, _)| position)].map(|it| {
        (100 * it.count(side)).checked_div(it.count(side) + it.count(!side)).unwrap_or(50) as u8
    })
}

fn mark_goals(board: &mut BoardView) {
    if let Some(rules) = board.position.variant().ruleset() {
        let squares = Square::all(rules.size);
        board.goals = squares.filter(|&square| rules.steps_to_goal(square) == 0).collect();
    }
}

/// A finger gets no preview of a tafl move, so one that repeats is marked ahead.
fn mark_repetitions(board: &mut BoardView, repetitions: &[Move]) {
    let selected =
        repetitions.iter().filter(|mv| board.selected.is_some() && mv.origin() == board.selected);
    board.threatened.extend(selected.map(|mv| mv.target()));
}

/// Every threat to win, since each has to be met; or else the largest capture.
fn most_urgent(mut dangers: Vec<Danger>) -> Vec<Danger> {
    let wins = dangers.iter().filter(|danger| matches!(danger.kind, DangerKind::Win(_))).count();
    dangers.truncate(wins.max(1));
    dangers
}

fn mark_dangers(board: &mut BoardView, dangers: &[Danger]) {
    let mut squares = Vec::new();
    for danger in dangers {
        let (kind, turns) = (danger.kind, danger.named_turns());
        squares.extend(turns.iter().flat_map(|turn| kind.squares(&board.position, turn)));
        board.threats.extend(turns.iter().filter(|turn| turn.mv.origin().is_none()).cloned());
    }
    let all = Square::all(board.position.variant().size());
    board.threatened = all.filter(|square| squares.contains(square)).collect();
}
