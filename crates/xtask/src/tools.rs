//! Finds each tool, or installs it in a cache folder, and puts it on the shell's `PATH`.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::environment::{Os, find, node_tool, put_first_on_path, tools_folder};

pub const WASM: &str = "wasm32-unknown-unknown";

const TRUNK: &str = "0.21.14";
/// Must equal the version of the `wasm-bindgen` crate in Cargo.lock.
const WASM_BINDGEN: &str = "0.2.129";

type CondaPackages = [(&'static str, &'static str); 2];
const CONDA_RUST: CondaPackages =
    [("rust", "1.96.0"), ("rust-std-wasm32-unknown-unknown", "1.96.0")];
const CONDA_TRUNK: CondaPackages = [("trunk", TRUNK), ("binaryen", "121")];

/// Trunk's libdeflate asks for `evex512`, which GCC 16 has dropped. These leave out the code that does.
const TRUNK_CFLAGS: &str = "-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI \
                            -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ";

/// A Rust toolchain with the wasm32 standard library.
pub fn rust(sh: &Shell) -> Result<()> {
    let library = cmd!(sh, "rustc --print target-libdir --target {WASM}").read()?;
    if Path::new(&library).exists() {
        return Ok(());
    }
    if has_conda(sh) {
        return conda_environment(sh, "conda", &[CONDA_RUST, CONDA_TRUNK].concat());
    }
    eprintln!("Installing Rust's {WASM} target.");
    cmd!(sh, "rustup target add {WASM}").run().with_context(|| {
        format!("install Rust's {WASM} target (outside Windows, micromamba can fetch it too)")
    })
}

/// All that `trunk build` needs. Trunk itself downloads wasm-opt where conda-forge has not brought it.
pub fn site_builders(sh: &Shell) -> Result<()> {
    rust(sh)?;
    wasm_bindgen(sh)?;
    if has_version(sh, "trunk", TRUNK) {
        Ok(())
    } else if has_conda(sh) {
        conda_environment(sh, "conda-trunk", &CONDA_TRUNK)
    } else {
        let cflags = format!("{} {TRUNK_CFLAGS}", sh.var("CFLAGS").unwrap_or_default());
        let _cflags = sh.push_env("CFLAGS", cflags);
        cargo_install(sh, "trunk", "trunk", TRUNK)
    }
}

/// wasm-bindgen-test's runner, set to drive the browser in `LONGHOUSE_CHROMIUM`.
pub fn wasm_test_runner(sh: &Shell) -> Result<()> {
    let browser = sh.var("LONGHOUSE_CHROMIUM")?;
    let quiet = r#"["disable-background-networking", "disable-component-update"]"#;
    let options =
        format!(r#"{{"goog:chromeOptions": {{"binary": {browser:?}, "args": {quiet}}}}}"#);
    let file = sh.current_dir().join("target/webdriver.json");
    sh.write_file(&file, options)?;
    sh.set_var("WASM_BINDGEN_TEST_WEBDRIVER_JSON", file);
    // The default of 20 s is for a whole test binary, and too short on a busy machine.
    sh.set_var("WASM_BINDGEN_TEST_TIMEOUT", "180");
    wasm_bindgen(sh)
}

/// Playwright, ESLint and TypeScript, in tests/node_modules.
pub fn node_packages(sh: &Shell) -> Result<()> {
    let npm = node_tool(sh, "npm")?;
    let tests = sh.current_dir().join("tests");
    let modified = |file| fs::metadata(tests.join(file)).and_then(|it| it.modified());
    let wanted = modified("package-lock.json")?;
    if !modified("node_modules/.package-lock.json").is_ok_and(|installed| installed >= wanted) {
        eprintln!("Installing the JavaScript tools in tests/node_modules.");
        cmd!(sh, "{npm} --prefix tests ci").run()?;
    }
    Ok(())
}

fn wasm_bindgen(sh: &Shell) -> Result<()> {
    if has_version(sh, "wasm-bindgen", WASM_BINDGEN) {
        return Ok(());
    }
    cargo_install(sh, "wasm-bindgen-cli", "wasm-bindgen", WASM_BINDGEN)
}

fn cargo_install(sh: &Shell, package: &str, program: &str, version: &str) -> Result<()> {
    let root = tools_folder(sh)?.join(format!("{program}-{version}"));
    put_first_on_path(sh, &root)?;
    if has_version(sh, program, version) {
        return Ok(());
    }
    eprintln!("Installing {package} {version} in {}.", root.display());
    cmd!(sh, "cargo install --locked --debug --root {root}")
        .args([package, "--version", version])
        .run()
        .with_context(|| format!("install {package} {version} and put it on PATH"))
}

fn has_conda(sh: &Shell) -> bool {
    conda_serves(Os::THIS) && find(sh, "micromamba").is_some()
}

/// conda-forge has no Trunk for Windows.
fn conda_serves(os: Os) -> bool {
    os != Os::Windows
}

fn conda_environment(sh: &Shell, name: &str, packages: &[(&str, &str)]) -> Result<()> {
    let prefix = tools_folder(sh)?.join(name);
    if !packages.iter().all(|&it| conda_has(sh, &prefix, it)) {
        let specs = packages.iter().map(|(name, at)| format!("{name}={at}"));
        let specs = specs.collect::<Vec<_>>();
        let list = specs.join(", ");
        eprintln!("Installing {list} in {}.", prefix.display());
        sh.remove_path(&prefix)?;
        cmd!(sh, "micromamba create --yes --quiet --prefix {prefix}")
            .args(["--override-channels", "--channel", "conda-forge"])
            .args(specs)
            .run()
            .with_context(|| format!("install {list} and put them on PATH"))?;
    }
    put_first_on_path(sh, &prefix)
}

/// Conda writes a package's record last, so an interrupted install has none.
fn conda_has(sh: &Shell, prefix: &Path, (name, version): (&str, &str)) -> bool {
    let records = sh.read_dir(prefix.join("conda-meta")).unwrap_or_default();
    let start = format!("{name}-{version}-");
    let mut names = records.iter().filter_map(|it| it.file_name()?.to_str());
    names.any(|it| it.starts_with(&start))
}

fn has_version(sh: &Shell, program: &str, version: &str) -> bool {
    let said = cmd!(sh, "{program} --version").ignore_stderr().read();
    said.is_ok_and(|it| it.split_whitespace().nth(1) == Some(version))
}

#[cfg(test)]
mod tests {
    use super::{Os, conda_serves};

    #[test]
    fn windows_does_without_conda() {
        assert_eq!([Os::Linux, Os::Mac, Os::Windows].map(conda_serves), [true, true, false]);
    }

    #[test]
    fn the_wasm_bindgen_tool_is_the_version_of_the_crate() {
        let entry = format!("name = \"wasm-bindgen\"\nversion = \"{}\"", super::WASM_BINDGEN);
        let lock = include_str!("../../../Cargo.lock").replace('\r', "");
        assert!(lock.contains(&entry));
    }
}
