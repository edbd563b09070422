//! An answer on our Java machine: the calls that each command makes, and the objects that it leaves.

use fliperama::exercise::BuiltIn;
use fliperama::java::check::{Source, check};
use fliperama::java::machine::{Activation, Crossing, Machine, Object, Parts, Pause, Settings, Value};
use fliperama::shell::GameKind;
use fliperama::xray::{Dialect, Ran};

/// A call of a method that the X-ray can show, with those of that kind which it led to.
#[derive(Debug, Default)]
pub struct Heard {
    /// `Class.method(arguments) -> result`.
    pub line: String,
    /// The declared type, the object, and whose body ran.
    pub dispatch: Option<(String, String, Ran)>,
    pub children: Vec<Heard>,
}

pub struct Answer {
    kind: GameKind,
    machine: Machine,
}

impl Answer {
    pub fn start(kind: GameKind) -> Self {
        let source = |path: &str, text: &str| Source {
            path: path.into(),
            text: text.replace("-> partida.iniciarJogo();", "-> Fen.start(partida, partes);"),
        };
        let mut sources = Vec::from_iter(BuiltIn::solution(kind).iter().map(|it| source(&it.path, &it.text)));
        sources.retain(|source| &*source.path != "MainTestes.java");
        sources.extend((kind == GameKind::Chess).then(|| source("Fen.java", include_str!("Fen.java"))));
        let program = check(&sources).unwrap_or_else(|problems| panic!("{problems:?}"));
        let main = program.main_methods()[0];
        let mut answer = Self { kind, machine: Machine::new(program, Settings::default()) };
        answer.machine.start_main(main);
        while answer.machine.step() != Pause::NeedsInput {}
        answer
    }

    pub fn run(&mut self, line: &str) -> Vec<Heard> {
        self.machine.give_input(format!("{line}\n").as_bytes());
        // The calls in progress at their depths, with nothing for one that the X-ray never shows.
        let (kind, mut open) = (self.kind, vec![(0, Some(Heard::default()))]);
        loop {
            let pause = self.machine.step_watching(|machine, crossing| {
                let Some(frame) = machine.innermost_frame() else { return };
                let depth = machine.spot().unwrap().depth;
                let Crossing::Returning(result) = crossing else {
                    return open.push((depth, enter(kind, machine, &frame)));
                };
                let Some((_, Some(mut call))) = open.pop_if(|(entered, _)| *entered == depth) else { return };
                if result != Value::Void && !call.line.contains(".new(") {
                    call.line += &format!(" -> {}", briefly(machine, &result));
                }
                open.iter_mut().rev().find_map(|(_, caller)| caller.as_mut()).unwrap().children.push(call);
            });
            self.machine.take_output();
            match pause {
                Pause::NeedsInput => return open.remove(0).1.unwrap().children,
                Pause::Ended(ending) => panic!("{line}: {ending:?}"),
                _ => {}
            }
        }
    }

    /// The one object of a class that a variable holds, with all that it leads to.
    pub fn objects(&self, class: &str) -> String {
        let mut variables = self.machine.frames().into_iter().flat_map(|frame| frame.variables);
        let root = variables.find(|variable| self.machine.world().show(&variable.ty) == class).unwrap();
        in_full(&self.machine, &root.value)
    }
}

fn enter(kind: GameKind, machine: &Machine, frame: &Activation) -> Option<Heard> {
    let world = machine.world();
    let (method, class) = (world.method(frame.method), world.show_class(world.method(frame.method).owner));
    let name = if method.is_constructor() { class.clone() } else { method.name.to_string() };
    let known = Dialect::Java.classes(kind).find(|known| known.alias == class)?;
    known.methods.iter().find(|known| known.alias == name && known.is_traced)?;

    let (this, parameters): (Vec<_>, Vec<_>) = frame.variables.iter().partition(|it| &*it.name == "this");
    let arguments: Vec<String> = parameters.iter().map(|it| briefly(machine, &it.value)).collect();
    let dispatch = frame.dispatch.as_ref().filter(|_| !method.is_constructor()).map(|dispatch| {
        let ran = match world.implementation(dispatch.actual_class.unwrap(), frame.method) {
            Some(own) if own != frame.method => Ran::Super,
            _ if world.overridden(frame.method).is_empty() => Ran::Default,
            _ => Ran::Override,
        };
        (world.show(&dispatch.declared_type), briefly(machine, &this[0].value), ran)
    });
    let name = if method.is_constructor() { "new" } else { &name };
    Some(Heard { line: format!("{class}.{name}({})", arguments.join(", ")), dispatch, children: Vec::new() })
}

fn fields(machine: &Machine, object: Object) -> Vec<(String, Value)> {
    let Parts::Fields(fields) = machine.view(object).unwrap().parts else { return Vec::new() };
    fields.into_iter().map(|(id, value)| (machine.world().field(id).name.to_string(), value)).collect()
}

fn field(machine: &Machine, object: Object, name: &str) -> Option<Value> {
    fields(machine, object).into_iter().find(|(known, _)| known == name).map(|(_, value)| value)
}

/// What the X-ray writes in place: a primitive, a string, an enum's constant or a square.
fn plain(machine: &Machine, value: &Value) -> Option<String> {
    Some(match (value, machine.text(value)) {
        (_, Some(text)) => format!("\"{text}\""),
        (Value::Null, _) => "null".into(),
        (Value::Int(number), _) => number.to_string(),
        (Value::Boolean(truth), _) => truth.to_string(),
        (Value::Char(unit), _) => format!("'{}'", String::from_utf16_lossy(&[*unit])),
        (&Value::Object(object), _) => match ["coluna", "linha", "name"].map(|it| field(machine, object, it))
        {
            [Some(Value::Int(file)), Some(Value::Int(rank)), _] => {
                format!("{}{}", char::from(b'a' + file as u8), rank + 1)
            }
            [_, _, name] => machine.text(&name?)?,
        },
        (other, _) => panic!("no answer has {other:?}"),
    })
}

/// An object goes by its class, and then its square or its name.
fn briefly(machine: &Machine, value: &Value) -> String {
    let (None, &Value::Object(object)) = (plain(machine, value), value) else {
        return plain(machine, value).unwrap();
    };
    let class = machine.view(object).unwrap();
    let is_piece = field(machine, object, "cor").is_some();
    let mark = field(machine, object, if is_piece { "posicao" } else { "nome" });
    class.type_name + &mark.map(|mark| format!(" {}", briefly(machine, &mark))).unwrap_or_default()
}

fn in_full(machine: &Machine, value: &Value) -> String {
    let (None, &Value::Object(object)) = (plain(machine, value), value) else {
        return plain(machine, value).unwrap();
    };
    let view = machine.view(object).unwrap();
    let list = |items: &[Value]| {
        format!("[{}]", Vec::from_iter(items.iter().map(|it| in_full(machine, it))).join(", "))
    };
    match (view.parts, field(machine, object, "size")) {
        (Parts::Elements(items), _) => list(&items),
        (_, Some(Value::Int(size))) => {
            let stored = fields(machine, object).into_iter().find_map(|(_, value)| match value {
                Value::Object(array) => Some(machine.view(array)?.parts),
                _ => None,
            });
            let Some(Parts::Elements(items)) = stored else { return list(&[]) };
            list(&items[..size as usize])
        }
        _ => {
            let slot = |(name, value): (String, Value)| format!("{name}: {}", in_full(machine, &value));
            let slots: Vec<String> = fields(machine, object).into_iter().map(slot).collect();
            format!("{} {{ {} }}", view.type_name, slots.join(", "))
        }
    }
}
