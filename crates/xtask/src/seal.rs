//! Turns Trunk's output into a release: files that belong together, under names that say so.
//!
//! Trunk hashes the page's files but not the worker's. Here the worker and its weights move into
//! one folder named after their contents, the files that the page fetches later into another, and
//! the service worker gets every file's hash.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use xshell::Shell;

use crate::{
    icons,
    pack::{Program, pack},
    preview::{self, Address},
    site::Profile,
    trim::trim,
};

const PAGE: &str = "index.html";
const WORKER_SCRIPT: &str = "worker.js";
const WORKER_WASM: &str = "worker_bg.wasm";
const SERVICE_WORKER: &str = "service-worker.js";
/// Shows the service worker that the page is whole, though its host may have rewritten it.
const END_OF_PAGE: &str = r#"<span id="end-of-page" hidden></span></body>"#;
const WEIGHTS: &str = "crates/engine/weights";
/// What a first move does not need, by its name in the release. None ends in `.html`, because some
/// hosts rewrite such files.
const LATER: [(&str, &str); 4] = [
    ("guide-ruinlink.txt", "web/parts/guide-ruinlink.html"),
    ("guide-tafl.txt", "web/parts/guide-tafl.html"),
    ("lessons.json", "crates/app/src/learn/lessons/lessons.json"),
    ("puzzles.json", "crates/app/src/learn/puzzles/puzzles.json"),
];

/// Contents by relative URL.
type Files = BTreeMap<String, Vec<u8>>;

/// What a release takes from the repository, beyond what Trunk built.
struct Sources {
    weights: Files,
    later: Files,
    worker_start: String,
    service_worker: String,
}

pub fn run_as_hook(sh: &Shell) -> Result<()> {
    let staging = sh.var("TRUNK_STAGING_DIR");
    let staging = staging.context("Trunk runs this command; try `cargo xtask build`")?;
    let staging = Path::new(&staging);
    let profile = Profile::new(sh.var("TRUNK_PROFILE")? == "debug");

    let mut weights = Files::new();
    if sh.path_exists(WEIGHTS) {
        weights = read_folder(&sh.current_dir().join(WEIGHTS))?;
        weights.retain(|name, _| name.ends_with(".bin"));
    }
    let mut later = Files::new();
    for (name, path) in LATER {
        later.insert(name.into(), sh.read_binary_file(path)?);
    }
    let sources = Sources {
        weights,
        later,
        worker_start: sh.read_file("web/worker-start.js")?,
        service_worker: sh.read_file("web/service-worker.js")?,
    };
    let mut site = read_folder(staging)?;
    let page = icons::draw(&trim(str::from_utf8(&take(&mut site, PAGE)?)?))?;
    site.insert(PAGE.into(), page.into());
    pack_page(&mut site)?;
    let mut release = seal(site, sources, profile)?;
    if let Ok(address) = sh.var(preview::VARIABLE) {
        let picture = sh.read_binary_file(format!("web/{}", preview::PICTURE))?;
        add_preview(&mut release, &address.parse().map_err(anyhow::Error::msg)?, picture)?;
    }

    sh.remove_path(staging)?;
    for (name, contents) in release {
        sh.write_file(staging.join(name), contents)?;
    }
    Ok(())
}

fn pack_page(site: &mut Files) -> Result<()> {
    let name = site.keys().find_map(|name| name.strip_prefix("page-")?.strip_suffix(".js"));
    let hash = name.context("Trunk built no script for the page")?;
    let (wasm, script) = (format!("page-{hash}_bg.wasm"), format!("page-{hash}.js"));
    let packed = pack(Program {
        wasm: take(site, &wasm)?,
        script: String::from_utf8(take(site, &script)?)?,
    })?;
    site.extend([(wasm, packed.wasm), (script, packed.script.into())]);
    Ok(())
}

