//! Playing the open game: moving, undoing, resigning, hints and looking back.

mod view;

use std::cell::OnceCell;

use longhouse_engine::Analysis;
use longhouse_rules::Move;

use self::view::Forecast;
use super::{
    analysis::AnalysisScene,
    bookmark::Bookmark,
    contract::{Context, Press, Route, Scene},
    cursor::Cursor,
    review::ReviewScene,
    reviewer::Reviewer,
};
use crate::{
    game::{clock::Millis, game_text::rewound, setup::Seat, table::Round},
    interface::{
        event::{Command, Effect, Gesture, Sent, Sound},
        view::{Availability, Message, SceneView, Stage},
    },
    profile::{
        Profile, Switch,
        play::{Play, Undone},
    },
    saved::Origin,
    wording,
    worker::{Answer, Task, supervisor::Job},
};

const HINT: Task = Task::Assess { millis: 600 };
/// Whether a rout is hopeless is judged at full strength, however weakly the computer plays.
const SECOND_OPINION: Task = Task::Assess { millis: 200 };
/// The player's winning chances at which it is.
const HOPELESS: f32 = 0.985;
/// How long a tab that only watches leaves the computer's reply to the other one.
const OTHER_TABS_TURN: Millis = 3_000;

#[derive(Default)]
pub(super) struct PlayScene {
    cursor: Cursor,
    hint: Hint,
    /// What Undo has just taken back.
    undone: Option<Undone>,
    /// Until then, the computer's reply is left to the tab in which the player moved.
    defers_until: Option<Millis>,
    /// Whether the engine has said if the latest position is hopeless.
    has_second_opinion: bool,
    /// Whether the game as it stands has been handed over for sending. A share sheet may report
    /// back after the game has changed.
    is_sending: bool,
    /// Without threat warnings, and with them. Every hover and tap shows one again.
    forecasts: [OnceCell<Forecast>; 2],
    /// The review of a finished game, for its accuracy.
    reviewer: OnceCell<Reviewer>,
    /// Whether that goes on behind the result, as it does once a game against the computer ends.
    is_reviewing: bool,
}

#[derive(Default)]
enum Hint {
    #[default]
    Unwanted,
    Wanted,
    Found {
        analysis: Analysis,
        has_cost: bool,
    },
}

impl PlayScene {
    fn look_at(&mut self, cursor: Cursor) {
        let Self { defers_until, is_sending, reviewer, is_reviewing, .. } = std::mem::take(self);
        *self =
            Self { cursor, defers_until, is_sending, reviewer, is_reviewing, ..Self::default() };
    }

    /// Not while the player looks back, since the offer would take the place of the arrows.
    fn wants_second_opinion(&self, play: &Play) -> bool {
        !self.has_second_opinion && self.is_movable(play) && play.is_rout()
    }

    /// Makes a move, or ends the game off the board, unless another tab has gone on with it.
    fn advance(&mut self, cx: &mut Context<'_>, step: impl FnOnce(&mut Profile) -> Option<()>) {
        if step(cx.profile).is_some() {
            self.move_on(cx);
        }
    }

    fn move_on(&mut self, cx: &mut Context<'_>) {
        let Some(ending) = cx.play().saved().ending else {
            // The computer's reply does not snatch the board from someone who is looking back.
            *self = Self { cursor: self.cursor, ..Self::default() };
            return;
        };
        let is_reviewing = cx.play().seats().against_computer().is_some();
        *self =
            Self { reviewer: Reviewer::resume(cx.profile).into(), is_reviewing, ..Self::default() };
        let sound = match ending.winner() {
            None => Sound::Draw,
            Some(side) if cx.play().seats().is_played_here(side) => Sound::Victory,
            Some(_) => Sound::Defeat,
        };
        cx.effects.push(Effect::Sound(sound));
        cx.effects.push(Effect::ProtectStore);
    }
}

impl Scene for PlayScene {
    fn bookmark(&self) -> Bookmark {
        Bookmark::Play
    }

