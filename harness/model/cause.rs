//! Why an output differs. The words for each cause are in `causes.yaml`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use enumset::{EnumSet, EnumSetType};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::op::Op;

words! {
    /// Why an output differs from the reference. The more harmful come first.
    #[derive(EnumSetType)]
    #[enumset(no_super_impls, no_ops)]
    pub enum Cause {
        PathTraversal = "path-traversal",
        Crashed = "crashed",
        Hung = "hung",
        WrongType = "wrong-type",
        // Lists.
        BracketsForRepeat = "brackets-for-repeat",
        IndexedForRepeat = "indexed-for-repeat",
        CommaForRepeat = "comma-for-repeat",
        RepeatForBrackets = "repeat-for-brackets",
        IndexedForBrackets = "indexed-for-brackets",
        CommaForBrackets = "comma-for-brackets",
        RepeatForIndexed = "repeat-for-indexed",
        BracketsForIndexed = "brackets-for-indexed",
        CommaForIndexed = "comma-for-indexed",
        RepeatForComma = "repeat-for-comma",
        BracketsForComma = "brackets-for-comma",
        IndexedForComma = "indexed-for-comma",
        ListPrinted = "list-printed",
        SeparatorEscaped = "separator-escaped",
        EmptyListAsBlank = "empty-list-as-blank",
        ListNotRead = "list-not-read",
        OneItemKept = "one-item-kept",
        ListNotSplit = "list-not-split",
        ItemSplit = "item-split",
        ListCut = "list-cut",
        ItemsDropped = "items-dropped",
        ListAsString = "list-as-string",
        ListAsMap = "list-as-map",
        // Values and queries.
        DoubleEncoded = "double-encoded",
        DoubleDecoded = "double-decoded",
        DelimiterLeftBare = "delimiter-left-bare",
        PlusLeftBare = "plus-left-bare",
        PercentLeftBare = "percent-left-bare",
        EscapeUnpadded = "escape-unpadded",
        SpaceAsPlus = "space-as-plus",
        PlusAsSpace = "plus-as-space",
        PlusKept = "plus-kept",
        HtmlEntity = "html-entity",
        WrongCharset = "wrong-charset",
        PercentU = "percent-u",
        CharacterReplaced = "character-replaced",
        NotEncoded = "not-encoded",
        NotDecoded = "not-decoded",
        SlashEscaped = "slash-escaped",
        Normalized = "normalized",
        WhitespaceChanged = "whitespace-changed",
        Truncated = "truncated",
        CharactersDropped = "characters-dropped",
        BlankDropped = "blank-dropped",
        RepeatLost = "repeat-lost",
        RepeatsReordered = "repeats-reordered",
        PairDropped = "pair-dropped",
        NameChanged = "name-changed",
        QuestionMarkAdded = "question-mark-added",
        Semicolon = "semicolon",
        EmptyPieceKept = "empty-piece-kept",
        CharsetTable = "charset-table",
        SlashKept = "slash-kept",
        DotSegment = "dot-segment",
        BadEscapeAccepted = "bad-escape-accepted",
        BadBytesAccepted = "bad-bytes-accepted",
        BadBytesKept = "bad-bytes-kept",
        MalformedRefused = "malformed-refused",
        // Whole URLs.
        SchemeChanged = "scheme-changed",
        HostChanged = "host-changed",
        HostLost = "host-lost",
        HostAssumed = "host-assumed",
        Idna2003 = "idna-2003",
        NotPunycode = "not-punycode",
        PortChanged = "port-changed",
        UserinfoChanged = "userinfo-changed",
        NotResolved = "not-resolved",
        PathLost = "path-lost",
        PathParametersCut = "path-parameters-cut",
        LastSegmentLost = "last-segment-lost",
        EmptySegmentLost = "empty-segment-lost",
        TrailingSlash = "trailing-slash",
        EscapedDots = "escaped-dots",
        AboveRoot = "above-root",
        PathChanged = "path-changed",
        PartDecoded = "part-decoded",
        DelimiterEscaped = "delimiter-escaped",
        QueryChanged = "query-changed",
        FragmentChanged = "fragment-changed",
        EmptyOrAbsent = "empty-or-absent",
        BadSyntaxAccepted = "bad-syntax-accepted",
        BadAddressAccepted = "bad-address-accepted",
        RepairRefused = "repair-refused",
        RelativeRefused = "relative-refused",
        SchemeRefused = "scheme-refused",
        NonAsciiRefused = "non-ascii-refused",
        LimitRefused = "limit-refused",
        LetterCase = "letter-case",
        HostRespelled = "host-respelled",
        DefaultPort = "default-port",
        EmptyPath = "empty-path",
        DotsRespelled = "dots-respelled",
        EscapesRespelled = "escapes-respelled",
        // Signatures.
        RepeatSigned = "repeat-signed",
        PairNotSigned = "pair-not-signed",
        BlankSigned = "blank-signed",
        ExcludedSigned = "excluded-signed",
        ExtraSigned = "extra-signed",
        EqualsDropped = "equals-dropped",
        EqualsAdded = "equals-added",
        EncodedThenSigned = "encoded-then-signed",
        RepeatsUnsorted = "repeats-unsorted",
        SortedThenEncoded = "sorted-then-encoded",
        EncodedThenSorted = "encoded-then-sorted",
        WholePairsSorted = "whole-pairs-sorted",
        Utf16Order = "utf16-order",
        NumericOrder = "numeric-order",
        CaseBlindOrder = "case-blind-order",
        NotSorted = "not-sorted",
        WrongOrder = "wrong-order",
        PathEncodedOnce = "path-encoded-once",
        PathNormalized = "path-normalized",
        PathNotNormalized = "path-not-normalized",
        // Names of downloads.
        LineBreakKept = "line-break-kept",
        HeaderNotAscii = "header-not-ascii",
        FilenameUnquoted = "filename-unquoted",
        FilenameUnread = "filename-unread",
        FilenameDecoded = "filename-decoded",
        FilenameChanged = "filename-changed",
        FilenameNotStandard = "filename-not-standard",
        // Clients and gateways.
        SlashDecoded = "slash-decoded",
        DelimiterDecoded = "delimiter-decoded",
        PercentDecoded = "percent-decoded",
        PlusDecoded = "plus-decoded",
        EscapesUndone = "escapes-undone",
        SlashesMerged = "slashes-merged",
        DotSegmentRemoved = "dot-segment-removed",
        QueryDropped = "query-dropped",
        TargetCut = "target-cut",
        TargetChanged = "target-changed",
        EncodedSlashRefused = "encoded-slash-refused",
        IllegalTarget = "illegal-target",
        TooLong = "too-long",
        TargetRefused = "target-refused",
        TargetRespelled = "target-respelled",
        // Running apps.
        ValueMissing = "value-missing",
        EncodedBackslashRefused = "encoded-backslash-refused",
        TooManyParameters = "too-many-parameters",
        ValueRefused = "value-refused",
        // Texts given to `explain`.
        InvalidAddress = "invalid-address",
        // Any op.
        ValueChanged = "value-changed",
        ValidRefused = "valid-refused",
        InvalidAccepted = "invalid-accepted",
        PlusForSpace = "plus-for-space",
        SpaceAsPercent = "space-as-percent",
        MarkLeftBare = "mark-left-bare",
        OverEscaped = "over-escaped",
        HexCase = "hex-case",
        Reordered = "reordered",
        Respelled = "respelled",
    }
}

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

