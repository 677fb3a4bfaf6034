//! The tested code that can replace a faulty call.

use super::difference::Culprit;
use super::excerpt::{self, Excerpt};
use crate::adapter::facts;
use crate::model::{Check, Language, Op, Policy, Results, Subject};
use crate::ops::{self, Facts, Side, Topic};

/// A recipe's function for one op.
#[derive(Clone, Debug)]
pub struct Remedy<'a> {
    /// The recipe's name, such as `java/recipe`.
    pub recipe: &'a str,
    pub language: Language,
    pub check: &'a Check,
    policy: &'a Policy,
    /// The function, and the definitions that it uses.
    pub code: String,
    /// The same as a source file that runs.
    pub file: String,
}

impl PartialEq for Remedy<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.check, other.check)
    }
}

impl<'a> Remedy<'a> {
    /// `None` where this run found the function wrong.
    fn new(recipe: &'a Subject, language: Language, check: &'a Check) -> Option<Self> {
        let source = recipe.implementation()?.source.as_ref().filter(|_| is_sound(check))?;
        let Excerpt { functions, file } =
            excerpt::of(&source.code, &facts(language).recipe, check.call.as_ref()?)?;
        Some(Self { recipe: &recipe.name, language, check, policy: &recipe.policy, code: functions, file })
    }

    /// Whether it was made for these rules, as far as they bear on its op.
    pub fn follows(&self, policy: &Policy) -> bool {
        let Facts { side, topic, .. } = ops::facts(self.check.op);
        let signature = if side == Side::Signer { &policy.signature } else { &self.policy.signature }.clone();
        let lists = if topic == Topic::Lists { policy.lists } else { self.policy.lists };
        let Policy { syntax, max_url_length, .. } = *self.policy;
        Policy { signature, lists, syntax, max_url_length, ..policy.clone() } == *self.policy
    }

    /// Whether it can take the place of this implementation's call for the op.
    pub fn can_replace(&self, results: &Results, replaced: &Subject, op: Op) -> bool {
        self.check.op == op
            && results.adapter_of(replaced).is_some_and(|adapter| adapter.language == Some(self.language))
            && !replaced.is_recipe()
            && self.follows(&replaced.policy)
    }
}

/// The function of the recipe in the culprit's language.
pub fn of<'a>(results: &'a Results, Culprit { name, op }: Culprit) -> Option<Remedy<'a>> {
    let replaced = results.implementation(name)?;
    let language = results.adapter_of(replaced)?.language?;
    let recipe = recipe(results, language)?;
    Remedy::new(recipe, language, recipe.check(op)?)
        .filter(|remedy| remedy.can_replace(results, replaced, op))
}

/// Every function of the recipes of the languages in use.
pub fn all(results: &Results) -> Vec<Remedy<'_>> {
    let is_in_use = |language: &Language| results.adapters.iter().any(|it| it.language == Some(*language));
    let recipes =
        Language::ALL.iter().copied().filter(is_in_use).filter_map(|it| Some((recipe(results, it)?, it)));
    recipes
        .flat_map(|(recipe, language)| {
            recipe.checks.iter().filter_map(move |it| Remedy::new(recipe, language, it))
        })
        .collect()
}

/// The language's whole recipe, unless this run found it wrong.
pub fn source(results: &Results, language: Language) -> Option<&str> {
    let recipe = recipe(results, language).filter(|recipe| recipe.checks.iter().all(is_sound))?;
    Some(&recipe.implementation()?.source.as_ref()?.code)
}

/// Where the output folder has that source. A results file is not trusted to name a path.
pub fn source_file(language: Language) -> String {
    format!("recipes/{}", facts(language).recipe.saved_as)
}

pub(super) fn recipe(results: &Results, language: Language) -> Option<&Subject> {
    results.implementation(&format!("{language}/recipe"))
}

fn is_sound(check: &Check) -> bool {
    !check.rows.iter().any(|row| row.verdict.differs())
}
