//! What the shell has: its variables, the programs on its `PATH`, and a folder for more.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use xshell::Shell;

/// The operating system, as a value, so that what is decided for each can be tested on any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Os {
    Linux,
    Mac,
    Windows,
}

impl Os {
    pub const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Mac
    } else {
        Self::Linux
    };

    /// On Windows `npm` and `npx` are batch files, which start only by their whole names.
    fn node_script(self, name: &str) -> String {
        if self == Self::Windows { format!("{name}.cmd") } else { name.to_owned() }
    }
}

/// `npm` or `npx`.
pub fn node_tool(sh: &Shell, name: &str) -> Result<PathBuf> {
    find(sh, &Os::THIS.node_script(name)).context("install Node.js 20.19 or later, with npm")
}

/// A variable that is set and not empty.
pub fn path_variable(sh: &Shell, name: &str) -> Option<PathBuf> {
    sh.var_os(name).filter(|it| !it.is_empty()).map(Into::into)
}

pub fn find(sh: &Shell, program: &str) -> Option<PathBuf> {
    which::which_in(program, sh.var_os("PATH"), sh.current_dir()).ok()
}

/// Where the tools that we install go.
pub fn tools_folder(sh: &Shell) -> Result<PathBuf> {
    let user_cache =
        || path_variable(sh, "XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    let folder = path_variable(sh, "LONGHOUSE_TOOLS")
        .or_else(|| Some(user_cache()?.join("longhouse")))
        .context("name a folder for the build tools in LONGHOUSE_TOOLS")?;
    Ok(std::path::absolute(folder)?)
}

pub fn put_first_on_path(sh: &Shell, prefix: &Path) -> Result<()> {
    let path = sh.var_os("PATH").unwrap_or_default();
    let folders = std::iter::once(prefix.join("bin")).chain(env::split_paths(&path));
    sh.set_var("PATH", env::join_paths(folders)?);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::Os;

    #[test]
    fn npm_is_a_batch_file_on_windows_alone() {
        let names = [Os::Linux, Os::Mac, Os::Windows].map(|os| os.node_script("npm"));
        assert_eq!(names, ["npm", "npm", "npm.cmd"]);
    }
}
