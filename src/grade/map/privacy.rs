//! Whether the three classes keep their fields to themselves.

use super::cast::Cast;
use super::constants::{Origin, declaration};
use super::trial::{Miss, Tried, code};
use crate::grade::subject::{Class, Field};
use crate::grade::words::Words;
use crate::say;
use crate::workshop::protocol::Access;

/// A constant among `sizes` answers to its own requirement, so that one mistake fails one.
pub fn judge(cast: &Cast, classes: [Tried<&Class>; 3], sizes: &[Origin]) -> Tried<Words> {
    let is_size = |field: &Field| {
        (field.is_static || field.is_final)
            && sizes.iter().any(|it| matches!(it, Origin::Field(it, _) if *it == field))
    };
    let fields: Vec<&Field> =
        classes.iter().flatten().flat_map(|class| cast.outline.fields_of(class.id)).collect();
    let open: Vec<_> = fields.iter().filter(|it| it.access != Access::Private && !is_size(it)).collect();
    if let Some(first) = open.first() {
        let full_name =
            |field: &&&Field| code(&format!("{}.{}", cast.outline.name_of(field.owner), field.name));
        let names = open.iter().map(full_name).collect::<Vec<_>>().join(", ");
        let rule = say!(
            "Outras classes podem mexer no que não é privado: {names}.",
            "Other classes can reach what is not private: {names}."
        );
        let private = Field { access: Access::Private, ..(**first).clone() };
        return Err(Miss::written(rule, [&private, first].map(|it| declaration(cast, it)), &first.place));
    }
    let names =
        classes.into_iter().map(|class| Ok(code(&class?.name))).collect::<Tried<Vec<_>>>()?.join(", ");
    let count = fields.len();
    if count == 0 {
        return Err(Miss::Unknown(
            say!("Ainda não há atributos em {names}.", "There are no fields in {names} yet."),
            "",
        ));
    }
    Ok(say!(
        "Foram conferidos os {count} atributos de {names}.",
        "All {count} fields of {names} were checked."
    ))
}
