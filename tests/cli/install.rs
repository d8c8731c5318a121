//! What an installed program carries with it: its help, its completions and its font's licence.

use crate::support::Home;

#[test]
fn help_ends_with_the_commands_own_examples() {
    let home = Home::new();
    home.assert_prints("--help", &["Examples:", "hoverslam play --set", "licences"]);
    let help = home.output("config check --help");
    assert!(
        help.ends_with("    hoverslam config check moon.toml\n") && !help.contains("config init"),
        "{help}"
    );
    assert_eq!(home.output("--version"), format!("hoverslam {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn each_shell_gets_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "PowerShell", "elvish"] {
        Home::new().assert_prints(&format!("completions {shell}"), &["simulate", "pilot-command"]);
    }
    Home::new().assert_fails(2, "completions cmd", &["bash", "powershell"]);
}

#[test]
fn the_fonts_whole_licence_is_in_the_program() {
    for spelling in ["licences", "licenses"] {
        assert!(Home::new().output(spelling).ends_with(include_str!("../../assets/fonts/OFL.txt")));
    }
}
