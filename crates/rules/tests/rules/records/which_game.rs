//! How a record tells its game, its start and its first mover.

use longhouse_rules::{
    Game, Position, Side,
    Variant::{self, Brandubh, Brandubh2, Copenhagen, Fetlar, SeaBattle, Tablut, Tawlbwrdd},
    record::{Notice, Record},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use super::{notices, played};
use crate::{game_from, seeded};

const BELL: &str = "/4ttt4/4t1t4/5t5/5T5/tt2TTT2tt/t1tTTKTTt1t/tt2TTT2tt/5T5/5t5/4t1t4/4ttt4/";
const TABLUT: &str = "/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/";
/// The king leaves the throne, and two attackers take him beside it.
const BESIDE_THRONE: &str = "d2-e2 c4-c6 d1-c1 d4-c4 b4-b3 d3-d1 b3-c3 d1-d2 a4-a5 d2-d1 a5-c5";
/// Two attackers close on the king while he is still on the throne.
const ON_THRONE: &str = "d2-c2 c4-c6 b4-c4 e4-e6 f4-e4";

/// Moves from the usual start that no game of another start allows.
fn opening(variant: Variant) -> &'static str {
    match variant {
        Copenhagen | Fetlar => "k4-i4 f8-c8",
        Brandubh | Brandubh2 => "b4-b5 e4-e6",
        Tablut => "e3-c3 d1-d3",
        Tawlbwrdd => "f3-c3 e2-e3",
        SeaBattle => "c3-c4 f4-h4",
        other => panic!("{other} is not tafl"),
    }
}

