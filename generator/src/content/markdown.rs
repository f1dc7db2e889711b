//! Markdown: the site's pages, and each game's help, notice and notes.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::check_slug;
use crate::input::Folder;
use crate::{Place, Problem, Problems};

#[derive(Debug)]
pub(crate) struct Markdown(String);

/// `content/pages/SLUG.md`.
#[derive(Debug)]
pub(crate) struct Page {
    pub slug: String,
    pub title: String,
    pub body: Markdown,
    pub place: Place,
}

/// Some keyboards type a no-break space after `#`, which would leave a heading, a list or a quotation as plain text.
fn with_plain_marker(line: &str) -> String {
    let is_marker = |start: &str| start.chars().all(|c| "#-*+> ".contains(c));
    match line.split_once('\u{a0}') {
        Some((start, rest)) if is_marker(start) && !start.trim().is_empty() => {
            format!("{start} {rest}")
        }
        _ => line.to_owned(),
    }
}

/// Whether an address is relative, or has a scheme that runs nothing.
fn is_plain_address(address: &str) -> bool {
    let scheme = address.split(['/', '?', '#']).next().and_then(|start| start.split_once(':'));
    scheme.is_none_or(|(scheme, _)| {
        ["http", "https", "mailto", "tel"].contains(&scheme.to_lowercase().as_str())
    })
}

impl Markdown {
    pub fn new(text: &str) -> Self {
        Self(text.split_inclusive('\n').map(with_plain_marker).collect())
    }

    /// `None` if there is no such file.
    pub fn read(folder: &Folder, path: &str, problems: &mut Problems) -> Option<Self> {
        let text = problems.note(folder.has(path).then(|| folder.source(path)?.text())?)?;
        Some(Self::new(&text))
    }

    fn events(&self) -> Parser<'_> {
        Parser::new_ext(
            &self.0,
            Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_FOOTNOTES,
        )
    }

    /// Fails if it could run a script: HTML passes into a page as it is, and so does a link's address.
    pub fn refuse_script(&self) -> Result<(), Problem> {
        self.events().try_for_each(|event| match event {
            Event::Html(html) | Event::InlineHtml(html) => Err(Problem::new(
                format!("this text has HTML in it: {:.40}", html.trim()),
                "write it in Markdown, or put a backslash before the < to have it shown",
            )),
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. })
                if !is_plain_address(&dest_url) =>
            {
                let fix = "link to a page of the site, or to an address that begins with https: or mailto:";
                Err(Problem::new(format!("a link can't lead to {:.40}", &*dest_url), fix))
            }
            _ => Ok(()),
        })
    }

    /// A link that begins with `/` means the site's own top, which is at `root`.
    pub fn html(&self, root: &str) -> String {
        let events = self.events().map(|mut event| {
            if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = &mut event
                && let Some(path) = dest_url.strip_prefix('/').filter(|path| !path.starts_with('/'))
            {
                *dest_url = format!("{root}{path}").into();
            }
            event
        });
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, events);
        html
    }

    /// Takes out a top heading that opens the text, and gives its words.
    pub fn take_title(&mut self) -> Option<String> {
        let mut events = Parser::new(&self.0).into_offset_iter();
        let (Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }), heading) = events.next()? else {
            return None;
        };
        let inside = events
            .map(|(event, _)| event)
            .take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
        let words = inside.filter_map(|event| match event {
            Event::Text(text) | Event::Code(text) => Some(text.into_string()),
            _ => None,
        });
        let title = words.collect();
        self.0.replace_range(heading, "");
        Some(title)
    }
}

pub(crate) fn read_pages(folder: &Folder, problems: &mut Problems) -> Vec<Page> {
    let mut pages = Vec::new();
    for name in problems.note(folder.files("content/pages")).unwrap_or_default() {
        let path = format!("content/pages/{name}");
        let place = Place::file(path.as_str());
        let Some(slug) = name.strip_suffix(".md") else {
            let fix = "end a page's name in .md, and put pictures and other files in static/";
            problems.push(place.warning("this file is not a Markdown page, so it is not published", fix));
            continue;
        };
        if problems.note(check_slug(slug).map_err(|problem| problem.at(&place))).is_some()
            && let Some(mut body) = Markdown::read(folder, &path, problems)
        {
            let title = body.take_title().unwrap_or_else(|| slug.to_owned());
            pages.push(Page { slug: slug.to_owned(), title, body, place });
        }
    }
    pages
}
