//! A statement as HTML in which nothing runs, and nothing is fetched.

use pulldown_cmark::{
    CodeBlockKind, CowStr, Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd, html,
};

use super::contents::without_comments;
use super::format::picture_type;
use super::mermaid;
use super::passage::Passage;
use crate::workshop::protocol::Upload;

/// With no attribute.
const HARMLESS_TAGS: [&str; 9] = ["br", "b", "i", "u", "sub", "sup", "kbd", "details", "summary"];
const LINK_SCHEMES: [&str; 3] = ["https://", "http://", "mailto:"];

fn events(statement: &str) -> Parser<'_> {
    Parser::new_ext(statement, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH)
}

pub(super) fn picture_addresses(statement: &str) -> impl Iterator<Item = String> {
    events(statement).filter_map(|event| match event {
        Event::Start(Tag::Image { dest_url, .. }) => Some(dest_url.into_string()),
        _ => None,
    })
}

/// All but the title, which the page shows by itself.
pub(super) fn passages(statement: &str, pictures: &[Upload]) -> Vec<Passage> {
    let mut events = events(statement).peekable();
    if events.next_if(|event| matches!(event, Event::Start(Tag::Heading { .. }))).is_some() {
        events.find(|event| matches!(event, Event::End(TagEnd::Heading(_))));
    }
    let (mut passages, mut page) = (Vec::new(), Page { pictures, ..Page::default() });
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::CodeBlock(kind)) => {
                let code = text_until(&mut events, TagEnd::CodeBlock);
                let is_mermaid = matches!(&kind, CodeBlockKind::Fenced(language) if &**language == "mermaid");
                if is_mermaid && page.closings.is_empty() && mermaid::is_understood(&code) {
                    passages.extend([page.take(), Passage::Diagram(code)]);
                } else {
                    page.events.extend([
                        Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)),
                        Event::Text(code.into()),
                        Event::End(TagEnd::CodeBlock),
                    ]);
                }
            }
            Event::Start(Tag::HtmlBlock) => {
                page.events.extend(harmless(&text_until(&mut events, TagEnd::HtmlBlock)))
            }
            Event::InlineHtml(text) | Event::Html(text) => page.events.extend(harmless(&text)),
            Event::Start(tag) => page.open(tag),
            Event::End(_) => page.events.extend(page.closings.pop().flatten()),
            other => page.events.push(other),
        }
    }
    passages.push(page.take());
    passages
}

#[derive(Default)]
struct Page<'a> {
    pictures: &'a [Upload],
    events: Vec<Event<'a>>,
    /// What ends each element that is open. Nothing, for one whose contents stand without it.
    closings: Vec<Option<Event<'a>>>,
    /// A picture may be shown any number of times, and each takes its whole size.
    picture_bytes: usize,
}

impl<'a> Page<'a> {
    const MOST_PICTURE_BYTES: usize = 32 * 1024 * 1024;

    fn open(&mut self, tag: Tag<'a>) {
        let tag = match tag {
            // They go under those of the screen and of the statement.
            Tag::Heading { id, classes, attrs, .. } => {
                Some(Tag::Heading { level: HeadingLevel::H3, id, classes, attrs })
            }
            Tag::Link { link_type, dest_url, .. } => self.link(link_type, dest_url),
            Tag::Image { link_type, dest_url, title, id } => match self.data_of(&dest_url) {
                Some(data) => Some(Tag::Image { link_type, dest_url: data.into(), title, id }),
                None => self.link(LinkType::Inline, dest_url),
            },
            other => Some(other),
        };
        self.closings.push(tag.as_ref().map(|tag| Event::End(tag.to_end())));
        self.events.extend(tag.map(Event::Start));
    }

    /// Only to another site: any other address would lead out of the exercise, or run something.
    fn link(&self, link_type: LinkType, dest_url: CowStr<'a>) -> Option<Tag<'a>> {
        let is_outward =
            link_type == LinkType::Email || LINK_SCHEMES.iter().any(|it| dest_url.starts_with(it));
        let is_in_a_link = self.closings.contains(&Some(Event::End(TagEnd::Link)));
        (is_outward && !is_in_a_link).then(|| Tag::Link {
            link_type,
            dest_url,
            title: "".into(),
            id: "".into(),
        })
    }

    fn data_of(&mut self, address: &str) -> Option<String> {
        let picture = self.pictures.iter().find(|picture| picture.path == address)?;
        self.picture_bytes = self.picture_bytes.saturating_add(picture.base64.len());
        let kind = picture_type(address).filter(|_| self.picture_bytes <= Self::MOST_PICTURE_BYTES)?;
        Some(format!("data:image/{kind};base64,{}", picture.base64))
    }

    fn take(&mut self) -> Passage {
        let mut text = String::new();
        html::push_html(&mut text, self.events.drain(..));
        // Every `<` that is left opens one of our own tags.
        Passage::Html(text.replace("<a href=", r#"<a target="_blank" rel="noopener noreferrer" href="#))
    }
}

fn text_until<'a>(events: &mut impl Iterator<Item = Event<'a>>, end: TagEnd) -> String {
    let inside = events.take_while(|event| *event != Event::End(end));
    let texts = inside.filter_map(|event| match event {
        Event::Text(text) | Event::Html(text) => Some(text.into_string()),
        _ => None,
    });
    texts.collect()
}

/// Text, but for a few tags that only set it out.
fn harmless(html: &str) -> Vec<Event<'static>> {
    let (html, mut events) = (without_comments(html), Vec::new());
    for piece in html.split_inclusive('>') {
        let (before, tag) = piece.split_at(piece.rfind('<').unwrap_or(piece.len()));
        let name = tag.strip_suffix('>').unwrap_or_default().trim_matches(['<', '/', ' ']);
        events.push(Event::Text(before.to_owned().into()));
        events.push(if HARMLESS_TAGS.contains(&name) { Event::Html } else { Event::Text }(
            tag.to_owned().into(),
        ));
    }
    events
}
