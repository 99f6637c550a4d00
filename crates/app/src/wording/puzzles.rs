//! What is said of puzzles.

use longhouse_engine::{Proof, prover::Goal};
use longhouse_rules::{Family, Game, Move, Side, Turn, tafl::KingStrength};

use super::{
    moves::{Narrator, own_turn},
    phrases::{
        capitalised, counted, emblem, grouped, list, number, paragraph, pieces, short_title, spelt,
        the_side,
    },
};
use crate::{
    game::ending::Ending,
    interface::{
        event::Sent,
        view::{self, Heading, Message, Status, Tone, Topic},
    },
    learn::{
        is_in_main_course,
        puzzles::{Course, Exercise, Puzzle, Source, Standing, Theme},
    },
    share::link::{Place, Which},
    worker::Ruling,
};

/// How a puzzle came to its end.
#[derive(Clone, Copy)]
pub enum Finish {
    Solved,
    Hinted,
    /// Solved after a wrong move.
    Mended,
    Shown,
}

pub fn heading(exercise: &Exercise, course: Course, is_todays: bool) -> Heading {
    let kind = match course {
        _ if is_todays => "Daily puzzle".to_owned(),
        Course::Mistakes => "Fix my mistakes".to_owned(),
        Course::Theme(theme) | Course::ThemeIn(theme, _) | Course::Taught(theme, _) => {
            capitalised(&name_of(theme))
        }
        Course::Family(_) | Course::Board(_) => "Puzzle".to_owned(),
    };
    Heading::new(kind, short_title(exercise.start.variant()))
}

/// After the solver has `made` so many moves.
pub fn goal_line(exercise: &Exercise, made: usize) -> view::GoalLine {
    let piece = emblem(exercise.start.variant().family(), exercise.start.side_to_move());
    let text = match goal_with_rule(exercise, made) {
        Some((line, _)) => line,
        None => goal(exercise, made).0.trim_end_matches('.').to_owned(),
    };
    view::GoalLine { text, piece: Some(piece) }
}

pub fn role(exercise: &Exercise) -> String {
    super::phrases::role(exercise.start.variant(), exercise.start.side_to_move()).to_owned()
}

pub fn themes(family: Family, chosen: Course, standing: &Standing) -> Vec<Topic> {
    let topic = |theme| Topic {
        link: Place::next_puzzle(Course::Theme(theme)).to_string(),
        title: capitalised(&name_of(theme)),
        record: match standing.tally(Some(theme)) {
            (_, 0) => String::new(),
            (solved, tried) => format!("{solved} of {tried}"),
        },
        is_done: false,
        is_current: chosen.name() == theme.id(),
    };
    Theme::all().filter(|theme| theme.family() == family).map(topic).collect()
}

fn name_of(theme: Theme) -> String {
    theme.id().replace('-', " ")
}

/// What the solver has to do next.
pub fn task(exercise: &Exercise, game: &Game) -> Status {
    let narrator = Narrator::impartial(game.variant().family());
    let (goal, small_print) = goal(exercise, game.plies() / 2);
    let (goal, rest_of_rule) = goal_with_rule(exercise, game.plies() / 2)
        .map_or((goal, None), |(line, rest)| (line + ".", rest));
    let status = match game.turns().last() {
        None => Status::new(
            narrator.whose_turn(game.side_to_move()),
            paragraph([rest_of_rule.map(str::to_owned), Some(small_print)]),
        ),
        Some(reply) => Status { detail: narrator.turn(reply), ..right_so_far() },
    };
    Status { unseen: goal, ..status }
}

/// After the solver has `made` so many moves.
fn goal(exercise: &Exercise, made: usize) -> (String, String) {
    let puzzle = match exercise.source {
        Source::Puzzle(puzzle) => puzzle,
        Source::Mistake(played) => {
            let story = format!("In one of your games, {} was a mistake here.", played.label());
            return ("Find a better move.".to_owned(), story);
        }
    };
    let left = moves_left(puzzle, made);
    let moves = spelt(left, "move");
    let counting = "Count what you take and what you lose.".to_owned();
    match puzzle.goal {
        Goal::Win if puzzle.game.mode().is_some() => {
            let [white, black] = Side::BOTH.map(|side| exercise.start.count(side));
            let count = format!(
                "White has {white} pieces and Black {black}. Once the board is full, the side with more wins."
            );
            (format!("Win in {moves}."), count)
        }
        Goal::Win => (
            format!("Win in {moves}."),
            way_to_win(puzzle, exercise.start.side_to_move()).to_owned(),
        ),
        Goal::Hold => {
            ("Find the only defence.".to_owned(), format!("All moves but one lose within {moves}."))
        }
        Goal::Gain if made > 0 => ("Now win the pieces.".to_owned(), counting),
        Goal::Gain if left == 1 && puzzle.themes.contains(&Theme::TheBlock) => {
            ("Save your pieces.".to_owned(), counting)
        }
        Goal::Gain => (format!("Win pieces in {moves}."), counting),
    }
}

