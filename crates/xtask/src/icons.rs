//! Lucide's icons, drawn into the page when it is built, so that it carries only those it uses.

use anyhow::{Context, Result};

const OPENING: &str = r#"<svg data-icon=""#;
const CLOSING: &str = r#""></svg>"#;
const ATTRIBUTES: &str = r#"class="lucide" viewBox="0 0 24 24" aria-hidden="true""#;

/// The crate has no look-up by name.
macro_rules! by_name {
    ($($icon:ident)*) => { &[$((stringify!($icon), icondata_lu::$icon.data)),*] };
}

static SHAPES: &[(&str, &str)] = by_name! {
    LuArrowLeftRight LuArrowRight LuBookOpen LuCalendarDays LuChartLine LuCheck LuChevronDown
    LuChevronFirst LuChevronLast LuChevronLeft LuChevronRight LuChevronsUp LuCompass LuCopy
    LuDownload LuEllipsis LuEqual LuEraser LuEye LuFlag LuGitBranch LuGraduationCap LuGrid3x3
    LuHistory LuHouse LuImage LuInfo LuLightbulb LuLink LuList LuPause LuPencil LuPlay LuPlus
    LuPuzzle LuRepeat LuRotateCcw LuSearch LuSearchCheck LuSend LuSettings LuShare2
    LuSkipForward LuSwords LuTarget LuTrash2 LuTriangleAlert LuTrophy LuUndo2 LuUpload LuUsers
    LuX
};

/// Fills in each `<svg data-icon="ChevronLeft"></svg>`.
pub fn draw(page: &str) -> Result<String> {
    let mut pieces = page.split(OPENING);
    let mut drawn = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once(CLOSING).context("an icon's <svg> is not empty")?;
        let shapes = shapes(name).with_context(|| format!("add Lu{name} to {}", file!()))?;
        drawn += &format!(r#"<svg {ATTRIBUTES} data-icon="{name}">{shapes}</svg>{rest}"#);
    }
    Ok(drawn)
}

/// Without line breaks, which would count as a button's text.
fn shapes(name: &str) -> Option<String> {
    let (_, shapes) = SHAPES.iter().find(|(known, _)| known.strip_prefix("Lu") == Some(name))?;
    Some(shapes.replace('\n', ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_icon_is_drawn_in_its_place() {
        let page = draw(r#"<b><svg data-icon="Check"></svg>Done</b>"#).unwrap();
        assert!(page.starts_with(r#"<b><svg class="lucide""#), "{page}");
        assert!(page.ends_with(r#"<path d="M20 6 9 17l-5-5" /></svg>Done</b>"#), "{page}");
    }

    #[test]
    fn an_unknown_icon_stops_the_build_and_is_named() {
        let error = draw(r#"<svg data-icon="Dragon"></svg>"#).unwrap_err();
        assert!(error.to_string().contains("LuDragon"), "{error}");
    }
}
