//! Giving QuickJS its modules: first the runtime's, and from then on only those that the runtime names.

use include_dir::{Dir, include_dir};
use rquickjs::function::IntoArgs;
use rquickjs::loader::{ImportAttributes, Loader, Resolver};
use rquickjs::{Ctx, Error, FromJs, Function, Module, Object, Result};

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/javascript/runtime");
const PREFIX: &str = "fliperama:";
pub const MAIN: &str = "./main.js";
/// The global that the runtime sets once it has a program.
const RUNTIME: &str = "__fliperama";

pub struct Modules;

impl Modules {
    /// Calls a function of the runtime's global. None while the runtime itself is loading.
    pub fn ask<'js, T: FromJs<'js>>(
        ctx: &Ctx<'js>,
        name: &str,
        arguments: impl IntoArgs<'js>,
    ) -> Result<Option<T>> {
        let runtime: Option<Object> = ctx.globals().get(RUNTIME)?;
        runtime.map(|runtime| runtime.get::<_, Function>(name)?.call(arguments)).transpose()
    }
}

impl Resolver for Modules {
    fn resolve<'js>(
        &mut self,
        ctx: &Ctx<'js>,
        base: &str,
        name: &str,
        _: Option<ImportAttributes<'js>>,
    ) -> Result<String> {
        Ok(Self::ask(ctx, "resolve", (base, name))?.unwrap_or_else(|| name.replace("./", PREFIX)))
    }
}

impl Loader for Modules {
    fn load<'js>(
        &mut self,
        ctx: &Ctx<'js>,
        name: &str,
        _: Option<ImportAttributes<'js>>,
    ) -> Result<Module<'js>> {
        let own = || SOURCES.get_file(name.strip_prefix(PREFIX)?)?.contents_utf8().map(str::to_owned);
        let text = Self::ask::<String>(ctx, "sourceOf", (name,))?.or_else(own);
        Module::declare(ctx.clone(), name, text.ok_or_else(|| Error::new_loading(name))?)
    }
}
