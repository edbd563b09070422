//! Types and methods as a student would write them.

use super::{ClassId, MethodId, Nesting, Type, World};

impl World {
    pub fn show(&self, ty: &Type) -> String {
        match ty {
            Type::Void => "void".into(),
            Type::Null => "null".into(),
            Type::Primitive(primitive) => primitive.keyword().into(),
            Type::Class(class, arguments) => {
                let own = arguments.get(..self.class(*class).own_type_parameters().len()).unwrap_or_default();
                let name = self.show_class(*class);
                if own.is_empty() { name } else { format!("{name}<{}>", self.show_all(own)) }
            }
            Type::Array(element) => format!("{}[]", self.show(element)),
            Type::Variable(id) if self.variable(*id).is_capture => match &self.variable(*id).lower {
                Some(lower) => self.show(&Type::Super(self.erasure(lower).into())),
                None => self.show(&Type::Extends(self.erasure(ty).into())),
            },
            Type::Variable(id) => self.variable(*id).name.to_string(),
            Type::Extends(bound) if !self.is_unbounded(ty) => format!("? extends {}", self.show(bound)),
            Type::Super(bound) => format!("? super {}", self.show(bound)),
            Type::Intersection(parts) => {
                parts.iter().map(|part| self.show(part)).collect::<Vec<_>>().join(" & ")
            }
            Type::Extends(_) | Type::Inferred(_) | Type::Unknown => "?".into(),
        }
    }

    pub fn show_all(&self, types: &[Type]) -> String {
        types.iter().map(|ty| self.show(ty)).collect::<Vec<_>>().join(", ")
    }

    /// An anonymous class is shown as `new Runnable() {...}`.
    pub fn show_class(&self, id: ClassId) -> String {
        let class = self.class(id);
        if class.nesting != Nesting::Anonymous {
            return class.name().to_string();
        }
        let supertypes = self.supertypes(id);
        let parent = supertypes.interfaces.first().or(supertypes.superclass.as_ref());
        format!("new {}() {{...}}", parent.map(|parent| self.show(parent)).unwrap_or_default())
    }

    pub fn show_method(&self, id: MethodId) -> String {
        let method = self.method(id);
        let name =
            if method.is_constructor() { self.show_class(method.owner) } else { method.name.to_string() };
        let parameters = self.show_all(&method.parameters);
        match parameters.strip_suffix("[]").filter(|_| method.is_variadic) {
            Some(start) => format!("{name}({start}...)"),
            None => format!("{name}({parameters})"),
        }
    }
}
