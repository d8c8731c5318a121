//! How far the player has come in the campaign: which chapters are open, and what to fly next.

use super::{Record, Records};
use crate::modes::mission::Chapter;

#[derive(Clone, Debug)]
pub(crate) struct CampaignProgress {
    /// The campaign's missions, in order of play.
    entries: Vec<CampaignEntry>,
    is_all_open: bool,
}

/// One mission of the campaign.
#[derive(Clone, Debug)]
pub(crate) struct CampaignEntry {
    pub id: &'static str,
    pub chapter: Chapter,
    pub record: Record,
}

impl CampaignProgress {
    pub fn new(records: &Records, is_all_open: bool) -> Self {
        let entries_in = |chapter: Chapter| {
            chapter.ids().map(move |id| CampaignEntry { id, chapter, record: records.mission(id) })
        };
        Self { entries: Chapter::ALL.into_iter().flat_map(entries_in).collect(), is_all_open }
    }

    pub fn entries(&self) -> &[CampaignEntry] {
        &self.entries
    }

    pub fn entries_in(&self, chapter: Chapter) -> impl Iterator<Item = &CampaignEntry> {
        self.entries.iter().filter(move |entry| entry.chapter == chapter)
    }

    pub fn stars(&self) -> usize {
        self.entries.iter().map(|entry| entry.record.stars.count()).sum()
    }

    /// The number of further stars needed to open the chapter, or 0 if it is open.
    pub fn stars_short_of(&self, chapter: Chapter) -> usize {
        if self.is_all_open { 0 } else { chapter.stars_to_open().saturating_sub(self.stars()) }
    }

    pub fn is_open(&self, chapter: Chapter) -> bool {
        self.stars_short_of(chapter) == 0
    }

    /// The mission that follows this one, even in a chapter that is not open.
    pub fn after(&self, id: &str) -> Option<&CampaignEntry> {
        self.entries.iter().skip_while(|entry| entry.id != id).nth(1)
    }

    /// The mission to suggest next, from the open chapters. This is the one after the furthest mission landed. If there
    /// is none, it is the first with no stars, or else the first with fewer than three, or else the last.
    pub fn next(&self) -> &CampaignEntry {
        let open = &self.entries[..self.entries.partition_point(|entry| self.is_open(entry.chapter))];
        let furthest = open.iter().rposition(|entry| entry.record.stars.landed);
        let lacking = |stars: usize| open.iter().find(|entry| entry.record.stars.count() < stars);
        let onward = open.get(furthest.map_or(0, |index| index + 1));
        onward.or_else(|| lacking(1)).or_else(|| lacking(3)).unwrap_or(&open[open.len() - 1])
    }
}
