//! What the board is being used for. Only play changes the stored game.

mod exploration;
mod lesson;
mod retry;

pub(crate) use exploration::Exploration;
pub(crate) use lesson::LessonRun;
pub(crate) use retry::Retry;

use longhouse_rules::Game;

use crate::Activity;

pub(crate) enum Scene {
    Play,
    Review,
    Explore(Exploration),
    Retry(Retry),
    Lesson(LessonRun),
}

impl Scene {
    pub fn activity(&self) -> Activity {
        match self {
            Self::Play => Activity::Play,
            Self::Review => Activity::Review,
            Self::Explore(_) => Activity::Explore,
            Self::Retry(_) => Activity::Retry,
            Self::Lesson(_) => Activity::Lesson,
        }
    }

    /// The game on the board, if it is not the open one.
    pub fn own_game(&self) -> Option<&Game> {
        match self {
            Self::Play | Self::Review => None,
            Self::Explore(exploration) => Some(&exploration.game),
            Self::Retry(retry) => Some(&retry.game),
            Self::Lesson(run) => Some(&run.game),
        }
    }
}

/// A copy of a game's first `plies`.
pub(crate) fn rewound(game: &Game, plies: usize) -> Game {
    let mut game = game.clone();
    game.truncate(plies);
    game
}