    fn earlier_ply(&self) -> Option<usize> {
        self.cursor.earlier()
    }

    fn is_movable(&self, play: &Play) -> bool {
        self.cursor.earlier().is_none() && play.mover() == Some(Seat::Person) && !play.is_paused()
    }

    fn is_open_games_board(&self) -> bool {
        true
    }

    fn run_out_of_time(&mut self, cx: &mut Context<'_>) {
        self.advance(cx, Profile::lose_on_time);
    }

    fn make_move(&mut self, mv: Move, cx: &mut Context<'_>) {
        self.advance(cx, |profile| profile.play_move(mv));
    }

    fn press_still_board(&mut self, press: Press, cx: &mut Context<'_>) {
        match press {
            Press::Drop(_) => {}
            _ if self.cursor.earlier().is_some() => self.look_at(Cursor::default()),
            _ if cx.play().is_over() || cx.play().is_paused() => {}
            _ => cx.say(wording::play::not_your_turn(cx.play())),
        }
    }

    fn show_ply(&mut self, ply: usize, play: &Play) {
        self.look_at(Cursor::at(ply, play.game()));
    }

    fn follow_switch(&mut self, switch: Switch, now: Millis) {
        let defers_until = (switch != Switch::Deleted).then_some(now + OTHER_TABS_TURN);
        *self = Self { defers_until, ..Self::default() };
    }

    fn resume(&mut self, _: Option<usize>, _: &Profile) {
        *self = Self::default();
    }

    fn message(&self, play: &Play) -> Option<Message> {
        let link = play.link_for_friend().filter(|_| play.can_send())?;
        Some(Message { text: wording::friends::message(play), fragment: link.sealed() })
    }

    fn respond(&mut self, gesture: Gesture, cx: &mut Context<'_>) {
        match gesture {
            Gesture::Sent(way) if self.is_sending => {
                cx.profile.mark_sent();
                cx.effects.push(Effect::ProtectStore);
                if way == Sent::Copied {
                    cx.say(wording::friends::copied(cx.play()));
                }
            }
            Gesture::Name(typed) => cx.profile.set_own_name(&typed),
            _ => {}
        }
    }

