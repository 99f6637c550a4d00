//! Links and imports.

use longhouse_app::{Command, Difficulty, Event, GameId, Link, Reading, Setup};
use longhouse_engine::Level;
use longhouse_rules::record::{Forfeit, ForfeitCause};
use longhouse_rules::{Family, Game, Side, Variant, record::Record};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::table::Table;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_link_reads_back(
        variant in select(&Variant::ALL[..]),
        choices in vec(any::<Index>(), 0..40),
        restart_at in 0..60usize,
        computer in option::of((select(&Side::BOTH[..]), any::<Index>())),
        resigned in option::of(select(&Side::BOTH[..])),
        id in option::of("[a-zA-Z0-9_-]{1,64}"),
        is_agreed: bool,
        clock in option::of("[1-9][0-9]?\\+[0-5][0-9](,180\\+60)?"),
    ) {
        let mut game = Game::new(variant);
        for (ply, choice) in choices.iter().enumerate() {
            if ply == restart_at {
                game = Game::from_position(*game.position());
            }
            if game.outcome().is_none() {
                game.play(*choice.get(&game.legal_moves())).unwrap();
            }
        }
        let setup = computer.map(|(side, level)| {
            let difficulty = Difficulty::Fixed((*level.get(Level::all(variant.family()))).into());
            Setup { game: variant, two_players: false, side, difficulty, clock: None, is_match: false }
        });
        let mut link = Link::to(game);
        let forfeit = resigned.map(|loser| Forfeit { loser, cause: ForfeitCause::Resignation });
        link.forfeit = forfeit.filter(|_| link.game.outcome().is_none());
        link.is_agreed_draw = is_agreed && resigned.is_none() && setup.is_none() && link.game.outcome().is_none();
        link.clock = clock.map(|clock| longhouse_app::TimeControl::parse(&clock).unwrap());
        (link.setup, link.id) = (setup, id.and_then(|id| GameId::parse(&id)));
        prop_assert_eq!(Link::parse(&link.sealed()), Ok(link.clone()));
            prop_assert_eq!(Link::parse(&link.fragment()), Ok(link));
    }
}

#[test]
fn a_link_as_people_type_it_reads_as_a_clean_one() {
    let clean =
        Link::parse("#game=brandubh&computer=attackers&level=hard&moves=d2c2,d3e3").unwrap();
    assert_eq!(
        Link::parse("Level=Hard&GAME=Brandubh&computer=Attackers&moves=D2-C2%2C%20d3-e3,&utm=x"),
        Ok(clean)
    );
}

#[test]
fn a_bad_link_is_told_its_fault_and_erases_nothing() {
    for (link, fault) in [
        ("#game=chess".to_owned(), "“chess” is not one of the games"),
        ("#moves=a1".to_owned(), "it does not name a game"),
        ("#game=flip-8&game=flip-10".to_owned(), "it gives “game” twice"),
        (
            "#game=flip-8&moves=a1,a1".to_owned(),
            "move 2, a1, is illegal: there is already a piece on a1",
        ),
        ("#game=brandubh&moves=d2e2,d3d1,d1d3".to_owned(), "move 2, d3-d1, is illegal"),
        ("#game=flip-8&position=/8/8/ w".to_owned(), "the position has 2 ranks"),
        ("#game=flip-8&computer=black&level=hard".to_owned(), "“hard” is not a level in this game"),
        ("#game=flip-8&computer=attackers".to_owned(), "“attackers” is not a side"),
        ("#game=flip-8&position=/8/ w".to_owned(), "the position has 1 rank, but"),
        (format!("#game=destroy-8&moves={}", "a1,".repeat(20_001)), "over 1 MB or 20,000 moves"),
    ] {
        let mut table = Table::at("#game=brandubh&moves=d2c2");
        let before = table.store.snapshot();
        table.follow(&link);
        assert!(table.notices().contains(fault), "{}", table.notices());
        assert_eq!((table.moves().as_str(), table.store.snapshot()), ("d2c2", before));
    }
}

#[test]
fn two_friends_play_one_game_by_links() {
    let (mut mover, mut friend) = (Table::at("#game=flip-8"), Table::on(&Default::default(), 2));
    for mv in ["a1", "b2", "c3", "d4"] {
        mover.play(mv);
        friend.follow(&mover.app.game_link().fragment());
        std::mem::swap(&mut mover, &mut friend);
    }
    assert_eq!([mover.lines(), friend.lines()], [["a1 b2 c3 d4"]; 2]);
}

#[test]
fn a_link_that_strays_from_the_stored_game_leaves_it_alone() {
    let mut table = Table::at("#game=flip-8&id=ours&moves=a1,b2");
    for _ in 0..2 {
        table.follow("#game=flip-8&id=ours&moves=a1,c3,d4");
        assert_eq!(table.lines(), ["a1 b2", "a1 c3 d4"]);
    }
}

