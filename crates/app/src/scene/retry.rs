//! Playing a review's mistakes over again, one after another, while the review finds the rest.

use longhouse_engine::Line;
use longhouse_rules::{Game, Move};

use super::{
    analysis::AnalysisScene,
    bookmark::Bookmark,
    contract::{Context, Press, Route, Scene},
    reviewer::Reviewer,
    solver::{Phase, Solver},
};
use crate::{
    game::{clock::Millis, game_text::rewound},
    interface::{
        event::{Command, Question},
        view::{Arrow, Availability, SceneView, Stage, Status, Tint},
    },
    profile::{Profile, play::Play},
    study::review::Mistake,
    wording,
    worker::{Answer, Ruling, Task, supervisor::Job},
};

pub(crate) struct RetryScene {
    reviewer: Reviewer,
    /// Of the mistake on the board, or from which the next is looked for.
    ply: usize,
    /// The plies of the mistakes that have been set.
    visited: Vec<usize>,
    /// `None` while the review looks for another.
    current: Option<(Mistake, Solver)>,
}

impl RetryScene {
    /// Starts with the player's first mistake from a ply on.
    pub fn new(profile: &Profile, from: usize) -> Self {
        let (reviewer, ply) = (Reviewer::resume(profile), from.min(profile.play().game().plies()));
        let mut scene = Self { reviewer, ply, visited: Vec::new(), current: None };
        scene.set_next(profile.play());
        scene
    }

    /// Goes on to the later mistakes, and then round to the earlier ones.
    fn set_next(&mut self, play: &Play) {
        let mut left = self.reviewer.own_mistakes(play);
        left.retain(|mistake| !self.visited.contains(&mistake.ply));
        let is_reviewed_here = self.reviewer.review().has_reached(self.ply + 1);
        let later = left.iter().find(|mistake| mistake.ply >= self.ply);
        self.current = later.or(left.first().filter(|_| is_reviewed_here)).map(|mistake| {
            self.ply = mistake.ply;
            self.visited.push(mistake.ply);
            let game = rewound(play.game(), mistake.ply);
            let solution = game.moves().chain([mistake.better()]).collect();
            (mistake.clone(), Solver::new(game, solution))
        });
    }

    fn advance(&mut self, cx: &mut Context<'_>) {
        self.set_next(cx.play());
        if self.current.is_none() && self.reviewer.review().is_complete() {
            cx.say(wording::review::last_retry());
            cx.go(Route::Leave(Some(self.ply)));
        }
    }

    fn solver(&self) -> Option<&Solver> {
        self.current.as_ref().map(|(_, solver)| solver)
    }

    /// The game as far as it has been played rightly.
    fn good_line(&self, play: &Play) -> Game {
        match self.solver() {
            Some(solver) => rewound(solver.game(), solver.progress().min(solver.game().plies())),
            None => rewound(play.game(), self.ply),
        }
    }
}

impl Scene for RetryScene {
    fn bookmark(&self) -> Bookmark {
        Bookmark::Retry(self.ply)
    }

    fn is_about_open_game(&self) -> bool {
        true
    }

    fn own_game(&self) -> Option<&Game> {
        self.solver().map(Solver::game)
    }

    fn earlier_ply(&self) -> Option<usize> {
        self.current.is_none().then_some(self.ply)
    }

    fn is_movable(&self, _: &Play) -> bool {
        self.solver().is_some_and(Solver::is_movable)
    }

    fn make_move(&mut self, mv: Move, cx: &mut Context<'_>) {
        let Some((mistake, solver)) = &mut self.current else { return };
        solver.try_move(mv, cx);
        if mv == mistake.mv() {
            let tried = Line::new(mistake.explanation.played.clone(), None);
            let why = wording::review::why(&mistake.explanation, true);
            solver.rule(Ruling { is_right: false, tried, why }, mistake.ply + 1, cx);
        }
    }

    fn press_still_board(&mut self, press: Press, _: &mut Context<'_>) {
        self.current.iter_mut().for_each(|(_, solver)| solver.press_still_board(press));
    }

