//! The frameworks that apps run on, and what to tell an app's team. The table is `app_advice.yaml`.

use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::cause::Cause;
use super::op::Op;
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
    /// Empty where it fits every op that asks what the app received, which `endpoints` does not.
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
    fn cures(&self, cause: Cause, op: Op) -> bool {
        let fits_op = if self.ops.is_empty() { op != Op::Endpoints } else { self.ops.contains(&op) };
        fits_op && self.causes.contains(&cause)
    }
}

impl App {
    /// The framework's settings, then the ways to send that help any app. The first that fits is the fix.
    fn fixes(self) -> impl Iterator<Item = &'static AppFix> {
        let frameworks = self.framework.map(Some).into_iter().chain([None]);
        frameworks.flat_map(|framework| FIXES.iter().filter(move |it| it.framework == framework))
    }

    /// `None` where the cause's own fix fits an app too.
    pub fn fix(self, cause: Cause, op: Op) -> Option<&'static AppFix> {
        self.fixes().find(|it| it.cures(cause, op))
    }

    /// Whether naming the framework might bring a setting or code.
    pub fn could_have_setting(self, cause: Cause, op: Op) -> bool {
        self.framework.is_none() && FIXES.iter().any(|it| it.framework.is_some() && it.cures(cause, op))
    }
}
