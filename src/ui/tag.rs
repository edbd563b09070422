//! An element for views that are drawn again at each step.
//!
//! With `erase_components`, `view!` removes and sets every attribute of an element that it draws again, and the
//! browser then restyles it and copies its `<use>` anew. A [`Tag`] touches only what differs.

use leptos::prelude::*;
use leptos::tachys::html::attribute::any_attribute::AnyAttribute;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::no_attrs;
use leptos::tachys::renderer::Rndr;
use leptos::tachys::view::any_view::AnyViewState;
use leptos::tachys::view::{Position, PositionState};
use web_sys::{Element, Node};

const SVG: &str = "http://www.w3.org/2000/svg";

type Attributes = Vec<(&'static str, String)>;

/// It has no listeners: an element around it takes its clicks.
pub struct Tag {
    name: &'static str,
    attributes: Attributes,
    children: Vec<AnyView>,
}

/// An empty class sets none.
pub fn tag(name: &'static str, class: &str) -> Tag {
    Tag { name, attributes: Vec::new(), children: Vec::new() }.with("class", class)
}

impl Tag {
    /// An empty value sets nothing.
    pub fn with(mut self, attribute: &'static str, value: &str) -> Self {
        if !value.is_empty() {
            self.attributes.push((attribute, value.to_owned()));
        }
        self
    }

    pub fn text(self, text: &str) -> AnyView {
        self.around(text.to_owned().into_any())
    }

    /// Each child is drawn over the one that had its place.
    pub fn holding(self, children: Vec<AnyView>) -> AnyView {
        Self { children, ..self }.into_any()
    }

    pub fn around(self, child: AnyView) -> AnyView {
        self.holding(vec![child])
    }

    pub fn empty(self) -> AnyView {
        self.into_any()
    }
}

/// A [`Tag`] on the page.
pub struct Drawn {
    element: Element,
    name: &'static str,
    attributes: Attributes,
    children: Vec<AnyViewState>,
}

impl Drawn {
    fn patch_attributes(&mut self, attributes: Attributes) {
        for (name, _) in &self.attributes {
            if attributes.iter().all(|(kept, _)| kept != name) {
                Rndr::remove_attribute(&self.element, name);
            }
        }
        for (name, value) in attributes.iter().filter(|attribute| !self.attributes.contains(attribute)) {
            Rndr::set_attribute(&self.element, name, value);
        }
        self.attributes = attributes;
    }

    /// Unlike a `Vec` of views, this needs no marker node to find the end.
    fn patch_children(&mut self, children: Vec<AnyView>) {
        for mut surplus in self.children.split_off(children.len().min(self.children.len())) {
            surplus.unmount();
        }
        for (place, child) in children.into_iter().enumerate() {
            match self.children.get_mut(place) {
                Some(old) => child.rebuild(old),
                None => {
                    let mut new = child.build();
                    new.mount(&self.element, None);
                    self.children.push(new);
                }
            }
        }
    }
}

impl Render for Tag {
    type State = Drawn;

    fn build(self) -> Drawn {
        let element = Rndr::create_element(self.name, matches!(self.name, "svg" | "use").then_some(SVG));
        let mut drawn = Drawn { element, name: self.name, attributes: Vec::new(), children: Vec::new() };
        self.rebuild(&mut drawn);
        drawn
    }

    fn rebuild(self, drawn: &mut Drawn) {
        if self.name != drawn.name {
            let mut new = self.build();
            drawn.insert_before_this(&mut new);
            return std::mem::replace(drawn, new).unmount();
        }
        drawn.patch_attributes(self.attributes);
        drawn.patch_children(self.children);
    }
}

impl Mountable for Drawn {
    fn unmount(&mut self) {
        self.element.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.element.mount(parent, marker);
    }

    fn try_mount(&mut self, parent: &Element, marker: Option<&Node>) -> bool {
        self.element.try_mount(parent, marker)
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.element.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.element.elements()
    }
}

no_attrs!(Tag);

/// Leptos asks this of every view, but calls it only for pages drawn on a server.
impl RenderHtml for Tag {
    type AsyncOutput = Self;
    type Owned = Self;

    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(self, _: &mut String, _: &mut Position, _: bool, _: bool, _: Vec<AnyAttribute>) {}

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Drawn {
        self.build()
    }

    fn into_owned(self) -> Self {
        self
    }
}