fn read(text: &str, assumed: Option<Variant>) -> Record {
    Record::parse(text, assumed).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn refusal(text: &str, assumed: Option<Variant>) -> String {
    Record::parse(text, assumed).expect_err(text).to_string()
}

#[test]
fn each_game_is_written_with_its_rules_string() {
    for (variant, rules) in [
        (Tablut, "dim:9 name:Tablut esc:e ks:c cor: atkf:n tfr:w start:/3ttt3/"),
        (Tawlbwrdd, "dim:11 name:Tawlbwrdd esc:e ks:c cor: atkf:n tfr:w start:/4ttt4/"),
        (Fetlar, "dim:11 name:Fetlar atkf:y tfr:d start:/3ttttt3/"),
        (SeaBattle, "dim:9 name:Sea_Battle esc:e ka:n cor: cen: atkf:y tfr:w start:/4t4/"),
        (Brandubh2, "dim:7 name:Brandubh_2 ks:w atkf:y tfr:w start:/3t3/"),
    ] {
        let text = Record::new(played(variant, opening(variant))).to_string();
        assert!(text.contains(&format!("[rules:{rules}")), "{text}");
        assert!(text.ends_with(&format!("\n1. {}\n", opening(variant))), "{text}");
    }
}

#[test]
fn brandubh_2_has_no_rules_string_where_opentafl_would_take_the_king() {
    let record = Record::new(played(Brandubh2, ON_THRONE));
    assert!(record.to_string().starts_with("[game:brandubh-2]\n[result:?]\n\n"), "{record}");
    assert_eq!(read(&record.to_string(), None), record);
}

#[test]
fn a_rules_string_tells_the_game() {
    for (rules, variant, difference) in [
        ("dim:11 name:Fetlar atkf:y nj:n cj:n", Fetlar, None),
        ("dim:11 name:Copenhagen", Copenhagen, Some("(sw:n)")),
        ("dim:11 atkf:y tfr:w] [variant:Copenhagen", Copenhagen, Some("(sw:n)")),
        ("dim:11 name:Tablut esc:e atkf:n ks:c cor:", Tawlbwrdd, None),
        ("dim:9 esc:e ka:n cor: cen: cenh: cenhe: corh:", SeaBattle, None),
        ("dim:7 name:Brandubh_2 atkf:y tfr:w ks:w", Brandubh2, None),
        ("dim:7 ks:w] [variant:Brandubh 2", Brandubh2, None),
        ("dim:7 ks:w", Brandubh, Some("ks:w")),
        ("dim:7 name:Brandub surf:n ks:w cenh: cenhe:", Brandubh, Some("ks:w")),
        ("dim:11 linc:y", Copenhagen, Some("linc:y")),
        ("dim:11 name:Fetlar linc:y", Fetlar, Some("linc:y")),
        ("dim:9 name:Tablut esc:e atkf:n ks:c cor: cens: linc:y", Tablut, Some("linc:y")),
        ("dim:11 name:Tawlbwrdd esc:e atkf:n ks:w cor: cen:", Tawlbwrdd, Some("(cen)")),
    ] {
        let record = read(&format!("[rules:{rules}]\n{}", opening(variant)), Some(Copenhagen));
        assert_eq!(record.game, played(variant, opening(variant)), "{rules}");
        match (difference, &notices(&record)[..]) {
            (Some(difference), [notice]) => assert!(notice.contains(difference), "{notice}"),
            (difference, found) => assert!(difference.is_none() && found.is_empty(), "{found:?}"),
        }
    }
}

#[test]
fn fetlar_s_rules_without_its_name_are_fetlar_if_chosen_or_if_copenhagen_is_ruled_out() {
    let text = "[rules:dim:11 tfr:w]\nk4-i4 f8-c8";
    let record = read(text, None);
    assert_eq!(record.game.variant(), Copenhagen);
    let found = &record.notices[..];
    assert!(matches!(found, [Notice::OtherRules { .. }, Notice::FitsBetter { game: Fetlar }]));
    assert_eq!(read(text, Some(Fetlar)), Record::new(played(Fetlar, opening(Fetlar))));
    assert_eq!(read("[rules:dim:11 atkf:n] f8-c8", None).game.variant(), Fetlar);
    assert!(refusal(&format!("{text} a1-a2"), None).contains("a1-a2 is not allowed"));
    let named = read("[rules:dim:11 name:Copenhagen] k4-i4", Some(Fetlar));
    assert_eq!(named.game.variant(), Copenhagen);
}

#[test]
fn a_player_is_no_ruleset() {
    let one_unmarked = "1. e1-e4 f8-i8 2. g1-g4xf4 d6-d4 3. a4-c4";
    let chosen = Some(Copenhagen);
    for title in [
        "Copenhagen: Berserker vs Adam",
        "Skalk vs Adam, Copenhagen",
        "Adam v. Magpie",
        "Skalk - Adam",
        "Adam – Magpie, round 2",
        "Skalk (1500) - Adam (1400)",
        "White: Skalk, Black: Adam",
        "Skalk and Adam",
        "Foteviken open day",
        "Ashton vs Olaf, Copenhagen rules",
        "Tyr, Hnefatafl club",
    ] {
        for moves in [one_unmarked, "1. d1-d3 a1-a2"] {
            let titled = Record::parse(&format!("{title}\n{moves}"), chosen);
            assert_eq!(titled, Record::parse(&format!("\n{moves}"), chosen), "{title}");
        }
    }
    for title in
        ["Ard Ri", "Our game of Ard Ri", "Skalk, round 2", "Skalk: Anna - Bo", "Rules: Skalk"]
    {
        let message = refusal(&format!("{title}\n{one_unmarked}"), chosen);
        assert!(message.contains("another variant"), "{title}: {message}");
    }
    for title in ["Skalk vs Adam", "Skalk - Adam"] {
        assert_eq!(read(&format!("{title}\n1. d4 e5"), "flip-8".parse().ok()).notices, []);
    }
    for title in ["Anna Bell vs Olaf", "Anna Bell - Olaf"] {
        let record = read(&format!("Tawlbwrdd\n{title}\n1. f3-c3 e2-c2"), chosen);
        assert_eq!(record, Record::new(played(Tawlbwrdd, "f3-c3 e2-c2")));
    }
}

#[test]
fn the_chosen_game_comes_before_a_title_that_may_mean_something_else() {
    let destroy = "destroy-10".parse().unwrap();
    for (text, chosen) in [
        ("Copenhagen club night\n1. d1 d3\n2. f4 c4", destroy),
        ("Copenhagen club night\n1. d1-c1", Brandubh),
        ("Foteviken open day\n1. d1-d3", Copenhagen),
        ("[variant:Skalk] d1-d3", Copenhagen),
        ("[variant:Brandubh 11x11] d1-c1", Brandubh),
    ] {
        assert_eq!(read(text, Some(chosen)).game.variant(), chosen, "{text}");
    }
    let loose = "Brandubh 2 friends\n1. b4-b5";
    let notice = Notice::OtherTitle { suggested: Brandubh2, read_as: Brandubh };
    assert_eq!(read(loose, Some(Brandubh)).notices, [notice]);
    assert_eq!(read(loose, Some(Copenhagen)).game.variant(), Brandubh2);
}

#[test]
fn a_name_by_itself_comes_before_the_chosen_game_and_one_among_other_words_after_it() {
    for title in ["Fetlar", "Anna - Bo, Fetlar rules", "Variant: Fetlar", "== Fetlar =="] {
        let record = read(&format!("{title}\n1. k4-i4"), Some(Copenhagen));
        assert_eq!(record, Record::new(played(Fetlar, "k4-i4")), "{title}");
    }
    let notice = Notice::OtherTitle { suggested: Fetlar, read_as: Copenhagen };
    assert_eq!(read("A week on Fetlar\n1. k4-i4", Some(Copenhagen)).notices, [notice]);
    let record = read(&format!("Friday's Tablut game\n1. {}", opening(Tablut)), Some(Copenhagen));
    assert_eq!(record, Record::new(played(Tablut, opening(Tablut))));
}

#[test]
fn a_tag_or_a_title_names_the_game_as_players_do() {
    for (name, variant) in [
        ("Saami Tablut 9x9", Tablut),
        ("Sámi Tablut", Tablut),
        ("Historical Hnefatafl 9x9 (Saami Tablut-w)", Tablut),
        ("Historical Hnefatafl 9×9", Tablut),
        ("Historical Hnefatafl", Tablut),
        ("Historical Hnefatafl 11x11", Tawlbwrdd),
        ("WELSH TAWLBWRDD (Lewis cross)", Tawlbwrdd),
        ("Fetlar Hnefatafl", Fetlar),
        ("Sea battle tafl 9x9", SeaBattle),
        ("Seabattle", SeaBattle),
        ("Brandubh 7x7 (Brandubh 2)", Brandubh2),
        ("Brandub2 7x7", Brandubh2),
        ("Copenhagen Hnefatafl 11x11", Copenhagen),
    ] {
        let moves = opening(variant);
        for text in [format!("[variant:{name}] {moves}"), format!("{name}\n1. {moves}")] {
            for assumed in Variant::ALL.map(Some).into_iter().chain([None]) {
                let expected = Record::new(played(variant, moves));
                assert_eq!(read(&text, assumed), expected, "{text} as {assumed:?}");
            }
        }
    }
}

#[test]
fn a_title_may_only_seem_to_name_a_game() {
    let moves = opening(Brandubh);
    for title in [
        "Brandubh 2026",
        "Brandubh 2-0",
        "Brandubh, 2 May",
        "Brandubh (2)",
        "On Fetlar",
        "Brandubh 2 March 2026",
        "Brandubh 2 Jan",
        "Brandubh 2. Sept",
        "Brandubh 2 players",
        "Brandubh 2-player game",
    ] {
        let record = read(&format!("{title}\n1. {moves}"), Some(Brandubh));
        assert_eq!((record.game.variant(), record.notices), (Brandubh, vec![]), "{title}");
    }
    for (title, variant) in [("Brandubh", Brandubh2), ("Brandubh 1", Brandubh)] {
        assert_eq!(read(&format!("{title}\n1. {moves}"), Some(Brandubh2)).game.variant(), variant);
    }
    let record = read("Copenhagen rules, on Fetlar\nk4-i4", Some(Copenhagen));
    let notice = "The title suggests Fetlar, but the game was read as Copenhagen 11×11.";
    assert_eq!(notices(&record), [notice]);
}

#[test]
fn a_record_that_fails_names_the_other_games_of_its_size_that_it_fits() {
    let taken = format!("{BESIDE_THRONE}xKc4");
    for (text, chosen, fits) in [
        (opening(Tawlbwrdd), Copenhagen, &[Tawlbwrdd][..]),
        (opening(SeaBattle), Tablut, &[SeaBattle]),
        (&taken, Brandubh, &[Brandubh2]),
        (&format!("Brandubh\n{taken}"), Copenhagen, &[Brandubh2]),
        (opening(Fetlar), Tawlbwrdd, &[Copenhagen, Fetlar]),
        (&format!("Hnefatafl 9x9\n{}", opening(SeaBattle)), Copenhagen, &[SeaBattle]),
        (&format!("{TABLUT} a\nd1-d3"), Copenhagen, &[Tablut, SeaBattle]),
        // Another size, a game that the record names, and a lost first move.
        (opening(Tablut), Brandubh, &[]),
        (&format!("[game:brandubh] {taken}"), Brandubh2, &[]),
        ("f8-c8 k4-i4", Copenhagen, &[]),
    ] {
        let error = Record::parse(text, Some(chosen)).expect_err(text);
        assert_eq!(error.fits, fits, "{text}");
        fits.iter().for_each(|&game| assert_eq!(read(text, Some(game)).game.variant(), game));
    }
    let ending = "The moves were read as Copenhagen 11×11. The record fits Tawlbwrdd 11×11.";
    assert!(refusal(opening(Tawlbwrdd), Some(Copenhagen)).ends_with(ending));
}

#[test]
fn a_record_that_is_cut_short_names_the_game_that_it_fits_whole() {
    let record = read(&format!("{BESIDE_THRONE} e4-e5"), Some(Brandubh2));
    assert_eq!(record.game, played(Brandubh2, BESIDE_THRONE));
    assert!(record.notices.contains(&Notice::FitsBetter { game: Brandubh }), "{record:?}");
}

#[test]
fn another_start_or_an_unusual_first_mover_gets_a_notice() {
    for (text, variant, notice) in [
        ("d1-d3 e3-f3", Tablut, ""),
        ("e5-e3 f9-c9", Tawlbwrdd, "they were played from Bell’s start."),
        ("Tawlbwrdd, Bell\ne5-e3 f9-c9", Tawlbwrdd, ""),
        ("d1-d3 e3-f3", SeaBattle, "they were played from Tablut’s start."),
        ("f8-c8 k4-i4", Fetlar, "the second side moves first"),
    ] {
        let found = notices(&read(text, Some(variant))).concat();
        assert!(found.contains(notice) && found.is_empty() == notice.is_empty(), "{text}: {found}");
    }
    let fault = "move 3 (turn 2): a1-a2 is not allowed";
    assert!(refusal("e5-e3 f9-c9 a1-a2", Some(Tawlbwrdd)).contains(fault));
}

#[test]
fn a_ruleset_that_we_lack_is_read_with_a_notice_or_refused_by_its_name() {
    for (name, told, variant) in [
        ("Ashton's Tablut", "in Ashton Tablut, the attackers have camps", Tablut),
        ("Tablut (Ashton rules)", "in Ashton Tablut", Tablut),
        ("Simple Tafl 11x11", "in Simple Tafl, there is no throne", Tawlbwrdd),
        ("Simple Tafl 9x9", "in Simple Tafl", Tablut),
        ("Tablut 11x11", "in Tablut 11×11", Tawlbwrdd),
        ("Ashton’s rules", "in Ashton rules", Tablut),
        ("Ashton Tablut vs the computer", "in Ashton Tablut", Tablut),
        ("Brandubh2.5W 7x7", "in Brandubh 2.5", Brandubh),
        ("Brandubh 7x7 (Walker)", "in Walker Brandubh", Brandubh),
        ("Berserk Copenhagen", "in Berserk", Copenhagen),
    ] {
        for head in [format!("[variant:{name}]"), name.to_owned()] {
            for assumed in [None, Some(Copenhagen), Some(Tablut)] {
                let text = format!("{head}\n1. {}", opening(variant));
                let record = read(&text, assumed);
                assert_eq!(record.game, played(variant, opening(variant)));
                assert!(matches!(&notices(&record)[..], [it] if it.contains(told)), "{record:?}");
                let message = refusal(&format!("{text}\n2. a1-a2"), assumed);
                assert!(message.contains("another variant") && message.contains(told), "{message}");
            }
        }
    }
    let message = refusal("Sea Battle 11x11\n1. k6-k9", Some(SeaBattle));
    assert!(message.contains("in Sea Battle 11×11, the board is not our 9×9"), "{message}");
}

#[test]
fn a_ruleset_that_we_lack_has_to_agree_on_every_capture() {
    let unmarked = "e3-c3 d1-d3 g5-g4 a4-a3 g4-g3 a3-b3";
    assert_eq!(read(unmarked, Some(Tablut)).game.turns()[5].to_string(), "a3-b3×c3");
    assert!(refusal(&format!("Ashton Tablut\n{unmarked}"), None).contains("in Ashton Tablut"));
    assert_eq!(read(&format!("Ashton Tablut\n{unmarked}xc3"), None).game.plies(), 6);
    let flanked = "Market Hnefatafl\ne4-b4 i4-e4xe3 e6-c6 i6-e6xe7";
    assert_eq!(read(flanked, None).game.plies(), 4);
    assert!(refusal(&format!("{flanked}\nBlack won"), None).contains("in Market Hnefatafl"));
}

#[test]
fn fetlar_s_repetition_is_written_and_read_as_a_draw() {
    let record = Record::new(played(Fetlar, &"k4i4 f8c8 i4k4 c8f8 ".repeat(2)));
    assert_eq!(record.game.outcome().map(|outcome| outcome.winner), Some(None));
    assert!(record.to_string().starts_with("[result:0]\n[rules:"), "{record}");
    assert_eq!(read(&record.to_string(), None), record);
    let won = read(&record.to_string().replace("result:0", "result:1"), None);
    assert!(notices(&won).concat().contains("under the rules here the game is drawn"));
}

#[test]
fn turns_comments_and_clocks_follow_the_defenders_where_they_begin() {
    let head = "[game:tablut] [time-control:300 3i] [defenders-time-control:60 1i]";
    for moves in [
        "1. e3-c3 d1-d3 [59 0/0 one|290 0/0]\n2. g5-g4 resigned",
        "1. ... e3-c3 {59 0/0 one}\n2. d1-d3 {290 0/0} g5-g4 resigned",
    ] {
        let record = read(&format!("{head}\n{moves}"), None);
        assert_eq!((record.forfeit.unwrap().loser, &record.notices), (Side::ATTACKERS, &vec![]));
        let written = "\n1. e3-c3 d1-d3\n[59 0/0 1i one|290 0/0 3i]\n2. g5-g4\n";
        assert!(record.to_string().ends_with(written), "{record}");
    }
}

fn other_starts() -> Vec<Position> {
    let second = [(Tawlbwrdd, BELL), (SeaBattle, TABLUT)]
        .map(|(variant, board)| *game_from(variant, &format!("{board} a")).start());
    let usual = [Tablut, Tawlbwrdd, Fetlar, SeaBattle, Brandubh2].map(Position::start);
    usual.into_iter().chain(second).flat_map(|start| [start, start.passed()]).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_bare_list_of_moves_finds_its_start(start in select(other_starts()), choices in vec(any::<Index>(), 30..80)) {
        let mut game = Game::from_position(start);
        for choice in choices {
            if game.outcome().is_none() {
                game.play(*choice.get(&game.legal_moves())).unwrap();
            }
        }
        let moves: Vec<_> = game.turns().iter().map(ToString::to_string).collect();
        prop_assert_eq!(read(&moves.join(" "), Some(start.variant())).game, game);
    }
}
