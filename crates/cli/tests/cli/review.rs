use serde_json::{Value, json};

use crate::{assert_refused, longhouse};

#[test]
fn it_prints_a_line_for_each_mark() {
    let moves = "d2c2 d3d2 f4f5 e4e7 f5f7 d5f5 b4b3 d4e4 f7f6 e4e1 d6d3 e1g1";
    let out = longhouse("review --game brandubh -", moves).out;
    let mut marks = out.lines().map(|line| line.parse::<Value>().unwrap());
    let mark = marks.find(|mark| mark["ply"] == 7).unwrap();
    assert_eq!(
        [&mark["move"], &mark["grade"], &mark["cause"], &mark["why"]],
        [
            &json!("b4b3"),
            &json!("blunder"),
            &json!("escape"),
            &json!("b4-b3 lets the king out in three.")
        ]
    );
    assert_eq!(mark["punishment"].as_array().unwrap().len(), 5);
    assert_ne!(mark["better"][0], "b4b3");
}

#[test]
fn it_refuses_what_read_refuses() {
    assert_refused("review -", "No moves");
}
