//! The pet's answer makes the model's calls, and has only the handout's edition.

use super::super::Value;
use super::step::Answer;
use crate::shell::Text;

pub(super) const ANSWER: Answer =
    Answer { reshape: |calls, step| beyond(step.objects).map_or(Ok(calls), Err), trim, beyond };

fn beyond(game: &Value) -> Option<Text> {
    (game.text_at("pet/edition") == "TwoGauges")
        .then_some(Text::new("o pet de dois níveis", "the two-gauge pet"))
}

fn trim(game: &mut Value) {
    if let (Some(_), Some(Value::Object(_, slots))) = (beyond(game), game.field_mut("pet")) {
        slots.retain(|slot| !["satiety", "satiety_max", "diamonds"].contains(&slot.field.name));
    }
}
