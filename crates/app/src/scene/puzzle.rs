//! Solving puzzles, one after another. Only a move that leaves the solution needs the worker.

use longhouse_rules::{Game, Move, tree::Tree};

use super::{
    analysis::AnalysisScene,
    bookmark::Bookmark,
    contract::{Context, Press, Scene},
    solver::{Phase, Solver},
};
use crate::{
    game::clock::Millis,
    interface::{
        event::{Command, Effect, Gesture, Question},
        view::{Availability, Message, PuzzleView, SceneView, Stage, Status},
    },
    learn::puzzles::{self, Course, Exercise, Source, Standing},
    profile::{Profile, play::Play},
    saved::Try,
    share::link::{Place, Which},
    wording::{self, puzzles::Finish},
    worker::{Answer, Task, supervisor::Job},
};

const RESULTS_SHOWN: usize = 3;

pub(crate) struct PuzzleScene {
    exercise: Exercise,
    solver: Solver,
    course: Course,
    /// The ids that this sitting has shown.
    passed: Vec<String>,
    /// What its end will be called.
    finish: Finish,
    standing: Standing,
    rating_before: u16,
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
        Self {
            solver: Solver::new(Game::from_position(exercise.start), exercise.solution.clone()),
            exercise,
            course,
            passed,
            finish: if is_hinted { Finish::Hinted } else { Finish::Solved },
            rating_before: standing.rating,
            standing,
        }
    }

    fn earlier_success(&self) -> Option<Finish> {
        let had_help = self.standing.solved_with_help(&self.exercise.id())?;
        Some(if had_help { Finish::Hinted } else { Finish::Solved })
    }

    fn resume_at(&mut self, step: usize) {
        let solution = self.exercise.solution.clone();
        let mut game = Game::from_position(self.exercise.start);
        let is_over = step >= solution.len();
        for &mv in solution.iter().take(if is_over { step } else { step - step % 2 }) {
            game.play(mv).ok();
        }
        if is_over {
            self.finish = self.earlier_success().unwrap_or(Finish::Shown);
        }
        self.solver = Solver::new(game, solution);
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

    /// Counts what the last move came to, once that is known.
    fn note_move(&mut self, cx: &mut Context<'_>) {
        match self.solver.phase() {
            Phase::Solved => self.note(Try::Solved, cx),
            Phase::Refuted(..) => self.note(Try::Failed, cx),
            _ => {}
        }
    }

    fn next(&mut self, cx: &mut Context<'_>) {
        let asked = self.course;
        let mut courses =
            [asked, Course::Family(self.exercise.start.variant().family())].into_iter();
        let found = courses.find_map(|it| Some((cx.profile.next_exercise(it, &self.passed)?, it)));
        let Some((exercise, course)) = found else { return };
        *self = Self::new(exercise, course, std::mem::take(&mut self.passed), cx.profile);
        if course != asked {
            cx.say(wording::puzzles::after_the_last_mistake(&self.status()));
        }
    }

    fn status(&self) -> Status {
        use wording::puzzles::*;
        let (exercise, game, solution) =
            (&self.exercise, self.solver.game(), self.solver.solution());
        match self.solver.phase() {
            Phase::Checking => checking(),
            Phase::Refuted(ruling, plies) => refuted(exercise, game, *plies, ruling),
            Phase::Solved | Phase::Revealed => over(exercise, game, solution, self.finish),
            _ if !self.solver.is_movable() => right_so_far(),
            Phase::Trying => task(exercise, game),
            Phase::Hinted => hint(solution[game.plies()]),
        }
    }
}

impl Scene for PuzzleScene {
    /// A reload knows only the stored solution, so it comes back to where the player left that.
    fn bookmark(&self) -> Bookmark {
        let stored = &self.exercise.solution;
        let shared = self.solver.solution().iter().zip(stored).take_while(|(a, b)| a == b).count();
        let step =
            if self.solver.is_over() { stored.len() } else { self.solver.progress().min(shared) };
        let which = Which::Id(self.exercise.id());
        Bookmark::Place(Place::Puzzle { which, course: self.course, step })
    }

    fn own_game(&self) -> Option<&Game> {
        Some(self.solver.game())
    }

