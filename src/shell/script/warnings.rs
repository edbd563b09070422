//! A script's warnings, which a long file must not pile up.

use crate::shell::{Text, text};

const KEPT: usize = 20;

#[derive(Default)]
pub(super) struct Warnings {
    kept: Vec<Text>,
    more: usize,
}

impl Warnings {
    pub(super) fn add(&mut self, warning: Text) {
        if self.kept.len() < KEPT {
            self.kept.push(warning);
        } else {
            self.more += 1;
        }
    }

    pub(super) fn finish(self) -> Vec<Text> {
        let Self { mut kept, more } = self;
        kept.extend((more > 0).then(|| text!("E mais {more} aviso(s).", "And {more} more warning(s).")));
        kept
    }
}

impl Extend<Text> for Warnings {
    fn extend<I: IntoIterator<Item = Text>>(&mut self, warnings: I) {
        warnings.into_iter().for_each(|warning| self.add(warning));
    }
}
