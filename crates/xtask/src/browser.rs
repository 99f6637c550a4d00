//! Finds Chromium and its driver, or gets them: from the system's packages, or else from Google.

use std::{
    io::{IsTerminal, stdin},
    path::PathBuf,
};

use anyhow::{Result, anyhow, ensure};
use xshell::{Shell, cmd};

use crate::environment::{Os, find, node_tool, path_variable, tools_folder};

const BROWSER_VARIABLE: &str = "LONGHOUSE_CHROMIUM";
const DRIVER_VARIABLE: &str = "CHROMEDRIVER";
const BROWSER_NAMES: [&str; 4] =
    ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
/// It fetches Chrome for Testing, which needs no root and has a driver of the same version.
const DOWNLOADER: &str = "@puppeteer/browsers@2.13.2";
const DOWNLOAD_VERSION: &str = "148.0.7778.97";

/// Each package manager, with the shell command by which root installs both. Debian's headless
/// shell makes the end-to-end tests quicker.
const INSTALL_COMMANDS: [(&str, &str); 3] = [
    (
        "apt-get",
        "apt-get update -qq && DEBIAN_FRONTEND=noninteractive \
         apt-get install -y -qq --no-install-recommends chromium chromium-driver \
         chromium-headless-shell",
    ),
    ("dnf", "dnf install -y chromium chromedriver"),
    ("pacman", "pacman -S --needed --noconfirm chromium"),
];

/// Sets `LONGHOUSE_CHROMIUM`, and `CHROMEDRIVER` if the tests need a driver.
pub fn set_up(sh: &Shell, needs_driver: bool) -> Result<()> {
    if use_installed(sh, needs_driver) {
        return Ok(());
    }
    let os_release = sh.read_file("/etc/os-release").unwrap_or_default();
    let install = install_command(&os_release, |program| find(sh, program).is_some());
    if let Some(command) = install
        && run_as_root(sh, command)
        && use_installed(sh, needs_driver)
    {
        return Ok(());
    }
    download(sh, needs_driver).map_err(|error| {
        let cure = cure(Os::THIS, install, node_tool(sh, "npx").is_ok());
        anyhow!(
            "the tests need Chromium and ChromeDriver, which could not be fetched: {error:#}.\n\
             Name them in {BROWSER_VARIABLE} and {DRIVER_VARIABLE}, or run\n\n    {cure}"
        )
    })
}

/// Tells whether all that is needed was found.
fn use_installed(sh: &Shell, needs_driver: bool) -> bool {
    let installed = || usual_places(Os::THIS, |name| path_variable(sh, name));
    let browser = path_variable(sh, BROWSER_VARIABLE)
        .or_else(|| BROWSER_NAMES.iter().find_map(|name| find(sh, name)))
        .or_else(|| installed().into_iter().find(|path| path.is_file()));
    let driver = path_variable(sh, DRIVER_VARIABLE).or_else(|| find(sh, "chromedriver"));
    let Some(browser) = browser.filter(|_| driver.is_some() || !needs_driver) else { return false };
    sh.set_var(BROWSER_VARIABLE, browser);
    if let Some(driver) = driver {
        sh.set_var(DRIVER_VARIABLE, driver);
    }
    true
}

/// Where an installer leaves Chrome on the systems that do not put it on `PATH`.
fn usual_places(os: Os, variable: impl Fn(&str) -> Option<PathBuf>) -> Vec<PathBuf> {
    let (roots, programs) = match os {
        Os::Linux => return Vec::new(),
        Os::Mac => (
            vec![Some("/".into()), variable("HOME")],
            [
                "Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
                "Applications/Chromium.app/Contents/MacOS/Chromium",
            ],
        ),
        Os::Windows => (
            ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"].map(variable).into(),
            ["Google/Chrome/Application/chrome.exe", "Chromium/Application/chrome.exe"],
        ),
    };
    roots.iter().flatten().flat_map(|root| programs.map(|program| root.join(program))).collect()
}

/// Ubuntu's package is a snap, whose sandbox keeps it from the tests' temporary folders.
fn install_command(os_release: &str, has: impl Fn(&str) -> bool) -> Option<&'static str> {
    let is_ubuntu =
        os_release.lines().any(|line| line.starts_with("ID") && line.contains("ubuntu"));
    let (_, command) = INSTALL_COMMANDS.into_iter().find(|(manager, _)| has(manager))?;
    (!is_ubuntu).then_some(command)
}

