//! The ready gateways: common ways to configure each server, and the safe ways to replace them.

use std::sync::LazyLock;

use serde::Deserialize;

use super::targets::PLAIN;
use crate::messages::Message;
use crate::model::{Gateway, Passage, Server, Subject};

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
    #[serde(default, deserialize_with = "Message::by_id")]
    pub caveat: Option<Message>,
    /// Whether it replaces the prefix. As a ready gateway, it takes [`PREFIX`] off.
    #[serde(default)]
    pub strips: bool,
    #[serde(default)]
    preamble: String,
    fragment: String,
}

/// A safe form, written out for the prefixes of one gateway.
#[derive(Clone, Debug)]
pub struct SafeConfig {
    pub name: &'static str,
    pub code: String,
    pub caveat: Option<&'static Message>,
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

/// The ready gateway that has this very config.
pub fn like(gateway: &Gateway) -> Option<&'static Form> {
    let has_its_config =
        |ready: Gateway| ready.fragment == gateway.fragment && ready.preamble == gateway.preamble;
    all().iter().find(|form| has_its_config(form.gateway()))
}

/// The form to recommend for a server, which keeps or replaces the prefix.
pub fn safe(server: Server, strips: bool) -> &'static Form {
    let fits = |form: &&Form| form.safe && form.server == server && form.strips == strips;
    all().iter().find(fits).expect("each server has both safe forms")
}

/// The config that does the job of a tested gateway and leaves targets alone. `None` where there is
/// nothing to cure, or where its prefixes are lost or would need quoting.
pub fn advised(gateway: &Subject) -> Option<SafeConfig> {
    let form = named(gateway.hop()?.safe_form.as_ref()?)?;
    let Passage { sent, received, .. } = gateway.rows().next()?.into();
    let (sent, received) = (sent.as_str()?, received.as_ref()?.as_str()?);
    let (outer, inner) = (sent.strip_suffix(PLAIN)?, received.strip_suffix(PLAIN)?);
    let is_plain = |prefix: &str| {
        let is_inert = |byte: u8| byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte);
        prefix.starts_with('/') && prefix.ends_with('/') && prefix.bytes().all(is_inert)
    };
    let code = (is_plain(outer) && is_plain(inner)).then(|| to_paste(&form.between(outer, inner)))?;
    Some(SafeConfig { name: &form.name, code, caveat: form.caveat.as_ref() })
}

/// The config as a team would paste it, with an example address for the backend.
fn to_paste(Gateway { preamble, fragment, .. }: &Gateway) -> String {
    let code = match &**preamble {
        "" => fragment.clone(),
        _ => format!("# http {{ ... }}\n{preamble}\n# server {{ ... }}\n{fragment}"),
    };
    code.trim_end().replace(Gateway::BACKEND, "127.0.0.1:8080")
}

impl Form {
    /// The ready gateway's config, as a team would paste it.
    pub fn code(&self) -> String {
        to_paste(&self.gateway())
    }

    pub fn gateway(&self) -> Gateway {
        self.between(PREFIX, if self.strips { "/" } else { PREFIX })
    }

    /// The gateway that forwards what is under `outer` to `inner`. Both begin and end with "/".
    fn between(&self, outer: &str, inner: &str) -> Gateway {
        // nginx fails on long names of variables.
        let label: String = outer.chars().filter(char::is_ascii_alphanumeric).take(16).collect();
        let fill = |text: &str| {
            text.replace("{{outer}}", outer)
                .replace("{{outer-pattern}}", &outer.replace('.', "[.]"))
                .replace("{{inner}}", inner)
                .replace("{{label}}", if label.is_empty() { "root" } else { &label })
        };
        Gateway {
            name: self.name.clone(),
            server: self.server,
            fragment: fill(&self.fragment),
            preamble: fill(&self.preamble),
            prefix: outer.into(),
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
