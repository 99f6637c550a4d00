//! Time controls, and the clocks that begin comments.

use longhouse_rules::record::{Allowance, Clocks};

use super::{BRANDUBH_RULES, brandubh, notices};

const BLITZ: Allowance = Allowance { start: 300, increment: 3 };

#[test]
fn clocks_are_read_in_either_form_and_written_as_opentafl_does() {
    let record = brandubh(&format!(
        "[time-control:300 0/0 3i]\n[time-remaining:281 0/0, 264 0/0]\n{BRANDUBH_RULES}\n\
         1. b4-b5 e4-e6\n[290 0/0 3i|270 0/0 Too slow]\n2. f4-f5 d4-e4\n[3 is enough|264 3i]"
    ));
    let after_moves = vec![Some(290), Some(270), None, Some(264)];
    let clocks = Clocks { control: [BLITZ; 2], remaining: Some([281, 264]), after_moves };
    assert_eq!((&record.clocks, notices(&record)), (&Some(clocks), vec![]));

    let written = record.to_string();
    assert!(
        written.contains("[time-control:300 0/0 3i]\n[time-remaining:281 0/0, 264 0/0]\n[rules:")
    );
    assert!(written.ends_with(
        "\n1. b4-b5 e4-e6\n[290 0/0 3i|270 0/0 3i Too slow]\n2. f4-f5 Kd4-e4\n[3 is enough|264 0/0 3i]\n"
    ));
}

#[test]
fn a_handicap_has_a_tag_of_its_own() {
    let record = brandubh("[time-control:300 3i] [defenders-time-control:60] b4-b5");
    assert_eq!(
        record.clocks.as_ref().unwrap().control,
        [BLITZ, Allowance { start: 60, increment: 0 }]
    );
    assert!(record.to_string().contains("[defenders-time-control:60 0/0 0i]"));
}

#[test]
fn what_cannot_be_kept_is_named() {
    for (text, notice) in [
        ("[time-control:300 30/3 3i] b4-b5", "left out: time-control."),
        ("[time-control:five minutes] b4-b5", "left out: time-control."),
        ("[time-control:99999999999] b4-b5", "left out: time-control."),
        ("[time-control:300] [time-remaining:soon] b4-b5", "left out: time-remaining."),
        ("[time-control:300] b4-b5 {[%clk 0:04:59]}", "the clock times were left out"),
    ] {
        assert!(notices(&brandubh(text)).concat().contains(notice), "{text}");
    }
}
