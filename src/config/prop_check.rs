//! Checks props against the decks and the route that they name.

use super::route_check::check_deck_name;
use super::{Constants, PropConfig, Warning};

impl PropConfig {
    /// For people who are carried, the numbers of stops after which they are aboard and after which they have left.
    pub(crate) fn ride(&self, config: &Constants) -> Option<[usize; 2]> {
        let (route, from, to) = (&config.landing.route, self.on.as_ref()?, self.to.as_ref()?);
        let boards = match config.start.on.as_ref() == Some(from) {
            true => 0,
            false => 1 + route.iter().position(|stop| stop == from)?,
        };
        Some([boards, boards + 1 + route[boards..].iter().position(|stop| stop == to)?])
    }
}

impl Constants {
    /// Describes the first prop that is not shown as it asks to be. It is no error, since a layer that takes a deck out
    /// of a mission need not take its crew out too.
    pub(super) fn idle_prop(&self) -> Option<Warning> {
        (1..).zip(&self.props).find_map(|(number, prop)| {
            let unknown = prop.on.iter().chain(&prop.to).find_map(|name| check_deck_name(self, name).err());
            let stranded = prop.to.as_ref().filter(|_| prop.ride(self).is_none());
            let problem = match (unknown, stranded) {
                (Some(cause), _) => format!("has no deck: {cause}"),
                (None, Some(to)) => {
                    format!("is never carried; put its deck and then \"{to}\" in landing.route")
                }
                (None, None) => return None,
            };
            Some(Warning::of_item("props", number - 1, format!("prop {number} {problem}")))
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::config::Config;

    const WORLD: [&str; 2] = ["pads=[{name='hut',x=500,width=60}]", "landing.route=['hut','boat']"];

    fn with(props: &str) -> Result<Config, String> {
        Config::default()
            .with(WORLD)
            .unwrap()
            .with([format!("props=[{props}]")])
            .map_err(|error| error.to_string())
    }

    #[test]
    fn a_bad_prop_is_refused_by_its_number_with_what_would_be_right() {
        for (prop, words) in [
            ("{kind='cow',x=5}", "it must be one of \"people\""),
            ("{kind='rover'}", "it needs x, or on"),
            ("{kind='rover',on='hut',to='boat'}", "only people"),
            ("{kind='people',x=5,to='boat'}", "only people"),
            ("{kind='sign',x=5}", "a sign needs says"),
        ] {
            let error = with(&format!("{{kind='Whale',x=900}},{prop}")).unwrap_err();
            assert!(error.contains("prop 2") && error.contains(words), "{error}");
        }
    }

    #[test]
    fn people_ride_between_their_stops_and_a_missing_stop_or_deck_is_warned_of() {
        let config = with("{kind='people',on='hut',to='boat'},{kind='people',on='boat',to='hut'}").unwrap();
        assert_eq!([0, 1].map(|index| config.props[index].ride(&config)), [Some([1, 2]), None]);
        assert!(config.warnings().concat().contains("prop 2 is never carried"));
        assert!(
            with("{kind='rover',on='hutt'}").unwrap().warnings().concat().contains("did you mean \"hut\"")
        );
    }
}
