//! The text of a picked file.

use crate::saved::{Backup, BackupError};

/// UTF-16 if the file begins by saying so, as Notepad's "Unicode" does, and otherwise UTF-8.
/// A record in another encoding is still worth reading, but a backup would spread the damage.
pub fn file_text(bytes: &[u8]) -> Result<String, BackupError> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => {
            let text = String::from_utf8_lossy(bytes);
            if text.as_bytes() != bytes && Backup::is_meant_by(&text) {
                return Err(BackupError::Encoding);
            }
            return Ok(text.trim_start_matches('\u{feff}').to_owned());
        }
    };
    let units: Vec<_> = bytes[2..].as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    Ok(String::from_utf16_lossy(&units))
}
