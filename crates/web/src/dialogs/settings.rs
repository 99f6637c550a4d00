//! Settings, and the backup file.

use gloo_file::File;
use longhouse_app::{Backup, BackupError, Event, MAX_BACKUP_BYTES, Settings, Theme, words};

use super::{files, form};
use crate::{
    browser::device,
    ui::dom::{self, ElementExt},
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

pub fn listen(send: fn(Event)) {
    dom::listen(&dom::find("#settings form"), "change", move |_: &web_sys::Event| {
        send(Event::Settings(read()))
    });
    dom::find("#ios-note").show(device::is_ios_browser());
    let too_large = words::backup_refused(BackupError::TooLarge);
    files::on_pick("#restore-backup", MAX_BACKUP_BYTES, too_large, move |text| {
        send(Event::Restore(text))
    });
}

pub fn save(backup: &Backup) {
    let (name, kind) = ("longhouse-backup.json", Some("application/json"));
    files::save(File::new_with_options(name, backup.text().as_str(), kind, None), backup.summary());
}

pub fn show(mut settings: Settings) {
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
