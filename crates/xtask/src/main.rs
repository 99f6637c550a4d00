//! `cargo xtask`: sets up, builds, serves and tests Longhouse.

mod browser;
mod check;
mod environment;
mod icons;
mod pack;
mod preview;
mod seal;
mod site;
mod tools;
mod trim;

use std::{path::Path, process::ExitCode};

use anyhow::{Context, Result};
use xshell::Shell;

use flags::{Xtask, XtaskCmd};
use site::Profile;

mod flags {
    use crate::{check::Suite, preview::Address};

    xflags::xflags! {
        /// Each command installs the tools that it lacks.
        cmd xtask {
            /// Build the site and serve it on this machine.
            cmd serve {
                /// The port to listen on (8080).
                optional -p, --port port: u16
                /// Skip optimisation, and reload the page when a source changes.
                optional --debug
            }
            /// Build the site into dist/.
            cmd build {
                /// Where the site will be served, so that links to it get a picture in chat apps.
                optional --address address: Address
                /// Skip optimisation.
                optional --debug
            }
            /// Run every test, or only the suites named: native, wasm, e2e.
            cmd test {
                repeated suites: Suite
            }
            /// Check formatting, and lint the Rust and the JavaScript.
            cmd lint {}
            /// Measure the site in Chromium: all of it, or only the parts named in docs/developers/performance.md.
            cmd bench {
                repeated parts: String
            }
            /// Version the worker and write the service worker. Trunk runs this after each build.
            cmd seal {}
        }
    }
}

fn main() -> ExitCode {
    match run(Xtask::from_env_or_exit().subcommand) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: XtaskCmd) -> Result<()> {
    let sh = Shell::new()?;
    let package = sh.var("CARGO_MANIFEST_DIR");
    let package = package.context("run this as `cargo xtask`")?;
    let root = Path::new(&package).ancestors().nth(2);
    sh.change_dir(root.context("xtask lives in crates/xtask")?);
    match command {
        XtaskCmd::Serve(flags) => site::serve(&sh, Profile::new(flags.debug), flags.port),
        XtaskCmd::Build(flags) => {
            if let Some(address) = flags.address {
                sh.set_var(preview::VARIABLE, address.0);
            }
            site::build(&sh, Profile::new(flags.debug))
        }
        XtaskCmd::Test(flags) => check::test(&sh, &flags.suites),
        XtaskCmd::Lint(_) => check::lint(&sh),
        XtaskCmd::Bench(flags) => check::bench(&sh, &flags.parts),
        XtaskCmd::Seal(_) => seal::run_as_hook(&sh),
    }
}
