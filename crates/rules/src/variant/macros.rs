//! Turns the list of games into all that has to name each of them, so that none can be forgotten.

/// Defines `Variant` with its look-ups, and `with_fixed_rules!`.
macro_rules! games {
    (
        tafl { $($tafl:ident($tafl_id:literal, $tafl_name:literal) = $ruleset:ident,)* }
        ruinlink { $($link:ident($link_id:literal, $link_name:literal) = ($mode:expr, $size:expr),)* }
    ) => {
        /// A game. Parses from and prints as its id, such as `flip-10`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Variant {
            $($tafl,)*
            $($link,)*
        }

        impl Variant {
            /// Every game, tafl first.
            pub const ALL: [Self; [$($tafl_id,)* $($link_id,)*].len()] =
                [$(Self::$tafl,)* $(Self::$link,)*];

            /// The name used in links, saves and on the command line.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$tafl => $tafl_id,)*
                    $(Self::$link => $link_id,)*
                }
            }

            /// The name shown to people, without the size.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$tafl => $tafl_name,)*
                    $(Self::$link => $link_name,)*
                }
            }

            /// The number of squares along a side of the board.
            #[inline]
            pub const fn size(self) -> u8 {
                match self {
                    $(Self::$tafl => $ruleset.size,)*
                    $(Self::$link => $size,)*
                }
            }

            /// `None` for RuinLink.
            #[inline]
            pub const fn ruleset(self) -> Option<&'static Ruleset> {
                match self {
                    $(Self::$tafl => Some(&$ruleset),)*
                    $(Self::$link)|* => None,
                }
            }

            /// `None` for tafl.
            #[inline]
            pub const fn mode(self) -> Option<Mode> {
                match self {
                    $(Self::$tafl)|* => None,
                    $(Self::$link => Some($mode),)*
                }
            }
        }

        define_with_fixed_rules!($($tafl)*; $);
    };
}

/// A macro cannot write a `$` into another, so it is handed one as `$d`.
macro_rules! define_with_fixed_rules {
    ($($tafl:ident)*; $d:tt) => {
        /// Evaluates an expression with a [`tafl::AnyPosition`](crate::tafl::AnyPosition) as a
        /// position under [`FixedRules`](crate::tafl::FixedRules).
        ///
        /// The expression is compiled once for each tafl game, so keep this out of the page.
        #[macro_export]
        macro_rules! with_fixed_rules {
            ($d position:expr, $d board:ident => $d body:expr) => {{
                use $crate::{Variant, tafl::{AnyPosition, Fixed}};
                let position: &AnyPosition = $d position;
                match position.variant() {
                    $(Variant::$tafl => {
                        let $d board = &position
                            .fixed::<{ Variant::$tafl.size() }, Fixed<{ Variant::$tafl as usize }>>();
                        $d body
                    })*
                    other => unreachable!("{other} is not a tafl game"),
                }
            }};
        }
    };
}
