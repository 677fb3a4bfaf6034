//! Takes secrets and this machine's paths out of text, since reports get passed around. Pure, but for
//! reading the environment and checking which folders exist.

mod key;
mod message;
pub mod password;
mod secrets;
mod target;
mod variables;

pub use key::{HIDDEN, without_keys};
pub use message::{clipped, code_without_secrets, without_paths};
pub use secrets::Secrets;
pub use target::{credentials_in, numbered, target_without_secrets};
pub use variables::is_secret_name;
