//! `urlconform echo`.

use clap::Args;

use super::console;
use crate::http::backend::Backend;
use crate::messages::msg;
use crate::model::Status;
use crate::model::visible::visible;
use crate::report::terminal::clipped;
use crate::system::{Problem, Result};

/// Keeps the search for a gateway's length limit from flooding the terminal.
const WIDEST_LINE: usize = 2000;

#[derive(Args)]
pub struct Arguments {
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,
}

pub fn run(Arguments { listen }: &Arguments) -> Result<Status> {
    let port = listen.strip_prefix(':').unwrap_or(listen).parse::<u16>();
    let address = port.map_or(listen.clone(), |port| format!("127.0.0.1:{port}"));
    let show = |target: &[u8]| console::print(&(clipped(&visible(target), WIDEST_LINE) + "\n"));
    let backend =
        Backend::start(&address, show).map_err(|error| Problem(msg!(cannot_listen_on, address, error)))?;
    console::say(&msg!(listening_on, address = backend.address().to_string()));
    loop {
        std::thread::park();
    }
}
