//! How an output compares with the reference, and what the gate makes of that.

words! {
    /// How an output differs from the reference.
    pub enum Verdict {
        /// Byte for byte the reference's output, or both refuse.
        Same = "same",
        /// Other bytes, but legal there, and the receiver gets the same value.
        Equivalent = "equivalent",
        /// The receiver gets another value, or the output is not legal in that place.
        Corrupt = "corrupt",
        /// Refuses what the reference takes.
        Rejects = "rejects",
        /// Takes what the reference refuses.
        Accepts = "accepts",
        /// The case crashed or hung the adapter.
        Fault = "fault",
        /// The row stands for a method or an argument of a client that no value got to.
        Unreached = "unreached",
        /// The implementation declares that it cannot take the case, or the reference has no answer.
        Unsupported = "unsupported",
    }
}

impl Verdict {
    pub fn differs(self) -> bool {
        !matches!(self, Self::Same | Self::Unsupported)
    }

    pub fn harm(self) -> Harm {
        match self {
            Self::Corrupt | Self::Fault => Harm::Damage,
            Self::Unreached => Harm::Unknown,
            Self::Rejects => Harm::Refusal,
            Self::Accepts => Harm::Leniency,
            Self::Equivalent => Harm::Spelling,
            Self::Same | Self::Unsupported => Harm::None,
        }
    }
}

/// How much a verdict matters to a team. The worst sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Harm {
    Damage,
    Unknown,
    Refusal,
    Leniency,
    Spelling,
    None,
}

words! {
    /// Where a required case that breaks the policy stands against the baseline.
    pub enum Standing {
        /// Not in the baseline. Fails the gate.
        New = "new",
        /// In the baseline with another wrong output. Fails the gate.
        Changed = "changed",
        /// On a vector that the baseline never saw. Fails the gate.
        NewVector = "new-vector",
        /// In the baseline, past its expiry date. Fails the gate.
        Expired = "expired",
        /// In the baseline, with this output or a more harmful one.
        Known = "known",
    }
}

impl Standing {
    pub fn fails(self) -> bool {
        self != Self::Known
    }
}

words! {
    /// The decision of the gate.
    pub enum Status {
        Pass = "pass",
        Fail = "fail",
        /// No decision.
        Error = "error",
    }
}

impl Status {
    pub fn exit_code(self) -> u8 {
        self as u8
    }
}
