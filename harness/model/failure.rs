//! Why an adapter or a gateway cannot do its work.

use super::Health;

#[derive(Clone, Debug)]
pub struct Failure {
    pub health: Health,
    /// The place, the cause and the cure. Safe for a report.
    pub summary: String,
    /// The compiler's, runtime's or server's own words. For the terminal only.
    pub output: String,
}
