//! The choice that the policy and the signing rules both offer for doubtful input.

words! {
    /// Whether doubtful input is refused or passed on.
    pub enum Tolerance {
        Reject = "reject",
        Keep = "keep",
    }
}
