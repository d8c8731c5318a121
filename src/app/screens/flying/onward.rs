//! Where a landing leads in the campaign, and what it has opened or finished.

use super::Plan;
use crate::mission::{Chapter, Date, Stars};
use crate::store::{ConfigSource, Entry, Folders, Progress};

pub(super) struct Onward {
    /// `None` where no other mission has a star left to win.
    pub next: Option<NextMission>,
    pub news: Option<String>,
}

pub(super) struct NextMission {
    /// Of its button.
    pub label: &'static str,
    pub name: String,
    pub plan: Plan,
}

impl Onward {
    /// `before` is without the landing on `id`, which earned `stars`. `None` outside the campaign.
    pub fn after(id: &str, stars: Stars, before: &Progress, folders: &Folders, today: Date) -> Option<Self> {
        let flown = before.entries().iter().find(|entry| entry.id == id)?;
        let gained = flown.record.stars.union(stars).count() - flown.record.stars.count();
        let short_of = |chapter| before.stars_short_of(chapter).saturating_sub(gained);
        let others = || before.entries().iter().filter(|entry| entry.id != id);
        let is_landed = |entry: &Entry| entry.record.stars.landed;
        let opened = Chapter::ALL.into_iter().rfind(|&one| !before.is_open(one) && short_of(one) == 0);
        let tally = format!("You have {} of {} stars.", before.stars() + gained, 3 * before.entries().len());
        let (following, chapter) = (before.after(id), flown.chapter);

        let mut news = Vec::new();
        match following {
            None if others().all(is_landed) => news.push(format!("You have finished the campaign! {tally}")),
            None => news.push(format!("That was the last mission. {tally}")),
            Some(next) if next.chapter == chapter => {}
            Some(_) if others().filter(|entry| entry.chapter == chapter).all(is_landed) => {
                news.push(format!("{} complete!", chapter.name()));
            }
            Some(_) => news.push(format!("That was the last of {}.", chapter.name())),
        }
        news.extend(opened.map(|chapter| format!("{} is now open!", chapter.name())));
        news.extend(following.and_then(|next| match short_of(next.chapter) {
            0 => None,
            1 => Some(format!("One more star opens {}.", next.chapter.name())),
            short => Some(format!("{short} more stars open {}.", next.chapter.name())),
        }));

        let is_open = |entry: &&Entry| short_of(entry.chapter) == 0;
        let stars_of = |entry: &&Entry| entry.record.stars.count();
        let poorest = || others().filter(is_open).filter(|entry| stars_of(entry) < 3).min_by_key(stars_of);
        let choice = following.filter(is_open).map(|next| ("Next mission", next));
        let next = choice.or_else(|| Some(("Win more stars", poorest()?))).and_then(|(label, entry)| {
            let source = ConfigSource { mission: Some(entry.id.clone()), ..ConfigSource::default() };
            let plan = Plan::new(source.clone(), source.setup(folders, today).ok()?);
            let place =
                if entry.chapter == chapter { String::new() } else { format!("{}: ", entry.chapter.name()) };
            Some(NextMission { label, name: place + plan.name(), plan })
        });
        Some(Self { next, news: (!news.is_empty()).then(|| news.join(" ")) })
    }
}
