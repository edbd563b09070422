//! Works out which public methods can change each field.

use std::collections::BTreeSet;

use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr, Member};

use crate::model::{Class, Effects};

/// The standard library's ways to change a value in place, besides those whose name ends in `_mut`.
const MUTATORS: [&str; 10] =
    ["push", "pop", "clear", "take", "replace", "insert", "remove", "retain", "rotate_left", "truncate"];

pub fn effects(body: &Block) -> Effects {
    let mut effects = Effects::default();
    effects.visit_block(body);
    effects
}

pub fn find_writers(classes: &mut [Class]) {
    let methods = classes.iter().flat_map(|class| &class.methods);
    let own_mutators: BTreeSet<String> =
        methods.filter(|method| method.mutates).map(|method| method.name.clone()).collect();
    let mutates =
        |name: &str| name.ends_with("_mut") || MUTATORS.contains(&name) || own_mutators.contains(name);
    for class in classes {
        for field in &mut class.fields {
            let mut writers = BTreeSet::new();
            // Each round adds the callers of the writers found so far.
            for _ in 0..class.methods.len() {
                for method in class.methods.iter().filter(|method| method.mutates) {
                    let Effects { assigns, field_calls, own_calls } = &method.effects;
                    if assigns.contains(&field.name)
                        || field_calls.iter().any(|(on, call)| *on == field.name && mutates(call))
                        || own_calls.iter().any(|call| writers.contains(call))
                    {
                        writers.insert(method.name.clone());
                    }
                }
            }
            let public = class
                .methods
                .iter()
                .filter(|method| method.visibility == '+' && writers.contains(&method.name));
            field.writers = public.map(|method| method.name.clone()).collect();
        }
    }
}

/// Whether an expression is `self`, or its inherited part.
fn is_self(expr: &Expr) -> bool {
    match expr {
        Expr::Path(path) => path.path.is_ident("self"),
        Expr::MethodCall(call) => call.method == "base_mut" && is_self(&call.receiver),
        _ => false,
    }
}

/// The fields of `self` that a place lies in.
fn fields_of(place: &Expr) -> Vec<String> {
    match place {
        Expr::Field(field) => match &field.member {
            Member::Named(name) if is_self(&field.base) => vec![name.to_string()],
            _ => fields_of(&field.base),
        },
        Expr::Index(index) => fields_of(&index.expr),
        Expr::Tuple(tuple) => tuple.elems.iter().flat_map(fields_of).collect(),
        _ => Vec::new(),
    }
}

impl<'ast> Visit<'ast> for Effects {
    fn visit_expr(&mut self, expr: &'ast Expr) {
        match expr {
            Expr::Assign(assign) => self.assigns.extend(fields_of(&assign.left)),
            Expr::Binary(binary) if is_compound_assignment(binary.op) => {
                self.assigns.extend(fields_of(&binary.left))
            }
            Expr::Reference(reference) if reference.mutability.is_some() => {
                self.assigns.extend(fields_of(&reference.expr))
            }
            Expr::MethodCall(call) if is_self(&call.receiver) => {
                self.own_calls.extend([call.method.to_string()])
            }
            Expr::MethodCall(call) => {
                self.field_calls.extend(
                    fields_of(&call.receiver).into_iter().map(|field| (field, call.method.to_string())),
                );
            }
            _ => {}
        }
        visit::visit_expr(self, expr);
    }
}

fn is_compound_assignment(op: BinOp) -> bool {
    let written = quote::ToTokens::to_token_stream(&op).to_string();
    written.ends_with('=') && !["==", "!=", "<=", ">="].contains(&written.as_str())
}
