//! A declared route: every value that the policy can encode must arrive unchanged.

use std::borrow::Cow;
use std::sync::Arc;

use super::list_styles;
use super::receiver::{self, Reading};
use super::via::{self, Leg};
use crate::judge::target;
use crate::messages::{Message, msg};
use crate::model::{
    Case, Cause, Causes, Channel, ListStyle, ListStyles, Policy, Role, Route, Row, Step, Subject, Text,
    Trace, Value, Vector, Verdict, Way,
};
use crate::ops;
use crate::ops::expected;
use crate::ops::judge;
use crate::pool::Pool;

/// One value under way.
struct Parcel<'a> {
    /// The route's policy, in the style by which this list is judged.
    policy: Cow<'a, Policy>,
    /// The styles that the receiver takes; empty unless the value is a list.
    list_styles: &'a [ListStyle],
    /// The route's case, which expects the value itself.
    case: Arc<Case>,
    /// What left the sender and each hop so far. A refusal ends the list.
    steps: Vec<Step>,
    lost: Option<Loss>,
    /// Whether the sender or a client crashed or hung on it.
    crashed: bool,
    /// Whether a gateway refused it for a NUL in the path, as nginx and httpd do in any config.
    excused: bool,
}

/// Where the wire first stopped carrying the value, and why.
#[derive(Clone, Copy)]
struct Loss {
    step: usize,
    causes: Causes,
}

/// Fills in the route's checks, or its problem.
pub fn measure(pool: &mut Pool, subject: &mut Subject, sender: &Subject, styles: &ListStyles) {
    let Some(route) = subject.route().cloned() else { return };
    let policy = &*subject.policy;
    let outcome = subject.checks.iter_mut().try_for_each(|check| {
        check.rows = match (Channel::of(check.op), policy.max_url_length) {
            (Some(channel), _) => {
                let sent = sender.check(check.op).into_iter().flat_map(|check| &check.rows);
                let taken = styles
                    .get(&*route.to)
                    .filter(|_| channel == Channel::List)
                    .map_or(&[][..], Vec::as_slice);
                let parcels = sent.filter_map(|row| Parcel::new(policy, channel, taken, &route.from, row));
                travel(pool, policy, channel, &route, parcels.collect())?
            }
            (None, Some(bytes)) => vec![via::longest(pool, policy, &route.via, bytes)?],
            (None, None) => Vec::new(),
        };
        Ok(())
    });
    let mut of_channels = subject.checks.iter().filter(|check| Channel::of(check.op).is_some());
    let sent_nothing = of_channels.clone().all(|check| check.rows.is_empty());
    let idle = of_channels.next().filter(|_| sent_nothing);
    subject.problem =
        outcome.err().or(idle.map(|check| msg!(ran_no_case_of, name = route.from, op = check.op)));
    if subject.problem.is_some() {
        subject.checks.iter_mut().for_each(|check| check.rows.clear());
    }
}

/// Counts this config's values that a sender from another team's results has no output for.
pub fn count_unrecorded(subject: &mut Subject, sender: &Subject, vectors: &[Vector]) {
    let checks = Vec::from_iter(sender.checks.iter().filter(|check| subject.check(check.op).is_some()));
    let sent = foldhash::HashSet::from_iter(checks.iter().flat_map(|it| &it.rows).map(|row| &row.case.input));
    let could_be_sent =
        |vector: &&Vector| checks.iter().any(|check| ops::facts(check.op).input == Some(vector.kind));
    if let Role::Route(route) = &mut subject.role {
        route.unrecorded =
            vectors.iter().filter(could_be_sent).filter(|it| !sent.contains(&it.input)).count();
    }
}

/// Where the real receiver can read the sender's wire, the hop to blame is the first whose wire it
/// cannot read, whatever the policy thinks of either end. Elsewhere the policy's receiver decides.
fn travel(
    pool: &mut Pool,
    policy: &Policy,
    channel: Channel,
    route: &Route,
    mut parcels: Vec<Parcel>,
) -> Result<Vec<Row>, Message> {
    if parcels.is_empty() {
        return Ok(Vec::new());
    }
    let arrived = |reading: &Option<Reading>| reading.as_ref().is_some_and(|it| it.verdict == Verdict::Same);
    let mut readings = read(pool, channel, &route.to, &parcels)?;
    let arrived_at_first = Vec::from_iter(readings.iter().map(arrived));
    parcels
        .iter_mut()
        .zip(&arrived_at_first)
        .filter(|(_, arrived)| **arrived)
        .for_each(|(it, _)| it.lost = None);
    for hop in &route.via {
        let wires = Vec::from_iter(parcels.iter().filter_map(Parcel::wire).cloned());
        let mut legs = via::pass(pool, policy, channel, hop, &wires)?.into_iter();
        let causes = Vec::from_iter(parcels.iter_mut().map(|parcel| {
            let leg = parcel.wire().and_then(|_| legs.next())?;
            Some(parcel.pass(channel, hop, leg))
        }));
        readings = read(pool, channel, &route.to, &parcels)?;
        for (at, parcel) in parcels.iter_mut().enumerate().filter(|(_, parcel)| parcel.lost.is_none()) {
            let step = parcel.steps.len() - 1;
            let carried =
                || receiver::carries(&parcel.policy, channel, &parcel.case.input, &parcel.steps[step].wire);
            let is_intact = arrived(&readings[at]) || !arrived_at_first[at] && carried();
            parcel.lost = causes[at]
                .filter(|_| !is_intact)
                .map(|it| Loss { step, causes: it.or(Cause::TargetChanged) });
        }
    }
    Ok(parcels
        .into_iter()
        .zip(readings)
        .map(|(it, reading)| it.into_row(channel, &route.to, reading))
        .collect())
}

