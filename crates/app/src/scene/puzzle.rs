//! Solving puzzles, one after another. Only a move that leaves the solution needs the worker.

use longhouse_rules::{Game, Move, Piece, Square, tree::Tree};

use super::{
    analysis::AnalysisScene,
    interface::{Context, Press, Route, Scene},
};
use crate::{
    game::clock::Millis,
    interface::{
        event::{Command, Effect, Gesture, Sound},
        view::{Activity, Availability, Message, PuzzleView, Status, View},
    },
    learn::puzzles::{self, Course, Exercise, Source, Standing},
    profile::{Profile, play::Play},
    saved::Try,
    share::link::{Place, Which},
    wording::{self, puzzles::Finish},
    worker::{Answer, Ruling, Task, supervisor::Job},
};

/// Between two moves that are played for the solver to watch.
const PAUSE: Millis = 800;
/// How much of a wrong move's line is played.
const LONGEST_REFUTATION: usize = 8;
const RESULTS_SHOWN: usize = 3;

pub(crate) struct PuzzleScene {
    exercise: Exercise,
    course: Course,
    /// The ids that this sitting has shown.
    passed: Vec<String>,
    game: Game,
    stage: Stage,
    /// The moves still to be played for the solver to watch, the next last, and when that is due.
    coming: Vec<Move>,
    due: Millis,
    /// What its end will be called.
    finish: Finish,
    standing: Standing,
    rating_before: u16,
}

enum Stage {
    Trying,
    Hinted,
    Checking,
    /// The wrong move came after so many plies.
    Refuted(Ruling, usize),
    Over,
}

impl PuzzleScene {
    /// `None` if there is no such puzzle, or no mistake is due.
    pub fn open(which: &Which, course: Course, step: usize, profile: &mut Profile) -> Option<Self> {
        let exercise = match (which, course) {
            (Which::Id(id), _) => Exercise::named(id, profile.library.attempts())?,
            (Which::Today, Course::Family(family)) => {
                Exercise::of(puzzles::todays(family, profile.today())?)
            }
            _ => profile.next_exercise(course, &[])?,
        };
        let is_on_course = exercise.puzzle().is_none_or(|puzzle| course.has(puzzle));
        let family = Course::Family(exercise.start.variant().family());
        let course = if is_on_course { course } else { family };
        let mut scene = Self::new(exercise, course, Vec::new(), profile);
        let is_done_for_today = *which == Which::Today && scene.earlier_success().is_some();
        scene.resume_at(if is_done_for_today { usize::MAX } else { step });
        Some(scene)
    }

    fn new(exercise: Exercise, course: Course, mut passed: Vec<String>, profile: &Profile) -> Self {
        let standing = profile.standing();
        passed.push(exercise.id());
        let is_hinted = exercise.puzzle().is_some_and(|puzzle| standing.is_hinted(&puzzle.id));
        let finish = if is_hinted { Finish::Hinted } else { Finish::Solved };
        Self {
            game: Game::from_position(exercise.start),
            exercise,
            course,
            passed,
            stage: Stage::Trying,
            coming: Vec::new(),
            due: 0,
            finish,
            rating_before: standing.rating,
            standing,
        }
    }

    fn earlier_success(&self) -> Option<Finish> {
        let had_help = self.standing.solved_with_help(&self.exercise.id())?;
        Some(if had_help { Finish::Hinted } else { Finish::Solved })
    }

    fn resume_at(&mut self, step: usize) {
        let solution = &self.exercise.solution;
        if step >= solution.len() {
            (self.stage, self.finish) =
                (Stage::Over, self.earlier_success().unwrap_or(Finish::Shown));
        }
        let plies = if self.is_over() { solution.len() } else { step - step % 2 };
        for &mv in &solution[..plies] {
            self.game.play(mv).ok();
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over)
    }

    /// How many of the plies on the board are right.
    fn progress(&self) -> usize {
        match self.stage {
            Stage::Checking => self.game.plies() - 1,
            Stage::Refuted(_, plies) => plies,
            _ => self.game.plies() + self.coming.len(),
        }
    }

    fn watch(&mut self, mut moves: Vec<Move>, from: Millis) {
        moves.reverse();
        (self.coming, self.due) = (moves, from + PAUSE);
    }