fn moves_left(puzzle: &Puzzle, made: usize) -> usize {
    usize::from(puzzle.moves).saturating_sub(made).max(1)
}

/// A daily or a shared puzzle may be from a game that the solver has never met. Its goal then has
/// the rule that matters, in one line on a phone, and what that leaves out goes in the small print.
fn goal_with_rule(exercise: &Exercise, made: usize) -> Option<(String, Option<&'static str>)> {
    let puzzle = exercise.puzzle().filter(|it| !is_in_main_course(it.game))?;
    let ruleset = puzzle.game.ruleset()?;
    let is_strong = ruleset.king_strength == KingStrength::Strong;
    let is_on_edge = puzzle.game.has_edge_escape();
    let (left, captors) =
        (number(moves_left(puzzle, made)), if is_strong { "four" } else { "two" });
    let exit = if is_on_edge { "any edge" } else { "a corner" };
    let on_edge = is_on_edge.then_some("The king escapes on any edge.");
    let by_throne = (!is_on_edge).then_some(if is_strong {
        "Three and the throne take the king too."
    } else {
        "Two are enough only off the throne."
    });
    Some(match (puzzle.goal, exercise.start.side_to_move()) {
        (Goal::Win, Side::DEFENDERS) => (format!("Get your king to {exit} in {left}"), None),
        (Goal::Win, _) if puzzle.themes.contains(&Theme::Ring) => {
            (format!("Win in {left}: close a ring"), None)
        }
        (Goal::Win, _) => {
            (format!("Win in {left}: {captors} take the king"), on_edge.or(by_throne))
        }
        (Goal::Hold, Side::DEFENDERS) => {
            (format!("Defend: {captors} can take your king"), by_throne)
        }
        (Goal::Hold, _) => (format!("Keep the king from {exit}"), None),
        (Goal::Gain, _) if !ruleset.king_is_armed => {
            ("Win pieces; the king is unarmed".to_owned(), on_edge)
        }
        (Goal::Gain, _) if is_on_edge => ("Win pieces; any edge is an escape".to_owned(), None),
        (Goal::Gain, _) => ("Win pieces, with no shieldwalls".to_owned(), None),
    })
}

/// A newcomer has only been told of the king's escape and his capture.
fn way_to_win(puzzle: &Puzzle, side: Side) -> &'static str {
    let is_strong_near_throne = !is_in_main_course(puzzle.game)
        && puzzle
            .game
            .ruleset()
            .is_some_and(|it| it.king_strength == KingStrength::StrongNearThrone);
    match side {
        Side::DEFENDERS if puzzle.themes.contains(&Theme::Fort) => {
            "A fort wins too: wall your king in at the edge, with room to move."
        }
        Side::ATTACKERS if puzzle.themes.contains(&Theme::Ring) => {
            "A ring wins too: close one around all the defenders."
        }
        _ if puzzle.themes.contains(&Theme::TakingTheKing) && is_strong_near_throne => {
            "It takes three attackers beside the throne, and four on it."
        }
        _ => "Only one first move does it.",
    }
}

pub fn checking() -> Status {
    Status::new("Checking your move…", "")
}

pub fn right_so_far() -> Status {
    Status::new("Good so far.", "").in_tone(Tone::Success)
}

pub fn hint(key: Move) -> Status {
    let advice = match key {
        Move::Slide { from, .. } => format!("move the piece on {from}."),
        Move::Place(square) => format!("play on rank {}.", square.rank() + 1),
    };
    Status::new(format!("Hint: {advice}"), "").in_tone(Tone::Hint)
}

/// The wrong move came after so many `plies` of the game.
pub fn refuted(exercise: &Exercise, game: &Game, plies: usize, ruling: &Ruling) -> Status {
    let (before, Ruling { tried, why, .. }) = (game.positions()[plies], ruling);
    let (turns, family) = (tried.played_from(before).0, game.variant().family());
    let mv = game.turns()[plies].mv.label();
    let cause = match (exercise.puzzle(), tried.proof) {
        (None, _) | (_, Some(Proof::Loss(_))) => why.clone(),
        (_, Some(Proof::Draw)) => format!("{mv} only draws."),
        (Some(puzzle), _) if puzzle.goal == Goal::Win => {
            let opponent = the_side(family, !before.side_to_move());
            let reply = turns.get(1).map(|it| format!(": {opponent} can answer {}", it.mv.label()));
            let left = number(usize::from(puzzle.moves).saturating_sub(plies / 2));
            format!("{mv} does not win in {left}{}.", reply.unwrap_or_default())
        }
        _ => format!("After {mv} and the best play, {}. You can do better.", exchange(&turns)),
    };
    let replies = list(turns.iter().skip(1).map(|turn| turn.mv.label()), "and");
    let is_proved_line =
        exercise.puzzle().is_some() && matches!(tried.proof, Some(Proof::Loss(2..)));
    Status::warning(
        "Not that one.",
        paragraph([Some(cause), is_proved_line.then(|| format!("Play goes on {replies}."))]),
    )
}

