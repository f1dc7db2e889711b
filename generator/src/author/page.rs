//! Writing and removing a Markdown page.

use super::draft::Proposal;
use super::journal::Label;
use crate::content::{Markdown, check_slug};
use crate::input::{Folder, LARGEST_SOURCE, Source};
use crate::{Place, Problem, Problems};

pub(super) fn write(mut folder: Folder, page: &str, text: Option<&str>) -> Result<Proposal, Problems> {
    check_slug(page)?;
    let path = format!("content/pages/{page}.md");
    if let Some(text) = text {
        let source = Source { place: Place::file(path.as_str()), bytes: text.into() };
        Source::check_size(&source.place, text.len() as u64, LARGEST_SOURCE)?;
        // It is judged just as a build will read it, which is without a byte order mark.
        let text = source.text()?.trim_start_matches('\u{feff}').trim_end().to_owned() + "\n";
        if text.trim().is_empty() {
            return Err(Problem::new("this page has no text", "write some, or remove the page").into());
        }
        let mut body = Markdown::new(&text);
        body.take_title();
        body.refuse_script()?;
        folder.put(path, text);
    } else if folder.has(&path) {
        folder.remove(path);
    } else {
        return Err(Problem::new(format!("the site has no page \"{page}\""), "check the name").into());
    }
    Ok(Proposal::new(folder, Label::new("page").about([page])))
}
