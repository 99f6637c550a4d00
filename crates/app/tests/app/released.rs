//! What a program written against the first release may do: match exhaustively, build by literal,
//! copy, and read our JSON. The functions are here to be compiled.

#![allow(dead_code, deprecated, clippy::too_many_arguments)]

use longhouse_app::{worker::*, *};
use longhouse_engine::{Analysis, Level, Limits};
use longhouse_rules::{
    CaptureKind, Family, Mode, Move, Outcome, Piece, Position, Reason, Side, Variant,
    record::Details,
};

use crate::table::{AGAINST_COMPUTER, Table};

fn rules(
    variant: Variant,
    position: Position,
    reason: Reason,
    kind: CaptureKind,
    mv: Move,
    family: Family,
    mode: Mode,
    side: Side,
) {
    use {CaptureKind::*, Reason::*, Variant::*};
    let _: [Variant; 8] = Variant::ALL;
    let (Copenhagen | Brandubh | Destroy8 | Destroy10 | Destroy12 | Flip8 | Flip10 | Flip12) =
        variant;
    let (Position::Copenhagen(_) | Position::Brandubh(_) | Position::RuinLink(_)) = position;
    let (KingCaptured | Escape | ExitFort | Encirclement | Repetition | NoMoves | BoardFull) =
        reason;
    let (Sandwich | Shieldwall | King | Destroyed | Flipped) = kind;
    let (Move::Slide { from: _, to: _ } | Move::Place(_)) = mv;
    let (Family::Tafl | Family::RuinLink, Mode::Destroy | Mode::Flip, Side::First | Side::Second) =
        (family, mode, side);
    let _ = (
        Outcome { winner: None, reason },
        Details { players: [None, None], date: None, resigned: None },
        Limits { time: None, nodes: None },
    );
}

fn app(
    effect: Effect,
    activity: Activity,
    sound: Sound,
    state: PlayerState,
    reply: Reply,
    game: Variant,
    side: Side,
    level: Level,
    best: Move,
    task: Task,
) {
    use {Activity::*, Effect::*, PlayerState::*};
    let (Animate { turn: _, dragged: _ }
    | Effect::Sound(_)
    | StartWorker
    | Ask(_)
    | Effect::Answer(_)
    | CloseDialogs
    | ProtectStore) = effect;
    let (Play | Activity::Review | Explore | Retry | Lesson) = activity;
    let (longhouse_app::Sound::Move
    | longhouse_app::Sound::Capture
    | longhouse_app::Sound::Refusal
    | longhouse_app::Sound::Victory
    | longhouse_app::Sound::Defeat) = sound;
    let (Waiting | ToMove | Thinking | Winner) = state;
    let (Reply::Started | Reply::Loaded(_) | Reply::Done { id: _, answer: _ } | Reply::Failed(_)) =
        reply;
    let _ = (
        Choices { game, two_players: false, side, level },
        Opponent { side, level },
        Ending { winner: None, reason: None },
    );
    let _ = (
        Assessment { best, chance: 50, forced: None },
        Status { lead: String::new(), detail: String::new(), is_warning: false },
    );
    let _: (&str, Result<Level, _>) = (level.into(), "easy".parse::<Level>());
    let _ = Request { id: 0, asked: 0, game, position: None, moves: String::new(), task };
}

fn copies() -> impl Copy {
    None::<(Analysis, Level, Task, Answer, Settings, Choices, Fault, Command, Position, Piece)>
}

#[test]
fn a_link_and_a_save_still_name_the_computer_as_an_opponent() {
    let opponent = Opponent { side: Side::DEFENDERS, level: "easy".parse().unwrap() };
    assert_eq!(Link::parse(AGAINST_COMPUTER).unwrap().computer, Some(opponent));
    let mut table = Table::at(AGAINST_COMPUTER);
    table.play("d2c2");
    let json = serde_json::to_value(table.app.games()[0]).unwrap();
    assert_eq!(json["computer"], serde_json::to_value(opponent).unwrap());
    assert_eq!(json["version"], 1);
}

#[test]
fn a_backup_and_the_settings_still_go_through_serde() {
    let text = include_str!("../fixtures/backup-v1.json");
    let backup: Backup = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&backup).unwrap(), text);
    let json = serde_json::to_value(&backup).unwrap();
    assert_eq!(serde_json::from_value::<Backup>(json.clone()).unwrap(), backup);
    assert_eq!(
        serde_json::from_value::<Settings>(json["settings"].clone()).unwrap().theme,
        Theme::Dark
    );
}
