//! Runs URL vectors through real libraries and judges each output against a team's policy.

pub mod adapter;
pub mod cli;
pub mod client;
pub mod endpoints;
pub mod explain;
pub mod findings;
pub mod fuzz;
pub mod gate;
pub mod http;
pub mod input;
pub mod judge;
pub mod mask;
pub mod measure;
pub mod messages;
pub mod model;
pub mod ops;
pub mod place;
pub mod plan;
pub mod pool;
pub mod reference;
pub mod report;

pub mod system;