    fn availability(&self, command: Command, play: &Play) -> Availability {
        let (is_over, round) = (play.is_over(), play.saved().round);
        match command {
            Command::Undo | Command::Hint | Command::Pause if play.is_paused() => {
                Availability::Hidden
            }
            Command::Analyse | Command::SetUp if play.is_hidden() => Availability::Disabled,
            Command::Pause if play.saved().clocks.is_some() && !is_over => {
                Availability::enabled_if(play.running_clock().is_some())
            }
            Command::Resume => Availability::shown_if(play.is_paused()),
            Command::AgreeDraw if play.saved().is_at_table() && !is_over => {
                Availability::enabled_if(play.game().plies() > 0)
            }
            Command::NextGame => Availability::shown_if(is_over && round == Some(Round::FIRST)),
            Command::Rematch if round == Some(Round::FIRST) => Availability::Hidden,
            Command::SwapSides if play.saved().is_at_table() => {
                Availability::shown_if(is_over && round.is_none())
            }
            Command::Hint if play.is_contested() => Availability::Hidden,
            Command::Analyse | Command::SetUp if play.is_contested() => Availability::Disabled,
            Command::Send if play.saved().friend.is_some() => {
                Availability::enabled_if(play.can_send())
            }
            // Someone who is looking back cannot see what it would take back.
            Command::Undo => Availability::enabled_if(
                self.cursor.earlier().is_none() && play.undo_point().is_some(),
            ),
            Command::Hint if !is_over => Availability::enabled_if(self.is_movable(play)),
            Command::Resign => Availability::enabled_if(!is_over),
            // The friend has to hear how this game ended first.
            Command::Rematch => {
                Availability::shown_if(is_over && play.saved().awaiting().is_none())
            }
            Command::SwapSides => Availability::shown_if(is_over && play.setup().is_some()),
            Command::Stronger => Availability::shown_if(is_over && play.step_up().is_some()),
            Command::AcceptSurrender | Command::DeclineSurrender => {
                Availability::shown_if(play.is_surrender_offered())
            }
            Command::Review => {
                let is_at_rest = play.saved().clocks.is_none() || play.is_paused();
                Availability::shown_if(
                    is_over || (play.saved().origin == Origin::Import && is_at_rest),
                )
            }
            Command::Analyse | Command::SetUp => Availability::Enabled,
            _ if play.is_hidden() => Availability::Hidden,
            _ => self.cursor.availability(command, play.game()),
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context<'_>) {
        let ply = self.cursor.ply(cx.play().game());
        match command {
            Command::Undo => *self = Self { undone: cx.profile.undo(), ..Self::default() },
            Command::Hint => *self = Self { hint: Hint::Wanted, ..Self::default() },
            Command::Resign => self.advance(cx, Profile::resign),
            Command::AcceptSurrender => self.advance(cx, Profile::accept_surrender),
            Command::AgreeDraw => self.advance(cx, Profile::agree_draw),
            Command::Pause => cx.profile.pause(),
            Command::Resume => {
                *self = Self::default();
                cx.profile.resume_clocks();
            }
            Command::NextGame => cx.profile.play_second_game(),
            Command::Send => self.is_sending = true,
            Command::DeclineSurrender => cx.profile.decline_surrender(),
            Command::Rematch => cx.profile.rematch(),
            Command::SwapSides => cx.profile.swap_sides(),
            Command::Stronger => cx.profile.step_up(),
            Command::Review => {
                self.reviewer.get().into_iter().for_each(|reviewer| reviewer.keep(cx.profile));
                cx.enter(ReviewScene::new(cx.profile, ply));
            }
            Command::Analyse => {
                let line = rewound(cx.play().game(), ply);
                let analysis = AnalysisScene::of_open_game(&line, cx.profile);
                cx.enter(analysis);
            }
            Command::SetUp => cx.go(Route::SetUp(Box::new(cx.play().game().positions()[ply]))),
            _ => {
                self.cursor.step(command, cx.play().game());
                self.look_at(self.cursor);
            }
        }
    }

    fn job<'a>(&'a self, play: &'a Play) -> Option<Job<'a>> {
        if self.is_reviewing {
            return self.reviewer.get()?.job(play);
        }
        let task = match (&self.hint, play.mover()?) {
            _ if play.is_paused() => play.seats().against_computer().map(|_| Task::WarmUp)?,
            (Hint::Wanted, _) => HINT,
            (_, Seat::Computer(computer)) if self.defers_until.is_none() => {
                Task::Play(computer.strength)
            }
            (Hint::Unwanted, _) if self.wants_second_opinion(play) => SECOND_OPINION,
            _ => play.seats().against_computer().map(|_| Task::WarmUp)?,
        };
        Some(Job::new(task, play.game()))
    }

    fn receive(&mut self, answer: Answer, cx: &mut Context<'_>) {
        match answer {
            Answer::Move(mv) => self.make_move(mv, cx),
            Answer::Review(_) => {
                if let Some(reviewer) = self.reviewer.get_mut() {
                    reviewer.receive(answer, cx.profile);
                }
            }
            Answer::Analysis(analysis) if matches!(self.hint, Hint::Wanted) => {
                self.hint = Hint::Found { analysis, has_cost: cx.play().would_win_be_rated() };
                cx.profile.mark_helped();
            }
            Answer::Analysis(Analysis { chance, .. }) => {
                self.has_second_opinion = true;
                if chance >= HOPELESS {
                    cx.profile.offer_surrender();
                }
            }
            _ => {}
        }
    }

    fn next_wake(&self) -> Option<Millis> {
        self.defers_until
    }

    fn wake(&mut self, now: Millis) {
        self.defers_until.take_if(|until| *until <= now);
    }

    fn present<'a>(&'a self, stage: &mut Stage<'a>, profile: &'a Profile) -> SceneView<'a> {
        SceneView::Play(Box::new(self.view(stage, profile)))
    }
}
