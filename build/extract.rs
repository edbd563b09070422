//! From a game's source files to its classes.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{
    Attribute, Block, Expr, ExprLit, FnArg, ImplItem, Item, ItemImpl, ItemTrait, Lit, MetaNameValue,
    ReturnType, Signature, TraitItem, Visibility,
};

use crate::model::{Class, Field, Game, Method};
use crate::types::{generic, java_type, multiplicity};
use crate::writes;

/// The field and methods by which a contained struct stands for `extends`.
const BASE: [&str; 2] = ["base", "base_mut"];
/// The constant of a game's `mod.rs` that lists the exercise's own classes.
const OWN_CLASSES: &str = "EXERCISE_CLASSES";

struct Source {
    name: String,
    items: Vec<Item>,
}

pub fn game(folder: &Path, paths: &[PathBuf]) -> Result<Game, Box<dyn Error>> {
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut sources = Vec::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|ending| ending == "rs")) {
        let text = fs::read_to_string(path)?;
        // A file that does not parse is left for the compiler, whose message is the better one.
        let items = syn::parse_file(&text).map(|file| file.items).unwrap_or_default();
        sources.push(Source { name: name_of(path), items });
    }
    let items = || sources.iter().flat_map(|source| source.items.iter().map(move |item| (source, item)));
    let blocks = || {
        items().filter_map(
            |(source, item)| if let Item::Impl(block) = item { Some((source, block)) } else { None },
        )
    };
    let constants = blocks().flat_map(|(_, block)| &block.items).filter_map(|item| match item {
        ImplItem::Const(constant) => {
            Some((constant.ident.to_string(), constant.expr.to_token_stream().to_string()))
        }
        _ => None,
    });
    let constants = constants.collect();
    let mut classes: Vec<Class> = items().filter_map(|(_, item)| data_class(item, &constants)).collect();
    for (source, item) in items() {
        if let Item::Trait(behaviour) = item {
            let implemented_by = |data: &str| {
                blocks().any(|(_, block)| {
                    generic(&block.self_ty).0 == data && trait_of(block) == Some(behaviour.ident.to_string())
                })
            };
            merge_trait(behaviour, source, &mut classes, &implemented_by);
        }
    }
    for (source, block) in blocks() {
        add_members(block, source, &mut classes);
    }
    writes::find_writers(&mut classes);

    let listed = items().find_map(|(_, item)| own_classes(item)).unwrap_or_default();
    let place = |class: &Class| listed.iter().position(|name| *name == class.name);
    classes.iter_mut().for_each(|class| class.is_helper = place(class).is_none());
    classes.sort_by_key(|class| place(class).unwrap_or(usize::MAX));
    Ok(Game { id: name_of(folder), dialect: "Rust", classes })
}

fn own_classes(item: &Item) -> Option<Vec<String>> {
    let Item::Const(constant) = item else { return None };
    let Expr::Array(names) = constant.expr.as_ref() else { return None };
    (constant.ident == OWN_CLASSES).then(|| names.elems.iter().filter_map(string).collect())
}

fn string(expression: &Expr) -> Option<String> {
    if let Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) = expression { Some(text.value()) } else { None }
}

fn data_class(item: &Item, constants: &BTreeMap<String, String>) -> Option<Class> {
    let (name, attributes) = match item {
        Item::Struct(item) if symbol(&item.vis) == '+' => (item.ident.to_string(), &item.attrs),
        Item::Enum(item) if symbol(&item.vis) == '+' => (item.ident.to_string(), &item.attrs),
        _ => return None,
    };
    let is_serialized = attributes
        .iter()
        .any(|one| one.path().is_ident("derive") && one.to_token_stream().to_string().contains("Serialize"));
    let mut class =
        Class { alias: alias(attributes), data: name.clone(), name, is_serialized, ..Class::default() };
    match item {
        Item::Enum(item) => {
            class.variants =
                item.variants.iter().map(|one| (one.ident.to_string(), alias(&one.attrs))).collect();
            let with_data = item.variants.iter().filter(|one| !one.fields.is_empty());
            class.variants_with_data = with_data.map(|one| one.ident.to_string()).collect();
            class.writes_itself = true;
        }
        Item::Struct(item) => {
            let fields =
                item.fields.iter().filter_map(|field| Some((field.ident.as_ref()?.to_string(), field)));
            class.fields.extend(fields.filter(|(name, _)| name != BASE[0]).map(|(name, field)| Field {
                name,
                alias: alias(&field.attrs),
                visibility: symbol(&field.vis),
                type_name: java_type(&field.ty, &class.name),
                multiplicity: multiplicity(&field.ty, constants),
                ..Field::default()
            }));
        }
        _ => {}
    }
    Some(class)
}

