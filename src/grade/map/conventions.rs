//! A map may count its cells otherwise than ours does, and be right if its two methods agree.

use super::atlas::Atlas;
use super::plan::{Plan, is_row_first};
use super::size::Size;
use super::trial::{Miss, Roles, Tried};
use super::{display, position};
use crate::grade::words::{Words, words};

const ORDERS: [&str; 2] = ["(largura, altura)", "(altura, largura)"];

/// The map as it is best read, with the verdicts on `position` and `display`.
pub struct Survey<'a> {
    pub atlas: Atlas<'a>,
    pub position: Tried<Words>,
    pub display: Tried<Words>,
}

impl<'a> Survey<'a> {
    pub fn of(atlas: Atlas<'a>, roles: &mut Roles) -> Self {
        let plan = atlas.plan.clone();
        let first = Self::under(&atlas, plan.clone());
        if first.passes() == 2 {
            return first;
        }
        let agreed = |plan: Plan| Some(Self::under(&atlas, plan)).filter(|survey| survey.passes() == 2);
        if plan.is_fixed() {
            // Its array may be indexed by column first, or hold a frame.
            let inner = Size::new(plan.size.width - 2, plan.size.height - 2);
            let sizes = [plan.size.turned(), inner, inner.turned()].into_iter().filter(|it| it.is_sensible());
            let others = sizes.map(|size| Self::under(&atlas, Plan { size, ..plan.clone() }));
            let best = others.fold(first, |best, it| if it.passes() > best.passes() { it } else { best });
            return if best.passes() == 2 {
                best
            } else {
                agreed(Plan { origin: 1, ..plan }).unwrap_or(best)
            };
        }
        if first.passes() > 0 {
            return first;
        }
        if let Some(survey) = agreed(Plan { origin: 1, ..plan.clone() }) {
            return survey;
        }
        let turned = Plan { is_turned: !plan.is_turned, size: plan.size.turned(), ..plan.clone() };
        match (is_row_first(&plan.constructor), agreed(turned)) {
            (Some(true), Some(turned)) => turned,
            (None, Some(turned)) => Self::by_order(first, turned, roles),
            // One mistake, in the constructor, which the drawing answers for.
            (_, Some(_)) => {
                let why = words(
                    "O mapa troca a largura pela altura. Corrija isso primeiro.",
                    "The map swaps its width and height. Mend that first.",
                );
                Self { position: Err(Miss::Unknown(why, "")), ..first }
            }
            _ => first,
        }
    }

    /// Nothing tells whether the constructor takes the height first on purpose, so the user is asked.
    fn by_order(first: Self, turned: Self, roles: &mut Roles) -> Self {
        let title = words("a ordem dos tamanhos no construtor", "the order of the sizes in the constructor");
        match roles.fill(("order", title), &ORDERS, |order| (*order).into(), || None) {
            Some(order) if order == ORDERS[0] => first,
            Some(_) => turned,
            None => {
                let why = words(
                    "O mapa só está certo se o construtor recebe a altura antes da largura.",
                    "The map is right only if its constructor takes the height before the width.",
                );
                let unknown = Err(Miss::Unknown(why, "order"));
                Self { position: unknown.clone(), display: unknown, ..turned }
            }
        }
    }

    fn under(atlas: &Atlas<'a>, plan: Plan) -> Self {
        let mut atlas = atlas.clone();
        atlas.chart.plan = plan;
        Self { position: position::judge(&atlas), display: display::judge(&atlas), atlas }
    }

    fn passes(&self) -> usize {
        usize::from(self.position.is_ok()) + usize::from(self.display.is_ok())
    }
}
