//! Storage that can be made to fail.

use std::collections::BTreeMap;
use std::sync::Mutex;

use fliperama::session::Storage;

#[derive(Debug, Clone, Copy, Default)]
pub enum Fault {
    #[default]
    None,
    /// It takes so many bytes more than it holds.
    Room(usize),
    /// It takes so many more writes.
    Writes(usize),
}

#[derive(Default)]
pub struct Memory(Mutex<(BTreeMap<String, String>, Fault)>);

impl Memory {
    pub fn fail(&self, fault: Fault) {
        self.0.lock().unwrap().1 = fault;
    }

    pub fn texts(&self) -> Vec<String> {
        self.0.lock().unwrap().0.values().cloned().collect()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.lock().unwrap().0.get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let (texts, fault) = &mut *self.0.lock().unwrap();
        let freed = texts.get(key).map_or(0, String::len);
        let after = match *fault {
            Fault::None => Some(Fault::None),
            Fault::Room(bytes) => (bytes + freed).checked_sub(text.len()).map(Fault::Room),
            Fault::Writes(count) => count.checked_sub(1).map(Fault::Writes),
        };
        if let Some(after) = after {
            *fault = after;
            texts.insert(key.into(), text.into());
        }
        after.is_some()
    }

    fn remove(&self, key: &str) {
        self.0.lock().unwrap().0.remove(key);
    }
}
