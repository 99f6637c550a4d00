//! The files of a run. Each is replaced in one step, so a run can be stopped at any moment.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use longhouse_rules::Variant;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Holds `<game>.<name>` for each name.
pub struct Folder {
    stem: PathBuf,
}

impl Folder {
    pub fn open(path: &Path, variant: Variant) -> Result<Self> {
        fs::create_dir_all(path).with_context(|| format!("cannot make {}", path.display()))?;
        Ok(Self { stem: path.join(variant.id()) })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.stem.with_extension(name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.path(name).exists()
    }

    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        let path = self.path(name);
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        postcard::from_bytes(&bytes).with_context(|| format!("{} is damaged", path.display()))
    }

    pub fn save(&self, name: &str, value: &impl Serialize) -> Result<()> {
        self.write(name, &postcard::to_stdvec(value)?)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let (draft, path) = (self.path("draft"), self.path(name));
        let written = fs::write(&draft, bytes).and_then(|()| fs::rename(draft, &path));
        written.with_context(|| format!("cannot write {}", path.display()))
    }
}
