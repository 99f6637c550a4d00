//! Settings, and the backup file.

use gloo_file::Blob;
use longhouse_app::{BackupError, Event, MAX_BACKUP_BYTES, Settings, Theme};

use super::form;
use crate::{
    dom, files,
    page::{dispatch, with_page},
};

const THEMES: [(Theme, &str); 3] =
    [(Theme::System, "system"), (Theme::Light, "light"), (Theme::Dark, "dark")];

fn switches(settings: &mut Settings) -> [(&'static str, &mut bool); 5] {
    [
        ("sound", &mut settings.sound),
        ("coordinates", &mut settings.coordinates),
        ("move-help", &mut settings.move_help),
        ("confirm-touch", &mut settings.confirm_touch),
        ("warnings", &mut settings.warnings),
    ]
}

pub fn listen() {
    dom::listen(&dom::find("#settings form"), "change", |_: &web_sys::Event| {
        dispatch(Event::Settings(read()))
    });
    dom::on_click("#save-backup", |_| {
        with_page(|page| {
            let backup = page.app.backup();
            let contents = Blob::new_with_options(backup.text().as_str(), Some("application/json"));
            files::download("longhouse-backup.json", contents);
            super::answer(&backup.summary());
        });
    });
    let too_large = format!("Nothing was changed: {}.", BackupError::TooLarge);
    files::on_pick("#restore-backup", MAX_BACKUP_BYTES, too_large, |text| {
        dispatch(Event::Restore(text))
    });
}

pub fn fill(mut settings: Settings) {
    for (_, name) in THEMES.into_iter().filter(|&(theme, _)| theme == settings.theme) {
        form::choose("theme", name);
    }
    for (name, is_on) in switches(&mut settings) {
        form::tick(name, *is_on);
    }
}

fn read() -> Settings {
    let (mut settings, chosen) = (Settings::default(), form::chosen("theme"));
    settings.theme = THEMES
        .into_iter()
        .find(|&(_, name)| name == chosen)
        .map_or(Theme::System, |(theme, _)| theme);
    for (name, is_on) in switches(&mut settings) {
        *is_on = form::is_ticked(name);
    }
    settings
}
