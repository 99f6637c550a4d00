//! What `build` and `serve` hand to Trunk.

use crate::{Mock, xtask};

const TOOLS: [Mock; 5] = [
    ("rustc", "echo /"),
    ("cargo", ""),
    ("npm", ""),
    ("wasm-bindgen", ""),
    ("trunk", r#"echo "trunk $1 with NO_COLOR ${NO_COLOR-unset}" >&2"#),
];

#[test]
fn any_value_of_no_color_reaches_trunk_in_a_form_that_it_takes() {
    for (arguments, command) in [("build", "build"), ("serve --port 0", "serve")] {
        for (value, expected) in [("1", "true"), ("false", "true"), ("", "unset")] {
            let said = xtask(arguments, &TOOLS, &[("NO_COLOR", value)]);
            assert!(said.contains(&format!("trunk {command} with NO_COLOR {expected}")), "{said}");
        }
    }
}
