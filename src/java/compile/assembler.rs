//! Collects a function's instructions, and hands out its registers and labels.

use super::bytecode::{Code, Handler, Label, Line, Op, Register};
use super::types::TypeId;

#[derive(Default)]
pub struct Assembler {
    pub code: Code,
    /// The line of the instructions to come.
    pub line: u32,
    /// The first free register. Registers are taken and given back as a stack.
    pub top: Register,
    places: Vec<u32>,
    is_step_pending: bool,
    held: Register,
    last_step_line: u32,
}

impl Assembler {
    pub fn here(&self) -> u32 {
        self.code.ops.len() as u32
    }

    pub fn emit(&mut self, op: Op) {
        self.code.ops.push(op);
        let starts_step = std::mem::take(&mut self.is_step_pending);
        self.code.lines.push(Line { number: self.line, starts_step, held: self.held });
    }

    /// Moves to a statement's line. Statements that share a line share a step.
    pub fn begin_statement(&mut self, line: u32) {
        self.line = line;
        self.held = self.top;
        self.is_step_pending |= std::mem::replace(&mut self.last_step_line, line) != line;
    }

    /// Makes the next statement no step of its own, if it is on this line.
    pub fn join_step(&mut self, line: u32) {
        self.last_step_line = line;
    }

    /// Makes the next statement a step, whatever its line.
    pub fn break_step(&mut self) {
        self.last_step_line = 0;
    }

    pub fn take_register(&mut self) -> Register {
        let register = self.top;
        self.top = register.saturating_add(1);
        self.code.register_count = self.code.register_count.max(usize::from(register) + 1);
        register
    }

    /// Gives back every register above this one.
    pub fn keep_up_to(&mut self, register: Register) {
        self.top = register;
        self.take_register();
    }

    pub fn new_label(&mut self) -> Label {
        self.places.push(u32::MAX);
        Label(self.places.len() as u32 - 1)
    }

    pub fn place(&mut self, label: Label) {
        self.places[label.0 as usize] = self.here();
    }

    pub fn label_here(&mut self) -> Label {
        let label = self.new_label();
        self.place(label);
        label
    }

    /// Sends to this place the exceptions of the given instructions.
    pub fn catch_here(&mut self, covers: std::ops::Range<u32>, catches: Option<TypeId>, exception: Register) {
        let target = self.label_here();
        self.code.handlers.push(Handler { covers, catches, exception, target });
    }

    /// None if the registers ran out.
    pub fn finish(self) -> Option<Code> {
        let mut code = self.code;
        let jumps = code.ops.iter_mut().filter_map(Op::label_mut);
        let handlers = code.handlers.iter_mut().map(|handler| &mut handler.target);
        let cases = code.switches.iter_mut().flat_map(|table| table.values_mut());
        let string_cases = code.string_switches.iter_mut().flat_map(|table| table.values_mut());
        for label in jumps.chain(handlers).chain(cases).chain(string_cases) {
            label.0 = self.places[label.0 as usize];
        }
        (code.register_count <= usize::from(Register::MAX)).then_some(code)
    }
}
