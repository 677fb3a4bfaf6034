//! The right answers, as pure functions of a policy and an input. Each op chooses among them.

pub mod components;
pub mod download;
pub mod host;
pub mod layout;
pub mod list;
pub mod percent;
pub mod query;
mod refusal;
pub mod rfc3986;
pub mod schemes;
pub mod signature;
pub mod whatwg;

pub use refusal::Refusal;