    fn leave(&mut self, cx: &mut Context<'_>) -> Option<usize> {
        self.reviewer.keep(cx.profile);
        Some(self.ply)
    }

    fn availability(&self, command: Command, _: &Play) -> Availability {
        match (command, self.solver()) {
            (Command::PlayOn, Some(solver)) => {
                Availability::enabled_if(!solver.is_over() || solver.game().outcome().is_none())
            }
            (_, Some(solver)) => solver.availability(command),
            (Command::Next, None) => Availability::Disabled,
            (_, None) => Availability::Hidden,
        }
    }

    fn question(&self, command: Command, _: &Profile) -> Option<Question> {
        let spoils = command == Command::Analyse && !self.solver()?.is_over();
        spoils.then(|| wording::analysis::gives_answer_away(false))
    }

    fn run(&mut self, command: Command, cx: &mut Context<'_>) {
        self.reviewer.keep(cx.profile);
        self.current.iter_mut().for_each(|(_, solver)| solver.run(command, cx.now));
        match command {
            Command::PlayOn => cx.profile.play_on(self.good_line(cx.play())),
            Command::Analyse => {
                let analysis = AnalysisScene::of_open_game(&self.good_line(cx.play()), cx.profile);
                cx.enter(analysis);
            }
            Command::Next | Command::Skip => self.advance(cx),
            _ => {}
        }
    }

    fn job<'a>(&'a self, play: &'a Play) -> Option<Job<'a>> {
        match &self.current {
            Some((mistake, solver)) if matches!(solver.phase(), Phase::Checking) => {
                Some(Job::new(Task::Retry(mistake.best.clone()), solver.game()))
            }
            _ => self.reviewer.job(play),
        }
    }

    fn receive(&mut self, answer: Answer, cx: &mut Context<'_>) {
        match (&mut self.current, answer) {
            (Some((mistake, solver)), Answer::Ruling(ruling)) => {
                solver.rule(ruling, mistake.ply + 1, cx);
            }
            (_, answer) => {
                self.reviewer.receive(answer, cx.profile);
                if self.current.is_none() {
                    self.advance(cx);
                }
            }
        }
    }

    fn next_wake(&self) -> Option<Millis> {
        self.solver()?.next_wake()
    }

    fn wake(&mut self, now: Millis) {
        self.current.iter_mut().for_each(|(_, solver)| solver.wake(now));
    }

    fn present<'a>(&'a self, stage: &mut Stage<'a>, profile: &'a Profile) -> SceneView<'a> {
        let mistakes = self.reviewer.own_mistakes(profile.play());
        let count = self.reviewer.review().is_complete().then_some(mistakes.len());
        let number = mistakes.iter().filter(|mistake| mistake.ply <= self.ply).count();
        stage.heading = wording::review::retry_heading(stage.game.variant(), number.max(1), count);
        stage.status = wording::review::retry_waiting();
        stage.has_coordinates = true;
        if let Some((mistake, solver)) = &self.current {
            stage.status = status(mistake, solver);
            stage
                .board
                .arrows
                .extend(solver.is_movable().then(|| Arrow::of(mistake.mv(), Tint::of(mistake))));
            solver.mark_hint(&mut stage.board);
            if matches!(solver.phase(), Phase::Solved)
                && solver.solution()[mistake.ply] != mistake.better()
            {
                stage.board.suggestion = Some(mistake.better());
            }
        }
        SceneView::Retry(wording::review::retry_goal(&stage.game.positions()[self.ply]))
    }
}

fn status(mistake: &Mistake, solver: &Solver) -> Status {
    use wording::review::*;
    let before = &solver.game().positions()[mistake.ply];
    match solver.phase() {
        Phase::Trying => retry_task(before, mistake),
        Phase::Hinted => wording::puzzles::hint(mistake.better()),
        Phase::Checking => wording::puzzles::checking(),
        Phase::Refuted(ruling, _) => retry_failed(ruling, mistake),
        Phase::Solved => retry_solved(solver.solution()[mistake.ply], mistake),
        Phase::Revealed => retry_answer(mistake),
    }
}
