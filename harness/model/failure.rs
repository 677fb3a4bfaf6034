//! Why an adapter or a gateway cannot do its work.

use super::{Health, Value};
use crate::messages::Message;

/// It holds the words of a team's code as they came, until the run is masked.
#[derive(Clone, Debug)]
pub struct Failure {
    pub health: Health,
    /// The place, the cause and the cure, for reports.
    pub summary: Message,
    /// What the code said. It goes into the summary once it is masked.
    pub quote: Option<Box<Quote>>,
    /// The compiler's, runtime's or server's own words. For the terminal only.
    pub output: Message,
}

#[derive(Clone, Debug)]
pub struct Quote {
    /// An output or an error.
    pub said: Value,
    /// What the code was given, which is no secret.
    pub input: Option<Value>,
}
