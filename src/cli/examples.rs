//! The examples at the foot of each `--help`.

use clap::Command;
use clap::builder::Styles;

/// A description, and the command line that follows `hoverslam`.
type Example = (&'static str, &'static str);

const OVERVIEW: &[Example] = &[
    ("Open the title screen", ""),
    ("Land on the Moon", "play --set world.gravity=1.62"),
    ("Write a config to edit while you play", "config init"),
    ("See how often the autopilot lands a mission", "simulate --mission storm --flights 1000"),
    ("Read about one command", "help play"),
];

/// Each command's help shows the examples whose arguments start with that command's name.
const EXAMPLES: &[Example] = &[
    ("Fly the first lesson", "play --mission first-hop"),
    (
        "Fly one coast with your own constants, and keep a replay",
        "play --seed 7 --config moon.toml --record best.json",
    ),
    ("Watch the autopilot steer by tilting", "play --pilot auto --set rocket.steering=tilt"),
    (
        "See how hard a mission is for the model of a player",
        "simulate --mission swell --pilot model --flights 1000",
    ),
    ("Go on with your voyage, or start one", "voyage"),
    ("Fly the same voyage as a friend", "voyage --seed 7"),
    ("Find the least fuel that lands a flight", "simulate --seed 7 --pilot planner --json"),
    ("Write every tick of one flight", "simulate --seed 7 --trace flight.csv"),
    ("Let your own program fly", "simulate --flights 20 --pilot-command \"python3 pilot.py\""),
    ("See how far the model of a player gets on a voyage", "simulate --voyage --pilot model --flights 50"),
    ("Fly a pilot that `evolve` bred", "simulate --flights 1000 --pilot-file champion.json"),
    ("Breed a pilot for a mission", "evolve --mission storm --out storm.json"),
    ("Watch it learn", "evolve --watch"),
    ("Watch a flight", "replay best.json"),
    ("Check that it still ends the same way", "replay best.json --verify"),
    ("Dare a friend to beat a flight", "share best.json"),
    ("Send a mission of your own", "share moon.toml"),
    ("Race a friend's flight", "open hs2.AAAb..."),
    ("Keep the replay in a message that is piped in", "open - --save rival.json"),
    ("List them", "missions"),
    ("List them for a script", "missions --json"),
    ("Write the config that Free flight reads", "config init"),
    ("Start a config of another name", "config init moon.toml"),
    ("Try a mission with less fuel", "config check --mission storm --set rocket.fuel=4000"),
    ("Find a file's errors, and see whether it can be landed", "config check moon.toml"),
    ("Print a mission's constants, with one changed", "config show --mission titan --set rocket.fuel=2000"),
    ("Find your config file", "config path"),
    ("Draw a new mission", "edit"),
    ("Change a file, or start one of that name", "edit cave.toml"),
    ("Play with the usual lander", "classic"),
    ("Choose the lander, and how much to burn in each turn", "classic --setup --variable-burn"),
    ("Play with three shots a round", "cannon --set cannon.shots=3"),
    ("A shot in a vacuum", "trajectory --speed 100 --angle 45"),
    ("The same shot through air", "trajectory --speed 100 --angle 45 --drag 0.15"),
    ("Draw every screen", "studio pictures shots --size 1920x1080"),
    ("Look along a flight", "studio frames frames --only mars-storm --count 12"),
    ("Make the film", "studio film film.gif"),
    ("Write the icon", "studio icons icons"),
    ("After changing a built-in mission", "studio missions assets"),
    ("Measure this machine", "studio benchmark"),
    ("Follow the game from a script", "studio screens"),
    ("Write every sound", "studio sounds sounds"),
    ("Write every theme of the music", "studio music music"),
    ("For bash", "completions bash > ~/.local/share/bash-completion/completions/hoverslam"),
    ("For fish", "completions fish > ~/.config/fish/completions/hoverslam.fish"),
    ("For PowerShell", "completions powershell >> $PROFILE"),
    ("Keep a copy", "licences > LICENCES.txt"),
];

pub(super) fn add_to(program: Command) -> Command {
    program.after_help(text(OVERVIEW.iter())).mut_subcommands(|command| add_under("", command))
}

fn add_under(parent: &str, command: Command) -> Command {
    let words = format!("{parent}{} ", command.get_name());
    let own = EXAMPLES.iter().filter(|(_, arguments)| format!("{arguments} ").starts_with(&words));
    command.after_help(text(own)).mut_subcommands(|inner| add_under(&words, inner))
}

fn text<'a>(examples: impl Iterator<Item = &'a Example>) -> String {
    let styles = Styles::default();
    let (header, literal) = (styles.get_header(), styles.get_literal());
    let lines = examples.map(|(about, arguments)| {
        format!("\n  {about}:\n    {literal}{}{literal:#}", format!("hoverslam {arguments}").trim_end())
    });
    format!("{header}Examples:{header:#}{}", lines.collect::<String>())
}

#[cfg(all(test, feature = "window"))]
mod tests {
    use clap::error::ErrorKind;

    use super::super::program;
    use super::*;

    #[test]
    fn every_example_is_a_command_line_that_parses() {
        for (_, example) in OVERVIEW.iter().chain(EXAMPLES) {
            let words = shell_words::split(&format!("hoverslam {example}")).unwrap();
            let parsed =
                program().try_get_matches_from(words.iter().take_while(|word| !word.starts_with('>')));
            assert!(parsed.err().is_none_or(|stop| stop.kind() == ErrorKind::DisplayHelp), "{example}");
        }
    }

    #[test]
    fn every_command_has_an_example() {
        let program = program();
        let mut unseen = vec![&program];
        while let Some(command) = unseen.pop() {
            let help = command.get_after_help().unwrap().to_string();
            assert!(help.contains("hoverslam "), "add one for `{command}` to EXAMPLES");
            unseen.extend(command.get_subcommands());
        }
    }
}
