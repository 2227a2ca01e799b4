//! `--help`, the man page and completions.

use unicode_width::UnicodeWidthStr;

use crate::command::run;

#[test]
fn every_command_explains_itself_in_the_language_asked_for() {
    let help = run("--help-all").out;
    let list = help.split("Commands:\n").nth(1).unwrap().lines();
    let commands: Vec<_> = list.map_while(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"solve") && help.contains("Examples:"), "{help}");
    for command in commands.into_iter().filter(|&command| command != "help") {
        for (lang, sign) in [("en", "Print this help"), ("pt", "ajuda"), ("zh", "帮助")] {
            let help = run(&format!("{command} --lang {lang} --help")).out;
            assert!(help.contains(sign) && !help.contains("manual-"), "{help}");
        }
    }
}

#[test]
fn the_man_page_and_the_completions_name_the_options() {
    assert!(run("man").out.contains("\\-\\-goal\\-test"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&format!("completions {shell}")).out.contains("goal-test"), "{shell}");
    }
}

#[test]
fn the_first_help_fits_a_small_screen_and_names_every_command() {
    let all = run("--help-all").out;
    let list = all.split("Commands:\n").nth(1).unwrap().lines();
    let commands: Vec<_> = list.map_while(|line| line.split_whitespace().next()).collect();
    for lang in ["en", "pt", "es", "zh"] {
        let help = run(&format!("--lang {lang} --help")).out;
        assert!(help.lines().count() < 24 && help.lines().all(|line| line.width() <= 80), "{help}");
        assert!(commands.iter().all(|command| help.contains(command)), "{help}");
    }
}