words! {
    /// A language that people read.
    pub enum Locale {
        En = "en",
        Zh = "zh",
    }
}

/// One sentence in both locales.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrase {
    pub en: String,
    pub zh: String,
}

impl Phrase {
    pub fn get(&self, locale: Locale) -> &str {
        match locale {
            Locale::En => &self.en,
            Locale::Zh => &self.zh,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Explanation {
    pub symptoms: Vec<Symptom>,
    /// What happens.
    pub effect: Phrase,
    pub fix: Phrase,
    #[serde(default, skip_serializing)]
    except: Vec<Exception>,
}

/// Other words for the ops of which a cause's usual ones are untrue.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Exception {
    #[serde(default)]
    sides: Vec<Side>,
    #[serde(default)]
    ops: Vec<Op>,
    effect: Option<Phrase>,
    fix: Option<Phrase>,
}

/// A group of ops that take the same advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Side {
    /// Puts values on the wire.
    Writer,
    /// Takes values off the wire.
    Reader,
    /// Is given a finished URL or host.
    Url,
    Signer,
    /// An HTTP client or a gateway.
    Hop,
}

impl Side {
    fn of(op: Op) -> Self {
        match op {
            Op::EncodeParam
            | Op::EncodeSegment
            | Op::EncodePath
            | Op::BuildQuery
            | Op::EncodeList
            | Op::NameDownload
            | Op::BuildUrl
            | Op::Request
            | Op::Client => Self::Writer,
            Op::DecodeParam | Op::DecodeSegment | Op::ParseQuery | Op::DecodeList => Self::Reader,
            Op::Split | Op::Resolve | Op::Normalize | Op::ToAscii => Self::Url,
            Op::SignQuery | Op::SignUrl => Self::Signer,
            Op::KeepUrl | Op::Send => Self::Hop,
        }
    }
}

/// What to tell the owner of one call about a cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Advice {
    pub effect: &'static Phrase,
    pub fix: &'static Phrase,
}

