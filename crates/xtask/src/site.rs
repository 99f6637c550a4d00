//! Building and serving the site, through Trunk.

use std::{
    net::{Ipv4Addr, TcpListener},
    process::Command,
};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::tools;

const DEFAULT_PORT: u16 = 8080;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Debug,
    Release,
}

impl Profile {
    pub fn new(debug: bool) -> Self {
        if debug { Self::Debug } else { Self::Release }
    }
}

pub fn build(sh: &Shell, profile: Profile) -> Result<()> {
    tools::site_builders(sh)?;
    let release = (profile == Profile::Release).then_some("--release");
    trunk(sh, "build").args(release).run()?;
    eprintln!("The site is in dist/.");
    Ok(())
}

pub fn serve(sh: &Shell, profile: Profile, port: Option<u16>) -> Result<()> {
    let port = free_port(port.unwrap_or(DEFAULT_PORT))?.to_string();
    tools::site_builders(sh)?;
    let flags = match profile {
        Profile::Debug => &[][..],
        Profile::Release => &["--release", "--no-autoreload"],
    };
    eprintln!("Building the site. Its address follows when it is ready.");
    hand_over(trunk(sh, "serve").args(["--port", &port]).args(flags).into())
}

/// `NO_COLOR` may have any value, but Trunk fails on all except `true` and `false`.
fn trunk<'a>(sh: &'a Shell, command: &str) -> Cmd<'a> {
    let trunk = cmd!(sh, "trunk {command} --skip-version-check");
    match sh.var_os("NO_COLOR").filter(|value| !value.is_empty()) {
        Some(_) => trunk.env("NO_COLOR", "true"),
        None => trunk.env_remove("NO_COLOR"),
    }
}

/// Finds a taken port before the build rather than after it. Port 0 means any free one.
fn free_port(port: u16) -> Result<u16> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
    Ok(listener.local_addr()?.port())
}

/// Becomes `command`, so that whatever stops this process stops the server.
#[cfg(unix)]
fn hand_over(mut command: Command) -> Result<()> {
    Err(std::os::unix::process::CommandExt::exec(&mut command)).context("cannot start Trunk")
}

#[cfg(not(unix))]
fn hand_over(mut command: Command) -> Result<()> {
    anyhow::ensure!(command.status()?.success(), "Trunk failed");
    Ok(())
}
