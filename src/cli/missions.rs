//! `hoverslam missions`.

use std::io::{self, Write};

use serde::Serialize;

use super::terminal::note;
use crate::config::{Sky, Steering};
use crate::files::{self, Folders, Listing, Record, RecordStore};
use crate::modes::mission::Chapter;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Print one JSON line for each mission, with your record; a broken file's error goes to stderr
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct MissionLine<'a> {
    id: &'a str,
    name: &'a str,
    steering: Steering,
    sky: Sky,
    briefing: &'a str,
    chapter: Option<Chapter>,
    /// The mission's folder under `missions/`, if it is in one.
    pack: Option<&'a str>,
    stars: usize,
    best_score: u32,
    /// The time of the quickest landing, in seconds.
    best_time: Option<f64>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let folders = Folders::find()?;
    let listings = files::list_missions(&folders, files::today());
    let records = args.json.then(|| {
        let (store, notices) = RecordStore::open(&folders);
        notices.iter().for_each(|notice| note(format_args!("warning: {notice}")));
        store.records().clone()
    });
    let widest = |text: fn(&Listing) -> &str| listings.iter().map(|one| text(one).chars().count()).max();
    let id_width = widest(|one| &one.id).unwrap_or(0);
    let name_width = widest(|one| one.mission.as_ref().map_or("", |mission| mission.name())).unwrap_or(0);
    let mut out = io::stdout().lock();
    for Listing { id, pack, mission } in &listings {
        match mission {
            Ok(mission) if let Some(records) = &records => {
                let (steering, sky) = (mission.config.rocket.steering, mission.config.look.sky);
                let (name, briefing) = (mission.name(), mission.briefing());
                let Record { stars, best_score, best_time, .. } = records.record_to_beat(mission);
                let (chapter, stars) = (mission.chapter, stars.count());
                let line = MissionLine {
                    id,
                    name,
                    steering,
                    sky,
                    briefing,
                    chapter,
                    pack: pack.as_deref(),
                    stars,
                    best_score,
                    best_time,
                };
                writeln!(out, "{}", serde_json::to_string(&line)?)?;
            }
            Ok(mission) => {
                let row = format!("{id:id_width$}  {:name_width$}  {}", mission.name(), mission.briefing());
                writeln!(out, "{}", row.trim_end())?;
            }
            Err(error) if args.json => note(format_args!("warning: {id} is broken: {error}")),
            Err(error) => writeln!(out, "{id:id_width$}  {:name_width$}  {error}", "(broken)")?,
        }
    }
    Ok(())
}
