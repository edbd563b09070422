//! The places where a program could tell how the match stands.

use super::argument::{Argument, Call, Occasion};
use super::forms::Forms;
use super::grid::{field, fields};
use super::hints::{CHECK, MATE, OVER, is_hinted, spelled, words_in};
use super::route::Route;
use super::table::{Game, Table};
use crate::grade::subject::{Driver, End, Field, Kind, Ran, Value};
use crate::workshop::protocol::{Access, Place};

#[derive(Clone)]
pub enum Source {
    /// What the move prints, returns or throws.
    Told,
    /// With its holder, unless it is static.
    Field(Option<Argument>, Field),
    Question(Call),
}

impl Source {
    pub fn all(table: &Table) -> Vec<Self> {
        let (forms, outline) = (Forms::of(table), table.start.driver.outline());
        let mut all = vec![Self::Told];
        for (holder, class) in &forms.holders {
            let may_tell =
                |it: &&Field| !matches!(holder, Argument::Sided(_)) || may_tell_of_side(&it.name, &it.kind);
            let own = outline.fields_of(*class).filter(|it| !it.is_static && !it.is_final).filter(may_tell);
            all.extend(own.map(|field| Self::Field(Some(holder.clone()), field.clone())));
        }
        let statics =
            outline.classes.iter().flat_map(|class| &class.fields).filter(|it| it.is_static && !it.is_final);
        all.extend(statics.map(|field| Self::Field(None, field.clone())));
        let is_move = |call: &Call| table.mover.calls().any(|it| it.method.id == call.method.id);
        let could_tell = |Call { method, receiver, .. }: &Call| match receiver {
            Some(Argument::Sided(_)) => may_tell_of_side(&method.name, &method.returns),
            _ => method.returns != Kind::Void || is_telling(&method.name),
        };
        all.extend(
            forms.questions().into_iter().filter(|it| !is_move(it) && could_tell(it)).map(Self::Question),
        );
        all
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Told => "",
            Self::Field(_, field) => &field.name,
            Self::Question(call) => &call.method.name,
        }
    }

    pub fn label(&self, table: &Table) -> String {
        let outline = table.start.driver.outline();
        match self {
            Self::Told => "System.out".into(),
            Self::Field(_, field) => format!("{}.{}", outline.name_of(field.owner), field.name),
            Self::Question(call) => outline.label(&call.method),
        }
    }

    pub fn place(&self) -> Option<&Place> {
        match self {
            Self::Told => None,
            Self::Field(_, field) => Some(&field.place),
            Self::Question(call) => Some(&call.method.place),
        }
    }

    pub fn is_question(&self) -> bool {
        matches!(self, Self::Question(_))
    }

    pub fn is_private_question(&self) -> bool {
        matches!(self, Self::Question(call) if call.method.access == Access::Private)
    }

    /// Puts the question, and leaves it in the driver's log.
    pub fn ask(&self, table: &Table, game: &Game) -> Option<(Driver, Ran)> {
        let Self::Question(call) = self else { return None };
        let mut driver = game.driver.clone();
        let act = call.act(&mut driver, &Occasion::of_side(&table.sight, game.turn)).ok()?;
        let ran = driver.run(act);
        Some((driver, ran))
    }

    /// What it says now, as tokens: a word, or a name with its value. None if it gives no answer.
    pub fn read(&self, table: &Table, game: &Game) -> Option<Vec<String>> {
        let occasion = Occasion::of_side(&table.sight, game.turn);
        let held = |driver: &Driver, holder: &Argument| holder.known(&**driver, &occasion);
        match self {
            Self::Told => {
                let mut said = tokens_of_run("", &game.driver, &game.ran);
                said.extend(table.has_quit(game).then(|| "ended exit".into()));
                Some(said)
            }
            Self::Field(Some(holder), it) => {
                Some(tokens(&it.name, &field(&*game.driver, &held(&game.driver, holder)?, &it.name)?))
            }
            Self::Field(None, it) => {
                Some(tokens(&it.name, &Route::to_static(it.owner, it.name.clone()).follow(&*game.driver)?))
            }
            Self::Question(call) => {
                let (driver, ran) =
                    self.ask(table, game).filter(|it| matches!(it.1.end, End::Returned(_) | End::Exited))?;
                let mut said = tokens_of_run(self.name(), &driver, &ran);
                // One that returns nothing may leave its answer in a field.
                let holder = call.receiver.as_ref().filter(|_| ran.value() == Some(&Value::Void));
                said.extend(
                    holder
                        .and_then(|it| held(&driver, it))
                        .map(|it| tokens_of_fields(&driver, &it))
                        .unwrap_or_default(),
                );
                Some(said)
            }
        }
    }
}

/// What else a king or a player holds, such as a square, could match the mates by chance.
fn may_tell_of_side(name: &str, kind: &Kind) -> bool {
    *kind == Kind::Bool || is_telling(name)
}

pub fn is_telling(name: &str) -> bool {
    [CHECK, MATE, OVER].iter().any(|stems| is_hinted(name, stems))
}

fn tokens_of_run(name: &str, driver: &Driver, ran: &Ran) -> Vec<String> {
    let mut said = words_in(&ran.said());
    // A drawing of the board is made of short words.
    said.retain(|word| word.len() > 2);
    if let Some(value) = ran.value() {
        said.extend(tokens(name, value));
        said.extend(
            tokens_of_fields(driver, value).into_iter().filter(|token| name.is_empty() && is_telling(token)),
        );
    }
    said
}

fn tokens_of_fields(driver: &Driver, holder: &Value) -> Vec<String> {
    fields(&**driver, holder).iter().flat_map(|(name, value)| tokens(name, value)).collect()
}

fn tokens(name: &str, value: &Value) -> Vec<String> {
    let (mut words, state) = match value {
        Value::Bool(value) => (Vec::new(), value.to_string()),
        Value::Int(number) => (Vec::new(), number.to_string()),
        Value::Null | Value::Void => (Vec::new(), "null".into()),
        Value::Constant(_, constant) => (vec![constant.clone()], "set".into()),
        other => (words_in(&spelled(other)), "set".into()),
    };
    words.push(format!("{name} {state}"));
    words
}
