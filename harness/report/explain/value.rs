//! The diagnosis of one value.

use super::page::{Page, brief, whole};
use crate::explain::layer::{Damage, Layer, Reader};
use crate::explain::loss::Loss;
use crate::explain::spelling::{Encoders, Spelling};
use crate::explain::value::{Candidate, Diagnosis, Outcome};
use crate::messages::{Message, msg};
use crate::model::Text;

pub fn render(page: &mut Page, input: &Text, diagnosis: &Diagnosis, spelling: Option<&Spelling>) {
    answer(page, diagnosis);
    if !diagnosis.candidates.is_empty() {
        page.heading(msg!(other_readings_heading));
        let others = diagnosis.candidates[1..].iter().map(|Candidate { layer, cut_short }| {
            let (damage, text) = (damage(layer.damage), whole(&layer.text));
            if *cut_short {
                (page.say(msg!(also_cut_short, damage)), text + "‹…›")
            } else {
                (page.say(damage), text)
            }
        });
        page.table(&others.collect::<Vec<_>>());
    }
    if !diagnosis.layers.is_empty() {
        page.heading(msg!(story_heading));
        page.table(&story(page, input, diagnosis));
    }
    page.causes(diagnosis.causes, None);
    if let Some(Spelling { of, encoders, .. }) = spelling {
        if diagnosis.layers.is_empty() {
            let text = brief(of);
            page.tell(0, msg!(plus_reads_as_space, text));
        }
        encoders.iter().for_each(|encoders| name_encoders(page, encoders));
    }
}

fn answer(page: &mut Page, diagnosis: &Diagnosis) {
    let text = whole(diagnosis.recovered.as_ref().or(diagnosis.partial.as_ref()).map_or("", String::as_str));
    match diagnosis.outcome {
        Outcome::Clean => page.heading(msg!(no_damage)),
        Outcome::Restored => page.heading(msg!(restored, text)),
        Outcome::Ambiguous if diagnosis.candidates.is_empty() => {
            page.heading(msg!(a_guess, text));
            page.tell(2, msg!(guess_is_rare));
        }
        Outcome::Ambiguous => page.heading(msg!(most_likely, text)),
        Outcome::Partial => {
            page.heading(msg!(partly_restored, text));
        }
        Outcome::Lost => page.heading(msg!(not_restored)),
    }
    for &lost in &diagnosis.losses {
        page.tell(2, loss(lost));
    }
    if !diagnosis.losses.is_empty() {
        page.tell(2, msg!(lost_for_good));
    }
}

/// The original, then each layer in the order in which it was added.
fn story(page: &Page, input: &Text, diagnosis: &Diagnosis) -> Vec<(String, String)> {
    let texts = diagnosis.layers.iter().rev().map(|layer| brief(&layer.text)).chain([brief(input.bytes())]);
    let steps = steps(page, diagnosis).into_iter().zip(1..).map(|(step, number)| format!("{number}. {step}"));
    let start =
        if diagnosis.losses.is_empty() { page.say(msg!(the_original)) } else { page.say(msg!(what_is_left)) };
    [start].into_iter().chain(steps).zip(texts).collect()
}

/// What each layer did, in the order in which they were added.
pub fn steps(page: &Page, diagnosis: &Diagnosis) -> Vec<String> {
    let mut is_encoded = false;
    let step = |layer: &Layer| {
        let encodes = matches!(layer.damage, Damage::Escaped { .. } | Damage::PercentU);
        let is_repeat = std::mem::replace(&mut is_encoded, encodes) && layer.text.is_ascii();
        match layer.damage {
            Damage::Escaped { .. } if is_repeat => page.say(msg!(encoded_again)),
            other => page.say(damage(other)),
        }
    };
    diagnosis.layers.iter().rev().map(step).collect()
}

fn damage(damage: Damage) -> Message {
    match damage {
        Damage::Escaped { charset, plus_as_space: false } => msg!(percent_encoded, charset = charset.name()),
        Damage::Escaped { charset, plus_as_space: true } => msg!(form_encoded, charset = charset.name()),
        Damage::PercentU => msg!(written_as_percent_u),
        Damage::RawBytes { charset } => {
            let charset = charset.name();
            msg!(written_as_bytes, charset)
        }
        Damage::Misread { written_in, read_as } => {
            let written = written_in.name();
            let read = match read_as {
                Reader::Latin1 => "Latin-1",
                Reader::Windows1252 => "Windows-1252",
                Reader::Gbk => "GBK",
                Reader::Utf8 => "UTF-8",
                Reader::SignedBytes => {
                    return msg!(cast_with_sign, written);
                }
            };
            msg!(read_as, written, read)
        }
        Damage::PlusLost => msg!(plus_read_as_space),
    }
}

pub fn loss(loss: Loss) -> Message {
    match loss {
        Loss::ReplacementCharacter => msg!(loss_replacement),
        Loss::ReplacementReadAsGbk => msg!(loss_replacement_as_gbk),
        Loss::QuestionMarks => msg!(loss_question_marks),
        Loss::CutShort => msg!(loss_cut_short),
    }
}

fn name_encoders(page: &mut Page, Encoders { matching, not_run }: &Encoders) {
    if matching.is_empty() {
        page.heading(msg!(no_encoder_writes_it));
    } else {
        page.heading(msg!(encoders_heading));
        let adapter = |name: &str| name.split('/').next().map(String::from);
        for of_adapter in matching.chunk_by(|a, b| adapter(a) == adapter(b)) {
            page.line(format_args!("  {}", page.list(of_adapter)));
        }
    }
    if !not_run.is_empty() {
        let names = page.list(not_run);
        page.tell(2, msg!(encoders_not_run, names));
    }
}
