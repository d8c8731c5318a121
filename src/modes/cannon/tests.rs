use super::trajectory::trajectory;
use super::*;
use crate::flight::{Material, TICK_S};

fn config(pairs: &str) -> Config {
    Config::default().with(pairs.split_whitespace()).unwrap()
}

fn at_round(round: Round, config: &Config, seed: u64) -> CannonGame {
    CannonGame::starting(round, config.cannon.clone(), seed, Mode::Rounds)
}

fn shoot(game: &mut CannonGame) -> Impact {
    assert!(game.fire());
    std::iter::repeat_with(|| game.step()).flatten().next().unwrap()
}

fn aim_to_hit(game: &mut CannonGame) -> bool {
    game.aim_for_a_hit().map(|aim| game.set_aim(aim)).is_some()
}

/// Wins every round at moments spread over the boat's whole course, and gives each ball's time in the air.
fn win_everywhere(config: &Config, seeds: u64) -> Vec<f64> {
    let mut flight_times = Vec::new();
    for (round, seed) in Round::ALL.into_iter().flat_map(|round| (0..seeds).map(move |seed| (round, seed))) {
        let fresh = at_round(round, config, seed);
        for tick in (0..12).map(|moment| moment * 1571) {
            let mut game = CannonGame { tick, ..fresh.clone() };
            assert!(aim_to_hit(&mut game), "{round:?}, seed {seed}, tick {tick}: {:?}", config.cannon);
            assert!(shoot(&mut game).is_hit());
            flight_times.push(game.clock() - seconds(tick));
        }
    }
    flight_times
}

#[test]
fn every_round_can_be_won_with_the_keys_at_any_moment_by_a_ball_that_flies_a_few_seconds() {
    let times = win_everywhere(&Config::default(), 25);
    let watchable = times.iter().filter(|time| (4.0..=8.0).contains(*time)).count();
    assert!(watchable * 10 >= times.len() * 9, "{watchable} of {}", times.len());
}

#[test]
fn every_round_can_be_won_at_the_limits_of_the_config() {
    win_at_the_limits(&[20], 1);
}

#[test]
#[ignore = "long sweep"]
fn sweep_every_round_can_be_won_at_the_limits_of_the_config() {
    win_at_the_limits(&[20, 80], 2);
}

fn win_at_the_limits(lengths: &[u32], seeds: u64) {
    // Each case uses the narrowest range of speeds that is allowed, which is read from the error messages.
    for (gravity, drag) in [(5, 0.01), (5, 0.5), (32, 0.15), (100, 0.01), (100, 0.5)] {
        let air = format!("cannon.gravity={gravity} cannon.drag={drag}");
        let loose = config(&format!("{air} cannon.min_speed=1 cannon.max_speed=1000"));
        let limit = |pair: &str| {
            let message = loose.with([pair]).unwrap_err().to_string();
            message.rsplit(' ').nth(1).unwrap().to_owned()
        };
        let (slowest, fastest) = (limit("cannon.min_speed=999"), limit("cannon.max_speed=2"));
        for length in lengths {
            let pairs = format!(
                "{air} cannon.min_speed={slowest} cannon.max_speed={fastest} cannon.boat_length={length} \
                 cannon.boat_speed=15 cannon.speed_step=5 cannon.angle_step=2"
            );
            win_everywhere(&config(&pairs), seeds);
        }
    }
}

#[test]
fn values_that_spoil_a_round_are_refused_with_what_would_be_right() {
    for (pair, advice) in [
        ("cannon.min_speed=400", "must be below cannon.max_speed (360 ft/s)"),
        ("cannon.min_speed=200", "cannon.min_speed must be at most 83 ft/s"),
        ("cannon.max_speed=100", "cannon.max_speed must be at least"),
        ("cannon.drag=0.5", "would not reach the farthest boat"),
        ("cannon.gravity=0", "from 5 to 100"),
    ] {
        let message = Config::default().with([pair]).unwrap_err().to_string();
        assert!(message.contains(advice) && message.contains(&pair.replace('=', " = ")), "{message}");
    }
}

#[test]
fn the_rest_of_the_config_changes_nothing() {
    let odd = config("world.width=200 world.gravity=0 terrain.water_level=500 boat.length=3 wind.speed=90");
    let impact = |config| shoot(&mut CannonGame::new(config, u64::MAX, Mode::Rounds));
    assert_eq!(impact(&odd), impact(&Config::default()));
}

