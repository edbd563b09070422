//! What a name suggests. Trials come first: names settle ties, and find the parts that do nothing.

use super::vitals::{Action, Stat};

/// The handout's words for the actions.
pub const COMMANDS: [&str; 5] = ["play", "eat", "clean", "shower", "sleep"];

pub fn mentions(text: &str, stems: &[&str]) -> bool {
    let text = text.to_lowercase();
    stems.iter().any(|stem| text.contains(stem))
}

pub fn suggests_stat(name: &str, stat: Stat) -> bool {
    let stems: &[&str] = match stat {
        Stat::Energy => &["energ"],
        Stat::Satiety => &["saci", "sati", "hung", "fome"],
        Stat::Cleanliness => &["limp", "clean", "higi", "hygi", "shower"],
        Stat::Diamonds => &["diam", "dima"],
        Stat::Age => &["idade", "age"],
    };
    mentions(name, stems)
}

pub fn suggests_maximum(name: &str) -> bool {
    mentions(name, &["max", "máx"])
}

pub fn suggests_birth(name: &str) -> bool {
    mentions(name, &["init", "inic", "nov", "new", "cri", "creat", "start"])
}

/// Of a parameter or a prompt.
pub fn asks_for_a_name(text: &str) -> bool {
    mentions(text, &["nome", "name"])
}

fn verbs(action: Action) -> &'static [&'static str] {
    match action {
        Action::Play => &["play", "brincar", "brinca", "jogar"],
        Action::Eat => &["eat", "feed", "comer", "alimentar"],
        Action::Clean => {
            &["clean", "shower", "bath", "bathe", "banho", "banhar", "tomarbanho", "darbanho", "limpar"]
        }
        Action::Sleep => &["sleep", "dormir", "dorme"],
    }
}

pub fn is_verb_for(name: &str, action: Action) -> bool {
    verbs(action).contains(&name.to_lowercase().replace(['_', '$'], "").as_str())
}

pub fn suggests_action(name: &str, action: Action) -> bool {
    mentions(name, verbs(action))
}