fn seal(mut site: Files, sources: Sources, profile: Profile) -> Result<Files> {
    let mut worker = sources.weights;
    let mut script = take(&mut site, WORKER_SCRIPT)?;
    script.extend(sources.worker_start.bytes());
    worker.insert(WORKER_SCRIPT.into(), script);
    worker.insert(WORKER_WASM.into(), take(&mut site, WORKER_WASM)?);
    let folder = add_folder(&mut site, "worker", worker);
    let later = add_folder(&mut site, "later", sources.later);

    // A debug build caches nothing, so that a reload always shows the latest edit.
    let (release, precache) = match profile {
        Profile::Debug => ("debug".to_owned(), BTreeMap::new()),
        Profile::Release => (digest(&(&site, &sources.service_worker)), hashes(&site)),
    };

    let page = String::from_utf8(take(&mut site, PAGE)?)?;
    let page = fill(&page, "{{worker}}", &format!("{folder}/{WORKER_SCRIPT}"))?;
    let page = fill(&page, "{{later}}", &later)?;
    let page = fill(&page, "</body>", END_OF_PAGE)?;
    site.insert(PAGE.into(), fill(&page, "{{release}}", &release)?.into());

    let script = fill(&sources.service_worker, "{{release}}", &release)?;
    let script = fill(&script, r#"{ "{{files}}": "" }"#, &format!("{precache:#?}"))?;
    site.insert(SERVICE_WORKER.into(), script.into());
    Ok(site)
}

/// Only other sites fetch the picture, so it stays out of the offline copy.
fn add_preview(release: &mut Files, address: &Address, picture: Vec<u8>) -> Result<()> {
    let page = String::from_utf8(take(release, PAGE)?)?;
    let page = fill(&page, "</head>", &(address.picture_tags() + "</head>"))?;
    release.extend([(PAGE.into(), page.into()), (preview::PICTURE.into(), picture)]);
    Ok(())
}

/// Adds a folder that is named after its contents, and returns that name.
fn add_folder(site: &mut Files, prefix: &str, files: Files) -> String {
    let folder = format!("{prefix}-{}", digest(&files));
    site.extend(files.into_iter().map(|(name, contents)| (format!("{folder}/{name}"), contents)));
    folder
}

/// Each file's SHA-256 in hex. The page has none, since some hosts rewrite it.
fn hashes(site: &Files) -> BTreeMap<String, String> {
    let hash = |name: &str, contents| match name {
        PAGE => String::new(),
        _ => format!("{:x}", Sha256::digest(contents)),
    };
    site.iter().map(|(name, contents)| (name.clone(), hash(name, contents))).collect()
}

fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            let url = path.strip_prefix(folder)?.to_string_lossy();
            files.insert(url.replace('\\', "/"), std::fs::read(&path)?);
        }
    }
    Ok(files)
}

fn take(site: &mut Files, name: &str) -> Result<Vec<u8>> {
    site.remove(name).with_context(|| format!("Trunk built no {name}"))
}

fn fill(template: &str, blank: &str, value: &str) -> Result<String> {
    ensure!(template.contains(blank), "found no {blank} to fill in");
    Ok(template.replace(blank, value))
}

fn digest(contents: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(entries: &[(&str, &str)]) -> Files {
        let owned = |&(name, text): &(&str, &str)| (name.into(), text.into());
        entries.iter().map(owned).collect()
    }

    fn sealed(style: &str, weights: &str, profile: Profile) -> Files {
        let site = files(&[
            (PAGE, "{{later}};{{worker}} {{release}}</body>"),
            ("style.css", style),
            (WORKER_SCRIPT, "glue;"),
            (WORKER_WASM, "wasm"),
        ]);
        let sources = Sources {
            weights: files(&[("brandubh.bin", weights)]),
            later: files(&[("lessons.json", "[]")]),
            worker_start: "start;".into(),
            service_worker: r#"{{release}} { "{{files}}": "" }"#.into(),
        };
        seal(site, sources, profile).unwrap()
    }

    /// The worker's URL and the release's name, as the page has them.
    fn named_by_page(site: &Files) -> (&str, &str) {
        let page = str::from_utf8(&site[PAGE]).unwrap();
        let (later, page) = page.split_once(';').unwrap();
        assert_eq!(site[&format!("{later}/lessons.json")], b"[]");
        page.strip_suffix(END_OF_PAGE).unwrap().split_once(' ').unwrap()
    }

    #[test]
    fn the_page_names_a_worker_that_lies_beside_its_weights() {
        let site = sealed("red", "123", Profile::Release);
        let (worker, _) = named_by_page(&site);
        assert_eq!(site[worker], b"glue;start;");
        assert_eq!(site[&worker.replace(WORKER_SCRIPT, "brandubh.bin")], b"123");
    }

    #[test]
    fn new_weights_move_the_worker_and_any_change_is_a_new_release() {
        let [first, same, restyled, retrained] =
            [("red", "1"), ("red", "1"), ("blue", "1"), ("red", "2")]
                .map(|(style, weights)| sealed(style, weights, Profile::Release));
        let (worker, release) = named_by_page(&first);
        assert_eq!(first, same);
        assert_eq!(named_by_page(&restyled).0, worker);
        assert_ne!(named_by_page(&restyled).1, release);
        assert_ne!(named_by_page(&retrained).0, worker);
        assert_ne!(named_by_page(&retrained).1, release);
    }

    #[test]
    fn a_release_precaches_every_other_file_and_a_debug_build_none() {
        let site = sealed("red", "1", Profile::Release);
        let script = str::from_utf8(&site[SERVICE_WORKER]).unwrap();
        for name in site.keys() {
            assert_eq!(script.contains(name), name != SERVICE_WORKER, "{name}");
        }
        let debug = sealed("red", "1", Profile::Debug);
        assert_eq!(debug[SERVICE_WORKER], b"debug {}");
    }

    #[test]
    fn the_service_worker_gets_each_file_s_sha_256() {
        let site = sealed("abc", "1", Profile::Release);
        let hash = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        let script = str::from_utf8(&site[SERVICE_WORKER]).unwrap();
        assert!(script.contains(&format!(r#""style.css": "{hash}""#)), "{script}");
    }
}