static TABLE: LazyLock<BTreeMap<Cause, Explanation>> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("causes.yaml")).expect("the table of causes is valid")
});

impl Cause {
    /// The words for where no op is in view. For a finding, take [`Self::advice`].
    pub fn explanation(self) -> &'static Explanation {
        &TABLE[&self]
    }

    /// The words that fit the op of whoever is at fault. A client or gateway has the op `send`.
    pub fn advice(self, op: Op) -> Advice {
        let Explanation { effect, fix, except, .. } = self.explanation();
        let exception = except.iter().find(|it| it.ops.contains(&op) || it.sides.contains(&Side::of(op)));
        Advice {
            effect: exception.and_then(|it| it.effect.as_ref()).unwrap_or(effect),
            fix: exception.and_then(|it| it.fix.as_ref()).unwrap_or(fix),
        }
    }
}

/// A set of causes, which lists the more harmful first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Causes(EnumSet<Cause>);

impl Causes {
    pub fn insert(&mut self, cause: Cause) {
        self.0.insert(cause);
    }

    pub fn contains(self, cause: Cause) -> bool {
        self.0.contains(cause)
    }

    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(self) -> impl Iterator<Item = Cause> {
        self.0.iter()
    }

    /// The most harmful cause.
    pub fn first(self) -> Option<Cause> {
        self.iter().next()
    }

    /// These causes, or `fallback` if there is none.
    pub fn or(self, fallback: Cause) -> Self {
        if self.is_empty() { fallback.into() } else { self }
    }
}

impl From<Cause> for Causes {
    fn from(cause: Cause) -> Self {
        Self::from_iter([cause])
    }
}

impl Extend<Cause> for Causes {
    fn extend<I: IntoIterator<Item = Cause>>(&mut self, causes: I) {
        causes.into_iter().for_each(|cause| self.insert(cause));
    }
}

impl FromIterator<Cause> for Causes {
    fn from_iter<I: IntoIterator<Item = Cause>>(causes: I) -> Self {
        let mut set = Self::default();
        set.extend(causes);
        set
    }
}

impl std::fmt::Debug for Causes {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl Serialize for Causes {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        sink.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Causes {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Vec::<Cause>::deserialize(source).map(Self::from_iter)
    }
}

impl JsonSchema for Causes {
    fn schema_name() -> Cow<'static, str> {
        "Causes".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<Cause>::json_schema(generator)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cause_has_a_symptom_and_chinese_words() {
        for cause in Cause::ALL {
            assert!(!cause.explanation().symptoms.is_empty(), "{cause}");
            for Advice { effect, fix } in Op::ALL.iter().map(|&op| cause.advice(op)) {
                assert!(!effect.zh.is_ascii() && !fix.zh.is_ascii(), "{cause}");
            }
        }
    }

    #[test]
    fn the_words_fit_the_op() {
        let fix = |cause: Cause, op| &cause.advice(op).fix.en;
        assert!(fix(Cause::PairDropped, Op::ParseQuery).contains("parser"));
        assert!(!fix(Cause::PairDropped, Op::BuildQuery).contains("parser"));
        assert!(!fix(Cause::HostChanged, Op::ToAscii).contains("parse"));
        assert!(!fix(Cause::TargetChanged, Op::Client).contains("forward"));
        assert!(fix(Cause::DoubleEncoded, Op::Send).starts_with("forward"));
        // In a string to sign no difference is harmless, and the rules are the scheme's.
        for cause in [
            Cause::PlusForSpace,
            Cause::SpaceAsPercent,
            Cause::MarkLeftBare,
            Cause::OverEscaped,
            Cause::HexCase,
        ] {
            let Advice { effect, fix } = cause.advice(Op::SignQuery);
            assert!(!effect.en.contains("arrives") && !fix.en.contains("policy"), "{cause}");
        }
    }
}
