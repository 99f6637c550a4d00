//! Whatever people and programs add to a record is read, or said to be left out.

use longhouse_rules::{
    Variant,
    record::{MAX_BYTES, MAX_NAME, Notice, Record},
    tree::{NodeId, Tree},
};
use proptest::{collection::vec, prelude::*, sample::select};

use super::{brandubh, notices, played, variations::outline};
use crate::seeded;

fn comments(comments: &[(usize, String)]) -> Vec<(usize, &str)> {
    comments.iter().map(|(ply, text)| (*ply, &**text)).collect()
}

#[test]
fn a_comment_before_a_variation_s_first_move_stays_with_the_variation() {
    for text in [
        "1. d2-e2 c4-c5 ({Safer is} 1... d5-c5) 2. f4-f5",
        "1. d2-e2 c4-c5 (1... {Safer is} d5-c5) 2. f4-f5",
        "1. d2-e2 ({Safer is} 1. d2-e2 d5-c5) c4-c5 2. f4-f5",
        "1. d2-e2 c4-c5\n2. f4-f5\n1b.1.1a. ..... {Safer is} d5-c5",
    ] {
        let record = brandubh(text);
        assert_eq!(outline(&record), ["1 d5c5"], "{text}");
        assert_eq!(comments(&record.variations[0].comments), [(2, "Safer is")], "{text}");
        assert_eq!((record.comments, record.notices), (vec![], vec![]), "{text}");
    }
}

#[test]
fn a_comment_may_hold_brackets() {
    for (written, comment) in [
        ("{a) left, b) right}", "a) left, b) right"),
        ("{sad :-(}", "sad :-("),
        ("[a) left]", "a) left"),
        ("{see {this} and [that]}", "see {this} and [that]"),
        ("[see [this]]", "see [this]"),
        ("{odd :-{ }", "odd :-{"),
        ("; so a) left\n", "so a) left"),
    ] {
        let record = brandubh(&format!("1. d2-e2 {written} c4-c5"));
        assert_eq!(comments(&record.comments), [(1, comment)]);
        let record = brandubh(&format!("1. d2-e2 (1. d2-c2 {written}) c4-c5"));
        assert_eq!(comments(&record.variations[0].comments), [(1, comment)]);
        assert_eq!((record.game.plies(), record.notices), (2, vec![]), "{written}");
    }
    assert_eq!(outline(&brandubh("1. d2-e2 (1. d2-c2 // short) c4-c5")), ["0 d2c2"]);
}

#[test]
fn a_variation_may_come_before_the_first_move() {
    assert_eq!(outline(&brandubh("(1. d2-c2) 1. d2-e2")), ["0 d2c2"]);
}

#[test]
fn loose_words_cost_a_variation_nothing() {
    for (variation, moves, words) in [
        ("1... d5-c5 is better", "1 d5c5", "is better"),
        ("or 1... d5-c5", "1 d5c5", "or"),
        ("d5-c5 is better than d5-e5", "1 d5c5", "is better than d5-e5"),
        ("1... d5-c5 is met by 2. f4-f5", "1 d5c5 f4f5", "is met by"),
        ("1... d5-c5 White is safe", "1 d5c5", "White is safe"),
    ] {
        let record = brandubh(&format!("1. d2-e2 c4-c5\n({variation})"));
        assert_eq!(outline(&record), [moves]);
        assert_eq!(comments(&record.variations[0].comments), [(2, words)]);
        assert_eq!(record.notices, [Notice::LooseWords { line: 2, text: words.to_owned() }]);
    }
}

#[test]
fn a_remark_is_a_comment_wherever_it_stands() {
    let record = brandubh("1. d2-e2 (stops d3-e3) c4-c5 (c4 is weak) 2. (12s) f4-f5 * {The end}");
    let expected = [(1, "stops d3-e3"), (2, "c4 is weak"), (2, "12s"), (3, "The end")];
    assert_eq!(comments(&record.comments), expected);
    assert_eq!((record.variations, record.notices), (vec![], vec![]));
    let record = brandubh("1. d2-e2 White resigns {Too soon}");
    assert_eq!(comments(&record.comments), [(1, "Too soon")]);
    let record = brandubh("1. d2-e2\nBlack won by luck");
    assert_eq!(comments(&record.comments), [(1, "Black won by luck")]);
}

#[test]
fn marks_become_comments() {
    for (written, marks) in [
        (" $1", &["!"][..]),
        ("$4", &["??"]),
        ("!?", &["!?"]),
        ("‼", &["‼"]),
        ("+! ±", &["!", "±"]),
        (" ?! $19", &["?!", "-+"]),
        (" $142", &["$142"]),
        ("+", &[]),
        ("++", &[]),
        ("--", &[]),
    ] {
        let record = brandubh(&format!("Good game!\n1. d2-e2{written} c4-c5"));
        assert_eq!(comments(&record.comments), Vec::from_iter(marks.iter().map(|&it| (1, it))));
        assert_eq!((record.game.plies(), record.notices), (2, vec![]), "{written}");
    }
}

#[test]
fn a_faulty_variation_spares_the_one_around_it_and_all_are_counted() {
    let record = brandubh("1. d2-e2 c4-c5 (1... d5-c5\n(1... a1-a2) 2. f4-f5)");
    assert_eq!(outline(&record), ["1 d5c5 f4f5"]);
    assert!(matches!(record.notices[..], [Notice::BadVariation { line: 2, .. }]));
    let found = notices(&brandubh(&format!("1. d2-e2{}", "\n(a1-a2)".repeat(7))));
    assert!(found[4].starts_with("Line 6: a variation") && found[5].starts_with("In all, 7 "));
}

