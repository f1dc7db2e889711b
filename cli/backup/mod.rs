//! `almanac backup`: the scores and the site's own files, in one file.

mod daily;

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use almanac_function::backup::{SITE_FOLDERS, Writer, is_backup};
use almanac_function::store::Scan;
use anyhow::{Context as _, Result, ensure};

pub use self::daily::keep_daily;
use crate::context::{Context, say};
use crate::stores::{Location, block_on};
use crate::watch::is_hidden;

/// What a backup's name begins with until it is whole.
const PARTIAL: &str = ".almanac-backup";

/// Writes the scores and the site's own files to one file, even while the site runs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  almanac backup puzzles.backup
  almanac backup puzzles.backup --table almanac-scores")]
pub struct Args {
    /// The file to write; an earlier backup there is replaced
    file: PathBuf,

    #[command(flatten)]
    location: Location,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let files = block_on(async { write(context, &*args.location.open(context).await?, &args.file).await })?;
    if files == 0 {
        eprintln!("There is no site in {}, so the backup has only the scores.", context.site.display());
    }
    Ok(say!("Backed up to {}", args.file.display())?)
}

/// Replaces `target` whole and durably, or not at all. Gives the number of the site's files. It blocks.
async fn write(context: &Context, store: &dyn Scan, target: &Path) -> Result<usize> {
    let folder = target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let written = async {
        ensure!(
            is_replaceable(target)?,
            "it is there already, and is not a backup\nhelp: choose another name"
        );
        // A temporary file is private to its owner, and stays so when it is renamed.
        let partial = tempfile::Builder::new().prefix(PARTIAL).tempfile_in(folder)?;
        let files = write_to(context, store, partial.as_file()).await?;
        partial.as_file().sync_all()?;
        // `keep` takes off Windows' mark of a temporary file. It is still deleted if the rename fails.
        let whole = tempfile::TempPath::try_from_path(partial.into_temp_path().keep()?)?;
        almanac_files::rename(whole, target)?;
        sync_folder(folder)?;
        Ok(files)
    };
    written.await.with_context(|| format!("can't back up to {}", target.display()))
}

/// Writes a backup into an empty file, and gives the number of the site's files. It blocks.
pub async fn write_to(context: &Context, store: &dyn Scan, file: &File) -> Result<usize> {
    let mut backup = Writer::new(file, context.now())?;
    let files = add_site(context, &mut backup)?;
    backup.finish(store).await?;
    Ok(files)
}

fn is_replaceable(target: &Path) -> io::Result<bool> {
    match fs::metadata(target) {
        Ok(found) => Ok(found.is_file() && (found.len() == 0 || is_backup(File::open(target)?))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(true),
        Err(error) => Err(error),
    }
}

/// Links are followed and hidden files left out, as in a build.
fn add_site(context: &Context, backup: &mut Writer<&File>) -> Result<usize> {
    let site = &context.site;
    if !site.join("content").is_dir() {
        return Ok(0);
    }
    // While the settings are missing, nobody can take a turn, and the scores still need their backup.
    let _turn = site.join("content/site.toml").is_file().then(|| context.author().take_turn()).transpose()?;

    let mut files = 0;
    for folder in SITE_FOLDERS {
        let walk = walkdir::WalkDir::new(site.join(folder)).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry.file_name())) {
            let path = match entry {
                Ok(entry) if entry.file_type().is_file() => entry.into_path(),
                // A missing folder, and a link that leads nowhere or in a circle, have nothing to keep.
                Err(error) if error.io_error().is_some_and(|io| io.kind() != io::ErrorKind::NotFound) => {
                    return Err(error.into());
                }
                _ => continue,
            };
            let name = Vec::from_iter(path.strip_prefix(site)?.iter().map(OsStr::to_string_lossy)).join("/");
            File::open(&path)
                .and_then(|file| backup.file(&name, file))
                .with_context(|| format!("at {name}"))?;
            files += 1;
        }
    }
    Ok(files)
}

/// Makes the renames in a folder durable. Windows can't open one, and has no need to.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    /// Neither crate depends on the other, so each has the list.
    #[test]
    fn a_backup_holds_the_folders_that_a_build_reads() {
        assert_eq!(BTreeSet::from(super::SITE_FOLDERS), BTreeSet::from(almanac_generator::SITE_FOLDERS));
    }
}
