//! Moving a game to a later `deal_version`.

use chrono::NaiveDate;

use super::toml_file::TomlFile;
use crate::Problem;
use crate::content::game_file;
use crate::input::Folder;

/// Sets the version under `[from.DATE]`, and leaves the rest of `game.toml` as it is written.
pub(super) fn move_to_version(
    folder: &mut Folder,
    slug: &str,
    from: NaiveDate,
    version: u32,
) -> Result<(), Problem> {
    let mut file = TomlFile::open(folder, game_file(slug))?;
    file.set(&["from", &from.to_string()], "deal_version", Some(i64::from(version).into()))?;
    file.put(folder);
    Ok(())
}