    fn message(&self, _: &Play) -> Option<Message> {
        self.exercise.puzzle().map(wording::puzzles::message)
    }

    fn is_movable(&self, _: &Play) -> bool {
        self.solver.is_movable()
    }

    fn make_move(&mut self, mv: Move, cx: &mut Context<'_>) {
        self.solver.try_move(mv, cx);
        self.note_move(cx);
    }

    fn press_still_board(&mut self, press: Press, _: &mut Context<'_>) {
        self.solver.press_still_board(press);
    }

    fn respond(&mut self, gesture: Gesture, cx: &mut Context<'_>) {
        if let Gesture::Sent(way) = gesture {
            cx.say(wording::puzzles::sent(way));
        }
    }

    fn availability(&self, command: Command, _: &Play) -> Availability {
        match command {
            Command::Send => Availability::shown_if(self.exercise.puzzle().is_some()),
            _ => self.solver.availability(command),
        }
    }

    fn question(&self, command: Command, _: &Profile) -> Option<Question> {
        let spoils = command == Command::Analyse && !self.solver.is_over();
        spoils.then(|| wording::analysis::gives_answer_away(matches!(self.finish, Finish::Solved)))
    }

    fn run(&mut self, command: Command, cx: &mut Context<'_>) {
        self.solver.run(command, cx.now);
        match command {
            Command::Hint => self.note(Try::Hinted, cx),
            Command::Reveal => {
                self.note(Try::Failed, cx);
                self.finish = Finish::Shown;
            }
            Command::Next | Command::Skip => self.next(cx),
            Command::Analyse => {
                if !self.solver.is_over() {
                    self.note(Try::Hinted, cx);
                }
                let mut analysis = cx.profile.analyse_position(self.exercise.start);
                analysis.follow(self.solver.game());
                analysis.tree.go_to(Tree::ROOT);
                cx.enter(AnalysisScene::new(analysis));
            }
            _ => {}
        }
    }

    fn job<'a>(&'a self, _: &'a Play) -> Option<Job<'a>> {
        let task = match self.solver.phase() {
            Phase::Checking => Task::Judge(self.exercise.puzzle().map(|it| (it.goal, it.moves))),
            Phase::Trying | Phase::Hinted => Task::WarmUp,
            _ => return None,
        };
        Some(Job::new(task, self.solver.game()))
    }

    fn receive(&mut self, answer: Answer, cx: &mut Context<'_>) {
        if let (Phase::Checking, Answer::Ruling(mut ruling)) = (self.solver.phase(), answer) {
            if let Source::Mistake(played) = self.exercise.source {
                ruling.is_right &= ruling.tried.first() != Some(played);
            }
            self.solver.rule(ruling, self.exercise.longest_solution(), cx);
            self.note_move(cx);
        }
    }

    fn next_wake(&self) -> Option<Millis> {
        self.solver.next_wake()
    }

    fn wake(&mut self, now: Millis) {
        self.solver.wake(now);
    }

    fn present<'a>(&'a self, stage: &mut Stage<'a>, profile: &'a Profile) -> SceneView<'a> {
        let family = self.exercise.start.variant().family();
        let today = puzzles::todays(family, profile.today());
        let is_todays = today.is_some() && today == self.exercise.puzzle();
        stage.heading = wording::puzzles::heading(&self.exercise, self.course, is_todays);
        stage.status = self.status();
        stage.has_coordinates = true;
        self.solver.mark_hint(&mut stage.board);
        let (found, standing) = (self.solver.progress().div_ceil(2), &self.standing);
        let made = if self.solver.is_over() { 0 } else { found };
        let is_provisional = standing.is_provisional();
        SceneView::Puzzle(Box::new(PuzzleView {
            goal: wording::puzzles::goal_line(&self.exercise, made),
            role: wording::puzzles::role(&self.exercise),
            steps: [found, self.solver.solution().len().div_ceil(2)],
            course_link: self.course.link(),
            rating: wording::result::rating(
                "Puzzle",
                self.rating_before,
                standing.rating,
                is_provisional,
            ),
            latest: self.standing.latest(RESULTS_SHOWN),
            mistakes_due: standing.due_at(profile.second()).len(),
            themes: wording::puzzles::themes(family, self.course, standing),
            is_over: self.solver.is_over(),
        }))
    }
}
