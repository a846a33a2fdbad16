//! Laws, which change the rules of every fight. A keystone, a core, a rank or a bargain can bring one.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Law {
    // Those of keystones.
    Diagonals,
    Squares,
    FoursExplode,
    CrossedArrows,
    CascadesDig,
    FreeSwap,
    SecondStrike,
    LastingShield,
    /// Half of the gems that no striker takes charge the striker that is nearest to ready.
    SpareGems,
    /// The gems that a strike clears give charge, as those of a swap do.
    StrikesCharge,
    /// A swap sets the cells that it has cleared on fire.
    SwapsIgnite,
    /// Each point of harm that the shield stops is dealt back, several times over.
    Thorns,

    // Those that help.
    ExtraPicks,
    OpeningShield,
    /// A swap digs two layers.
    DeepSwaps,
    /// A swap that clears many gems by itself earns a free strike.
    BigSwaps,
    /// Each strike charges every other striker.
    Relay,
    /// Strikers start each fight ready.
    FullStart,
    /// Digging and melting give twice the ore.
    RichFloors,

    // Those that hinder.
    OpeningSlag,
    OpeningChains,
    /// Strikers start each fight with no charge.
    ColdStart,
    /// A pip has one more layer of rock.
    DeepPips,
    /// Each of the enemy's hits lights a fuse.
    HitsLightFuses,
    /// Each strike leaves slag where its pip was.
    Aftershock,
    /// No striker may strike twice in a row.
    NoRepeat,
    /// A fight buries two relics, not three.
    TwoRelics,
    HardHits,
}

const KEYWORDS: [(Law, &str); 28] = [
    (Law::Diagonals, "diagonals"),
    (Law::Squares, "squares"),
    (Law::FoursExplode, "fours-explode"),
    (Law::CrossedArrows, "crossed-arrows"),
    (Law::CascadesDig, "cascades-dig"),
    (Law::FreeSwap, "free-swap"),
    (Law::SecondStrike, "second-strike"),
    (Law::LastingShield, "lasting-shield"),
    (Law::SpareGems, "spare-gems"),
    (Law::StrikesCharge, "strikes-charge"),
    (Law::SwapsIgnite, "swaps-ignite"),
    (Law::Thorns, "thorns"),
    (Law::ExtraPicks, "extra-picks"),
    (Law::OpeningShield, "opening-shield"),
    (Law::DeepSwaps, "deep-swaps"),
    (Law::BigSwaps, "big-swaps"),
    (Law::Relay, "relay"),
    (Law::FullStart, "full-start"),
    (Law::RichFloors, "rich-floors"),
    (Law::OpeningSlag, "opening-slag"),
    (Law::OpeningChains, "opening-chains"),
    (Law::ColdStart, "cold-start"),
    (Law::DeepPips, "deep-pips"),
    (Law::HitsLightFuses, "hits-light-fuses"),
    (Law::Aftershock, "aftershock"),
    (Law::NoRepeat, "no-repeat"),
    (Law::TwoRelics, "two-relics"),
    (Law::HardHits, "hard-hits"),
];

impl Law {
    pub fn read(word: &str) -> Option<Law> {
        KEYWORDS.into_iter().find(|&(_, keyword)| keyword == word).map(|(law, _)| law)
    }

    pub fn keyword(self) -> &'static str {
        KEYWORDS[self as usize].1
    }

    /// The number in the law, which both the rules and the words take from here. It is 0 if there is none.
    pub fn amount(self) -> u32 {
        match self {
            Law::Thorns => 4,
            Law::ExtraPicks => 1,
            Law::OpeningShield => 8,
            Law::BigSwaps => 6,
            Law::Relay => 1,
            Law::OpeningSlag => 2,
            Law::OpeningChains => 6,
            Law::HardHits => 2,
            Law::SwapsIgnite => super::fight::FIRE_DAMAGE,
            _ => 0,
        }
    }
}
