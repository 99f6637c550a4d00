//! `lint`, `test` and `bench`.

use std::str::FromStr;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use crate::{
    browser,
    environment::{node_tool, path_variable},
    site::{self, Profile},
    tools::{self, WASM},
};

/// The one package that only runs in a browser.
const WEB: &str = "longhouse-web";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suite {
    Native,
    Wasm,
    EndToEnd,
}

impl FromStr for Suite {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "native" => Ok(Self::Native),
            "wasm" => Ok(Self::Wasm),
            "e2e" => Ok(Self::EndToEnd),
            _ => bail!("the suites are native, wasm and e2e"),
        }
    }
}

pub fn lint(sh: &Shell) -> Result<()> {
    tools::rust(sh)?;
    tools::node_packages(sh)?;
    let strictly = &["--locked", "--all-targets", "--", "-D", "warnings"];
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --exclude {WEB} {strictly...}").run()?;
    cmd!(sh, "cargo clippy -p {WEB} --target {WASM} {strictly...}").run()?;
    npm_run(sh, "lint")
}

/// Runs `suites`, or all of them if it is empty.
pub fn test(sh: &Shell, suites: &[Suite]) -> Result<()> {
    let wanted = |suite| suites.is_empty() || suites.contains(&suite);
    // A missing browser should not come to light only after minutes of compiling.
    if wanted(Suite::Wasm) || wanted(Suite::EndToEnd) {
        browser::set_up(sh, wanted(Suite::Wasm))?;
    }
    tools::rust(sh)?;
    if wanted(Suite::Native) {
        cmd!(sh, "cargo test --locked --workspace --exclude {WEB}").run()?;
        if path_variable(sh, "LONGHOUSE_GAMES").is_some() {
            let needing_games = ["--", "--ignored", "real_games"];
            cmd!(sh, "cargo test --locked --workspace --exclude {WEB} --tests {needing_games...}")
                .run()?;
        }
    }
    if wanted(Suite::Wasm) {
        tools::wasm_test_runner(sh)?;
        // These tests hardly search, so optimising would cost far more time than it saves.
        let unoptimised = ["rules", "engine"]
            .map(|name| format!("--config=profile.dev.package.longhouse-{name}.opt-level=0"));
        cmd!(sh, "cargo test --locked -p {WEB} --target {WASM} {unoptimised...}").run()?;
    }
    if wanted(Suite::EndToEnd) {
        tools::node_packages(sh)?;
        site::build(sh, Profile::Release)?;
        npm_run(sh, "test")?;
    }
    Ok(())
}

/// Measures `parts`, or all of them if it is empty.
pub fn bench(sh: &Shell, parts: &[String]) -> Result<()> {
    browser::set_up(sh, false)?;
    tools::node_packages(sh)?;
    site::build(sh, Profile::Release)?;
    cmd!(sh, "cargo build --locked --release -p longhouse-cli").run()?;
    Ok(cmd!(sh, "node tests/bench/main.js {parts...}").run()?)
}

fn npm_run(sh: &Shell, script: &str) -> Result<()> {
    let npm = node_tool(sh, "npm")?;
    Ok(cmd!(sh, "{npm} --prefix tests run {script}").run()?)
}
