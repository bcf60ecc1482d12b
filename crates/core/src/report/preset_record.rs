//! A preset as JSON.

use crate::edit::plan::Plan;
use crate::edit::presets::Preset;

/// A template for a new file.
#[derive(Debug, Clone, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Preset"))]
#[non_exhaustive]
pub struct PresetRecord {
    /// Its identifier.
    #[cfg_attr(feature = "typescript", ts(type = "PresetName"))]
    pub name: &'static str,
    /// Its display name.
    pub title: &'static str,
    /// Its groups and sitemaps.
    pub plan: Plan,
}

impl PresetRecord {
    /// One record for each of [`Preset::ALL`].
    pub fn list_all() -> impl Iterator<Item = Self> {
        Preset::ALL.into_iter().map(|(preset, name, title)| Self { name, title, plan: preset.plan() })
    }
}