/// A trait and the struct that its `base` returns are one class, abstract unless that struct implements it.
fn merge_trait(
    behaviour: &ItemTrait,
    source: &Source,
    classes: &mut [Class],
    implemented_by: &dyn Fn(&str) -> bool,
) {
    let functions = || {
        behaviour
            .items
            .iter()
            .filter_map(|item| if let TraitItem::Fn(function) = item { Some(function) } else { None })
    };
    let data = functions().find(|function| function.sig.ident == BASE[0]).map(|base| returns(&base.sig, ""));
    let Some(class) = classes.iter_mut().find(|class| Some(&class.data) == data.as_ref()) else { return };
    class.behaviour = behaviour.ident.to_string();
    class.writes_itself = true;
    class.is_abstract = !implemented_by(&class.data);
    if class.is_abstract {
        (class.name, class.alias) = (class.behaviour.clone(), alias(&behaviour.attrs));
    }
    for function in functions().filter(|function| !BASE.iter().any(|name| function.sig.ident == name)) {
        let binding = if function.default.is_some() { "Inheritable" } else { "Abstract" };
        let found = method(
            &function.attrs,
            &function.sig,
            function.default.as_ref(),
            function.span(),
            source,
            &class.name,
        );
        class.methods.push(Method { visibility: '+', binding, ..found });
    }
}

fn add_members(block: &ItemImpl, source: &Source, classes: &mut [Class]) {
    let implemented = trait_of(block);
    let parent = classes.iter().find(|class| Some(&class.behaviour) == implemented.as_ref());
    let inherited: BTreeMap<String, String> = parent
        .iter()
        .flat_map(|parent| &parent.methods)
        .map(|one| (one.name.clone(), one.alias.clone()))
        .collect();
    let parent = parent.map(|parent| parent.name.clone());
    let Some(class) = classes.iter_mut().find(|class| class.data == generic(&block.self_ty).0) else {
        return;
    };
    class.extends = parent.filter(|parent| *parent != class.name).unwrap_or(class.extends.clone());
    class.writes_itself |= matches!(implemented.as_deref(), Some("Display" | "Debug"));
    for item in &block.items {
        match item {
            ImplItem::Const(constant) => {
                let span = constant.expr.span();
                class.fields.push(Field {
                    name: constant.ident.to_string(),
                    alias: alias(&constant.attrs),
                    visibility: symbol(&constant.vis),
                    type_name: java_type(&constant.ty, &class.name),
                    constant: span.source_text().filter(|text| text.len() <= 16).unwrap_or("…".into()),
                    ..Field::default()
                });
            }
            ImplItem::Fn(function) => {
                let found = method(
                    &function.attrs,
                    &function.sig,
                    Some(&function.block),
                    function.span(),
                    source,
                    &class.name,
                );
                match inherited.get(&found.name) {
                    Some(alias) => class.methods.push(Method {
                        visibility: '+',
                        binding: "Override",
                        alias: alias.clone(),
                        ..found
                    }),
                    None if implemented.is_none() => {
                        class.methods.push(Method { visibility: symbol(&function.vis), ..found })
                    }
                    None => {}
                }
            }
            _ => {}
        }
    }
}

fn method(
    attributes: &[Attribute],
    signature: &Signature,
    body: Option<&Block>,
    span: proc_macro2::Span,
    source: &Source,
    class: &str,
) -> Method {
    let lines = (span.start().line, span.end().line);
    let parameters = signature.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(input) => Some((parameter_name(&input.pat), java_type(&input.ty, class))),
        FnArg::Receiver(_) => None,
    });
    Method {
        name: signature.ident.to_string(),
        alias: alias(attributes),
        inputs: parameters.collect(),
        wrapper: match &signature.output {
            ReturnType::Type(_, ty) if generic(ty).0 == "Option" => "Option",
            ReturnType::Type(_, ty) if generic(ty).0 == "Result" => "Result",
            _ => "Plain",
        },
        returns: returns(signature, class),
        binding: if signature.receiver().is_some() { "Instance" } else { "Static" },
        is_traced: attributes.iter().any(|attribute| attribute.path().is_ident("instrument")),
        mutates: signature.receiver().is_some_and(|receiver| receiver.mutability.is_some()),
        file: source.name.clone(),
        lines,
        effects: body.map(writes::effects).unwrap_or_default(),
        ..Method::default()
    }
}

fn parameter_name(pattern: &syn::Pat) -> String {
    match pattern {
        syn::Pat::Ident(name) => name.ident.to_string().trim_start_matches('_').to_owned(),
        _ => "step".into(),
    }
}

fn returns(signature: &Signature, class: &str) -> String {
    match &signature.output {
        ReturnType::Type(_, ty) => java_type(ty, class),
        ReturnType::Default => "void".into(),
    }
}

fn trait_of(block: &ItemImpl) -> Option<String> {
    Some(block.trait_.as_ref()?.1.segments.last()?.ident.to_string())
}

/// UML's signs: public, visible within the game's module, private.
fn symbol(visibility: &Visibility) -> char {
    match visibility {
        Visibility::Public(_) => '+',
        Visibility::Restricted(_) => '#',
        Visibility::Inherited => '-',
    }
}

fn alias(attributes: &[Attribute]) -> String {
    let docs = attributes.iter().filter(|one| one.path().is_ident("doc"));
    let mut settings = docs.filter_map(|one| one.parse_args::<MetaNameValue>().ok());
    settings.find(|one| one.path.is_ident("alias")).and_then(|one| string(&one.value)).unwrap_or_default()
}
