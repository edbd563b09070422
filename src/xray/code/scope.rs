//! The variables that typed code can use: the game, the objects in its fields, and the arena's characters.

use crate::xray::catalogue::Class;
use crate::xray::names::Names;
use crate::xray::objects::Value;

pub(super) struct Variable<'a> {
    pub name: String,
    pub class: &'static Class,
    pub object: &'a Value,
    /// A character's name in a command.
    pub fighter: Option<String>,
}

pub(super) struct Scope<'a>(pub Vec<Variable<'a>>);

impl<'a> Scope<'a> {
    pub fn of(game: &'a Value, names: Names) -> Self {
        let variable = |name: Option<String>, object: &'a Value| {
            let &Value::Object(class, _) = object else { return None };
            Some(Variable {
                name: name.unwrap_or(names.class(class).to_ascii_lowercase()),
                class,
                object,
                fighter: None,
            })
        };
        let mut variables: Vec<Variable> = variable(None, game).into_iter().collect();
        for field in variables.first().map_or(&[][..], |root| root.class.fields) {
            variables
                .extend(game.child(field.name).and_then(|part| variable(Some(names.field(field)), part)));
        }
        let fighters =
            if let Some(Value::List(fighters)) = game.child("fighters") { &fighters[..] } else { &[] };
        for fighter in fighters {
            let quoted = fighter.child("name").map(Value::brief).unwrap_or_default();
            let name = quoted.trim_matches('"').replace(|letter: char| !letter.is_alphanumeric(), "_");
            variables
                .extend(variable(Some(name), fighter).map(|it| Variable { fighter: Some(quoted), ..it }));
        }
        Self(variables)
    }

    /// A character called `Mago` is also `mago`, as a variable would be.
    pub fn find(&self, name: &str) -> Option<&Variable<'a>> {
        let is_alike = |it: &&Variable| it.fighter.is_some() && it.name.eq_ignore_ascii_case(name);
        self.0.iter().find(|it| it.name == name).or_else(|| self.0.iter().find(is_alike))
    }
}
