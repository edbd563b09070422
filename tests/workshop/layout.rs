//! Where the drawing of memory puts things, at every step of some runs and at every width.

use std::collections::BTreeMap;

use fliperama::xray::memory::*;

use super::*;

/// A phone, a laptop's panel, a wide screen and a projector.
const ROOMS: [i32; 4] = [255, 460, 900, 405];

const CHESS: &str = r#"class Spot { int x, y; Spot(int x, int y) { this.x = x; this.y = y; } }
class Piece { boolean moved; String colour; Spot spot; Piece[][] board; }
class Pawn extends Piece {} class Rook extends Piece {}
class Square { Piece occupant; }
Piece[][] board = new Piece[8][8]; List<Piece> pieces = new ArrayList<>();
for (int y : new int[] {0, 1, 6, 7}) for (int x = 0; x < 8; x++) {
    Piece piece = y % 7 == 0 ? new Rook() : new Pawn();
    piece.colour = y < 2 ? "white" : "black"; piece.spot = new Spot(x, y); piece.board = board;
    board[y][x] = piece; pieces.add(piece);
}
Piece pawn = board[1][4];
board[3][4] = pawn; board[1][4] = null; pawn.moved = true;
pawn.spot.y = 3;"#;

const TANGLE: &str = r#"class Node { Node next; Object load; Node(Node next) { this.next = next; } }
Node head = null;
for (int i = 0; i < 9; i++) head = new Node(head);
Map<Animal, List<Animal>> friends = new LinkedHashMap<>();
Dog rex = new Dog("A name that is too long for one row"), bob = new Dog("Bob");
rex.friend = bob; bob.friend = bob;
friends.put(rex, new ArrayList<>(List.of(bob, rex)));
int[][] wide = new int[3][12]; int[] row = wide[1];
head.load = wide; head.next.next.next.load = rex;
List<Animal> pack = new ArrayList<>();
for (int i = 0; i < 9; i++) pack.add(new Dog("d" + i));
rex.friend = pack.get(7); rex.play();
head.next = null;
int[][] twin = wide.clone(); int[][][] cube = new int[2][2][2];
int[] numbers = new int[150]; Set<String> none = new HashSet<>();"#;

fn every_step(statements: &str) -> Vec<Memory> {
    let mut workshop = Workshop::recorded(statements);
    let last = workshop.go(Motion::Last).number;
    (0..=last).map(|number| workshop.go(Motion::Step { number }).memory).collect()
}

fn last_step(statements: &str) -> (Memory, Picture) {
    let memory = Workshop::recorded(statements).go(Motion::Last).memory;
    let picture = Arrangement::default().draw(&memory, ROOMS[1]);
    (memory, picture)
}

fn entries(picture: &Picture) -> impl Iterator<Item = (Rect, &Entry)> {
    picture.cards.iter().flat_map(|card| {
        let placed = |rect: Rect| Rect { x: card.rect.x + rect.x, y: card.rect.y + rect.y, ..rect };
        card.parts.iter().filter_map(move |part| Some((placed(part.rect), part.entry()?)))
    })
}

fn chips(picture: &Picture) -> Vec<&Chip> {
    entries(picture).filter_map(|(_, entry)| entry.chip.as_ref()).collect()
}

fn places(picture: &Picture) -> BTreeMap<u64, Rect> {
    let place =
        |card: &Card| if let Subject::Object(id) = card.subject { Some((id, card.rect)) } else { None };
    picture.cards.iter().filter_map(place).collect()
}

fn touches(rect: Rect, (x, y): (i32, i32)) -> bool {
    (rect.x..=rect.right()).contains(&x) && (rect.y..=rect.bottom()).contains(&y)
}

fn assert_is_sound(picture: &Picture) {
    for (index, card) in picture.cards.iter().enumerate() {
        assert!(card.rect.right() <= picture.width && card.rect.bottom() <= picture.height);
        for other in &picture.cards[..index] {
            assert!(!card.rect.overlaps(other.rect), "{} is on {}", card.title, other.title);
        }
    }
    let (mut targets, mut drawn) = (places(picture), places(picture).len());
    for (rect, entry) in entries(picture).filter(|(_, entry)| entry.chip.is_some()) {
        targets.insert(entry.target.unwrap(), rect);
        drawn += 1;
    }
    assert_eq!(targets.len(), drawn, "an object is drawn twice");
    for (rect, entry) in entries(picture).filter(|(_, entry)| entry.target.is_some() && entry.chip.is_none())
    {
        let arrow = picture.arrows.iter().find(|arrow| arrow.slot == entry.slot);
        let arrow = arrow.unwrap_or_else(|| panic!("{} has no arrow", entry.name));
        assert!(touches(rect, arrow.points[0]), "{arrow:?}");
        let head = *arrow.points.last().unwrap();
        assert!(targets.get(&arrow.target).is_none_or(|target| touches(*target, head)), "{arrow:?}");
    }
    for arrow in &picture.arrows {
        let ends = [arrow.points[0], *arrow.points.last().unwrap()];
        let others = picture.cards.iter().filter(|card| !ends.iter().any(|end| touches(card.rect, *end)));
        for (card, [from, to]) in
            others.flat_map(|card| arrow.points.array_windows().map(move |it| (card, it)))
        {
            assert!(from.0 == to.0 || from.1 == to.1, "{arrow:?} slants");
            assert!(!card.rect.overlaps(Rect::between(*from, *to)), "{arrow:?} crosses {}", card.title);
        }
    }
}