#[test]
fn four_hits_win_the_game_under_four_skies() {
    let mut game = CannonGame::new(&Config::default(), 3, Mode::Rounds);
    let mut skies = Vec::new();
    for round in Round::ALL {
        assert_eq!((game.round(), game.shots_left()), (round, Some(5)));
        assert_eq!(game.has_air(), round == Round::ThickAir);
        assert!(!skies.contains(&game.world().config().look.sky));
        skies.push(game.world().config().look.sky);
        let before = game.score();
        assert!(aim_to_hit(&mut game) && shoot(&mut game).is_hit());
        assert!((900..=1100).contains(&(game.score() - before)));
        assert!(!game.fire());
        game.next_round();
    }
    assert_eq!(game.state(), RoundState::Won);
}

#[test]
fn the_opening_aim_falls_short_and_five_misses_lose() {
    let mut game = CannonGame::new(&Config::default(), 1, Mode::Rounds);
    for left in (0..5).rev() {
        game.switch_air();
        game.next_round();
        let impact = shoot(&mut game);
        assert!(impact.struck == Some(Material::Water) && impact.long < 0.0);
        assert_eq!((game.shots_left(), game.has_air()), (Some(left), false));
    }
    assert_eq!((game.state(), game.score(), game.shots().len()), (RoundState::Lost, 0, 5));
    assert!(!game.fire());
}

#[test]
fn the_ball_moves_by_trajectory_alone() {
    let mut game = at_round(Round::ThickAir, &Config::default(), 1);
    assert!(game.fire() && !game.fire());
    let mut ball = game.shots()[0].ball;
    assert_eq!((ball.x, ball.y.round()), (0.0, 164.0));
    while game.step().is_none() {
        ball = trajectory(TICK_S, ball, Air::VACUUM.with_drag(0.15));
        assert_eq!((game.state(), game.shots()[0].ball), (RoundState::Flying, ball));
    }
    assert!(game.shots()[0].ball.y.abs() < 4.0, "it ends on the sea");
}

#[test]
fn a_ball_that_leaves_the_world_says_how_long_it_was() {
    let mut game = CannonGame::new(&Config::default(), 1, Mode::Rounds);
    game.set_aim(Aim { angle: 45.0, speed: 1e9 });
    let impact = shoot(&mut game);
    // From 164 ft up at 360 ft/s, the textbook range is 4208 ft.
    let boat = field::feet(game.world().boat(0.0).x - game.pivot().x);
    assert!(impact.struck.is_none() && (boat + impact.long - 4208.0).abs() < 6.0, "{impact:?}");
}

#[test]
fn no_speed_passes_through_the_headland_or_the_boat() {
    let game = at_round(Round::Headland, &Config::default(), 1);
    for speed in [1e3, 1e5, 1e9] {
        let shot = Shot::fire(game.world(), 0, Aim { angle: 0.0, speed }, Air::VACUUM).flown(game.world());
        assert_eq!(shot.impact.unwrap().struck, Some(Material::Ground));
    }
    let boat = game.world().boat(0.0);
    let skim = |x| Point { x, y: boat.y - 1.5 };
    let (at, material) = field::first_hit(game.world(), skim(300.0), skim(9000.0), 0.0).unwrap();
    assert!(material == Material::Deck && (at.x - boat.deck().left).abs() <= 0.5);
}

#[test]
fn the_aim_stays_within_its_limits() {
    let mut game = CannonGame::new(&Config::default(), 1, Mode::Rounds);
    game.set_aim(Aim { angle: 200.0, speed: f64::NAN });
    assert_eq!(game.aim(), Aim { angle: 80.0, speed: 60.0 });
    game.set_aim(Aim { angle: 30.3, speed: 100.4 });
    game.step_direction(1, -1);
    assert_eq!(game.aim(), Aim { angle: 31.0, speed: 98.0 });
}

#[test]
fn practice_never_ends_and_gives_both_arcs() {
    let mut game = CannonGame::new(&Config::default(), 1, Mode::Practice);
    for _ in 0..10 {
        game.switch_air();
        let impact = shoot(&mut game);
        let twin = game.shots().last().unwrap().twin.as_ref().unwrap();
        assert_eq!(impact.at.x < twin.impact.unwrap().at.x, game.has_air());
    }
    assert!(aim_to_hit(&mut game) && shoot(&mut game).is_hit());
    assert_eq!((game.state(), game.shots_left(), game.score()), (RoundState::Aiming, None, 0));
    assert_eq!(game.shots().len(), PRACTICE_ARCS);
    for round in [Round::Sailing, Round::Headland, Round::ThickAir, Round::Moored] {
        game.next_round();
        assert_eq!(game.round(), round);
    }
}