/// Tells whether it worked. With nobody there to type a password, `sudo` does not ask for one.
fn run_as_root(sh: &Shell, command: &str) -> bool {
    let is_root = cmd!(sh, "id -u").read().is_ok_and(|user| user == "0");
    let sudo = if stdin().is_terminal() { None } else { Some("-n") };
    eprintln!("Installing Chromium and ChromeDriver from the system's packages.");
    let shell = if is_root { cmd!(sh, "sh") } else { cmd!(sh, "sudo {sudo...} sh") };
    shell.args(["-c", command]).run().is_ok()
}

/// A browser that the user has named is kept, and then no downloaded driver is sure to fit it.
fn download(sh: &Shell, needs_driver: bool) -> Result<()> {
    ensure!(
        path_variable(sh, BROWSER_VARIABLE).is_none(),
        "{BROWSER_VARIABLE} is set, so name that browser's driver in {DRIVER_VARIABLE}"
    );
    let (npx, folder) = (node_tool(sh, "npx")?, tools_folder(sh)?.join("browsers"));
    eprintln!("Using Chrome for Testing {DOWNLOAD_VERSION}, in {}.", folder.display());
    let fetch = |name: &str| {
        cmd!(sh, "{npx} --yes --prefer-offline {DOWNLOADER} install {name}@{DOWNLOAD_VERSION}")
            .args(["--format", "{{path}}", "--path"])
            .arg(&folder)
            .read()
    };
    let browser = fetch("chrome")?;
    // On Linux it may lack libraries. On Windows, asking for its version would open a window.
    if Os::THIS == Os::Linux {
        cmd!(sh, "{browser} --version").read()?;
    }
    sh.set_var(BROWSER_VARIABLE, browser);
    if needs_driver {
        sh.set_var(DRIVER_VARIABLE, fetch("chromedriver")?);
    }
    Ok(())
}

/// The one command that the user can run when nothing else has worked.
fn cure(os: Os, install: Option<&str>, has_node: bool) -> String {
    let download = format!("npx --yes {DOWNLOADER} install chrome@{DOWNLOAD_VERSION}");
    match (install, os, has_node) {
        (Some(command), ..) => format!("sudo sh -c '{command}'"),
        (None, Os::Linux, _) => format!("sudo {download} --install-deps --path /tmp"),
        (None, Os::Mac, false) => "brew install node".to_owned(),
        (None, Os::Windows, false) => "winget install OpenJS.NodeJS.LTS".to_owned(),
        (None, _, true) => {
            "cargo xtask test  # again, where Google's downloads can be reached".to_owned()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chrome_is_looked_for_where_its_installers_put_it() {
        let variable = |name: &str| (name != "ProgramFiles(x86)").then(|| PathBuf::from(name));
        for (os, place) in [
            (Os::Mac, "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"),
            (Os::Mac, "HOME/Applications/Chromium.app/Contents/MacOS/Chromium"),
            (Os::Windows, "ProgramFiles/Google/Chrome/Application/chrome.exe"),
            (Os::Windows, "LOCALAPPDATA/Google/Chrome/Application/chrome.exe"),
        ] {
            assert!(usual_places(os, variable).contains(&place.into()), "{place}");
        }
    }

    #[test]
    fn the_system_s_packages_are_used_except_on_ubuntu() {
        let command = |os_release, manager| install_command(os_release, |name| name == manager);
        assert!(command("ID=debian", "apt-get").unwrap().contains("chromium chromium-driver"));
        assert!(command("ID=fedora", "dnf").unwrap().starts_with("dnf install"));
        assert_eq!(command("ID=ubuntu\nID_LIKE=debian", "apt-get"), None);
        assert_eq!(command("ID=pop\nID_LIKE=\"ubuntu debian\"", "apt-get"), None);
        assert_eq!(command("", "brew"), None);
    }

    #[test]
    fn each_system_is_told_its_own_command() {
        assert_eq!(cure(Os::Linux, Some("dnf install"), true), "sudo sh -c 'dnf install'");
        for (os, has_node, start) in [
            (Os::Linux, true, "sudo npx"),
            (Os::Mac, false, "brew"),
            (Os::Windows, false, "winget"),
            (Os::Windows, true, "cargo xtask test"),
        ] {
            assert!(cure(os, None, has_node).starts_with(start), "{os:?}");
        }
    }
}
