//! The real binary on the real runtimes, each test in a temporary project.

mod api_clients;
mod baseline;
mod check;
mod ci;
mod clients;
mod commands;
mod current_code;
mod docs;
mod explain;
mod faults;
mod files;
mod first_adapter;
mod formats;
mod fuzz;
mod gateways;
mod init;
mod merge;
mod own_code;
mod policies;
mod probe;
mod project;
mod reported;
mod routes;
mod secrets;
mod urls;
mod whole_urls;
