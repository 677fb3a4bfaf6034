//! Names each service's adapter after its folder.

use std::collections::{HashMap, HashSet};

use super::service::Service;
use crate::adapter::IN_PROCESS_NAME;
use crate::model::Language;

/// For each service, the shortest name that no other could have. `top` is the working folder's name.
pub fn choose(services: &[Service], top: &str) -> Vec<String> {
    let candidates = Vec::from_iter(services.iter().map(|service| candidates(service, top)));
    let mut claims = HashMap::<&str, usize>::new();
    for name in candidates.iter().flatten() {
        *claims.entry(name).or_default() += 1;
    }
    let mut taken = HashSet::new();
    let mut choose = |names: &Vec<String>| {
        let unique = names.iter().filter(|name| claims[name.as_str()] == 1).cloned();
        let numbered = (1..).map(|number| format!("{}-{number}", names[0]));
        let mut names = unique.chain(numbered);
        names.find(|name| !is_built_in(name) && taken.insert(name.clone())).unwrap_or_default()
    };
    candidates.iter().map(&mut choose).collect()
}

fn is_built_in(name: &str) -> bool {
    name == IN_PROCESS_NAME || name.parse::<Language>().is_ok()
}

/// For `shop/web/api` in Go: `api`, `web-api`, `shop-web-api`, `api-go` and so on.
fn candidates(service: &Service, top: &str) -> Vec<String> {
    let below = service.folder.iter().map(|part| part.to_string_lossy());
    let parts = Vec::from_iter([top.into()].into_iter().chain(below).map(|part| word(&part)));
    let plain = (0..parts.len()).rev().map(|start| parts[start..].join("-"));
    plain.clone().chain(plain.map(|name| format!("{name}-{}", service.language))).collect()
}

/// A folder's name, with only what an adapter's name may hold.
fn word(name: &str) -> String {
    let pieces = name.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c));
    let word = Vec::from_iter(pieces.filter(|piece| !piece.is_empty())).join("-");
    if word.is_empty() { "app".into() } else { word }
}
