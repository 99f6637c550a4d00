//! A lesson being played through.

use longhouse_rules::{Game, Move};

use crate::{
    Millis, Status,
    lessons::{self, Lesson, Step},
};

/// How long the opponent waits before answering, so that the two moves are seen apart.
const REPLY_PAUSE: Millis = 900;

pub(crate) struct LessonRun {
    pub lesson: &'static Lesson,
    step: usize,
    pub game: Game,
    pub is_solved: bool,
    reply: Option<(Millis, Move)>,
}

impl LessonRun {
    pub fn new(lesson: &'static Lesson) -> Self {
        Self::at(lesson, 0)
    }

    fn at(lesson: &'static Lesson, step: usize) -> Self {
        Self { lesson, step, game: lesson.steps[step].game(), is_solved: false, reply: None }
    }

    pub fn step(&self) -> &'static Step {
        &self.lesson.steps[self.step]
    }

    pub fn is_last_step(&self) -> bool {
        self.step + 1 == self.lesson.steps.len()
    }

    /// Plays a legal move if it meets the step's goal, and else says why it does not.
    pub fn play(&mut self, mv: Move, now: Millis) -> Result<(), String> {
        self.step().judge(mv)?;
        self.game.play(mv).expect("the move was checked");
        self.is_solved = true;
        self.reply = self.step().reply(mv).map(|reply| (now + REPLY_PAUSE, reply));
        Ok(())
    }

    pub fn next_wake(&self) -> Option<Millis> {
        self.reply.map(|(due, _)| due)
    }

    /// Plays the opponent's answer if it is due, and tells whether it was.
    pub fn reply(&mut self, now: Millis) -> bool {
        self.reply.take_if(|(due, _)| *due <= now).is_some_and(|(_, mv)| self.game.play(mv).is_ok())
    }

    /// The next step, or the family's next lesson.
    pub fn next(&self) -> Option<Self> {
        if !self.is_last_step() {
            return Some(Self::at(self.lesson, self.step + 1));
        }
        let later = lessons::all().iter().skip_while(|lesson| lesson.id != self.lesson.id).skip(1);
        later.into_iter().find(|lesson| lesson.family == self.lesson.family).map(Self::new)
    }

    pub fn title(&self) -> String {
        format!("{} · {} of {}", self.lesson.title, self.step + 1, self.lesson.steps.len())
    }

    pub fn status(&self) -> Status {
        let step = self.step();
        if self.is_solved {
            Status::new("Well done!", step.success)
        } else {
            Status::new("", step.prompt)
        }
    }
}
