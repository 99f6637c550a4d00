//! A lesson being played through, and after it the family's next.

use longhouse_rules::{Game, Move};

use super::{
    analysis::AnalysisScene,
    interface::{Context, Route, Scene},
};
use crate::{
    game::clock::Millis,
    interface::{
        event::Command,
        view::{Activity, Availability, Status, View},
    },
    learn::{
        lessons::{self, Lesson, Step},
        puzzles::{Course, Theme},
    },
    profile::{Profile, play::Play},
    share::link::Place,
    wording,
};

/// How long the opponent waits before answering, so that the two moves are seen apart.
const REPLY_PAUSE: Millis = 900;

pub(crate) struct LessonScene {
    lesson: &'static Lesson,
    step: usize,
    game: Game,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Trying,
    Revealed(Move),
    Solved { reply: Option<(Millis, Move)> },
}

impl LessonScene {
    pub fn named(id: &str, step: usize) -> Option<Self> {
        let lesson = lessons::all().iter().find(|lesson| lesson.id == id)?;
        Some(Self::at(lesson, step.min(lesson.steps.len() - 1)))
    }

    fn at(lesson: &'static Lesson, step: usize) -> Self {
        Self { lesson, step, game: lesson.steps[step].game(), stage: Stage::Trying }
    }

    fn step(&self) -> &'static Step {
        &self.lesson.steps[self.step]
    }

    fn is_last_step(&self) -> bool {
        self.step + 1 == self.lesson.steps.len()
    }

    fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved { .. })
    }

    fn theme_on_offer(&self) -> Option<Theme> {
        self.step().puzzles.filter(|_| self.is_solved())
    }

    /// The next step, or the family's next lesson.
    fn next(&self) -> Option<Self> {
        if !self.is_last_step() {
            return Some(Self::at(self.lesson, self.step + 1));
        }
        let mut later =
            lessons::all().iter().skip_while(|lesson| lesson.id != self.lesson.id).skip(1);
        later.find(|lesson| lesson.family == self.lesson.family).map(|lesson| Self::at(lesson, 0))
    }

    fn graduate(&self, cx: &mut Context<'_>) {
        cx.profile.switch_to(self.lesson.family);
        cx.go(Route::LeaveAll);
        cx.say(wording::lessons::graduation());
    }
}

impl Scene for LessonScene {
    fn activity(&self) -> Activity {
        Activity::Lesson
    }

    fn own_game(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Lesson { id: self.lesson.id.to_owned(), step: self.step })
    }

    fn is_independent(&self) -> bool {
        true
    }

    fn is_movable(&self, _: &Play) -> bool {
        !self.is_solved()
    }

    fn make_move(&mut self, mv: Move, cx: &mut Context<'_>) {
        if let Err(miss) = self.step().check(mv) {
            return cx.refuse(wording::lessons::missed(&miss, mv));
        }
        self.game.play(mv).expect("the move was checked");
        let reply = self.step().reply(mv).map(|reply| (cx.now + REPLY_PAUSE, reply));
        self.stage = Stage::Solved { reply };
        if self.is_last_step() {
            cx.profile.library.finish_lesson(self.lesson.id);
        }
    }

    fn availability(&self, command: Command, _: &Play) -> Availability {
        match command {
            Command::Reveal if self.theme_on_offer().is_none() => {
                Availability::enabled_if(!self.is_solved())
            }
            Command::Practise => Availability::shown_if(self.theme_on_offer().is_some()),
            Command::Next => Availability::enabled_if(self.is_solved()),
            _ => Availability::shown_if(matches!(command, Command::Explore | Command::Leave)),
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context<'_>) {
        match command {
            Command::Reveal => self.stage = Stage::Revealed(self.step().solution()),
            Command::Next => match self.next() {
                Some(next) => *self = next,
                None => self.graduate(cx),
            },
            Command::Explore => {
                let analysis = cx.profile.analyse_position(*self.game.position());
                cx.enter(AnalysisScene::new(analysis));
            }
            Command::Practise => {
                cx.visit = self.theme_on_offer().map(Course::Theme).map(Place::next_puzzle)
            }
            Command::Leave => cx.go(Route::LeaveAll),
            _ => {}
        }
    }

    fn next_wake(&self) -> Option<Millis> {
        let Stage::Solved { reply } = self.stage else { return None };
        reply.map(|(due, _)| due)
    }

    fn wake(&mut self, now: Millis) {
        if let Stage::Solved { reply } = &mut self.stage
            && let Some((_, mv)) = reply.take_if(|(due, _)| *due <= now)
        {
            self.game.play(mv).expect("the lessons are tested");
        }
    }

    fn present<'a>(&'a self, view: &mut View<'a>, _: &'a Profile) {
        let step = self.step();
        view.title = wording::lessons::title(self.lesson, self.step);
        // Lessons name squares.
        view.settings.coordinates = true;
        view.status = match self.stage {
            Stage::Trying => Status::new("", step.prompt),
            Stage::Revealed(answer) => {
                view.board.suggestion = Some(answer);
                wording::lessons::answer(answer)
            }
            Stage::Solved { .. } => wording::lessons::solved(step),
        };
        if !self.is_solved() {
            (view.reminder, view.board.marked) = (step.prompt, step.marked());
        }
    }
}
