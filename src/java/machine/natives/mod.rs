//! The library's `native` methods.
//!
//! Each file has a `find`, which matches signatures such as `Math.pow(double, double)`: the class's simple name,
//! and its parameters' simple erased names. A native charges for any work that grows with its input.

mod big_integers;
mod call;
mod characters;
mod classes;
mod host;
mod math;
mod numbers;
mod objects;
mod sorting;
mod text;

use self::call::{Call, Outcome, give};
use super::services::grown_to;
use super::{Fault, Machine};
use crate::java::model::MethodId;

pub type Native = fn(&mut Call) -> Outcome;

const FINDERS: &[fn(&str) -> Option<Native>] = &[
    big_integers::find,
    characters::find,
    classes::find,
    host::find,
    math::find,
    numbers::find,
    objects::find,
    sorting::find,
    text::find,
];

impl Machine {
    /// Takes the receiver and the arguments from the stack.
    pub(super) fn call_native(&mut self, method: MethodId, first: usize) -> Outcome {
        let native = match self.natives.get(method.0 as usize) {
            Some(&Some(native)) => native,
            _ => self.link_native(method)?,
        };
        native(&mut Call::new(self, first))
    }

    #[cold]
    fn link_native(&mut self, method: MethodId) -> Result<Native, Fault> {
        let native = self
            .find_native(method)
            .ok_or_else(|| Fault::unsupported(format!("native {}", self.signature(method))))?;
        *grown_to(&mut self.natives, method.0) = Some(native);
        Ok(native)
    }

    fn find_native(&self, method: MethodId) -> Option<Native> {
        let signature = self.signature(method);
        let is_ours = self.world().is_library(self.world().method(method).owner);
        FINDERS.iter().filter(|_| is_ours).find_map(|find| find(&signature))
    }

    fn signature(&self, method: MethodId) -> String {
        let (image, method) = (&self.image, self.world().method(method));
        let parameters: Vec<String> =
            method.parameters.iter().map(|ty| image.simple_name_of(image.type_of(ty))).collect();
        format!("{}.{}({})", self.world().class(method.owner).name(), method.name, parameters.join(", "))
    }

    /// Whether a method is `native`, and has no Rust behind it.
    pub fn lacks_native(&self, method: MethodId) -> bool {
        self.image.is_native(method) && self.find_native(method).is_none()
    }
}