    /// A sitting's first failure counts, and nothing after it.
    fn note(&mut self, result: Try, cx: &mut Context<'_>) {
        if matches!(self.finish, Finish::Solved | Finish::Hinted) {
            cx.profile.note_try(&self.exercise, result);
            self.standing = cx.profile.standing();
            cx.effects.push(Effect::ProtectStore);
            self.finish = match result {
                Try::Failed => Finish::Mended,
                Try::Hinted => Finish::Hinted,
                Try::Solved => self.finish,
            };
        }
    }

    /// The move on the board is the solution's.
    fn accept(&mut self, cx: &mut Context<'_>) {
        let rest = &self.exercise.solution[self.game.plies()..];
        let (reply, is_last) = (Vec::from_iter(rest.first().copied()), rest.len() < 2);
        self.watch(reply, cx.now);
        self.stage = if is_last { Stage::Over } else { Stage::Trying };
        if is_last {
            self.note(Try::Solved, cx);
            cx.effects.push(Effect::Sound(Sound::Victory));
        }
    }

    fn take_back(&mut self) {
        self.game.truncate(self.progress());
        (self.stage, self.coming) = (Stage::Trying, Vec::new());
    }

    fn next(&mut self, cx: &mut Context<'_>) {
        let asked = self.course;
        let mut courses = [asked, Course::Family(self.game.variant().family())].into_iter();
        let found = courses.find_map(|it| Some((cx.profile.next_exercise(it, &self.passed)?, it)));
        let Some((exercise, course)) = found else { return };
        *self = Self::new(exercise, course, std::mem::take(&mut self.passed), cx.profile);
        if course != asked {
            cx.say(wording::puzzles::after_the_last_mistake(&self.status()));
        }
    }

    fn status(&self) -> Status {
        use wording::puzzles::*;
        match self.stage {
            Stage::Checking => wording::review::retry_checking(),
            Stage::Refuted(ref ruling, plies) => refuted(&self.exercise, &self.game, plies, ruling),
            Stage::Over => over(&self.exercise, &self.game, self.finish),
            _ if !self.coming.is_empty() => right_so_far(),
            Stage::Trying => task(&self.exercise, &self.game),
            Stage::Hinted => hint(&self.exercise, &self.game),
        }
    }
}

impl Scene for PuzzleScene {
    fn activity(&self) -> Activity {
        Activity::Lesson
    }

