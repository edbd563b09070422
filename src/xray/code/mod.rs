//! A line of Java typed in a game's console, read against the model answer's classes.
//!
//! A call becomes the command that does the same, so that history, saves and links hold commands alone.

mod calls;
mod scope;
mod syntax;
mod words;

pub use syntax::is_code;

use self::calls::Way;
use self::scope::{Scope, Variable};
use self::syntax::{Access, Argument};
use super::catalogue::{Class, Dialect, Method};
use super::names::Names;
use super::objects::Value;
use crate::shell::{GameKind, History, Language, Response};

/// What every class has, though none of ours declares it.
const OF_OBJECT: [&str; 9] =
    ["toString", "equals", "hashCode", "getClass", "clone", "finalize", "wait", "notify", "notifyAll"];

/// A call for the console to suggest.
pub fn example(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Pet => "pet.play()",
        GameKind::Map => "jogo.mover(\"dir\")",
        GameKind::Arena => "mago.atacar(ladino)",
        GameKind::Chess => "partida.situacao()",
    }
}

/// The command to run; or else the whole reply, which is a value, javac's error, or our own limit.
pub fn command_for(line: &str, history: &dyn History) -> Result<String, Response> {
    let names = Names { kind: history.kind(), language: Language::Portuguese, dialect: Dialect::Java };
    let game =
        Value::of(names.kind, history.machine()).map_err(|_| words::unsupported())?.in_java(names.kind);
    let (access, scope) = (syntax::access(line).ok_or_else(words::unsupported)?, Scope::of(&game, names));
    let variable = scope.find(access.receiver);
    let named = || names.classes().find(|class| names.class(class) == access.receiver);
    let Some(class) = variable.map(|it| it.class).or_else(named) else {
        // It may be a class or a package of the JDK.
        let may_exist =
            access.receiver.starts_with(char::is_uppercase) || ["java", "this"].contains(&access.receiver);
        return Err(if may_exist {
            words::unsupported()
        } else {
            words::no_variable(access.receiver, &scope)
        });
    };
    let lineage: Vec<&Class> = std::iter::successors(Some(class), |class| class.parent()).collect();
    check(&access, &lineage, names)?;
    let (Some(variable), Some(arguments), "") = (variable, &access.arguments, access.rest) else {
        return Err(words::unsupported());
    };
    let mut values = variable.fighter.as_ref().map(|name| format!(" {name}")).unwrap_or_default();
    let types =
        calls::describe(arguments, &scope, &mut values).map_err(|name| words::no_variable(name, &scope))?;
    let known = |class: &&Class| {
        calls::command(names.kind, &format!("{}.{}({types})", names.class(class), access.member))
    };
    let Some((way, command)) = lineage.iter().find_map(known) else {
        return Err(
            getter(variable, access.member, arguments, &lineage, names).unwrap_or_else(words::unsupported)
        );
    };
    let command = format!("{command}{values}");
    let is_accepted = || !history.machine_at(history.cursor()).run(&command).is_refusal();
    match way {
        Way::Asks => Err(Response::answered(vec![is_accepted().to_string()])),
        Way::Unchecked if !is_accepted() => Err(words::unchecked(&names.class(class), access.member)),
        _ => Ok(command),
    }
}

/// What javac says of the member, to code outside its class. `lineage` starts at the receiver's class.
fn check(access: &Access, lineage: &[&'static Class], names: Names) -> Result<(), Response> {
    let (member, receiver) = (access.member, names.class(lineage[0]));
    let Some(arguments) = &access.arguments else {
        let mut fields =
            lineage.iter().flat_map(|&class| class.fields.iter().map(move |field| (class, field)));
        return match fields.find(|(_, field)| names.field(field) == member) {
            Some((owner, field)) if field.visibility == '-' => {
                Err(words::private(member, &names.class(owner)))
            }
            Some(_) => Ok(()),
            None => Err(words::no_member("variable", member, &receiver)),
        };
    };
    // A private method is not inherited.
    let offered = lineage.iter().flat_map(|&class| {
        let is_offered = move |method: &&Method| class.name == lineage[0].name || method.visibility != '-';
        class.methods.iter().filter(is_offered).filter(move |method| names.method(class, method) == member)
    });
    let types =
        |parameters: &'static str| parameters.split_terminator(", ").filter_map(|it| it.rsplit(": ").next());
    let fitting = offered.clone().find(|method| types(method.parameters).count() == arguments.len());
    match (fitting, offered.clone().next()) {
        (Some(method), _) if method.visibility == '-' => {
            let types: Vec<&str> = types(method.parameters).collect();
            Err(words::private(&format!("{member}({})", types.join(",")), &receiver))
        }
        (None, _) if OF_OBJECT.contains(&member) => Ok(()),
        (None, Some(method)) => Err(words::other_arguments(member, method.parameters, &receiver)),
        (None, None) => Err(words::no_member("method", member, &receiver)),
        _ => Ok(()),
    }
}

/// What `getField()` or `isField()` returns, where that is a number, a truth or a text.
fn getter(
    variable: &Variable,
    method: &str,
    arguments: &[Argument],
    lineage: &[&Class],
    names: Names,
) -> Option<Response> {
    let wanted = method.strip_prefix("get").or(method.strip_prefix("is")).filter(|_| arguments.is_empty())?;
    let field = lineage
        .iter()
        .flat_map(|class| class.fields)
        .find(|it| names.field(it).eq_ignore_ascii_case(wanted))?;
    let Value::Code(value) = variable.object.child(field.name)? else { return None };
    (!value.starts_with(char::is_uppercase)).then(|| Response::answered(vec![value.clone()]))
}
