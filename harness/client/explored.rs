//! What was found out about one method.

use std::sync::Arc;

use super::attempt::{Attempt, Reason};
use super::base_path::BasePath;
use super::method::Method;
use super::sites::Followed;
use crate::model::{Coverage, Line, Row, Site, Untested};

/// An object of the client with methods of its own.
pub struct Service {
    pub kind: String,
    /// What gives it, with the slots filled as they must be for that.
    pub method: Method,
    /// Whether it came as the answer to a request.
    pub is_fetched: bool,
}

/// An argument, as one call took it.
pub struct Argument {
    pub slot: usize,
    /// Names the branch in which the argument was tested again; else it is empty.
    pub label: String,
    /// `Tested` or `Validated`, or else why it was neither.
    pub fate: Result<Coverage, Reason>,
}

pub struct Explored {
    pub method: Method,
    pub source: Option<Line>,
    pub services: Vec<Service>,
    /// What holds for the method as a whole, where none of its arguments reached a URL.
    pub reason: Option<Reason>,
    pub arguments: Vec<Argument>,
    pub has_sent: bool,
    pub holds_a_link: bool,
    /// Whether it gives back one of the services that lead to it, as a builder's setter does.
    pub leads_back: bool,
    /// The method with arguments for which it sends a request.
    pub sending_call: Option<Method>,
    pub base_path: BasePath,
    pub sites: Vec<Site>,
    pub rows: Vec<Row>,
    /// What was not seen of a method or an argument that was tested.
    pub remarks: Vec<Untested>,
}

impl Explored {
    /// Of a method that is not called.
    pub fn uncalled(method: &Method, source: Option<Line>, reason: Option<Reason>) -> Self {
        let (services, arguments, sites, rows, remarks) = Default::default();
        let (method, base_path) = (method.clone(), BasePath::Unknown);
        Self {
            method,
            source,
            services,
            reason,
            arguments,
            has_sent: false,
            holds_a_link: false,
            leads_back: false,
            sending_call: None,
            base_path,
            sites,
            rows,
            remarks,
        }
    }

    /// Whether it was not reached or was left out, so that it may send anything.
    pub fn is_unknown(&self) -> bool {
        self.reason.as_ref().is_some_and(|it| it.0.state() < Coverage::NotInUrl)
    }

    /// Whether it only leads to further methods.
    pub fn gives_a_service(&self) -> bool {
        self.services.iter().any(|it| !it.is_fetched)
    }

    pub fn add(&mut self, attempt: &Attempt, slot: usize, label: &str, followed: Followed) {
        let name: Arc<str> = format!("{} {label}", attempt.method.site(slot)).trim_end().into();
        let fate = match followed {
            Followed::Untested(reason) => Err((reason, None)),
            Followed::Tested { trial, is_validated } => {
                let remarks = trial.gaps.into_iter();
                self.remarks
                    .extend(remarks.map(|(kind, detail)| Untested::of_kind(name.to_string(), kind, detail)));
                self.rows.extend(trial.rows.into_iter().map(|row| row.with_site(name.clone())));
                let call = format!("{} {label}", attempt.method.call(Some(slot))).trim_end().into();
                self.sites.push(Site {
                    name,
                    method: self.method.name().into(),
                    call,
                    source: self.source.clone(),
                });
                Ok(if is_validated { Coverage::Validated } else { Coverage::Tested })
            }
        };
        self.arguments.push(Argument { slot, label: label.into(), fate });
    }

    /// Whether the slot has been tested already, with the same judgements.
    pub fn has_alike(&self, slot: usize, followed: &Followed) -> bool {
        let Followed::Tested { trial, .. } = followed else { return true };
        let site = self.method.site(slot);
        let earlier = self.rows.iter().filter(|row| row.site().is_some_and(|it| **it == site));
        earlier.map(|it| (it.verdict, it.causes)).eq(trial.rows.iter().map(|it| (it.verdict, it.causes)))
    }
}