#[test]
fn a_position_may_have_counters() {
    let start = "3a3/3a3/3d3/aadkdaa/3d3/2a4/3a3 d";
    let clean = brandubh(&format!("[FEN \"{start}\"] d3-e3"));
    for text in [
        format!("[FEN \"{start} 0 12\"] 12... d3-e3"),
        format!("[FEN \"{start} - - 3 1\"] d3-e3"),
        format!("position fen {start} 0 12 moves d3e3"),
    ] {
        assert_eq!(brandubh(&text), clean, "{text}");
    }
}

#[test]
fn a_name_may_hold_any_sign() {
    for (tag, name) in [
        ("[attackers:Åsa [guest]]", "Åsa [guest]"),
        ("[attackers:Bo :-] Berg]", "Bo :-] Berg"),
        ("[attackers:Bo :-[]", "Bo :-["),
        ("[Black \"A]nna (#1) {x; y\"]", "A]nna (#1) {x; y"),
        (r#"[Black "Bo \"Ox\" Berg"]"#, "Bo \"Ox\" Berg"),
    ] {
        let record = brandubh(&format!("{tag}\n[defenders:Eir]\n1. d2-e2 [hm] c4-c5"));
        assert_eq!(record.details.players, [name, "Eir"].map(|name| Some(name.to_owned())));
        assert_eq!((record.game.plies(), record.notices), (2, vec![]), "{tag}");
    }
}

#[test]
fn a_long_name_or_date_is_cut_with_a_notice() {
    let longest = "å".repeat(MAX_NAME);
    let whole = brandubh(&format!("[attackers:{longest}]\n[date:{longest}]\nd2-e2"));
    assert_eq!((whole.details.date.as_ref(), &whole.notices), (Some(&longest), &vec![]));
    for (name, date, line) in [("x", "", 1), ("", "x", 2)] {
        let cut = brandubh(&format!("[attackers:{longest}{name}]\n[date:{longest}{date}]\nd2-e2"));
        assert_eq!((&cut.details, cut.notices), (&whole.details, vec![Notice::Shortened { line }]));
    }
}

#[test]
fn unused_tags_are_named() {
    let record = brandubh("[Event \"Yule\"] [Site \"?\"] [Black \"Bo\"] [BlackElo \"1500\"] d2-e2");
    assert_eq!(record.notices, [Notice::UnusedTags { names: "Event, BlackElo".to_owned() }]);
}

#[test]
fn endless_marks_and_brackets_are_soon_done_with() {
    for piece in ["!", "{a}", "({)", "[[]", "(// )\n", "(a)"] {
        let text = format!("d2-e2 (d2-c2 {})", piece.repeat(MAX_BYTES / piece.len() - 20));
        let read = Record::parse(&text, Some(Variant::Brandubh));
        assert_eq!(read.unwrap().game, played(Variant::Brandubh, "d2e2"), "{piece}");
    }
}

/// Writes the moves from `first` on as PGN does, with each one's alternatives after it.
fn write_pgn(tree: &Tree, first: NodeId, is_variation: bool, text: &mut String) {
    for node in [first].into_iter().chain(tree.continuation(first)) {
        let opens = is_variation && node == first;
        let comment = match tree.comment(node) {
            "" => String::new(),
            "!" => "$1 ".to_owned(),
            "?!" => "?! ".to_owned(),
            comment => format!("{{{comment}}} "),
        };
        let (number, dots) = (tree.ply(node).div_ceil(2), ["...", "."][tree.ply(node) % 2]);
        let mv = format!("{number}{dots} {} ", tree.turn(node).unwrap().mv.label());
        text.extend(if opens { [comment, mv] } else { [mv, comment] });
        for &other in tree.siblings(node).iter().skip(1).filter(|_| !opens) {
            text.push('(');
            write_pgn(tree, other, true, text);
            text.push_str(")\n");
        }
    }
}

fn remarks() -> impl Strategy<Value = String> {
    let pieces = ["a", " ", "(", ")", "[", "]", "{b}", "\n", ";", "#", "//", "$1", "d2-c2", "1."];
    let texts = vec(select(pieces.to_vec()), 0..6).prop_map(|pieces| pieces.concat());
    prop_oneof![Just("!".to_owned()), Just("?!".to_owned()), texts]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_annotated_tree_in_pgn_s_manner_is_read_whole(tree in super::variations::trees(remarks())) {
        let mut text = format!("[game:{}]\n", tree.game().variant());
        if let Some(&first) = tree.children(Tree::ROOT).first() {
            write_pgn(&tree, first, false, &mut text);
        }
        let read = Record::parse(&text, None).unwrap();
        let lines = Tree::of(&read.game, &read.comments, &read.variations).unwrap().lines();
        prop_assert_eq!((lines, read.notices), (tree.lines(), vec![]), "{}", text);
    }

    #[test]
    fn a_word_anywhere_among_the_moves_is_kept_or_named(gap in 1..22usize, form in 0..4usize) {
        let clean = "1. d2-e2 c4-c5 ( 1... d5-c5 2. f4-f5 ( 2. f4-f3 ) ) 2. f4-f5 d4-c4 \n \
                     2b.1.1a. d3-c3 \n";
        let mut words: Vec<_> = clean.split(' ').collect();
        words.insert(gap.min(words.len()), ["wow", "(wow)", "{wow}", "[wow]"][form]);
        let text = words.join(" ");
        let told = match Record::parse(&text, Some(Variant::Brandubh)) {
            Ok(record) => record.to_string() + &notices(&record).concat(),
            Err(refusal) => refusal.to_string(),
        };
        prop_assert!(told.contains("wow"), "{}\n{}", text, told);
    }
}
