//! Gets outputs from real runtimes: a catalogue of calls, a host, and a cached build.

mod app;
mod cache;
mod catalogue;
mod client_options;
mod embedded;
mod failure;
mod host;
mod in_process;
mod language;
mod launch;
mod protocol;
mod recipe;
mod refusal;
mod responder;
pub mod runtime;
mod sandbox;
mod sandbox_environment;
mod session;
mod source_line;
mod spec;
mod strikes;
mod template;

mod worker;

pub use cache::root as cache_root;
pub use catalogue::{add_client, built_in, client_name, from_config};
pub use client_options::{ClientOptions, NameGlob};
pub use failure::{Failure, QUOTE};
pub use in_process::NAME as IN_PROCESS_NAME;
pub use language::{Packages, RecipeSource, facts};
pub use protocol::{NoValue, Reply, read_replies};
pub use refusal::Refusal;
pub use responder::Responder;
pub use sandbox::{Sandbox, Sandboxes};
pub use session::Stop;
pub use spec::{Adapter, Implementation, Kind, UNFILLED};
pub use strikes::Strikes;
pub use template::render;
pub use worker::{Question, Worker};