#[test]
fn cards_never_overlap_and_each_reference_has_an_arrow_that_crosses_none() {
    for steps in [CHESS, TANGLE].map(every_step) {
        for room in ROOMS {
            let mut arrangement = Arrangement::default();
            let jumps = (0..steps.len()).map(|index| &steps[index * 37 % steps.len()]);
            for memory in steps.iter().chain(steps.iter().rev()).chain(jumps) {
                assert_is_sound(&arrangement.draw(memory, room));
            }
        }
    }
}

#[test]
fn an_object_moves_only_down_and_only_when_another_has_grown() {
    for steps in [CHESS, TANGLE].map(every_step) {
        let mut arrangement = Arrangement::default();
        let pictures: Vec<_> =
            steps.iter().map(|memory| places(&arrangement.draw(memory, ROOMS[1]))).collect();
        for [before, after] in pictures.array_windows() {
            let pairs = || after.iter().filter_map(|(id, now)| Some((before.get(id)?, now)));
            let has_one_grown = pairs().any(|(old, now)| now.height > old.height || now.width > old.width);
            for (old, now) in pairs() {
                assert!(
                    old.x == now.x && (old.y == now.y || (has_one_grown && old.y < now.y)),
                    "{old:?} {now:?}"
                );
            }
        }
    }
}

#[test]
fn an_object_finds_its_place_and_its_number_again() {
    let steps = every_step("Dog a = new Dog(\"a\");\nDog b = new Dog(\"b\");\na = null;\nb.play();");
    let mut arrangement = Arrangement::default();
    let forwards: Vec<_> = steps.iter().map(|memory| arrangement.draw(memory, ROOMS[1])).collect();
    for (memory, picture) in steps.iter().zip(&forwards).rev() {
        assert_eq!(&arrangement.draw(memory, ROOMS[1]), picture);
    }
    let last = forwards.last().unwrap();
    assert_eq!(last.names.values().collect::<Vec<_>>(), ["Dog #2"]);
    arrangement.tidy();
    assert_ne!(places(&arrangement.draw(steps.last().unwrap(), ROOMS[1])), places(last));
}

#[test]
fn thirty_two_pieces_stand_in_their_cells_with_their_class_and_colour() {
    let (memory, picture) = last_step(CHESS);
    let chips = chips(&picture);
    let count =
        |face: &str, detail: &str| chips.iter().filter(|it| it.face == face && it.detail == detail).count();
    assert_eq!(
        [count("Rook", "white"), count("Pawn", "white"), count("Pawn", "black"), chips.len()],
        [8, 8, 8, 32]
    );
    assert!(chips.iter().all(|chip| chip.is_tinted == (chip.detail == "white")));
    // The board and the list; the variables' arrows alone are drawn unasked.
    assert_eq!(places(&picture).len(), 2);
    assert_eq!(picture.arrows.iter().filter(|arrow| !arrow.is_quiet).count(), 3);
    assert_eq!(picture.arrows.iter().filter(|arrow| arrow.is_quiet).count(), 64);
    assert!(picture.width <= ROOMS[1]);
    let changed: Vec<_> =
        entries(&picture).filter(|(_, entry)| entry.is_changed).map(|(_, it)| &it.name).collect();
    assert_eq!(changed, ["[3][4]"]);
    assert_eq!(Changes::of(&memory, &picture).assigned, ["Spot #13.y = 3"]);
}

#[test]
fn a_square_shows_the_piece_on_it() {
    let squares = "Square[][] squares = {{new Square(), new Square()}}; squares[0][1].occupant = new Rook();";
    let classes: Vec<&str> = CHESS.lines().take(4).collect();
    let (_, picture) = last_step(&format!("{}\n{squares}", classes.join("\n")));
    let faces: Vec<_> =
        chips(&picture).iter().map(|it| (it.class.as_str(), it.face.as_str(), it.holds_face)).collect();
    assert_eq!(faces, [("Square", "", false), ("Square", "Rook", true)]);
}

#[test]
fn details_tell_all_that_a_chip_has_no_room_for() {
    let (memory, picture) = last_step(CHESS);
    let pawn = entries(&picture).find(|(_, entry)| entry.name == "pawn").unwrap().1.target.unwrap();
    let details = Details::of(&Subject::Object(pawn), &memory, &picture).unwrap();
    let spot = &details.facts[2];
    assert_eq!((details.title.as_str(), spot.inherited_from.as_deref()), ("Pawn #5", Some("Piece")));
    assert_eq!((spot.text.as_str(), spot.target.as_ref().unwrap().1.as_str()), ("Spot #13", "x = 4, y = 3"));
}

#[test]
fn garbage_is_drawn_and_told_for_one_step() {
    let (memory, picture) = last_step("Dog rex = new Dog(\"Rex\");\nrex = null;");
    assert_eq!(picture.cards.last().unwrap().status, Some(Status::Garbage));
    let expected =
        Changes { assigned: vec!["rex = null".into()], created: vec![], garbage: vec!["Dog #1".into()] };
    assert_eq!(Changes::of(&memory, &picture), expected);
}
