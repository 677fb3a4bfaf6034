//! The ready gateways: common ways to configure each server, and the safe ways to replace them.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::model::{Gateway, Phrase, Server};

/// The path that every ready gateway forwards.
pub const PREFIX: &str = "/api/";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Form {
    /// `server/name`.
    pub name: String,
    pub server: Server,
    /// Whether every legal target arrives byte for byte.
    #[serde(default)]
    pub safe: bool,
    /// Where a safe form changes a spelling all the same.
    pub caveat: Option<Phrase>,
    /// Whether it takes [`PREFIX`] off.
    #[serde(default)]
    pub strips: bool,
    #[serde(default)]
    pub preamble: String,
    pub fragment: String,
}

static FORMS: LazyLock<Vec<Form>> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../adapters/gateways/forms.yaml")).expect("the forms are valid")
});

pub fn all() -> &'static [Form] {
    &FORMS
}

pub fn named(name: &str) -> Option<&'static Form> {
    all().iter().find(|form| form.name == name)
}

/// The form to recommend for a server, with or without prefix stripping.
pub fn safe(server: Server, strips: bool) -> &'static Form {
    let fits = |form: &&Form| form.safe && form.server == server && form.strips == strips;
    all().iter().find(fits).expect("each server has both safe forms")
}

impl Form {
    /// The configuration as a team would paste it, with an example address for the backend.
    pub fn code(&self) -> String {
        let note = if self.preamble.is_empty() { "" } else { "\n# server { ... }\n" };
        let place = if self.preamble.is_empty() { "" } else { "# http { ... }\n" };
        let code = format!("{place}{}{note}{}", self.preamble, self.fragment);
        code.trim_end().replace(Gateway::BACKEND, "127.0.0.1:8080")
    }

    pub fn gateway(&self) -> Gateway {
        Gateway {
            name: self.name.clone(),
            server: self.server,
            fragment: self.fragment.clone(),
            preamble: self.preamble.clone(),
            prefix: PREFIX.into(),
            program: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_server_has_a_safe_form_with_and_without_stripping() {
        for &server in Server::ALL {
            assert_eq!(safe(server, false).name, format!("{server}/safe"));
            assert_eq!(safe(server, true).name, format!("{server}/safe-strip"));
        }
    }
}