fn exchange(turns: &[Turn]) -> String {
    let taken = |first| turns.iter().skip(first).step_by(2).map(|it| it.captures.len()).sum();
    let lost = if taken(1) == 0 { "none".to_owned() } else { number(taken(1)) };
    format!("you take {} and lose {lost}", pieces(taken(0)))
}

pub fn over(exercise: &Exercise, game: &Game, solution: &[Move], finish: Finish) -> Status {
    let narrator = Narrator::impartial(game.variant().family());
    let story = match game.outcome() {
        Some(outcome) => Some(narrator.reason(game, Ending::Outcome(outcome))),
        None => game.turns().last().map(|turn| {
            let is_own = turn.piece.side() == exercise.start.side_to_move();
            if is_own && !matches!(finish, Finish::Shown) {
                own_turn(turn)
            } else {
                narrator.turn(turn)
            }
        }),
    };
    let themes = exercise.puzzle().filter(|_| game.plies() == solution.len()).map(|it| {
        let themes = list(it.themes.iter().copied().map(name_of), "and");
        format!("Theme: {themes}. Rated {}.", grouped(it.rating))
    });
    let lead = match finish {
        Finish::Solved => "Solved!".to_owned(),
        Finish::Hinted => "Solved, with help.".to_owned(),
        Finish::Mended => "Solved in the end.".to_owned(),
        Finish::Shown => format!("The key move is {}.", solution[0].label()),
    };
    let tone = if matches!(finish, Finish::Shown) { Tone::Plain } else { Tone::Success };
    Status::new(lead, paragraph([story, themes])).in_tone(tone)
}

pub fn after_the_last_mistake(task: &Status) -> Status {
    let detail = "That was the last of your mistakes for now, so here is a new puzzle.".to_owned();
    Status { detail, ..task.clone() }
}

pub fn no_mistake_due() -> Status {
    Status::new("No mistake to fix just now.", "Here is a new puzzle instead.")
}

/// Why a link leads nowhere. `None` if it asks for the next mistake.
pub fn unknown(place: &Place) -> Option<&'static str> {
    match place {
        Place::Lesson { .. } => Some("This link names no lesson that Longhouse has."),
        Place::Puzzle { which: Which::Id(_), .. }
        | Place::Puzzle { course: Course::Taught(..), .. } => {
            Some("This link names no puzzle here. It may be cut short, or from a newer version.")
        }
        Place::Puzzle { .. } => None,
    }
}

pub fn next_mistake(standing: &Standing) -> String {
    match standing.next_due_in() {
        _ if !standing.due().is_empty() => "A mistake has come back: it is under Fix my mistakes.".to_owned(),
        Some(seconds) => format!("No mistake is due. The next comes back in {}.", span(seconds)),
        None => "No mistakes yet. Puzzles that you miss come back here, and so do the mistakes that a review finds.".to_owned(),
    }
}

pub(super) fn span(seconds: u64) -> String {
    match seconds.div_ceil(60) as usize {
        minutes @ ..90 => counted(minutes, "minute"),
        minutes @ ..2_160 => counted(minutes.div_ceil(60), "hour"),
        minutes => counted((minutes + 720) / 1_440, "day"),
    }
}

pub fn loading() -> Status {
    Status::new("Loading…", "")
}

pub fn not_loaded(place: &Place) -> String {
    let what = if matches!(place, Place::Lesson { .. }) { "lessons" } else { "puzzles" };
    format!("The {what} could not be loaded. Check your connection.")
}

pub fn message(puzzle: &Puzzle) -> Message {
    let text = format!("Can you solve this {} puzzle?", short_title(puzzle.game));
    Message { text, fragment: format!("#puzzle={}", puzzle.id) }
}

pub fn sent(way: Sent) -> Status {
    match way {
        Sent::Shared => Status::new("The puzzle was shared.", ""),
        Sent::Copied => Status::new("Link copied.", "Paste it to share this puzzle."),
    }
}

/// The names and figures of the puzzles' part of Progress. There are none before the first try.
pub fn puzzle_figures(standing: &Standing) -> Vec<(String, String)> {
    let line = |name, theme| match standing.tally(theme) {
        (_, 0) => None,
        (solved, tried) => Some((name, format!("{solved} of {tried}"))),
    };
    let Some(total) = line("Solved at the first try".to_owned(), None) else { return Vec::new() };
    let themes = Theme::all().filter_map(|theme| line(capitalised(&name_of(theme)), Some(theme)));
    [("Puzzle rating".to_owned(), grouped(standing.rating)), total]
        .into_iter()
        .chain(themes)
        .collect()
}
