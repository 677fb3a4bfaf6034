//! Each built-in vector as a named test: the reference gives its literal values, and the five
//! recipes, run for real, agree with the reference under both presets.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use libtest_mimic::{Arguments, Failed, Trial};
use urlconform::input::{results, vectors};
use urlconform::measure::cases::verify;
use urlconform::model::{Language, Policy, Preset, Results, Vector, Verdict};

static RUNS: LazyLock<Vec<Result<Results, String>>> =
    LazyLock::new(|| Preset::ALL.iter().map(run_recipes).collect());

fn run_recipes(preset: &Preset) -> Result<Results, String> {
    let folder = tempfile::tempdir().unwrap();
    let required =
        Vec::from_iter(Language::ALL.iter().map(|language| format!("{language}/recipe"))).join(", ");
    std::fs::write(folder.path().join("urlconform.yaml"), format!("policy: {preset}\nrequire: [{required}]"))
        .unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_urlconform"))
        .args(["check", "--only", "*/recipe"])
        .current_dir(&folder)
        .env("URLCONFORM_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"))
        .env_remove("GITHUB_ACTIONS")
        .output()
        .unwrap();
    let results = results::read(&folder.path().join("reports/results.json"))
        .map_err(|problem| problem.0.to_string())?;
    if results.errors.is_empty() { Ok(results) } else { Err(String::from_utf8_lossy(&output.stdout).into()) }
}

fn test(vector: &Vector) -> Result<(), Failed> {
    vector
        .pins
        .iter()
        .try_for_each(|pin| verify(&Policy::default(), vector, pin))
        .map_err(|problem| problem.0)?;
    let mut has_recipe = false;
    for run in RUNS.iter() {
        let run = run.as_ref()?;
        let recipes = run.implementations().filter(|it| it.selected);
        for recipe in
            recipes.filter(|it| urlconform::ops::taking(vector.kind).any(|op| it.check(op).is_some()))
        {
            has_recipe = true;
            let rows = Vec::from_iter(recipe.rows().filter(|row| row.case.vector == vector.name));
            if rows.is_empty() || rows.iter().any(|row| row.verdict != Verdict::Same) {
                return Err(format!("{} under {}: {rows:#?}", recipe.name, run.policy.preset).into());
            }
        }
    }
    if has_recipe || !vector.pins.is_empty() {
        Ok(())
    } else {
        Err("nothing checks this vector; give it `expect`".into())
    }
}

fn main() {
    let vectors = vectors::built_in().unwrap();
    let trials = vectors
        .into_iter()
        .map(|vector| Trial::test(format!("{}::{}", vector.kind, vector.name), move || test(&vector)));
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}
