//! From what a team sees to the causes that could be behind it.

use super::Cause;
use crate::messages::Message;

words! {
    /// What a team sees in production.
    pub enum Symptom {
        Garbled = "garbled",
        CutShort = "cut-short",
        SpacePlus = "space-plus",
        Signature = "signature",
        NotFound = "not-found",
        DoubleEncoding = "double-encoding",
        DataLost = "data-lost",
        Refused = "refused",
        BadInputAccepted = "bad-input-accepted",
        WrongAddress = "wrong-address",
    }
}

impl Symptom {
    pub fn title(self) -> Message {
        Message::find(format!("symptom-{self}")).expect("every symptom has a title")
    }

    /// How a team would recognise it.
    pub fn sign(self) -> Message {
        Message::find(format!("symptom-{self}.sign")).expect("every symptom has a sign")
    }

    #[rustfmt::skip]
    pub fn causes(self) -> &'static [Cause] {
        use Cause::*;
        match self {
            Self::Garbled => &[
                PercentLeftBare, EscapeUnpadded, HtmlEntity, WrongCharset, PercentU, CharacterReplaced,
                NotEncoded, NotDecoded, CharsetTable, BadBytesAccepted, BadBytesKept, PartDecoded,
                DelimiterEscaped, HeaderNotAscii, FilenameUnread, FilenameDecoded, FilenameChanged,
                FilenameNotStandard, PercentDecoded, EscapesUndone, TargetChanged, ValueChanged,
            ],
            Self::CutShort => &[
                DelimiterLeftBare, Truncated, Semicolon, PathParametersCut, FilenameUnquoted,
                DelimiterDecoded, TargetCut,
            ],
            Self::SpacePlus => &[
                DoubleDecoded, PlusLeftBare, SpaceAsPlus, PlusAsSpace, PlusKept, PlusDecoded, PlusForSpace,
            ],
            Self::Signature => &[
                HtmlEntity, Normalized, RepeatsReordered, CharsetTable, EmptySegmentLost, TrailingSlash,
                EmptyOrAbsent, LetterCase, HostRespelled, DefaultPort, EmptyPath, DotsRespelled,
                EscapesRespelled, RepeatSigned, PairNotSigned, BlankSigned, ExcludedSigned, ExtraSigned,
                EqualsDropped, EqualsAdded, EncodedThenSigned, RepeatsUnsorted, SortedThenEncoded,
                EncodedThenSorted, WholePairsSorted, Utf16Order, NumericOrder, CaseBlindOrder, NotSorted,
                WrongOrder, PathEncodedOnce, PathNormalized, PathNotNormalized, PlusDecoded, SlashesMerged,
                TargetRespelled, PlusForSpace, SpaceAsPercent, MarkLeftBare, OverEscaped, HexCase,
                Reordered, Respelled,
            ],
            Self::NotFound => &[
                SlashEscaped, SlashKept, SlashDecoded, EncodedSlashRefused, ValueRefused,
            ],
            Self::DoubleEncoding => &[
                DoubleEncoded, DoubleDecoded, PercentLeftBare, NotDecoded, FilenameDecoded, PercentDecoded,
            ],
            Self::DataLost => &[
                WrongType, BracketsForRepeat, IndexedForRepeat, CommaForRepeat, RepeatForBrackets,
                IndexedForBrackets, CommaForBrackets, RepeatForIndexed, BracketsForIndexed, CommaForIndexed,
                RepeatForComma, BracketsForComma, IndexedForComma, ListPrinted, SeparatorEscaped,
                EmptyListAsBlank, ListNotRead, OneItemKept, ListNotSplit, ItemSplit, ListCut, ItemsDropped,
                ListAsString, ListAsMap, CharacterReplaced, Normalized, WhitespaceChanged, Truncated,
                CharactersDropped, BlankDropped, RepeatLost, RepeatsReordered, PairDropped, NameChanged,
                QuestionMarkAdded, EmptyPieceKept, UserinfoChanged, PathLost, QueryChanged, FragmentChanged,
                EmptyOrAbsent, FilenameChanged, QueryDropped, ValueMissing, ValueChanged,
            ],
            Self::Refused => &[
                Crashed, Hung, ServerError, NotReached, EscapeUnpadded, NotEncoded, Semicolon, MalformedRefused,
                HostLost,
                NotPunycode, RepairRefused, RelativeRefused, SchemeRefused, NonAsciiRefused, LimitRefused,
                LineBreakKept, HeaderNotAscii, FilenameUnquoted, EscapesUndone, EncodedSlashRefused,
                IllegalTarget, TooLong, TargetRefused, EncodedBackslashRefused, TooManyParameters,
                ValueRefused, InvalidAddress, ValidRefused,
            ],
            Self::BadInputAccepted => &[
                BadEscapeAccepted, BadBytesAccepted, BadSyntaxAccepted, BadAddressAccepted, RepeatSigned,
                InvalidAccepted,
            ],
            Self::WrongAddress => &[
                PathTraversal, DotSegment, SchemeChanged, HostChanged, HostLost, HostAssumed, Idna2003,
                NotPunycode, PortChanged, UserinfoChanged, NotResolved, PathLost, PathParametersCut,
                LastSegmentLost, EmptySegmentLost, TrailingSlash, EscapedDots, AboveRoot, PathChanged,
                PartDecoded, BasePathDropped, DelimiterEscaped, BadSyntaxAccepted, BadAddressAccepted, LineBreakKept,
                SlashDecoded, SlashesMerged, DotSegmentRemoved, TargetChanged, InvalidAddress,
            ],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cause_has_a_symptom_and_every_symptom_has_words() {
        for cause in Cause::ALL {
            assert!(Symptom::ALL.iter().any(|it| it.causes().contains(cause)), "{cause}");
        }
        assert!(Symptom::ALL.iter().all(|it| it.title() != it.sign()));
    }
}
