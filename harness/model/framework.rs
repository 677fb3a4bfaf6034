//! The frameworks that apps run on, and what to tell an app's team. The table is `app_advice.yaml`.

use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::cause::Cause;
use super::op::{Channel, Op};
use super::policy::Policy;
use crate::messages::Message;

words! {
    /// A framework whose settings urlconform can suggest.
    pub enum Framework {
        SpringBoot = "spring-boot",
        Express = "express",
        Django = "django",
        FastApi = "fastapi",
        Gin = "gin",
        Php = "php",
    }
}

/// What results say about an adapter that is a running app.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct App {
    /// Null unless the config names it.
    pub framework: Option<Framework>,
}

/// A cure for some causes in an app.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AppFix {
    pub causes: Vec<Cause>,
    /// Empty where it fits every op that asks what the app received.
    #[serde(default)]
    pub ops: Vec<Op>,
    /// `None` where it fits every app.
    pub framework: Option<Framework>,
    #[serde(deserialize_with = "Message::by_id")]
    pub fix: Message,
    /// The framework's setting or handlers, as `examples/frameworks` runs it.
    pub code: Option<String>,
}

static FIXES: LazyLock<Vec<AppFix>> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("app_advice.yaml")).expect("the table of fixes is valid")
});

impl AppFix {
    fn cures(&self, cause: Cause, op: Op, policy: &Policy) -> bool {
        let is_received = Channel::of(op).is_some_and(|channel| channel.decoder() == op);
        let fits_op = if self.ops.is_empty() { is_received } else { self.ops.contains(&op) };
        fits_op && self.causes.contains(&cause) && (is_received || spells_as_the_handlers_do(policy))
    }
}

/// The example apps write their URLs by the default policy, so their code would break another.
fn spells_as_the_handlers_do(policy: &Policy) -> bool {
    let spelling = |it: &Policy| (it.space, it.bare, it.hex, it.charset);
    spelling(policy) == spelling(&Policy::default())
}

impl App {
    /// The framework's settings, then the ways to send that help any app. The first that fits is the fix.
    fn fixes(self) -> impl Iterator<Item = &'static AppFix> {
        let frameworks = self.framework.map(Some).into_iter().chain([None]);
        frameworks.flat_map(|framework| FIXES.iter().filter(move |it| it.framework == framework))
    }

    /// `None` where the cause's own fix fits an app too.
    pub fn fix(self, cause: Cause, op: Op, policy: &Policy) -> Option<&'static AppFix> {
        self.fixes().find(|it| it.cures(cause, op, policy))
    }

    /// Whether naming the framework might bring a setting or code.
    pub fn could_have_setting(self, cause: Cause, op: Op, policy: &Policy) -> bool {
        self.framework.is_none()
            && FIXES.iter().any(|it| it.framework.is_some() && it.cures(cause, op, policy))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Preset;

    fn apps() -> impl Iterator<Item = App> {
        Framework::ALL.iter().map(|&it| App { framework: Some(it) })
    }

    #[test]
    fn advice_on_what_an_app_receives_and_on_what_it_writes_is_never_swapped() {
        let policy = Policy::default();
        for (app, &cause) in apps().flat_map(|app| Cause::ALL.iter().map(move |cause| (app, cause))) {
            let has_handlers = |op| {
                app.fix(cause, op, &policy)
                    .map(|it| it.code.as_ref().is_some_and(|it| it.contains("/search")))
            };
            assert_ne!(has_handlers(Op::Endpoints), Some(false), "{app:?} {cause}");
            // An endpoint's `Content-Disposition` is advised as this op.
            assert_eq!(has_handlers(Op::NameDownload), None, "{app:?} {cause}");
            for channel in Channel::ALL {
                assert_ne!(has_handlers(channel.decoder()), Some(true), "{app:?} {cause}");
            }
        }
    }

    #[test]
    fn handlers_are_offered_only_for_the_policy_that_they_follow() {
        for app in apps() {
            let fix = |policy| app.fix(Cause::PlusLeftBare, Op::Endpoints, &policy);
            assert!(fix(Policy::default()).is_some(), "{app:?}");
            assert!(fix(Policy::preset(Preset::Form)).is_none(), "{app:?}");
        }
    }
}
