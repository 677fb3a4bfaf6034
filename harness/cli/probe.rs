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
use crate::model::{HopKind, Op, Passage, Policy, Role, Row, Status, Subject, Value};
use crate::report::terminal;
use crate::system::{Context, Problem, Result};

#[derive(Args)]
#[command(after_help = "Exit status: 0 every legal target arrived unchanged, 1 one did not, 2 no decision.")]
pub struct Arguments {
    /// The prefix that leads to `urlconform echo`, such as https://staging.example.com/api/
    url: String,
    /// A header for every request, as "Name: value"; may be repeated
    #[arg(short = 'H', long = "header", value_name = "HEADER")]
    headers: Vec<String>,
    /// Trust the authorities in this PEM file in place of the system's
    #[arg(long, value_name = "FILE")]
    cacert: Option<PathBuf>,
    /// How long one request may take
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = patience)]
    timeout: Duration,
    /// How long to wait before each request, for a gateway that limits their rate
    #[arg(long, value_name = "TIME", value_parser = patience)]
    pause: Option<Duration>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Taken here because the usual error would repeat them, and one may be half of a header.
    #[arg(hide = true)]
    stray_words: Vec<String>,
}

fn patience(text: &str) -> Result<Duration, &'static str> {
    let allowed = Duration::from_millis(1)..=Duration::from_secs(3600);
    let duration = humantime::parse_duration(text).ok().filter(|it| allowed.contains(it));
    duration.ok_or("write a time of up to an hour with its unit, such as 10s or 500ms")
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    if !arguments.stray_words.is_empty() {
        return Err(Problem("probe takes one URL; put each header in quotes, as -H \"Name: value\"".into()));
    }
    let url = prefix_url(&arguments.url)?;
    let mut endpoint = Endpoint::of(&url, arguments.cacert.as_deref())?;
    (endpoint.patience, endpoint.pause) = (arguments.timeout, arguments.pause.unwrap_or_default());
    for (header, number) in arguments.headers.iter().zip(1..) {
        endpoint.set_header(header).context(format_args!("--header number {number}"))?;
    }
    let mut prober = Prober::new(endpoint, url.path());
    let progress = console::progress("Probing");
    let problem = |what: String, cure: &str| Problem::at(&url, format_args!("{what}; {cure}"));
    prober.learn_prefix().map_err(|outage| match &outage {
        Outage::Unreachable(error) => problem(format!("cannot connect: {error}"), cure(&outage)),
        _ => problem(prober.no_backend(&outage), cure(&outage)),
    })?;
    let probed = probe::run(&Policy::default(), &prober).map_err(|outage| match outage {
        // A 503 to the first request means that there is no backend. A later one is how nginx limits the rate.
        Outage::Status(429 | 503) => {
            problem(format!("the gateway limits the rate of requests, or is overloaded ({outage})"), PAUSE)
        }
        _ => problem(format!("the gateway stopped passing requests on: {outage}"), cure(&outage)),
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
        console::print(&terminal::probe(&hop, &sent, received.as_ref()));
    }
    Ok(status)
}

const PAUSE: &str = "give --pause, such as --pause 250ms, or lift the limit for this path";

fn cure(outage: &Outage) -> &'static str {
    match outage {
        Outage::Unreachable(error) if error.kind() == std::io::ErrorKind::InvalidData => {
            "check the scheme and the host name; for a private authority, give its certificate, not the server's, as --cacert"
        }
        Outage::Unreachable(_) => "check the host and the port",
        Outage::Silent => "raise --timeout, or look for a firewall that drops the requests",
        Outage::Status(300..=399) => "no redirect is followed, so give the final URL",
        Outage::Status(400) => "check the scheme and the Host header",
        Outage::Status(401 | 403) => "pass what the gateway asks for with -H",
        Outage::Status(429) => PAUSE,
        Outage::Status(_) | Outage::Lost(_) | Outage::NoValue { .. } => {
            "run `urlconform echo` where the gateway sends this path"
        }
    }
}
