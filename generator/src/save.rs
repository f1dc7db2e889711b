//! Writing one file so that a crash leaves the old one or the new.

use std::fs;
use std::io::Write;
use std::path::Path;

use crate::{Problem, Problems};

/// Replaces the file at `path` within `root` whole and durably, or not at all.
pub fn save(root: &Path, path: &str, bytes: &[u8]) -> Result<(), Problems> {
    let target = root.join(path);
    let folder = target.parent().unwrap_or(root);
    let write = || {
        fs::create_dir_all(folder)?;
        // Opened in the ordinary way, because a temporary file is otherwise private to its owner.
        let mut file =
            tempfile::Builder::new().prefix(".almanac").make_in(folder, |path| fs::File::create_new(path))?;
        // Through the plain file, whose errors don't name the scratch path.
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        almanac_files::rename(file.into_temp_path(), &target)
    };
    Ok(write().map_err(|error| Problem::io("write", path, &error))?)
}
