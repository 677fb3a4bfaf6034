//! The last step of a value's way, in the matrix and on a route: a receiver is handed the wire.

use std::sync::Arc;

use crate::adapter::Reply;
use crate::judge::{self};
use crate::model::{Case, Cause, Causes, Channel, Charset, ListStyle, Policy, Text, Value, Verdict};
use crate::ops::expected;
use crate::ops::judge;
use crate::pool::{Job, Pool, RunningAdapter};
use crate::reference::layout::Part;
use crate::reference::list;

/// A query that follows the other queries, to show whether the receiver makes lists of names.
const BRACKETS_PROBE: &str = "id%5B%5D=1&id%5B%5D=2";

/// What a receiver replied to each wire.
pub struct Received {
    channel: Channel,
    charset: Charset,
    replies: Vec<Arc<Reply>>,
}

/// What a receiver made of one wire.
pub struct Reading {
    pub value: Value,
    /// `same` if the value arrived, `rejects` if it was refused, `corrupt` if it changed in silence,
    /// `unsupported` if no app can be expected to take it.
    pub verdict: Verdict,
    /// Why the receiver gave no answer, where it crashed or hung.
    pub fault: Option<Cause>,
    /// Why the value was lost, where the reply itself tells.
    pub causes: Causes,
}

/// Hands the wires to all of the receivers at once. `None` where one is not running, or declares that
/// it cannot take the channel.
pub fn receive(
    pool: &mut Pool,
    channel: Channel,
    wires: &[Text],
    receivers: &[&str],
) -> Vec<Option<Received>> {
    let probe = (channel == Channel::Query).then(|| Text::from(BRACKETS_PROBE));
    let wires = wires.iter().chain(&probe);
    let for_decoders = Vec::from_iter(wires.clone().map(|wire| cut(channel, wire)));
    // An app has a real server, which does the cutting.
    let for_apps = Vec::from_iter(wires.cloned().map(Value::Text));
    let job = |&implementation| {
        let (op, host) = (channel.decoder(), pool.host_of(implementation));
        let takes = |host: &&RunningAdapter| {
            host.implementation(implementation).is_some_and(|it| !it.declines(host.adapter.charset, op))
        };
        let adapter = host.filter(takes).map(|host| &host.adapter);
        let inputs = adapter.map(|adapter| if adapter.app().is_some() { &for_apps } else { &for_decoders });
        (
            adapter.map(|it| it.charset),
            Job { implementation, op, inputs: inputs.into_iter().flatten().collect() },
        )
    };
    let (charsets, jobs): (Vec<_>, Vec<_>) = receivers.iter().map(job).unzip();
    let received = charsets.into_iter().zip(pool.ask(&jobs));
    received
        .map(|(charset, replies)| Some(Received { channel, charset: charset?, replies: replies? }))
        .collect()
}

impl Reading {
    /// Whether an app refused a target that is not legal HTTP, which is right of it.
    pub fn was_illegal(&self) -> bool {
        self.causes.contains(Cause::IllegalTarget)
    }
}

impl Received {
    /// The reading of the wire at this position, which was to carry `sent`.
    pub fn read(&self, wire: usize, sent: &Value) -> Reading {
        let reply = Reply::clone(&self.replies[wire]);
        let fault = if let Reply::Fault(cause, _) = reply { Some(cause) } else { None };
        let judgement = reply.judgement();
        let value = reply.into_value(self.charset, self.channel.decoder(), Some(sent));
        let is_hard = || sent.texts().any(|text| text.bytes().is_empty() || text.bytes().contains(&0));
        let (verdict, causes) = match judgement {
            // A plain value that became an empty segment was lost before it came here.
            Some((Verdict::Unsupported, causes)) if !is_hard() => (Verdict::Rejects, causes),
            Some((Verdict::Fault, causes)) => (Verdict::Rejects, causes),
            Some(judgement) => judgement,
            None if self.has_gathered(sent, &value) => (Verdict::Same, Causes::default()),
            None => (fate(sent, &value), Causes::default()),
        };
        Reading { value, verdict, fault, causes }
    }

    fn has_gathered(&self, sent: &Value, received: &Value) -> bool {
        let (Value::Pairs(sent), Value::Pairs(received)) = (sent, received) else { return false };
        self.gathers_lists() && judge::same_by_name(&list::gathered(sent), &list::gathered(received))
    }

    /// Whether a parser of queries makes a list of `id[]=1&id[]=2`, as PHP and qs do. Their hosts then
    /// name the items `id[0]` or `id`, where any other parser keeps `id[]`.
    fn gathers_lists(&self) -> bool {
        let Some(Reply::Value(read) | Reply::Bytes(read)) = self.replies.last().map(Arc::as_ref) else {
            return false;
        };
        [["id[0]", "id[1]"], ["id", "id"]].iter().any(|[a, b]| *read == Value::pairs([(*a, "1"), (*b, "2")]))
    }

    /// A quick test that holds for most wires. Where it does not, [`Self::read`] decides.
    pub fn is_plainly(&self, wire: usize, sent: &Value) -> bool {
        matches!(&*self.replies[wire], Reply::Value(it) | Reply::Bytes(it) if it == sent)
    }

    /// The replies without the wording of refusals, by which receivers that behave alike are found.
    pub fn behaviour(&self) -> Vec<Result<&Value, Verdict>> {
        let unworded = self.replies.iter().map(|reply| match &**reply {
            Reply::Value(value) | Reply::Bytes(value) if !value.is_absent() => Ok(value),
            _ => Err(reply.judgement().map_or(Verdict::Rejects, |(verdict, _)| verdict)),
        });
        unworded.collect()
    }
}

/// What a server hands to a decoder: the wire up to the first character that ends the value.
fn cut(channel: Channel, wire: &Text) -> Value {
    match (Part::from(channel).length_in(wire.bytes()), wire.as_str()) {
        (length, Some(whole)) if length == whole.len() => Value::Text(wire.clone()),
        (length, _) => Value::text(&*String::from_utf8_lossy(&wire.bytes()[..length])),
    }
}

fn fate(sent: &Value, received: &Value) -> Verdict {
    match (sent, received) {
        _ if sent == received => Verdict::Same,
        (_, Value::Absent(_)) => Verdict::Rejects,
        (Value::Pairs(sent), Value::Pairs(received)) if judge::same_by_name(sent, received) => Verdict::Same,
        _ => Verdict::Corrupt,
    }
}

/// Whether the policy's own receiver would get `sent` from this wire.
pub fn carries(policy: &Policy, channel: Channel, sent: &Value, wire: &Value) -> bool {
    let Value::Text(wire) = wire else { return false };
    expected(policy, channel.decoder(), &cut(channel, wire))
        .is_some_and(|read| fate(sent, &read) == Verdict::Same)
}

/// Why the receiver misread a wire that did carry `sent`. `list_styles` are those that it takes.
pub fn causes(
    policy: &Policy,
    channel: Channel,
    list_styles: &[ListStyle],
    sent: &Value,
    wire: &Text,
    reading: &Reading,
) -> Causes {
    let case = Case::new(channel.decoder(), "", cut(channel, wire), Some(sent.clone()));
    let mut causes =
        if reading.causes.is_empty() { judge(policy, &case, &reading.value).1 } else { reading.causes };
    if !list_styles.is_empty() && !list_styles.contains(&policy.lists) && !reading.was_illegal() {
        causes.insert(Cause::ListNotRead);
    }
    causes.or(Cause::ValueChanged)
}
