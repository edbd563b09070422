//! The layout of class diagrams: ours, and random ones.

use fliperama::exercise::{BuiltIn, mermaid};
use fliperama::shell::{GameKind, Language};
use fliperama::xray::memory::Rect;
use fliperama::xray::uml::{Drawing, LinkKind, MOST_CLASSES, Paper, links};
use fliperama::xray::{ClassCard, Dialect, Focus, Held, Member, Names, game_cards, handout_cards};
use proptest::prelude::*;

fn handout(game: GameKind) -> Vec<ClassCard> {
    handout_cards(
        &mermaid::classes(BuiltIn::of(game).diagram),
        &mermaid::associations(BuiltIn::of(game).diagram),
    )
}

/// Draws, and holds the drawing to what makes one readable.
fn sound(classes: &[ClassCard], room: i32, has_members: bool) -> Drawing {
    let drawing = Drawing::of(classes, Paper { room, has_members, least_side: 0 });
    let boxes: Vec<Rect> = drawing.shapes.iter().map(|shape| shape.rect).collect();
    let is_on_paper =
        |it: Rect| it.x >= 0 && it.y >= 0 && it.right() <= drawing.width && it.bottom() <= drawing.height;
    for (index, one) in boxes.iter().enumerate() {
        assert!(is_on_paper(*one) && boxes[..index].iter().all(|other| !one.overlaps(*other)), "{drawing:?}");
    }
    assert_eq!(drawing.routes.len(), links(&classes[..boxes.len()]).len());
    let stretches = || {
        drawing
            .routes
            .iter()
            .flat_map(|route| route.points.windows(2))
            .map(|ends| Rect::between(ends[0], ends[1]))
    };
    for stretch in stretches() {
        assert!(is_on_paper(stretch) && stretch.width.min(stretch.height) == 0, "{stretch:?}");
        assert!(boxes.iter().all(|class| !class.overlaps(stretch)), "{stretch:?} in {drawing:?}");
    }
    for route in &drawing.routes {
        for (class, &(x, y)) in
            [(route.link.from, &route.points[0]), (route.link.to, route.points.last().unwrap())]
        {
            let class = boxes[class];
            assert!(
                (class.x..class.right()).contains(&x) && [class.y, class.bottom()].contains(&y),
                "{route:?}"
            );
        }
        if route.link.kind == LinkKind::Holds {
            let (x, y) = route.label_at();
            let label = Rect { x, y, width: 6 * route.link.multiplicity.len() as i32, height: 12 };
            assert!(
                boxes.iter().copied().chain(stretches()).all(|it| !it.overlaps(label)),
                "{route:?} in {drawing:?}"
            );
        } else {
            assert!(boxes[route.link.to].bottom() < boxes[route.link.from].y, "{route:?}");
        }
    }
    drawing
}

#[test]
fn our_diagrams_are_sound_and_fit_a_phone() {
    for &kind in GameKind::ALL.iter() {
        let ours =
            |dialect| game_cards(Names { kind, language: Language::Portuguese, dialect }, &Focus::default());
        for classes in [handout(kind), ours(Dialect::Java), ours(Dialect::Rust)] {
            for (room, has_members) in
                [200, 270, 400, 1100].into_iter().flat_map(|room| [(room, false), (room, true)])
            {
                let width = sound(&classes, room, has_members).width;
                assert!(width <= room, "{kind:?} takes {width} of {room}");
            }
        }
    }
}

#[test]
fn a_statement_has_the_multiplicities_of_its_handout() {
    let stated =
        |game| links(&handout(game)).into_iter().map(|link| link.multiplicity).filter(|it| !it.is_empty());
    assert_eq!(stated(GameKind::Map).collect::<Vec<_>>(), ["1", "1", "0..6"]);
    assert_eq!(stated(GameKind::Chess).collect::<Vec<_>>(), ["2", "1", "0..32"]);
}

fn class(number: usize) -> ClassCard {
    ClassCard { id: number.to_string(), name: format!("C{number}"), ..ClassCard::default() }
}

fn held(class: usize, multiplicity: &str) -> Held {
    Held { field: "it".into(), multiplicity: multiplicity.into(), class: class.to_string() }
}

#[test]
fn fields_that_hold_one_class_add_up() {
    for (one, other, both) in
        [("1", "1", "2"), ("1", "*", "1..*"), ("0..1", "0..6", "0..7"), ("*", "0..*", "*")]
    {
        let holder = ClassCard { holds: vec![held(1, one), held(1, other)], ..class(0) };
        assert_eq!(links(&[holder, class(1)])[0].multiplicity, both);
    }
}

#[test]
fn a_long_chain_is_drawn_up_to_the_limit() {
    let chain: Vec<_> =
        (1..100).map(|n| ClassCard { extends: Some((n - 1).to_string()), ..class(n) }).collect();
    assert_eq!(sound(&chain, 200, true).shapes.len(), MOST_CLASSES);
}

proptest! {
    #[test]
    fn any_diagram_is_sound(
        recipes in prop::collection::vec(
            (0..20_usize, 0..30_usize, prop::collection::vec(0..16_usize, 0..4), prop::collection::vec("[a-z(,: ]{1,60}", 0..4)),
            0..14,
        ),
        room in 50..900,
    ) {
        let classes = recipes.into_iter().enumerate().map(|(number, (base, interface, parts, members))| ClassCard {
            extends: (base < number).then(|| base.to_string()),
            implements: (interface < number && interface != base).then(|| interface.to_string()).into_iter().collect(),
            holds: parts.into_iter().map(|part| held(part, ["1", "*", "0..32"][part % 3])).collect(),
            methods: members.into_iter().map(|text| Member { text, ..Member::default() }).collect(),
            ..class(number)
        });
        sound(&classes.collect::<Vec<_>>(), room, true);
    }
}
