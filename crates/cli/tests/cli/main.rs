//! The `longhouse` binary, as other programs use it.

mod contest;
mod dial;
mod engine;
mod limits;
mod read;
mod review;
mod rules;

use std::io::Write;
use std::process::{Command, Stdio};

const LONGHOUSE: &str = env!("CARGO_BIN_EXE_longhouse");

struct Run {
    succeeded: bool,
    out: String,
    err: String,
}

/// Runs a command line, written as in a shell, with `input` on its standard input.
fn longhouse(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = Command::new(LONGHOUSE)
        .args(shlex::split(arguments).unwrap())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { succeeded: output.status.success(), out: text(output.stdout), err: text(output.stderr) }
}

/// Asserts that the command fails with a message that holds `cause`, and prints no result.
fn assert_refused(arguments: &str, cause: &str) {
    let run = longhouse(arguments, "");
    assert!(
        !run.succeeded && run.out.is_empty() && run.err.contains(cause),
        "{}{}",
        run.out,
        run.err
    );
}
