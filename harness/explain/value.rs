//! Diagnoses one value: tries each way of undoing damage, layer by layer, and keeps the readings
//! whose text is likeliest. Leaving the text alone is one of them, and wins a tie.

use std::rc::Rc;

use serde::Serialize;

use super::layer::{Damage, Guess, Layer};
use super::likelihood::{self, Bits};
use super::loss::{self, Loss};
use super::{bytes, escapes, misread, plus, uri};
use crate::model::{Cause, Causes, Charset, Policy};

/// These two bound the search, so that its time is linear in the text.
const MAX_LAYERS: usize = 12;
const READINGS_FOLLOWED: usize = 3;

/// A reading this close to the best one is offered as well.
const CLOSE: Bits = 8;

/// How much of the original a diagnosis gives back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    #[default]
    Clean,
    Restored,
    /// Several originals fit, of which the likeliest comes first, or the only one reads like nonsense.
    Ambiguous,
    Partial,
    Lost,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Diagnosis {
    pub outcome: Outcome,
    pub causes: Causes,
    /// The whole original.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recovered: Option<String>,
    /// What is left of an original that cannot be restored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partial: Option<String>,
    /// Outermost first.
    pub layers: Vec<Layer>,
    pub losses: Vec<Loss>,
    /// Every reading that fits, the likeliest first. Empty where there is only one.
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Candidate {
    #[serde(flatten)]
    pub layer: Layer,
    /// Whether this reading takes the text to have lost its end.
    pub cut_short: bool,
}

/// The text after undoing some layers.
#[derive(Clone)]
struct Reading {
    guesses: Vec<Rc<Guess>>,
    /// The doubt of the guesses and the cost of the text.
    cost: Bits,
}

impl Reading {
    fn text<'a>(&'a self, input: &'a str) -> &'a str {
        self.guesses.last().map_or(input, |guess| &guess.layer.text)
    }

    fn is_cut_short(&self) -> bool {
        self.guesses.iter().any(|guess| guess.cut_short)
    }

    fn candidate(&self) -> Option<Candidate> {
        Some(Candidate { layer: self.guesses.last()?.layer.clone(), cut_short: self.is_cut_short() })
    }

    fn then(&self, guess: Guess) -> Self {
        let doubt: Bits = self.guesses.iter().map(|earlier| earlier.doubt).sum();
        let cost = doubt + guess.doubt + likelihood::cost(&guess.layer.text);
        Self { guesses: self.guesses.iter().cloned().chain([Rc::new(guess)]).collect(), cost }
    }
}

pub fn diagnose(policy: &Policy, input: &[u8]) -> Diagnosis {
    let text = String::from_utf8_lossy(input);
    let untouched = Reading { guesses: Vec::new(), cost: likelihood::cost(&text) };
    let starts = match str::from_utf8(input) {
        Ok(_) => vec![untouched],
        Err(_) => raw_guesses(policy, input).map(|guess| untouched.then(guess)).collect(),
    };
    let readings = search(policy, &text, starts);
    let best = &readings[0];
    let mut layers: Vec<Layer> = best.guesses.iter().map(|guess| guess.layer.clone()).collect();
    if let Some(text) = plus::restore(best.text(&text)) {
        layers.push(Layer { damage: Damage::PlusLost, text });
    }
    let restored = layers.last().map(|layer| layer.text.clone());
    let cut_short = best.is_cut_short().then_some(Loss::CutShort);
    let losses: Vec<Loss> = loss::find(&text, best.text(&text)).into_iter().chain(cut_short).collect();

    let close = readings.iter().take_while(|reading| reading.cost <= best.cost + CLOSE);
    let mut candidates: Vec<_> = close.filter_map(Reading::candidate).collect();
    if candidates.len() < 2 || best.guesses.is_empty() {
        candidates.clear();
    }
    // Almost any bytes are some text in a legacy charset, so only sense shows that it is the right one.
    let is_guessed = |charset: Charset| !charset.is_utf8() && charset != policy.charset;
    let is_a_wild_guess = layers.iter().filter_map(|layer| layer.damage.charset()).any(is_guessed)
        && !likelihood::makes_sense(best.text(&text));
    let has_words = |text: &String| text.contains(char::is_alphanumeric);
    let (outcome, recovered, partial) = match restored {
        None if losses.is_empty() => (Outcome::Clean, None, None),
        Some(_) if losses.is_empty() && candidates.is_empty() && !is_a_wild_guess => {
            (Outcome::Restored, restored, None)
        }
        Some(_) if losses.is_empty() => (Outcome::Ambiguous, restored, None),
        Some(ref text) if has_words(text) => (Outcome::Partial, None, restored),
        _ => (Outcome::Lost, None, None),
    };
    if outcome == Outcome::Lost {
        candidates.clear();
    }
    let causes = causes(policy, &layers, &losses);
    Diagnosis { outcome, causes, recovered, partial, layers, losses, candidates }
}

/// Never empty, since UTF-8 reads any bytes.
fn raw_guesses(policy: &Policy, input: &[u8]) -> impl Iterator<Item = Guess> {
    bytes::suspects(policy).into_iter().filter_map(|(charset, prior)| {
        let bytes::Reading { text, doubt, cut_short } = bytes::read(charset, input)?;
        let doubt = prior + doubt + if cut_short { bytes::doubt_of_a_cut(&text) } else { 0 };
        Some(Guess { cut_short, ..Guess::new(Damage::RawBytes { charset }, text, doubt) })
    })
}

/// The readings that no further layer improves, the likeliest first, each with another text.
fn search(policy: &Policy, input: &str, mut open: Vec<Reading>) -> Vec<Reading> {
    let mut finished = Vec::new();
    while !open.is_empty() {
        open.sort_by_key(|reading| reading.cost);
        let mut next = Vec::new();
        for (rank, reading) in open.into_iter().enumerate() {
            let (text, found) = (reading.text(input), next.len());
            if rank < READINGS_FOLLOWED && reading.guesses.len() < MAX_LAYERS {
                let mut guesses = misread::guesses(policy, text);
                // A URL that comes out of a value rightly keeps escapes of its own.
                if reading.guesses.is_empty() || uri::kind(text).is_none() {
                    guesses.extend(escapes::guesses(policy, text));
                }
                let deeper: Vec<_> = guesses.into_iter().map(|guess| reading.then(guess)).collect();
                if deeper.iter().any(|deeper| deeper.cost < reading.cost) {
                    next.extend(deeper);
                }
            }
            if next.len() == found {
                finished.push(reading);
            }
        }
        open = next;
    }
    finished.sort_by_key(|reading| reading.cost);
    let mut distinct: Vec<Reading> = Vec::new();
    for reading in finished {
        if distinct.iter().all(|kept| kept.text(input) != reading.text(input)) {
            distinct.push(reading);
        }
    }
    distinct
}

fn causes(policy: &Policy, layers: &[Layer], losses: &[Loss]) -> Causes {
    let mut causes = Causes::default();
    let mut rounds = 0;
    for layer in layers {
        rounds += usize::from(matches!(layer.damage, Damage::Escaped { .. } | Damage::PercentU));
        causes.extend(match layer.damage {
            Damage::Escaped { charset, .. } | Damage::RawBytes { charset } => {
                (charset != policy.charset).then_some(Cause::WrongCharset)
            }
            Damage::PercentU => Some(Cause::PercentU),
            Damage::Misread { .. } => Some(Cause::WrongCharset),
            Damage::PlusLost => Some(Cause::PlusLeftBare),
        });
    }
    if rounds > 1 {
        causes.insert(Cause::DoubleEncoded);
    } else if rounds == 1 && !causes.contains(Cause::PercentU) {
        causes.insert(Cause::NotDecoded);
    }
    causes.extend(losses.iter().map(|loss| match loss {
        Loss::CutShort => Cause::Truncated,
        _ => Cause::CharacterReplaced,
    }));
    causes
}
