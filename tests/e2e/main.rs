//! The real binary on the real runtimes, each test in a temporary project.

mod accept;
mod api_clients;
mod apps;
mod as_built;
mod baseline;
mod chance;
mod check;
mod chinese;
mod ci;
mod clients;
mod commands;
mod current_code;
mod discovery;
mod docs;
mod downloads;
mod explain;
mod faults;
mod files;
mod findings;
mod first_adapter;
#[cfg(target_os = "linux")]
mod fixed_hosts;
mod formats;
mod fuzz;
mod gateways;
mod init;
mod keep_url;
mod lists;
mod merge;
mod output_folder;
mod own_code;
mod policies;
mod probe;
mod project;
mod reach_go;
mod reach_java;
mod reach_js;
mod reach_php;
mod reported;
mod routes;
#[cfg(target_os = "linux")]
mod sandbox;
mod secrets;
mod urls;
mod whole_urls;
