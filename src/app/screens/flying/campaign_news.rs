//! What a landing means for the campaign or for a pack: the mission to fly next, and any chapter that it unlocked or completed.

use super::FlightPlan;
use crate::files::{self, CampaignEntry, CampaignProgress, ConfigSource, Folders, MissionChoice};
use crate::modes::mission::{Chapter, Date, Stars};

pub(super) struct CampaignNews {
    /// The mission to offer next, or `None` if no other mission has a star left to win.
    pub next: Option<NextMission>,
    pub news: Option<String>,
    /// Whether this is the first landing on the last mission, which leads to the ending.
    pub is_the_end: bool,
}

pub(super) struct NextMission {
    /// The label of the button that starts the mission.
    pub label: &'static str,
    pub name: String,
    pub plan: FlightPlan,
}

impl CampaignNews {
    /// The news after a landing on the mission of a pack that has this `id`.
    pub fn after_in_pack(id: &str, folders: &Folders, today: Date) -> Self {
        let next = files::next_in_pack(folders, id).and_then(|next| {
            let source = ConfigSource::from(MissionChoice::Id(next));
            let plan = FlightPlan::new(source.clone(), source.resolve(folders, today).ok()?);
            Some(NextMission { label: "Next mission", name: plan.name().into(), plan })
        });
        let news = next.is_none().then(|| "That was the last mission of the pack.".into());
        Self { next, news, is_the_end: false }
    }

    /// The news after a landing on mission `id` that earned `stars`, where `before` is the progress without
    /// that landing. Returns `None` for a mission outside the campaign.
    pub fn after(
        id: &str,
        stars: Stars,
        before: &CampaignProgress,
        folders: &Folders,
        today: Date,
    ) -> Option<Self> {
        let flown = before.entries().iter().find(|entry| entry.id == id)?;
        let gained = flown.record.stars.union(stars).count() - flown.record.stars.count();
        let short_of = |chapter| before.stars_short_of(chapter).saturating_sub(gained);
        let others = || before.entries().iter().filter(|entry| entry.id != id);
        let is_landed = |entry: &CampaignEntry| entry.record.stars.landed;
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
            Some(_) => news.push("That ends this chapter.".into()),
        }
        news.extend(opened.map(|chapter| format!("New chapter: {}!", chapter.name())));
        news.extend(following.and_then(|next| match short_of(next.chapter) {
            0 => None,
            1 => Some(format!("One more star to reach {}.", next.chapter.place())),
            short => Some(format!("{short} more stars to reach {}.", next.chapter.place())),
        }));

        let is_open = |entry: &&CampaignEntry| short_of(entry.chapter) == 0;
        let stars_of = |entry: &&CampaignEntry| entry.record.stars.count();
        let fewest_stars =
            || others().filter(is_open).filter(|entry| stars_of(entry) < 3).min_by_key(stars_of);
        let choice = following.filter(is_open).map(|next| ("Next mission", next));
        let next = choice.or_else(|| Some(("Win more stars", fewest_stars()?))).and_then(|(label, entry)| {
            let source = ConfigSource::from(MissionChoice::BuiltIn(entry.id));
            let plan = FlightPlan::new(source.clone(), source.resolve(folders, today).ok()?);
            let place =
                if entry.chapter == chapter { String::new() } else { format!("{}: ", entry.chapter.name()) };
            Some(NextMission { label, name: place + plan.name(), plan })
        });
        let is_the_end = following.is_none() && !is_landed(flown);
        Some(Self { next, news: (!news.is_empty()).then(|| news.join(" ")), is_the_end })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::files::{Records, today};

    const ONE: Stars = Stars { landed: true, second: false, third: false };
    const THREE: Stars = Stars { landed: true, second: true, third: true };

    fn ids() -> Vec<&'static str> {
        Chapter::ALL.into_iter().flat_map(Chapter::ids).collect()
    }

    /// The button's label, the id of the next mission and the news, after the player earns one star on `id`.
    fn after(id: &str, earlier: &[&str], stars: Stars) -> (&'static str, String, String) {
        let missions = earlier.iter().map(|&id| (id.to_owned(), json!({ "stars": stars })));
        let records = json!({ "missions": missions.collect::<serde_json::Map<_, _>>() });
        let records: Records = serde_json::from_value(records).unwrap();
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path().into());
        let campaign_news =
            CampaignNews::after(id, ONE, &CampaignProgress::new(&records, false), &folders, today());
        let CampaignNews { next, news, .. } = campaign_news.unwrap();
        let next = next.map(|next| (next.label, next.plan.resolved.mission_id().unwrap().to_owned()));
        let (label, id) = next.unwrap_or_default();
        (label, id, news.unwrap_or_default())
    }

    #[test]
    fn a_chapter_opens_once_with_the_star_that_it_lacked() {
        let (ids, needed) = (ids(), Chapter::Moon.stars_to_open());
        let news = |flown: usize, earlier: usize| after(ids[flown], &ids[..earlier], ONE).2;
        assert_eq!(news(needed - 1, needed - 1), "New chapter: Moon!");
        assert_eq!([news(needed - 2, needed - 2), news(0, needed - 1), news(needed, needed)], ["", "", ""]);
    }

    #[test]
    fn the_end_of_a_chapter_leads_to_the_next_or_says_what_it_lacks() {
        let (ids, last) = (ids(), Chapter::Coast.ids().count() - 1);
        let campaign_news = ("Next mission", ids[last + 1].into(), "Coast complete!".into());
        assert_eq!(after(ids[last], &ids[..last], ONE), campaign_news);
        let news = format!(
            "That ends this chapter. {} more stars to reach the Moon.",
            Chapter::Moon.stars_to_open() - 2
        );
        assert_eq!(after(ids[last], &ids[..1], ONE), ("Win more stars", ids[1].into(), news));
    }

    #[test]
    fn the_end_of_the_campaign_leads_to_the_stars_that_are_left() {
        let ids = ids();
        let (last, earlier) = ids.split_last().unwrap();
        let news =
            format!("You have finished the campaign! You have {} of {} stars.", ids.len(), 3 * ids.len());
        assert_eq!(after(last, earlier, ONE), ("Win more stars", ids[0].into(), news));
        assert_eq!(after(last, earlier, THREE).0, "");
    }
}
