//! Binds the map: how it is asked about a cell, and drawn.

use std::ops::Deref;

use super::cast::Cast;
use super::making::{Givens, arguments};
use super::plan::{Plan, USUAL, is_row_first, unmade};
use super::size::{Cell, Size};
use super::trainer::{Trainer, new_trainer, takes_a_cell};
use super::trial::{Miss, Roles, Tried, may_be, takes};
use crate::grade::subject::{Act, Class, Driver, Handle, Kind, Method, Ran, Value};
use crate::grade::words::words;
use crate::say;
use crate::workshop::protocol::Access;

#[derive(Clone)]
pub struct Chart {
    pub plan: Plan,
    pub validity: Tried<Method>,
    pub drawing: Tried<Method>,
    /// For a method that takes the trainer in place of its position.
    trainer: Tried<Trainer>,
}

/// A chart with its program. It reads as its chart does.
#[derive(Clone)]
pub struct Atlas<'a> {
    pub cast: &'a Cast<'a>,
    pub chart: Chart,
}

impl Deref for Atlas<'_> {
    type Target = Chart;

    fn deref(&self) -> &Chart {
        &self.chart
    }
}

impl<'a> Atlas<'a> {
    pub fn bind(cast: &'a Cast<'a>, plan: Plan, trainer: Tried<Trainer>, roles: &mut Roles) -> Tried<Self> {
        let (class, outline) = (cast.map.clone()?, cast.outline);
        let none = || Err(Miss::Unknown(Default::default(), ""));
        let atlas = Self { cast, chart: Chart { plan, validity: none(), drawing: none(), trainer } };
        let mut sizes = atlas.plan.sizes().into_iter().chain([USUAL]);
        let opened = sizes.find_map(|size| Some((size, atlas.plan.open(cast, size).ok()?)));
        let try_on = |method: &Method, cell: Cell| {
            let (_, (driver, map)) = opened.as_ref()?;
            atlas.ask(&mut driver.clone(), method, *map, cell).ok().map(|(_, ran)| ran)
        };
        let methods = outline.methods_of(class.id);
        let of_a_cell =
            || methods.iter().copied().filter(|it| takes_a_cell(outline, it) || atlas.takes_trainer(it));

        let questions: Vec<_> = of_a_cell().filter(|it| may_be(&it.returns, &Kind::Bool)).collect();
        let agreement = |method: &Method| {
            let answers = |cells: &[Cell], wanted: bool| {
                let is_so = |cell: &&Cell| {
                    try_on(method, **cell).is_some_and(|it| it.value() == Some(&Value::Bool(wanted)))
                };
                cells.iter().filter(is_so).count()
            };
            let inside = answers(&[(1, 1), (2, 1), (1, 2), (2, 2), (0, 0), (1, 0), (0, 1)], true);
            let outside = answers(&[(-2, 1), (1, -2), (99, 1), (1, 99)], false);
            if inside < 4 {
                0
            } else {
                2 * (inside + 2 * outside) + usize::from(method.access != Access::Private)
            }
        };
        let title = words("o que diz se uma posição é válida", "what tells whether a position is valid");
        let validity =
            roles.fill_method(("valid", title.clone()), outline, (&questions, "posicaovalida"), agreement);
        let anywhere = outline.classes.iter().flat_map(|class| &class.methods);
        let mut answers = anywhere.filter(|it| may_be(&it.returns, &Kind::Bool) || it.returns == Kind::Int);
        let has_none = !answers
            .any(|it| takes_a_cell(outline, it) || (it.owner == class.id && !it.parameters.is_empty()));
        let unknown = Miss::not_found("valid", title);
        let validity =
            validity.ok_or_else(|| cast.absent_if(has_none, "posicaoValida(int x, int y)", class, unknown));

        let drawers: Vec<_> = of_a_cell().filter(|it| it.returns != Kind::Bool).collect();
        let draws = |method: &Method| {
            let ran = try_on(method, (1, 1));
            let lines = |text: &str| usize::from(text.lines().count() >= 3);
            ran.map_or(0, |ran| {
                lines(&ran.said()) * (1 + lines(&ran.output) + usize::from(method.access != Access::Private))
            })
        };
        let title = words("o que desenha o mapa com o treinador", "what draws the map with the trainer");
        let drawing = roles.fill_method(("draw", title.clone()), outline, (&drawers, "exibirmapa"), draws);
        let unknown = Miss::not_found("draw", title);
        let has_none = methods
            .iter()
            .all(|it| it.access == Access::Private || matches!(it.returns, Kind::Bool | Kind::Int));
        let drawing =
            drawing.ok_or_else(|| cast.absent_if(has_none, "exibirMapa(int x, int y)", class, unknown));
        Ok(Self { cast, chart: Chart { validity, drawing, ..atlas.chart } })
    }