#[test]
fn an_old_link_shows_its_position_in_the_stored_game() {
    let mut table = Table::at("#game=flip-8&id=ours&moves=a1,b2");
    table.follow("#game=flip-8&id=ours&moves=a1");
    assert_eq!((table.stage().ply, table.lines()), (1, vec!["a1 b2".to_owned()]));
    assert!(table.status().starts_with("Your game has gone on since this link."));
    table.click("h8");
    assert_eq!(
        (table.status().as_str(), table.notices().as_str()),
        ("White to move. Black played b2.", "")
    );
}

#[test]
fn a_resignation_travels_in_a_link_pasted_as_a_record() {
    let link = "#game=flip-8&id=ours&moves=a1";
    let (mut loser, mut winner) = (Table::at(link), Table::at(link));
    loser.press(Command::Resign);
    let text = format!("Well played: https://example.org/{}\n", loser.app.game_link().fragment());
    winner.import(&text, None);
    assert_eq!(
        (winner.status().as_str(), winner.listed().len()),
        ("White wins. Black resigned.", 1)
    );
}

#[test]
fn an_exported_game_imports_with_its_resignation_and_does_not_count() {
    let mut table = Table::at("#game=brandubh&moves=d2c2");
    table.press(Command::Resign);
    let mut other = Table::new();
    other.import(&table.app.record(), None);
    assert_eq!(other.status(), "The attackers win. The defenders resigned.");
    assert_eq!(other.app.stats(), Default::default());
}

#[test]
fn a_failed_import_changes_nothing() {
    let mut table = Table::new();
    let before = table.store.snapshot();
    for (text, cause) in [
        ("1. d2-c2 d3-d2x 2. c2-d3", "c2-d3"),
        (
            "[rules:dim:7 esc:e start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/]\n1. d2-e2",
            "another variant",
        ),
        ("Dear Astrid,", "No moves were found"),
    ] {
        table.import(text, Some(Variant::Brandubh));
        assert!(table.answer.contains(cause), "{}", table.answer);
        assert_eq!(table.store.snapshot(), before);
    }
}

#[test]
fn a_notice_about_a_link_goes_with_its_game() {
    let mut table = Table::at("#game=flip-8&id=ours&moves=a1,b2");
    let leavings = [
        Event::Open(table.app.open_game().clone()),
        Event::Start(table.app.setup(Family::Tafl)),
        Event::StartLesson("edge".to_owned()),
    ];
    for leave in leavings {
        table.follow("#game=flip-8&id=ours&moves=a1,c3");
        assert_ne!(table.notices(), "");
        table.send(leave);
        assert_eq!(table.notices(), "");
    }
}

#[test]
fn a_loss_off_the_board_keeps_its_cause_wherever_it_goes() {
    for (ending, told) in [
        ("timeout", "The defenders ran out of time."),
        ("black won", "The record gives this result, but not its cause."),
        ("resigned", "The defenders resigned."),
    ] {
        let import = |text: String| Event::Read(Reading::of(&text, Some(Variant::Brandubh)));
        let mut table = Table::new();
        table.send(import(format!("1. d2-c2 {ending}")));
        table.reload();
        let (linked, mut exported) = (Table::at(&table.app.game_link().fragment()), Table::new());
        exported.send(import(table.app.record()));
        for table in [table, linked, exported] {
            assert_eq!(table.status(), format!("The attackers win. {told}"));
        }
    }
}

#[test]
fn an_export_keeps_the_date_and_the_comments() {
    let mut table = Table::at("#game=brandubh&moves=d2c2");
    let today = |_| Some("2026.12.25".to_owned());
    assert!(table.app.dated_record(today).contains("[date:2026.12.25]"));
    let text = "[date:2016.06.11]\n1. d2-c2 {quiet} d3-e3 {too loose}".to_owned();
    table.import(&text, Some(Variant::Brandubh));
    table.reload();
    let again = Record::parse(&table.app.dated_record(today), None).unwrap();
    assert_eq!(again.details.date.as_deref(), Some("2016.06.11"));
    assert_eq!(again.comments, [(1, "quiet".to_owned()), (2, "too loose".to_owned())]);
}

#[test]
fn a_refused_record_that_names_no_game_says_which_was_assumed() {
    let mut table = Table::new();
    table.import("e3-c3", Some(Variant::Copenhagen));
    assert!(table.answer.contains("read as Copenhagen 11×11"), "{}", table.answer);
}

#[test]
fn a_straying_link_shows_its_own_moves_even_after_its_copy_was_changed() {
    let mut table = Table::at("#game=flip-8&id=ours&moves=a1,b2");
    table.follow("#game=flip-8&id=ours&moves=a1,c3");
    table.press(Command::Undo);
    table.play("h8");
    table.follow("#game=flip-8&id=ours&moves=a1,c3");
    assert_eq!(table.moves(), "a1 c3");
    assert_eq!(table.lines(), ["a1 b2", "a1 c3", "a1 h8"]);
}

#[test]
fn a_link_that_adds_nothing_leaves_the_stored_game_as_it_is() {
    let mut table = Table::at("#game=flip-8&id=ours&moves=a1,b2");
    let before = table.store.snapshot();
    table.follow("#game=flip-8&id=ours&moves=a1,b2");
    table.follow("#game=flip-8&id=ours&moves=a1");
    assert_eq!(table.store.snapshot(), before);
}
