//! Writes a step's arguments in the words that hosts read; `docs/protocol.md` describes them.

use super::shape::{Field, Shape};
use super::slot::{Fill, Flag, Slot};

/// The slots of one step with their texts, and its flags.
pub struct Filling<'a> {
    pub slots: &'a [Slot],
    pub texts: &'a [Option<String>],
    pub flags: &'a [Flag],
    /// Whether optional things without text are passed too.
    pub is_rich: bool,
}

impl Filling<'_> {
    /// `keeps_required` fills a required slot that was to be left out.
    pub fn arguments(&self, parameters: &[Field], keeps_required: bool) -> Vec<String> {
        let argument = |it: &Field| match it.shape {
            Shape::Slot(at) if self.slots[at].fill == Fill::Omitted && !keeps_required => None,
            _ => self.field(it),
        };
        parameters.iter().flat_map(|it| argument(it).unwrap_or_else(|| vec!["-".into()])).collect()
    }

    fn field(&self, Field { shape, is_optional, .. }: &Field) -> Option<Vec<String>> {
        let is_rich = self.is_rich && !matches!(shape, Shape::Slot(_) | Shape::Given { .. });
        (!is_optional || is_rich || self.is_filled(shape)).then(|| self.value(shape))
    }

    fn is_filled(&self, shape: &Shape) -> bool {
        shape.has(&|leaf| match leaf {
            Shape::Given { slot: None, .. } => true,
            Shape::Flag(at) => self.flags[*at].is_flipped,
            _ => self.is_a_filled_slot(leaf),
        })
    }

    fn is_a_filled_slot(&self, leaf: &Shape) -> bool {
        matches!(leaf, Shape::Slot(at) | Shape::Given { slot: Some(at), .. } if self.slots[*at].fill != Fill::Omitted)
    }

    fn value(&self, shape: &Shape) -> Vec<String> {
        match shape {
            Shape::Slot(at) => {
                let slot = &self.slots[*at];
                let stand_in = || Slot { fill: Fill::Letter, ..slot.clone() }.words(None);
                slot.words(self.texts[*at].as_deref()).or_else(stand_in).unwrap_or_default()
            }
            Shape::Flag(at) => {
                vec![if self.flags[*at].is_on != self.flags[*at].is_flipped { "+" } else { "!" }.into()]
            }
            Shape::Sample(word) => vec![word.clone()],
            Shape::Given { index, slot } => {
                let stand_in =
                    if slot.is_some_and(|at| self.slots[at].fill == Fill::One) { "1" } else { "x" };
                let text = slot.and_then(|at| self.texts[at].as_deref()).unwrap_or(stand_in);
                vec![format!("${index}"), format!("={text}")]
            }
            Shape::List(item) if matches!(&**item, Shape::Sample(word) if word == "-") => vec!["[0".into()],
            Shape::List(item) => [vec!["[1".into()], self.value(item)].concat(),
            Shape::Object { id, fields } => {
                let entries =
                    fields.iter().filter_map(|it| Some([vec![it.name.clone()], self.field(it)?].concat()));
                let entries = Vec::from_iter(entries);
                let head = format!("{{{} {id}", entries.len()).trim_end().into();
                [head].into_iter().chain(entries.into_iter().flatten()).collect()
            }
            Shape::Either(all) => {
                // An expression of `given` in one alternative must not keep the others from their turn.
                let has_text = |it: &&Shape| it.has(&|leaf| self.is_a_filled_slot(leaf));
                let chosen = all.iter().find(has_text).or_else(|| all.iter().find(|it| self.is_filled(it)));
                chosen.or(all.first()).map_or_else(|| vec!["-".into()], |it| self.value(it))
            }
        }
    }
}
