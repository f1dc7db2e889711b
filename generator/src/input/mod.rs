//! Reading a site's own files as people save them. Nothing here knows what a game is.
//!
//! How a list is read here decides what a locked site deals, so it never changes for a released `deal_version`.
//! Other people's layouts are the business of `import`.

mod cells;
mod columns;
#[cfg(test)]
pub(crate) mod damage;
mod delimited;
mod encoding;
mod folder;
#[cfg(test)]
mod fuzz;
mod keys;
mod list;
mod sheet;
mod workbook;

pub(crate) use self::cells::{cells_of, fill, version_for};
pub(crate) use self::columns::{HEADER_WITHIN, PLAIN_HEADINGS, spellings};
pub(crate) use self::delimited::{declared_separator, split, to_csv};
pub(crate) use self::encoding::{decode_as, is_utf_16, mistyped_character};
pub use self::folder::SITE_FOLDERS;
pub(crate) use self::folder::{Folder, LARGEST_SOURCE, Source};
pub(crate) use self::keys::{Keys, date_in_range, read_date};
pub(crate) use self::list::{ListFormat, Listed, items_of, read_items, read_lines};
pub(crate) use self::sheet::{Row, clean, clean_lines, median};
pub(crate) use self::workbook::{MOST_CELLS, MOST_COLUMNS, MOST_UNPACKED, ZIP, is_workbook, unpacked_size};
