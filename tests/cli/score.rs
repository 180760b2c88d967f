//! `dartscore [GAME]...` and its flags.

use crate::{run, scratch_file};

#[test]
fn arguments_give_a_total_per_line() {
    run(&["1S2D*3T", "1T2D3D#"], "").gives(0, "37\n-4\n").says_only("");
}

#[test]
fn a_bad_argument_gets_a_report_and_the_rest_are_scored() {
    run(&["1S2D*3T", "1s 2x", "1D2S0T"], "").gives(1, "37\n3\n").says_only(
        "\
error: unexpected `x`
 |
 | 1s 2x
 |     ^ expected a bonus (S, D or T)

",
    );
}

#[test]
fn an_argument_is_never_skipped() {
    run(&["examples", "", "1D2S0T"], "").gives(1, "3\n").says("`e`").says("the game is empty");
}

#[test]
fn an_argument_that_names_a_file_points_to_the_flag() {
    let path = scratch_file("named.txt", "1S2D*3T\n");
    let file = path.to_str().unwrap();
    run(&[file], "").gives(1, "").says("named.txt` is a file").says("--file").says("`test`");
    run(&["--file", file], "").gives(0, "37\n");
    run(&["."], "").gives(1, "").says("unexpected `.`");
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    run(&["chek"], "").gives(1, "").says("unexpected `c`").says("`dartscore check`");
    assert!(!run(&["xyz"], "").err.contains("command"));
}

#[test]
fn a_dash_means_standard_input() {
    run(&["--file", "-"], "1S2D*3T").gives(0, "37\n");
    run(&["check", "-"], "1S2D*3T 37").gives(0, "1 right, 0 wrong\n");
}

#[test]
fn pairs_are_canonical() {
    run(&["--pairs"], "1s 2d* 3t\n10T#0S0S\n").gives(0, "1S2D*3T\t37\n10T#0S0S\t-1000\n");
}

#[test]
fn explain_names_the_cause_of_each_step() {
    run(&["--explain", "10S#2D*3T*", "0S*1S2T#"], "").gives(
        0,
        "\
10S#2D*3T*
  10S#  10^1 = 10, negated to -10 by the # on throw 1, doubled to -20 by the * on throw 2
  2D*   2^2 = 4, doubled to 8 by the * on throw 2, doubled to 16 by the * on throw 3
  3T*   3^3 = 27, doubled to 54 by the * on throw 3
  total -20 + 16 + 54 = 50
0S*1S2T#
  0S*   0^1 = 0, doubled to 0 by the * on throw 1
  1S    1^1 = 1
  2T#   2^3 = 8, negated to -8 by the # on throw 3
  total 0 + 1 + -8 = -7
",
    );
}

#[test]
fn respelling_gets_a_single_note() {
    let note = "note: some input was respelled, first `1s2d*3t` as `1S2D*3T`\n";
    run(&[], "1D2S0T\n1s2d*3t\n1D 2S 0T\n").gives(0, "3\n37\n3\n").says_only(note);
    run(&["1s2d*3t", "1d2s0t"], "").gives(0, "37\n3\n").says_only(note);
}

#[test]
fn quotes_and_surrounding_space_need_no_note() {
    run(&[], " 1S2D*3T\t\n“1D2S0T”,\n").gives(0, "37\n3\n").says_only("");
}

#[test]
fn strict_lets_through_line_ends_a_byte_order_mark_and_empty_lines() {
    run(&["--strict"], "\u{FEFF}1S2D*3T\r\n\r\n\n1D2S0T").gives(0, "37\n3\n").says_only("");
}

#[test]
fn strict_refuses_all_else() {
    for line in ["games", "---", " ", ",", "1s2d3t", "1S2D3T ", "\"1S2D3T\""] {
        run(&["--strict"], format!("{line}\n1D2S0T\n")).gives(1, "3\n").says("<stdin>:1");
    }
    run(&["--strict", "1s2d3t"], "").gives(1, "").says("help: write `1S2D3T`");
}

#[test]
fn help_has_examples_and_exit_codes() {
    for args in [&["--help"][..], &["check", "--help"]] {
        let help = run(args, "");
        assert_eq!(help.code, 0);
        assert!(help.out.contains("dartscore list |") && help.out.contains("Exit codes"));
    }
    let version = concat!("dartscore ", env!("CARGO_PKG_VERSION"), "\n");
    run(&["--version"], "").gives(0, version);
}

#[test]
fn the_short_help_fits_a_screen_and_leaves_the_rules_to_the_long() {
    for (command, rule) in [("check", "a row is a CSV record"), ("test", "How it is judged")] {
        let short = run(&[command, "-h"], "");
        short.exits(0).shows("Exit codes").shows("--help");
        assert!(short.out.lines().count() <= 30, "{}", short.out);
        run(&[command, "--help"], "").shows(rule);
    }
}

#[test]
fn the_examples_in_the_help_work() {
    let directory = scratch_file("games.txt", "1S2D*3T\n").with_file_name("");
    let help = run(&["--help"], "").out;
    let examples = help.lines().filter(|line| line.starts_with("  dartscore "));
    let mut tried = 0;
    for example in examples {
        let last_command = example.trim().split("  ").next().unwrap().rsplit('|').next().unwrap();
        let args: Vec<_> =
            last_command.split_whitespace().skip(1).map(|arg| arg.trim_matches('\'')).collect();
        let run = crate::feed(crate::command(&args).current_dir(&directory), b"1S2D*3T\n");
        assert!(run.code == 0 && run.out.ends_with("37\n"), "{example}: {run:?}");
        tried += 1;
    }
    assert_eq!(tried, 4);
}

#[test]
fn misuse_exits_with_2() {
    for args in [
        &["--nonsense"][..],
        &["--explain", "--pairs", "1S2D3T"],
        &["1S2D3T", "--file", "games.txt"],
        &["--pairs", "list"],
        &["--strict", "check", "key.txt"],
        &["list", "1S2D3T"],
    ] {
        run(args, "").gives(2, "").says("Usage: dartscore");
    }
}

#[test]
fn no_control_sequence_of_the_users_is_printed() {
    for (args, input) in [
        (&["\x1B[2J\u{9B}"][..], ""),
        (&["--\x1B[2J\u{9B}"], ""),
        (&["--file", "\x1B[2J\u{9B}"], ""),
        (&[], "1S2D\x1B[2J\u{9B}"),
        (&[], "1S\u{85}2D\x0C3T"),
        (&["check"], "1S2D3T x\x1B[J\u{9B}"),
        (&["check"], "1S2D3T \x1B[2J\u{9B}"),
        (&["check"], "title \x1B[m\u{9B}"),
    ] {
        let run = run(args, input);
        let printed = run.out + &run.err;
        assert!(printed.contains("<U+00"), "{printed}");
        assert!(!printed.contains(|c: char| c.is_control() && c != '\n'), "{printed:?}");
    }
}
