//! A running app as an adapter: each input goes into a request, and the answer holds the output.

mod answer;
pub(super) mod config;
pub(super) mod conversation;
pub(super) mod example;
mod request;
pub(super) mod running;
mod server;
pub(super) mod spec;
pub(super) mod visitor;
