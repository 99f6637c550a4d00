//! `cargo xtask` on a machine whose programs are all mocks.
#![cfg(target_os = "linux")]

mod browser;
mod site;

use std::{fs, os::unix::fs::PermissionsExt, sync::Mutex};

use xshell::{Shell, cmd};

/// A program's name, and its shell script.
type Mock = (&'static str, &'static str);

/// A script cannot start while another thread is forking with it open for writing.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// What the command prints on standard error.
fn xtask(arguments: &str, mocks: &[Mock], variables: &[(&str, &str)]) -> String {
    let _turn = ONE_AT_A_TIME.lock();
    let sh = Shell::new().unwrap();
    let folder = sh.create_temp_dir().unwrap();
    for (name, script) in mocks {
        let path = folder.path().join(name);
        fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let xtask = env!("CARGO_BIN_EXE_xtask");
    let command = cmd!(sh, "{xtask}").args(arguments.split(' ')).stdin("").ignore_status();
    (command.env_clear().env("CARGO_MANIFEST_DIR", env!("CARGO_MANIFEST_DIR")))
        .envs([("PATH", folder.path()), ("LONGHOUSE_TOOLS", folder.path())])
        .envs(variables.iter().copied())
        .read_stderr()
        .unwrap()
}