    fn takes_trainer(&self, method: &Method) -> bool {
        let is_trainer =
            |class: &Class| method.parameters.iter().any(|(_, kind)| *kind == Kind::Class(class.id));
        takes(method, &Kind::Int) < 2 && self.cast.trainer.as_ref().is_ok_and(|class| is_trainer(class))
    }

    /// Calls one of the map's methods about a cell that is counted from 0.
    pub fn ask(&self, driver: &mut Driver, method: &Method, map: Handle, cell: Cell) -> Tried<(Act, Ran)> {
        let (x, y) = self.plan.theirs(cell);
        let mut objects = Vec::new();
        if self.takes_trainer(method) {
            let trainer = self.trainer.as_ref().map_err(Miss::clone)?;
            let object = new_trainer(self.cast, driver, &[map])?;
            let why = || words("Isto depende de `setPosicao`.", "This depends on `setPosicao`.");
            trainer.put(driver, (object, &[map]), (x, y)).map_err(|_| Miss::Unknown(why(), "place"))?;
            objects.push(object);
        }
        let arguments = arguments(driver, method, Givens { objects: &objects, ..Givens::numbers(&[x, y]) });
        let act = Driver::call_of(method, Some(map), &arguments);
        let ran = driver.run(act.clone());
        Ok((act, ran))
    }

    /// The program's own answer, with nothing changed.
    pub fn allows(&self, driver: &Driver, map: Handle, cell: Cell) -> Option<bool> {
        let (_, ran) = self.ask(&mut driver.clone(), self.validity.as_ref().ok()?, map, cell).ok()?;
        if let Value::Bool(answer) = ran.value()? { Some(*answer) } else { None }
    }

    /// Whether the map refuses a cell by a method that it also uses itself, and so may not draw on it.
    pub fn heeds_its_refusal(&self, driver: &Driver, map: Handle, cell: Cell) -> bool {
        let is_used =
            |it: &Method| self.cast.source.within(it.owner).filter(|token| token.text == it.name).count() > 1;
        self.validity.as_ref().is_ok_and(is_used) && self.allows(driver, map, cell) == Some(false)
    }

    /// Checks each size that the constructor takes, and then looks for a smaller one that breaks the same rule.
    pub fn on_each_size(&self, check: impl Fn(Size) -> Option<Tried<()>>) -> Tried<String> {
        let mut tried = Vec::new();
        for size in self.plan.sizes() {
            match check(size) {
                None => {}
                Some(Ok(())) => tried.push(format!("{}×{}", size.width, size.height)),
                Some(Err(Miss::Wrong(large))) => {
                    let smaller = self.plan.small_sizes().into_iter().find_map(|size| match check(size)? {
                        Err(Miss::Wrong(small))
                            if (&small.rule, &small.place) == (&large.rule, &large.place) =>
                        {
                            Some(small)
                        }
                        _ => None,
                    });
                    return Err(Miss::Wrong(smaller.unwrap_or(large)));
                }
                Some(Err(unknown)) => return Err(unknown),
            }
        }
        if tried.is_empty() { Err(unmade()) } else { Ok(tried.join(", ")) }
    }
}

/// A method whose parameters are named row first may be right in its own terms.
pub fn unless_row_first<T>(method: &Method, result: Tried<T>) -> Tried<T> {
    let name = &method.name;
    match result {
        Err(Miss::Wrong(_)) if is_row_first(method) == Some(true) => Err(Miss::Unknown(
            say!(
                "`{name}` recebe a linha antes da coluna; o enunciado pede x e depois y.",
                "`{name}` takes the row before the column; the handout asks for x and then y."
            ),
            "",
        )),
        other => other,
    }
}
