//! `cargo xtask test` on a machine with no browser.

use std::fs;

use crate::{Mock, xtask};

const ROOT: Mock = ("id", "echo 0");
const USER: Mock = ("id", "echo 1000");
const SUDO: Mock = ("sudo", r#"shift; "$@""#);
/// Its `install` leaves both programs on `PATH`.
const APT: Mock = (
    "apt-get",
    r#"for name in chromium chromedriver; do [ $1 != install ] || /bin/cp "$0" "$PATH/$name"; done"#,
);
const NPX: Mock = ("npx", r#"echo "$PATH/downloaded""#);
const ALWAYS: [Mock; 3] = [
    ("sh", r#"exec /bin/sh "$@""#),
    ("downloaded", "echo 148"),
    // The first program to run once there is a browser.
    ("rustc", r#"echo "using ${LONGHOUSE_CHROMIUM##*/} ${CHROMEDRIVER##*/}" >&2; exit 1"#),
];

#[test]
fn a_browser_is_installed_or_downloaded_or_else_a_command_is_named() {
    let is_ubuntu = fs::read_to_string("/etc/os-release").is_ok_and(|it| it.contains("ubuntu"));
    let (packaged, downloaded) = ("using chromium chromedriver", "using downloaded downloaded");
    let by_apt = if is_ubuntu { downloaded } else { packaged };
    for (mocks, expected) in [
        (&[("chromium", ""), ("chromedriver", "")][..], packaged),
        (&[ROOT, APT, NPX], by_apt),
        (&[USER, SUDO, APT, NPX], by_apt),
        (&[USER, APT, NPX], downloaded),
        (&[ROOT, ("apt-get", "exit 100"), NPX], downloaded),
        (&[USER, ("google-chrome", ""), NPX], downloaded),
        (&[USER, APT, ("npx", "exit 1")], "or run\n\n    sudo "),
    ] {
        let said = xtask("test wasm", &[&ALWAYS, mocks].concat(), &[]);
        assert!(said.contains(expected), "{mocks:?}: {said}");
    }
}
