//! Input that is too long, or has no end.

use crate::longhouse;

fn overlong(start: &str) -> String {
    format!("{start} moves{}\n", " d2d3".repeat(300_000))
}

#[test]
fn replay_refuses_an_overlong_line_and_reads_the_next() {
    let run = longhouse("replay --game brandubh", overlong("startpos") + "startpos\n");
    let lines: Vec<&str> = run.out.lines().collect();
    assert!(
        matches!(lines[..], [refused, read] if refused.contains("longer than 1 MB") && read.contains("\"error\":null")),
        "{lines:?}"
    );
}

#[test]
fn the_engine_gives_no_move_after_an_overlong_position() {
    let script = overlong("position startpos") + "go nodes 9\nposition startpos\ngo nodes 9\n";
    let out = longhouse("engine --game brandubh", script).out;
    assert!(out.starts_with("info string error: the line is longer than 1 MB"), "{out}");
    assert_eq!((out.matches("bestmove").count(), out.matches("(none)").count()), (2, 1), "{out}");
}

#[test]
fn a_flood_of_commands_ends_an_infinite_search_and_all_are_followed() {
    let script = format!("go infinite\n{}", "uci\n".repeat(600));
    let out = longhouse("engine --game brandubh", script).out;
    assert_eq!((out.matches("bestmove").count(), out.matches("uciok").count()), (1, 600));
}

#[cfg(unix)]
#[test]
fn endless_input_is_refused_by_every_command_that_reads() {
    for (arguments, cause) in [
        ("replay --game brandubh", "no end within 100 MB"),
        ("engine --game brandubh", "no end within 100 MB"),
        ("engine --game brandubh --weights /dev/zero", "larger than 16 MB"),
        ("read -", "larger than 1 MB"),
        ("review /dev/zero", "larger than 1 MB"),
    ] {
        let mut command = std::process::Command::new(crate::LONGHOUSE);
        command.args(arguments.split(' ')).stdin(std::fs::File::open("/dev/zero").unwrap());
        let output = command.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && said.contains(cause), "{arguments}: {said}");
    }
}
