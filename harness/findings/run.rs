//! The findings and gaps of a whole run, in the order in which every report gives them.

use foldhash::HashMap;

use super::difference::{self, Difference};
use super::finding::{Finding, Notes, mistakes};
use super::gaps::{self, Gap};
use crate::model::{Check, Results, Standing};

pub struct Findings<'a> {
    pub results: &'a Results,
    /// In each list, the subjects, their checks, and the findings of a check are in the order of their harm.
    pub failing: Vec<Finding<'a>>,
    /// In the baseline.
    pub known: Vec<Finding<'a>>,
    /// What `accept` lets through.
    pub accepted: Vec<Finding<'a>>,
    pub gaps: Vec<Gap<'a>>,
    /// By the address of each check, required or not.
    differences: HashMap<usize, Vec<Difference<'a>>>,
}

fn address(check: &Check) -> usize {
    std::ptr::from_ref(check).addr()
}

impl<'a> Findings<'a> {
    pub fn of(results: &'a Results) -> Self {
        let differences =
            results.checks().map(|(subject, check)| (address(check), difference::of(subject, check)));
        let (differences, notes) = (HashMap::from_iter(differences), Notes::of(results));
        let that_stand = |stands: fn(Option<Standing>) -> bool| {
            let mut subjects = Vec::new();
            for subject in results.gated() {
                let of_check = |check| {
                    let differences = differences[&address(check)].iter().filter(|it| stands(it.standing));
                    let all = mistakes(differences.cloned()).into_iter();
                    Vec::from_iter(all.map(|(worst, others)| Finding::new(results, &notes, worst, others)))
                };
                let mut checks =
                    Vec::from_iter(subject.required_checks().map(of_check).filter(|it| !it.is_empty()));
                checks.sort_by_key(|findings| findings[0].worst.harm());
                subjects.extend((!checks.is_empty()).then_some(checks));
            }
            subjects.sort_by_key(|checks| checks[0][0].worst.harm().0);
            subjects.into_iter().flatten().flatten().collect()
        };
        Self {
            results,
            failing: that_stand(|standing| standing.is_some_and(Standing::fails)),
            known: that_stand(|standing| standing == Some(Standing::Known)),
            accepted: that_stand(|standing| standing.is_none()),
            gaps: gaps::of(results),
            differences,
        }
    }

    pub fn gated(&self) -> impl Iterator<Item = &Finding<'a>> {
        self.failing.iter().chain(&self.known).chain(&self.accepted)
    }

    /// How one of the run's checks differs, the worst first.
    pub fn differences(&self, check: &Check) -> &[Difference<'a>] {
        &self.differences[&address(check)]
    }
}