/// What the receiver makes of each parcel's wire as it is now; `None` for one that was refused.
fn read(
    pool: &mut Pool,
    channel: Channel,
    receiver: &str,
    parcels: &[Parcel],
) -> Result<Vec<Option<Reading>>, Message> {
    let wires = Vec::from_iter(parcels.iter().filter_map(Parcel::wire).cloned());
    let received = receiver::receive(pool, channel, &wires, &[receiver]).pop().flatten();
    let received = received.ok_or_else(|| msg!(ran_no_case_of, name = receiver, op = channel.decoder()))?;
    let mut positions = 0..;
    let reading = |parcel: &Parcel| {
        Some(received.read(parcel.wire().and_then(|_| positions.next())?, &parcel.case.input))
    };
    Ok(parcels.iter().map(reading).collect())
}

impl<'a> Parcel<'a> {
    /// What the sender wrote, unless the policy cannot encode the value.
    fn new(
        policy: &'a Policy,
        channel: Channel,
        list_styles: &'a [ListStyle],
        sender: &str,
        row: &Row,
    ) -> Option<Self> {
        let (sent, wire) = (&row.case.input, row.actual.clone()?);
        let between = list_styles::policy_between(policy, list_styles, sent, &wire);
        let policy = &*between;
        // The sender's row may have been judged under another policy than the route's.
        let wanted = expected(policy, row.case.op, sent)
            .filter(|it| !it.is_absent() && via::fits(policy, channel, it))?;
        let expecting = |value: Value| Case { expected: Some(value), ..Case::clone(&row.case) };
        let causes = || match wire.is_absent() && !row.causes.is_empty() {
            true => row.causes,
            false => judge(policy, &expecting(wanted), &wire).1.or(Cause::ValueChanged),
        };
        Some(Self {
            case: expecting(sent.clone()).into(),
            lost: (!receiver::carries(policy, channel, sent, &wire))
                .then(|| Loss { step: 0, causes: causes() }),
            steps: vec![Step { hop: sender.into(), wire }],
            crashed: row.verdict == Verdict::Fault,
            excused: false,
            policy: between,
            list_styles,
        })
    }

    /// What is on the wire now, unless the value was refused on the way.
    fn wire(&self) -> Option<&Text> {
        if let Value::Text(wire) = &self.steps.last()?.wire { Some(wire) } else { None }
    }

    /// Notes what a hop made of it, and returns what the hop did to the target.
    fn pass(&mut self, channel: Channel, hop: &str, leg: Leg) -> Causes {
        let has_nul = self.case.input.texts().any(|text| text.bytes().contains(&0));
        self.excused = leg.refused_by_gateway && channel == Channel::Segment && has_nul;
        self.crashed |= leg.crashed;
        let wire = if self.excused { Value::untested(msg!(gateway_refuses_nul)) } else { leg.wire };
        self.steps.push(Step { hop: hop.into(), wire });
        leg.causes
    }

    /// Who made the target illegal, if that is why an app refused it.
    fn made_illegal(&self, reading: &Reading) -> Option<Loss> {
        let is_legal = |step: &Step| step.wire.texts().all(|wire| target::is_legal(wire.bytes()));
        let step = self.steps.iter().rposition(is_legal).map_or(0, |legal| legal + 1);
        reading.was_illegal().then_some(Loss { step, causes: reading.causes })
    }

    fn into_row(self, channel: Channel, receiver: &str, reading: Option<Reading>) -> Row {
        let refusal = || Reading {
            value: self.steps[self.steps.len() - 1].wire.clone(),
            verdict: Verdict::Rejects,
            fault: None,
            causes: Causes::default(),
        };
        let reading = reading.unwrap_or_else(refusal);
        let verdict = match reading.verdict {
            _ if reading.fault.is_some() || self.crashed => Verdict::Fault,
            _ if self.excused => Verdict::Unsupported,
            verdict => verdict,
        };
        if !verdict.differs() {
            return Row::new(self.case, Some(reading.value), (verdict, Causes::default()));
        }
        let on_the_way =
            self.lost.or_else(|| self.made_illegal(&reading)).filter(|_| reading.fault.is_none());
        let causes = on_the_way.map(|loss| loss.causes).unwrap_or_else(|| {
            let wire = self.wire().cloned().unwrap_or_default();
            receiver::causes(&self.policy, channel, self.list_styles, &self.case.input, &wire, &reading)
        });
        let lost_at = on_the_way.map_or(receiver, |loss| &self.steps[loss.step].hop).into();
        let trace =
            Trace { steps: self.steps, lost_at, lost_by_receiver: on_the_way.is_none(), changed_at: None };
        Row::new(self.case, Some(reading.value), (verdict, causes)).with_way(Way::AlongRoute(trace))
    }
}
