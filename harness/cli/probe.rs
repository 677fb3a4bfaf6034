//! `urlconform probe`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use serde_json::json;

use super::console;
use crate::http::endpoint::{Endpoint, prefix_url};
use crate::http::prober::Prober;
use crate::http::{Outage, probe};
use crate::mask::Secrets;
use crate::measure::masking;
use crate::messages::{Message, msg, say};
use crate::model::{HopKind, Op, Passage, Policy, Role, Row, Status, Subject, Value};
use crate::report::terminal;
use crate::system::{Context, Problem, Result};

#[derive(Args)]

pub struct Arguments {
    url: String,
    #[arg(short = 'H', long = "header", value_name = "HEADER")]
    headers: Vec<String>,
    #[arg(long, value_name = "FILE")]
    cacert: Option<PathBuf>,
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = patience)]
    timeout: Duration,
    #[arg(long, value_name = "TIME", value_parser = patience)]
    pause: Option<Duration>,
    #[arg(long)]
    json: bool,
    // Taken here because the usual error would repeat them, and one may be half of a header.
    #[arg(hide = true)]
    stray_words: Vec<String>,
}

fn patience(text: &str) -> Result<Duration, String> {
    let allowed = Duration::from_millis(1)..=Duration::from_secs(3600);
    let duration = humantime::parse_duration(text).ok().filter(|it| allowed.contains(it));
    duration.ok_or_else(|| say!(console::locale(), time_out_of_range))
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    if !arguments.stray_words.is_empty() {
        return Err(Problem(msg!(probe_takes_one_url)));
    }
    let url = prefix_url(&arguments.url)?;
    let mut endpoint = Endpoint::of(&url, arguments.cacert.as_deref())?;
    (endpoint.patience, endpoint.pause) = (arguments.timeout, arguments.pause.unwrap_or_default());
    for (header, number) in arguments.headers.iter().zip(1_usize..) {
        endpoint.set_header(header).context(msg!(header_number, number))?;
    }
    let mut prober = Prober::new(endpoint, url.path());
    let progress = console::progress(&msg!(probing));
    let problem = |cause: Message, cure: Message| Problem::at(url.as_str(), msg!(with_cure, cause, cure));
    prober.learn_prefix().map_err(|outage| match &outage {
        Outage::Unreachable(error) => problem(msg!(cannot_connect, error), cure(&outage)),
        _ => problem(prober.no_backend(&outage), cure(&outage)),
    })?;
    let probed = probe::run(&Policy::default(), &prober).map_err(|outage| match outage {
        // A 503 to the first request means that there is no backend. A later one is how nginx limits the rate.
        Outage::Status(429 | 503) => problem(msg!(gateway_limits_rate, outage), msg!(give_pause)),
        _ => problem(msg!(gateway_stopped, outage), cure(&outage)),
    })?;
    drop(progress);

    let (secrets, max_length) = (
        Secrets::of_headers(arguments.headers.iter().filter_map(|line| Some(line.split_once(':')?.1))),
        probed.max_length,
    );
    let mut hop = Subject::new_hop(url.as_str(), HopKind::Gateway, None, &Policy::default().into());
    let rows = &mut hop.check_mut(Op::Send).rows;
    rows.extend(probed.passages.into_iter().map(Row::from));
    rows.iter_mut().for_each(|row| masking::in_row(&secrets, row));
    if let Role::Hop(hop) = &mut hop.role {
        hop.max_length = max_length;
    }
    let status = if hop.changes().is_empty() { Status::Pass } else { Status::Fail };
    let (sent, received) = prober.prefixes();
    let received = received.map(|prefix| secrets.hide(&prefix, &[&Value::Text(sent.clone())]));
    if arguments.json {
        let prefix = json!({ "sent": sent, "received": received });
        let (name, targets) = (&hop.name, Vec::from_iter(hop.rows().map(Passage::from)));
        let result = json!({ "status": status, "url": name, "prefix": prefix, "max-length": max_length, "targets": targets });
        console::print_raw(&format!("{result:#}\n"))?;
    } else {
        console::print(&terminal::probe(&hop, &sent, received.as_ref(), console::locale()));
    }
    Ok(status)
}

fn cure(outage: &Outage) -> Message {
    match outage {
        Outage::Unreachable(error) if error.kind() == std::io::ErrorKind::InvalidData => msg!(give_cacert),
        Outage::Unreachable(_) => msg!(check_host_and_port),
        Outage::Silent => msg!(raise_probe_timeout),
        Outage::Status(300..=399) => msg!(give_final_url),
        Outage::Status(400) => msg!(check_host_header),
        Outage::Status(401 | 403) => msg!(pass_headers),
        Outage::Status(429) => msg!(give_pause),
        Outage::Status(_) | Outage::Lost(_) | Outage::NoValue { .. } => msg!(run_echo),
    }
}