    fn own_game(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn place(&self) -> Option<Place> {
        let stored = self.exercise.puzzle().map_or(&[][..], |puzzle| &puzzle.solution);
        let shared = self.exercise.solution.iter().zip(stored).take_while(|(a, b)| a == b).count();
        let step = if self.is_over() { stored.len().max(1) } else { self.progress().min(shared) };
        Some(Place::Puzzle { which: Which::Id(self.exercise.id()), course: self.course, step })
    }

    fn message(&self, _: &Play) -> Option<Message> {
        self.exercise.puzzle().map(wording::puzzles::message)
    }

    fn is_independent(&self) -> bool {
        true
    }

    fn is_movable(&self, _: &Play) -> bool {
        matches!(self.stage, Stage::Trying | Stage::Hinted) && self.coming.is_empty()
    }

    fn make_move(&mut self, mv: Move, cx: &mut Context<'_>) {
        let is_expected = self.exercise.solution[self.game.plies()] == mv;
        self.game.play(mv).expect("the move was checked");
        if is_expected { self.accept(cx) } else { self.stage = Stage::Checking }
    }

    fn press_still_board(&mut self, press: Press, _: &mut Context<'_>) {
        if matches!((&self.stage, press), (Stage::Refuted(..), Press::Choose(_) | Press::Touch(_)))
            && self.coming.is_empty()
        {
            self.take_back();
        }
    }

    fn respond(&mut self, gesture: Gesture, cx: &mut Context<'_>) {
        if let Gesture::Sent(way) = gesture {
            cx.say(wording::puzzles::sent(way));
        }
    }

    fn availability(&self, command: Command, play: &Play) -> Availability {
        let is_refuted = matches!(self.stage, Stage::Refuted(..));
        match command {
            Command::Hint if !self.is_over() && !is_refuted => Availability::enabled_if(
                self.is_movable(play) && matches!(self.stage, Stage::Trying),
            ),
            Command::Reveal => Availability::shown_if(!self.is_over()),
            Command::Skip => Availability::shown_if(!self.is_over() && !is_refuted),
            Command::TryAgain => Availability::shown_if(is_refuted),
            Command::Next => Availability::shown_if(self.is_over()),
            Command::Send => Availability::shown_if(self.exercise.puzzle().is_some()),
            _ => Availability::shown_if(matches!(command, Command::Explore | Command::Leave)),
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context<'_>) {
        match command {
            Command::Hint => {
                self.note(Try::Hinted, cx);
                self.stage = Stage::Hinted;
            }
            Command::Reveal => {
                self.note(Try::Failed, cx);
                self.take_back();
                self.watch(
                    self.exercise.solution[self.game.plies()..].to_vec(),
                    cx.now - PAUSE / 2,
                );
                (self.stage, self.finish) = (Stage::Over, Finish::Shown);
            }
            Command::TryAgain => self.take_back(),
            Command::Next | Command::Skip => self.next(cx),
            Command::Explore => {
                if !self.is_over() {
                    self.note(Try::Hinted, cx);
                }
                let mut analysis = cx.profile.analyse_position(self.exercise.start);
                analysis.follow(&self.game);
                analysis.tree.go_to(Tree::ROOT);
                cx.enter(AnalysisScene::new(analysis));
            }
            Command::Leave => cx.go(Route::LeaveAll),
            _ => {}
        }
    }

    fn job<'a>(&'a self, _: &'a Play) -> Option<Job<'a>> {
        let task = match self.stage {
            Stage::Checking => Task::Judge(self.exercise.puzzle().map(|it| (it.goal, it.moves))),
            Stage::Trying | Stage::Hinted => Task::WarmUp,
            _ => return None,
        };
        Some(Job::new(task, &self.game))
    }

    fn receive(&mut self, answer: Answer, cx: &mut Context<'_>) {
        let (Stage::Checking, Answer::Ruling(ruling)) = (&self.stage, answer) else { return };
        let (plies, sequel) = (self.progress(), ruling.tried.moves.iter().copied().skip(1));
        let is_old_mistake =
            matches!(self.exercise.source, Source::Mistake(mv) if Some(mv) == ruling.tried.first());
        if ruling.is_right && !is_old_mistake {
            let line = self.game.moves().chain(sequel);
            self.exercise.solution = line.take(self.exercise.longest_solution()).collect();
            self.accept(cx);
        } else {
            self.note(Try::Failed, cx);
            self.watch(sequel.take(LONGEST_REFUTATION).collect(), cx.now);
            self.stage = Stage::Refuted(ruling, plies);
            cx.effects.push(Effect::Sound(Sound::Refusal));
        }
    }

    fn next_wake(&self) -> Option<Millis> {
        (!self.coming.is_empty()).then_some(self.due)
    }

    fn wake(&mut self, now: Millis) {
        if let Some(mv) = self.coming.pop_if(|_| self.due <= now) {
            self.game.play(mv).ok();
            self.due = now + PAUSE;
        }
    }

    fn present<'a>(&'a self, view: &mut View<'a>, profile: &'a Profile) {
        let variant = self.game.variant();
        let today = puzzles::todays(variant.family(), profile.today());
        let is_todays = today.is_some() && today == self.exercise.puzzle();
        view.title = wording::puzzles::title(&self.exercise, self.course, is_todays);
        view.status = self.status();
        view.settings.coordinates = true;
        view.puzzle = Some(PuzzleView {
            solver: Piece::of(variant.family(), self.exercise.start.side_to_move()),
            course: self.course.name(),
            rating: self.standing.rating,
            rating_before: self.rating_before,
            latest: self.standing.latest(RESULTS_SHOWN),
            mistakes_due: self.standing.due().len(),
            is_over: self.is_over(),
        });
        if let (Stage::Hinted, Some(&mv)) = (&self.stage, self.exercise.solution.get(view.ply)) {
            view.board.marked = mv.origin();
            if let Move::Place(key) = mv {
                let rank = (0..variant.size()).map(|file| Square::new(file, key.rank()));
                view.board.destinations =
                    rank.filter(|&at| view.board.position.piece_at(at).is_none()).collect();
            }
        }
    }
}
