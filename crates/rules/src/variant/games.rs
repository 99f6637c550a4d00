//! The definition of every game. The rules, records, guide and wording all follow from these.

use super::Mode;
use crate::{
    Side,
    tafl::{Goal, KingStrength, Ruleset},
};

games! {
    tafl {
        Copenhagen("copenhagen", "Copenhagen") = COPENHAGEN,
        Brandubh("brandubh", "Brandubh") = BRANDUBH,
    }
    ruinlink {
        Destroy8("destroy-8", "Destroy") = (Mode::Destroy, 8),
        Destroy10("destroy-10", "Destroy") = (Mode::Destroy, 10),
        Destroy12("destroy-12", "Destroy") = (Mode::Destroy, 12),
        Flip8("flip-8", "Flip") = (Mode::Flip, 8),
        Flip10("flip-10", "Flip") = (Mode::Flip, 10),
        Flip12("flip-12", "Flip") = (Mode::Flip, 12),
    }
}

const COPENHAGEN: Ruleset = Ruleset {
    size: 11,
    start: "/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/",
    first_mover: Side::ATTACKERS,
    goal: Goal::Corner,
    has_throne: true,
    king_strength: KingStrength::Strong,
    king_is_armed: true,
    has_shieldwalls: true,
    has_exit_forts: true,
    has_encirclement: true,
    repetition_winner: Some(Side::ATTACKERS),
};

const BRANDUBH: Ruleset = Ruleset {
    size: 7,
    start: "/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/",
    first_mover: Side::ATTACKERS,
    goal: Goal::Corner,
    has_throne: true,
    king_strength: KingStrength::StrongNearThrone,
    king_is_armed: true,
    has_shieldwalls: false,
    has_exit_forts: false,
    has_encirclement: false,
    repetition_winner: Some(Side::ATTACKERS),
};
