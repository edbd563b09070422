//! A drawing as SVG. It uses attributes alone, and no style sheet, so that slides and editors show it as a browser does.

use super::boxes::{ClassShape, LINE, MARGIN, PADDING, compartment_height};
use super::links::LinkKind;
use super::routing::Route;
use crate::xray::memory::Rect;

/// Around a saved drawing.
const BORDER: i32 = 10;
/// From the top of a line of text.
const BASELINE: i32 = 9;

/// A whole file, black on white.
pub(super) fn file(shapes: &[ClassShape], routes: &[Route], (width, height): (i32, i32)) -> String {
    let (width, height) = (width + 2 * BORDER, height + 2 * BORDER);
    let mut file = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\" font-size=\"10\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n<g transform=\"translate({BORDER} {BORDER})\">\n",
        width * 3 / 2,
        height * 3 / 2
    );
    for route in routes {
        file += &format!("<g stroke=\"#000\">{}</g>\n", route_markup(route));
        if route.link.kind == LinkKind::Holds {
            file += &text(route.label_at(), "", &route.link.multiplicity);
        }
    }
    file.extend(shapes.iter().map(class));
    file + "</g>\n</svg>\n"
}

/// A line and its head, in the stroke of whatever holds them.
pub fn route_markup(route: &Route) -> String {
    let (x, y) = route.points.last().copied().unwrap_or_default();
    let back = if route.rises() { 1 } else { -1 };
    let (head, end) = match route.link.kind {
        LinkKind::Holds => (format!("M{} {}l3 {} 3 {}", x - 3, y + 7 * back, -7 * back, 7 * back), y),
        _ => (format!("M{x} {y}l-6 {}h12z", 9 * back), y + 9 * back),
    };
    let corners = route.points.split_last().map_or(&[][..], |(_, corners)| corners);
    let corners: String = corners.iter().map(|(x, y)| format!("{x} {y} ")).collect();
    let dashes = if route.link.kind == LinkKind::Implements { " stroke-dasharray=\"3 3\"" } else { "" };
    format!("<path d=\"M{corners}{x} {end}\" fill=\"none\"{dashes}/><path d=\"{head}\" fill=\"none\"/>")
}

fn class(shape: &ClassShape) -> String {
    let Rect { x, mut y, width, .. } = shape.rect;
    let mut markup = String::new();
    for (index, lines) in shape.compartments.iter().enumerate() {
        let (height, is_title) = (compartment_height(lines), index == 0);
        let fill = if is_title { "#eee" } else { "#fff" };
        markup += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{fill}\" stroke=\"#000\"/>\n"
        );
        for (row, line) in (0..).zip(lines) {
            let looks = [
                (is_title, " text-anchor=\"middle\""),
                (line.is_bold, " font-weight=\"bold\""),
                (line.is_abstract, " font-style=\"italic\""),
                (line.is_static, " text-decoration=\"underline\""),
            ];
            let looks: String = looks.iter().filter(|look| look.0).map(|look| look.1).collect();
            let left = if is_title { width / 2 } else { MARGIN };
            markup += &text((x + left, y + PADDING + row * LINE), &looks, &line.text);
        }
        y += height;
    }
    markup
}

fn text((x, y): (i32, i32), looks: &str, words: &str) -> String {
    let words = words.replace('&', "&amp;").replace('<', "&lt;").replace(char::is_control, "");
    format!("<text x=\"{x}\" y=\"{}\" xml:space=\"preserve\"{looks}>{words}</text>\n", y + BASELINE)
}
