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

    pub fn has(&self, name: &str) -> bool {
        self.stem.with_extension(name).exists()
    }

    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        let path = self.stem.with_extension(name);
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        postcard::from_bytes(&bytes).with_context(|| format!("{} is damaged", path.display()))
    }

    pub fn save(&self, name: &str, value: &impl Serialize) -> Result<()> {
        self.write(name, &postcard::to_stdvec(value)?)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let (draft, path) = (self.stem.with_extension("draft"), self.stem.with_extension(name));
        let written = fs::write(&draft, bytes).and_then(|()| fs::rename(draft, &path));
        written.with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn remove(&self, name: &str) -> Result<()> {
        Ok(fs::remove_file(self.stem.with_extension(name))?)
    }
}
