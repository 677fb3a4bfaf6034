//! Two strings that should be equal.

use super::page::Page;
use crate::explain::against::{Comparison, Difference};
use crate::messages::msg;
use crate::model::{Op, Value};
use crate::report::terminal;

pub fn render(page: &mut Page, comparison: &Comparison) {
    let Some(difference) = &comparison.first_difference else {
        page.heading(msg!(identical));
        return page.tell(2, msg!(compare_the_key));
    };
    let Difference { offset, line, column, in_password, bytes, cause } = difference;
    let sides = [&comparison.input, &comparison.against];
    let place = match (in_password, sides.iter().any(|text| text.bytes().contains(&b'\n'))) {
        (true, _) => page.say(msg!(in_the_password)),
        (_, true) => page.say(msg!(at_line_and_column, line, column)),
        (_, false) => page.say(msg!(at_column, column)),
    };
    if comparison.are_targets {
        page.heading(msg!(target_changed, cause));
    } else {
        page.heading(msg!(first_difference, place, cause));
    }
    let [left, right] = sides.map(|text| Value::Text(text.clone()));
    page.text += &terminal::compared(
        (&page.say(msg!(label_text)), &left),
        (&page.say(msg!(label_against)), &right),
        page.locale,
    );
    if let Some(bytes) = bytes {
        let [left, right] = bytes.each_ref().map(|hex| match &**hex {
            "" => page.say(msg!(the_end)),
            _ => format!("0x{hex}"),
        });
        page.tell(2, msg!(at_byte_offset, offset, left, right));
    }
    page.causes(comparison.causes, comparison.are_targets.then_some(Op::Send));
}
