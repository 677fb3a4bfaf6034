//! Code that puts a value somewhere in a whole URL. The right output depends on that place, so `place`
//! finds it first, and then has the value judged as the output of that place's encoder.

use super::definition::{Answer, Arguments, Definition, Facts, Measuring, Side, Topic, Yield};
use crate::judge::Judgement;
use crate::model::{Cause, InputKind, Policy, Value};

pub enum Link {
    Built,
    Requested,
    OfClient,
    OfApp,
}

impl Definition for Link {
    fn facts(&self) -> Facts {
        let link = Facts::of(InputKind::Text, Side::Writer, Topic::Links);
        match self {
            Self::Built => Facts { yields: Yield::Url, measuring: Measuring::BuiltUrl, ..link },
            Self::Requested => Facts {
                arguments: Arguments::SAndBase,
                yields: Yield::Nothing,
                measuring: Measuring::Request,
                ..link
            },
            Self::OfClient => Facts {
                arguments: Arguments::Items,
                yields: Yield::Client,
                measuring: Measuring::Sweep,
                // No escape protects "..", and next to no client refuses it. A client of which no method
                // keeps the path of its base URL may be meant to take only a host.
                warnings: &[Cause::DotSegment, Cause::BasePathDropped],
                ..link
            },
            Self::OfApp => Facts { measuring: Measuring::Visit, warnings: &[Cause::DotSegment], ..link },
        }
    }

    fn answer(&self, _: &Policy, _: &Value) -> Answer {
        None
    }

    fn compare(&self, _: &Policy, _: &Value, _: &Value, _: &Value) -> Option<Judgement> {
        None
    }

    fn trivial_inputs(&self) -> Vec<Value> {
        Vec::new()
    }
}
