//! Takes secrets and this machine's paths out of text, since reports get passed around. Pure, but for
//! reading the environment.

mod key;
mod message;
mod secrets;
mod variables;

pub use key::{HIDDEN, without_keys};
pub use message::{MOST_MESSAGE_CHARACTERS, without_paths};
pub use secrets::Secrets;
pub use variables::is_secret_name;
