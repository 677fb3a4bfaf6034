//! The tested code that can replace a faulty call.

use super::excerpt::{self, Excerpt};
use super::findings::Culprit;
use crate::adapter::facts;
use crate::model::{Check, Language, Op, Policy, Results, Subject};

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

impl<'a> Remedy<'a> {
    /// `None` where this run found the function wrong.
    fn new(recipe: &'a Subject, language: Language, check: &'a Check) -> Option<Self> {
        let source = recipe.implementation()?.source.as_ref().filter(|_| is_sound(check))?;
        let Excerpt { functions, file } =
            excerpt::of(&source.code, &facts(language).recipe, check.call.as_ref()?)?;
        Some(Self { recipe: &recipe.name, language, check, policy: &recipe.policy, code: functions, file })
    }

    /// Whether it follows the rules that this implementation has to.
    pub fn can_replace(&self, replaced: &Subject) -> bool {
        let signs = matches!(self.check.op, Op::SignQuery | Op::SignUrl);
        let signature = if signs { &replaced.policy.signature } else { &self.policy.signature }.clone();
        !replaced.is_recipe() && Policy { signature, ..Policy::clone(&replaced.policy) } == *self.policy
    }
}

/// The function of the recipe in the culprit's language.
pub fn of<'a>(results: &'a Results, Culprit { name, op }: Culprit) -> Option<Remedy<'a>> {
    let replaced = results.implementation(name)?;
    let language = results.adapter_of(replaced)?.language?;
    let recipe = recipe(results, language)?;
    Remedy::new(recipe, language, recipe.check(op)?).filter(|remedy| remedy.can_replace(replaced))
}

/// Every function of this language's recipe.
pub fn in_language(results: &Results, language: Language) -> Vec<Remedy<'_>> {
    let Some(recipe) = recipe(results, language) else { return Vec::new() };
    recipe.checks.iter().filter_map(|check| Remedy::new(recipe, language, check)).collect()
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

fn recipe(results: &Results, language: Language) -> Option<&Subject> {
    results.implementation(&format!("{language}/recipe"))
}

fn is_sound(check: &Check) -> bool {
    !check.rows.iter().any(|row| row.verdict.differs())
}
