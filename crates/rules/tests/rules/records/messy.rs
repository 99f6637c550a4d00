//! Records as people save and paste them read the same as clean ones.

use longhouse_rules::{
    Variant,
    record::{Notice, Record},
};

use super::{BRANDUBH_RULES, TURNS, brandubh, played};

type Change = fn(&str) -> String;

const CHANGES: [(&str, Change); 18] = [
    ("byte-order mark", |text| format!("\u{feff}{text}")),
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("CR", |text| text.replace('\n', "\r")),
    ("title", |text| format!("Партия #1 (25.12.2026): Anna vs. C3PO, 2-1\n{text}")),
    ("title with moves", |text| format!("The d2-c2 and e4 openings\n=====\n{text}")),
    ("blank lines", |text| text.replace('\n', "\n \n\n")),
    ("tabs", |text| text.replace(' ', "\t")),
    ("no-break spaces", |text| text.replace(' ', "\u{a0}")),
    ("one line", |text| text.replace('\n', " ")),
    ("capitals", |text| text.to_uppercase()),
    ("small letters", |text| text.to_lowercase()),
    ("typography", |text| text.replace('-', "–").replace('x', "×")),
    ("tight numbers", |text| text.replace(". ", ".")),
    ("bracketed numbers", |text| text.replace(". ", ") ")),
    ("table", |text| text.replace(". ", " | ")),
    ("quoted mail", |text| text.replace('\n', "\n> ")),
    ("variation", |text| text.replace("\n2.", " (1...a1-a2 (b1) b2-b3)\n2.")),
    ("OpenTafl variation", |text| text.replace("\n2.", "\n1b.1.1a.\t.....\ta1-a2\n2.")),
];

#[test]
fn any_two_changes_leave_the_game_as_it_was() {
    let ruinlink = "[game:destroy-10]\n\n1. e4 j10\n2. e5 e9\n3. e6\n".to_owned();
    for clean in [format!("{BRANDUBH_RULES}\n\n{TURNS}"), TURNS.to_owned(), ruinlink] {
        let expected = brandubh(&clean);
        for (index, (first_name, first)) in CHANGES.iter().enumerate() {
            for (second_name, second) in &CHANGES[..=index] {
                let found = brandubh(&second(&first(&clean)));
                assert_eq!(found.game, expected.game, "{first_name}, {second_name}");
            }
            let mut found = brandubh(&first(&clean));
            found.notices.retain(|notice| !matches!(notice, Notice::BadVariation { .. }));
            assert_eq!(found, expected, "{first_name}");
        }
    }
}

#[test]
fn moves_may_be_written_in_any_of_the_usual_ways() {
    let expected = played(Variant::Brandubh, "d2e2 c4c5 f4f5 d4c4 e2d2");
    for text in [
        "d2e2,c4c5,f4f5,d4c4,e2d2",
        "d2-e2; c4-c5; f4-f5; d4-c4; e2-d2xd3xd3",
        "\"d2-e2 c4-c5 f4-f5 d4-c4 e2-d2xd3\",1,0,Ongoing",
        "1. d2 - e2 2. c4 -> c5 3. f4→f5 4. kd4-c4+ 5. e2-d2 x d3",
        "1. d2-e2!? {hm} 1... c4-c5 2. f4-f5 ; odd\n2… Kd4-c4 3. e2-d2x // done",
        "Turn,Black,White\n1,d2-e2,c4-c5\n2,f4-f5,d4-c4\n3,e2-d2,",
        "Black: d2-e2\nWhite: c4-c5\nBlack: f4-f5\nWhite: d4-c4\nBlack: e2-d2",
        "Lost again :-(\n1) d2-e2 c4-c5\n2) f4-f5 d4-c4\n3) e2-d2",
        "Friday's game 1. d2-e2 c4-c5 2. f4-f5 d4-c4 3. e2-d2 *",
    ] {
        assert_eq!(brandubh(text).game, expected, "{text}");
    }
}

#[test]
fn k_is_a_file_as_well_as_the_king() {
    let record = Record::parse("K4-K2 f4-f3 k2-k3 f5-f4 K3-k2 Kf6-f5", Some(Variant::Copenhagen));
    assert_eq!(record.unwrap().game, played(Variant::Copenhagen, "k4k2 f4f3 k2k3 f5f4 k3k2 f6f5"));
}

#[test]
fn names_may_be_in_any_script() {
    let record = brandubh("[Black \"Þóra: 1. borð\"]\n[DEFENDERS:\u{a0}می\u{200c}نا <i> ]\nd2-c2");
    let expected = ["Þóra: 1. borð", "می\u{200c}نا <i>"].map(|name| Some(name.to_owned()));
    assert_eq!(record.details.players, expected);
    assert_eq!(brandubh("[Black \"?\"] [White \"-\"] d2-c2"), brandubh("d2-c2"));
}
