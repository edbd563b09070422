//! What joins the classes, and which of them therefore stands above which.

use super::boxes::text_width;
use crate::xray::diagram::ClassCard;

/// From a line to its multiplicity, clear of the arrowhead.
pub(super) const LABEL_OFFSET: i32 = 5;
/// Between the lines that meet one side of a box.
const PITCH: i32 = 14;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LinkKind {
    Extends,
    Implements,
    Holds,
}

/// Between two classes, by their places in the list. Its head is at `to`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Link {
    pub kind: LinkKind,
    pub from: usize,
    pub to: usize,
    pub multiplicity: String,
    /// The fields that make an association.
    pub fields: String,
}

/// Links that leave a box's underside as one line: all its subclasses, or one association.
pub(super) struct Net<'a> {
    pub upper: usize,
    /// Each with the class at its other end, which is `upper` itself for a loop.
    pub branches: Vec<(usize, &'a Link)>,
}

/// Several fields that hold one class make one association.
pub fn links(classes: &[ClassCard]) -> Vec<Link> {
    let place = |id: &String| classes.iter().position(|class| class.id == *id);
    let (mut links, mut associations) = (Vec::new(), Vec::<Link>::new());
    for (from, class) in classes.iter().enumerate() {
        let link = |kind, to| Link { kind, from, to, multiplicity: String::new(), fields: String::new() };
        for to in class.supertypes().filter_map(place).filter(|to| *to != from) {
            let extends =
                class.extends.as_ref() == Some(&classes[to].id) || class.stereotype == Some("interface");
            links.push(link(if extends { LinkKind::Extends } else { LinkKind::Implements }, to));
        }
        for (held, to) in class.holds.iter().filter_map(|held| Some((held, place(&held.class)?))) {
            match associations.iter_mut().find(|known| (known.from, known.to) == (from, to)) {
                Some(known) => {
                    known.multiplicity = sum(&known.multiplicity, &held.multiplicity);
                    known.fields += &format!(", {}", held.field);
                }
                None => associations.push(Link {
                    multiplicity: held.multiplicity.clone(),
                    fields: held.field.clone(),
                    ..link(LinkKind::Holds, to)
                }),
            }
        }
    }
    links.extend(associations);
    links
}

fn sum(one: &str, other: &str) -> String {
    let bounds = |text: &str| {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        (least.parse::<u32>().unwrap_or(0), most.parse::<u32>().ok())
    };
    let (one, other) = (bounds(one), bounds(other));
    match (one.0.saturating_add(other.0), one.1.zip(other.1).map(|(a, b)| a.saturating_add(b))) {
        (0, None) => "*".into(),
        (least, None) => format!("{least}..*"),
        (least, Some(most)) if least == most => most.to_string(),
        (least, Some(most)) => format!("{least}..{most}"),
    }
}

/// How far down each class goes. Linked classes never share a rank; a link that would close a circle points upwards.
pub(super) fn ranks(count: usize, links: &[Link]) -> Vec<usize> {
    let mut below = vec![0_u64; count];
    for link in links {
        let (upper, lower) =
            if link.kind == LinkKind::Holds { (link.from, link.to) } else { (link.to, link.from) };
        let lowers = below[lower] | 1 << lower;
        for (class, set) in below.iter_mut().enumerate() {
            if lowers >> upper & 1 == 0 && (class == upper || *set >> upper & 1 == 1) {
                *set |= lowers;
            }
        }
    }
    let mut ranks = vec![0; count];
    for (upper, lower) in (0..count * count * count).map(|turn| (turn / count % count, turn % count)) {
        if below[upper] >> lower & 1 == 1 {
            ranks[lower] = ranks[lower].max(ranks[upper] + 1);
        }
    }
    ranks
}

pub(super) fn nets<'a>(links: &'a [Link], ranks: &[usize]) -> Vec<Net<'a>> {
    let mut nets: Vec<Net> = Vec::new();
    for link in links {
        let (upper, lower) =
            if ranks[link.to] < ranks[link.from] { (link.to, link.from) } else { (link.from, link.to) };
        let shares_its_head = |(_, other): &(usize, &Link)| {
            link.kind != LinkKind::Holds && (other.kind, other.to, link.to) == (link.kind, upper, upper)
        };
        match nets.iter_mut().find(|net| net.upper == upper && net.branches.iter().all(shares_its_head)) {
            Some(net) => net.branches.push((lower, link)),
            None => nets.push(Net { upper, branches: vec![(lower, link)] }),
        }
    }
    nets
}

/// The width that a box needs for the lines that meet it, and their multiplicities.
pub(super) fn breadth(nets: &[Net], class: usize) -> i32 {
    let ends = || nets.iter().flat_map(|net| &net.branches).filter(move |(lower, _)| *lower == class);
    let loops = ends().filter(|(_, link)| link.from == link.to).count();
    let under = nets.iter().filter(|net| net.upper == class).count() + loops;
    let arriving = nets.iter().flat_map(|net| &net.branches).filter(|(_, link)| link.to == class);
    let pitch =
        arriving.map(|(_, link)| text_width(&link.multiplicity) + 2 * LABEL_OFFSET).fold(PITCH, i32::max);
    pitch * (under.max(ends().count() - loops) as i32 + 1)
}
