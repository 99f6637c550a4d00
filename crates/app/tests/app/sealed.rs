//! Links that show whether they are whole, and links inside other text.

use longhouse_app::{Link, LinkError};
use longhouse_rules::{Game, Variant};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use crate::table::Table;

const FRIENDS: &str =
    "#game=copenhagen&friend=attackers&first=%C3%85sa+%26+Bo&id=ours&moves=e11e10";

fn sealed(plain: &str) -> String {
    Link::parse(plain).unwrap().sealed()
}

#[test]
fn one_that_is_cut_anywhere_is_refused() {
    let link = sealed(FRIENDS);
    assert_eq!(Link::parse(&link), Link::parse(FRIENDS));
    for end in "#g=c".len()..link.len() {
        assert_eq!(Link::parse(&link[..end]), Err(LinkError::NotWhole), "{}", &link[..end]);
    }
}

#[test]
fn what_a_chat_app_adds_or_escapes_does_no_harm() {
    let link = sealed(FRIENDS);
    for changed in [
        format!("{link})."),
        format!("{link}&utm=x&m=a"),
        link.replace('+', "%20").replace("%C3%85", "Å"),
    ] {
        assert_eq!(Link::parse(&changed), Link::parse(&link), "{changed}");
    }
}

#[test]
fn four_hundred_plies_of_copenhagen_fit_and_have_no_run_of_letters_that_a_chat_app_would_cut() {
    let (mut game, mut random) = (Game::new(Variant::Copenhagen), Pcg32::seed_from_u64(1));
    while game.plies() < 400 {
        game.play(*game.legal_moves().choose(&mut random).unwrap()).unwrap();
        if game.outcome().is_some() {
            game.undo();
        }
    }
    let (mut link, name) = (Link::parse(FRIENDS).unwrap(), "Ж".repeat(30));
    link.game = game;
    let link = sealed(&format!("{}&second={name}", link.fragment()));
    assert!(link.len() < 1_600 && link.ends_with(|c: char| c.is_ascii_alphanumeric()));
    assert!(link.split(|c: char| !c.is_ascii_alphanumeric()).all(|run| run.len() < 250));
    assert_eq!(Link::parse(&link).unwrap().game.plies(), 400);
    // It is the lack of this field that makes the first release refuse it.
    assert!(!link.contains("game="));
}

#[test]
fn a_long_link_that_was_sent_without_hyphens_opens() {
    let table = Table::at(include_str!("../fixtures/long-link.txt").trim());
    assert_eq!(table.game().plies(), 131);
    assert!(table.status().starts_with("Your move. Anna played k11"), "{}", table.status());
}

#[test]
fn import_finds_a_link_inside_other_text_and_stores_its_game_once() {
    let plain = "#game=flip-8&moves=a1,b2";
    for link in [plain.to_owned(), sealed(plain)].map(|it| format!("https://example.org/{it}")) {
        let mut table = Table::new();
        for text in [
            "[26/12, 08:41] Name: @",
            "@.",
            "(@)",
            "<@>",
            "[@]",
            "[here](@)!",
            "“@”",
            "c3? #1 @\r\n@",
        ] {
            table.follow("#game=brandubh");
            table.import(&text.replace('@', &link), Some(Variant::Flip8));
            assert_eq!(
                (table.moves(), table.lines()),
                ("a1 b2".into(), vec!["a1 b2".into()]),
                "{text}"
            );
        }
        table.import(&format!("{link} or {link}c3"), None);
        assert!(table.answer.contains("more than one link"));
    }
}

#[test]
fn a_link_in_a_record_s_comment_is_only_a_comment_and_the_record_is_stored_once() {
    let mut table = Table::new();
    for _ in 0..2 {
        let text = "1. d2-c2 {as in https://example.org/#game=flip-8&moves=a1} d3-e3".to_owned();
        table.import(&text, Some(Variant::Brandubh));
    }
    assert_eq!(table.lines(), ["d2c2 d3e3"]);
}

#[test]
fn a_shared_game_that_was_played_on_opens_afresh_once() {
    let mut table = Table::at("#game=flip-8&moves=a1");
    table.play("b2");
    (0..2).for_each(|_| table.follow("#game=flip-8&moves=a1"));
    assert_eq!(table.lines(), ["a1", "a1 b2"]);
}

/// A bare pattern would be compiled again for every case.
fn matching(pattern: &str) -> impl Strategy<Value = String> + use<> {
    proptest::string::string_regex(pattern).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_change_anywhere_is_refused_or_changes_no_move(at: Index, cut in 0..4usize, new in matching("[a-z0-9&=%#]{0,3}|\\PC")) {
        let link = sealed(FRIENDS);
        let start = at.index(link.len());
        let changed = format!("{}{new}{}", &link[..start], &link[(start + cut).min(link.len())..]);
        if let Ok(read) = Link::parse(&changed) {
            prop_assert_eq!(read.game, Link::parse(&link).unwrap().game);
        }
    }

    #[test]
    fn no_mix_of_fields_panics(fields in matching("(&(g|game|m|moves|friend|first|id|resigned|check|puzzle|lesson|of|step)=(flip-8|brandubh|white|next|today|mistakes|moving|[a-x]{0,9}|[0-9]{1,21}|\\PC)){1,6}")) {
        let mut table = Table::at("#game=flip-8&moves=a1");
        table.follow(&fields);
        table.import(&format!("#{fields}"), None);
        prop_assert!(!table.status().is_empty() && table.lines().contains(&"a1".to_owned()));
    }
}
