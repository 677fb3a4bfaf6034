//! Queries as lists of pairs: the URL Standard, section 5, with the policy's escapes.

use super::percent::{self, Place};
use super::{Refusal, layout};
use crate::model::Policy;

pub fn build(policy: &Policy, pairs: &[(&str, &str)]) -> Result<String, Refusal> {
    let encode = |text| percent::encode(policy, Place::Param, text);
    let pieces = pairs.iter().map(|(name, value)| Ok(format!("{}={}", encode(name)?, encode(value)?)));
    Ok(pieces.collect::<Result<Vec<_>, _>>()?.join("&"))
}

pub fn parse(policy: &Policy, query: &str) -> Result<Vec<(String, String)>, Refusal> {
    let decode = |wire| percent::decode(policy, Place::Param, wire);
    // Decoding the whole query first makes a refusal's position count from its start.
    decode(query)?;
    layout::pairs(query).map(|(name, value)| Ok((decode(name)?, decode(value)?))).collect()
}
