//! `check --verbose`, and the notes on lists that are cut without it.

use crate::{run, scratch_file};

const WORKING: &str = "
0S0S0S
  0S    0^1 = 0
  0S    0^1 = 0
  0S    0^1 = 0
  total 0 + 0 + 0 = 0
";

#[test]
fn wrong_rows_come_in_the_order_read_and_then_the_counts() {
    let rows = "1S2D*3T 36\n1D2S0T 3\n0S0S0S x\x07\n";
    let report = "\
line 1: 1S2D*3T is 37, not 36
line 3: 0S0S0S is 0, not x<U+0007>
1 right, 2 wrong
";
    for flag in ["--verbose", "-v"] {
        run(&["check", flag], rows).gives(1, &format!("{report}{WORKING}")).says_only("");
    }
    let groups = "\n2 games are wrong: 0S0S0S is 0, not x<U+0007>\n";
    let missing = "no answer for 970296 games; the simplest is 0D0S0S\n";
    run(&["check", "-v", "--all"], rows).gives(1, &format!("{report}{groups}{WORKING}{missing}"));
    run(&["check", "-v"], "1S2D*3T 37\n").gives(0, "1 right, 0 wrong\n").says_only("");
}

#[test]
fn among_several_files_a_wrong_row_names_its_own() {
    let other = scratch_file("verbose.txt", "1D2S0T 4\n").display().to_string();
    run(&["check", "-v", "-", &other], "0S0S0S 1\n").shows(&format!(
        "<stdin>:1: 0S0S0S is 0, not 1\n{other}:1: 1D2S0T is 3, not 4\n0 right, 2 wrong\n"
    ));
}

#[test]
fn each_line_with_no_game_gets_its_own_error() {
    let table = "game,got\nkim,\n1S2D*3T,37\noops\n";
    run(&["check", "-v"], table).gives(1, "1 right, 0 wrong, 2 unreadable\n").says_only(
        "\
note: <stdin>:1: skipped a heading line
  `game,got`
error: <stdin>:2: a line with no game between the headings on line 1 and the first row
  `kim,`
note: if a line between the headings and the first row is not meant as a row, remove that line
error: <stdin>:4: a line with no game
  `oops`
",
    );
}

#[test]
fn nothing_is_left_out() {
    let faults = "1S2D*3T,36\n1S2X3T,37\n1S2D*3T,\noops\n".repeat(40);
    let table = format!("game,got\n{}{faults}", "oops\n".repeat(40));
    for args in [&["check", "-v"][..], &["check", "-v", "--total", "got"]] {
        let run = run(args, &table);
        run.exits(1).shows("line 198: 1S2D*3T is 37, not 36\n0 right, 40 wrong, 160 unreadable\n");
        assert_eq!(run.out.matches(", not 36\n").count(), 40);
        assert_eq!(run.err.matches("error: ").count(), 160);
        assert!(!run.err.contains("not shown"), "{}", run.err);
    }
}

#[test]
fn each_skipped_line_is_shown() {
    let table =
        "Traceback:\n  in main\n  in solution\nIndexError\ngame,got\n1S2D*3T,37\ngame,got\n";
    let verbose = run(&["check", "-v"], table);
    verbose
        .gives(0, "1 right, 0 wrong\n")
        .says("<stdin>:4: skipped a heading line\n  `IndexError`\n");
    assert_eq!(verbose.says("<stdin>:7: skipped").err.matches("skipped").count(), 6);

    let short = run(&["check"], table);
    short.says("`  in solution`\nnote: 3 more lines not shown; --verbose shows all\n");
}

#[test]
fn only_a_list_that_is_cut_gets_a_note() {
    for (above, fault, below, shown, noun) in [
        ("", "1S2D*3T 36\n", "", 10, "wrong row"),
        ("", "1S2X3T 37\n", "", 20, "error"),
        ("1S2D*3T 37\n", "oops\n", "", 3, "line"),
        ("game,got\n", "oops\n", "1S2D*3T,37\n", 3, "line"),
    ] {
        let with = |faults| run(&["check"], [above, &fault.repeat(faults), below].concat());
        assert!(!with(shown).exits(1).err.contains("not shown"), "{fault}");
        with(shown + 1).says(&format!("note: 1 more {noun} not shown; --verbose shows all\n"));
        with(shown + 30).says(&format!("note: 30 more {noun}s not shown; --verbose shows all\n"));
    }
    run(&["check", "--all"], "1S2D*3T 36\n".repeat(40)).exits(1).says_only("");
}

#[test]
fn scoring_has_no_such_flag_and_does_not_name_it() {
    let scored = run(&[], format!("1S2D*3T\n{}", "oops\n1X\n".repeat(25)));
    scored.says("note: 5 more errors not shown\n").says("note: 22 more lines not shown\n");
    run(&["--verbose"], "1S2D*3T\n").gives(2, "");
}

#[test]
fn it_is_in_both_helps() {
    for help in ["-h", "--help"] {
        run(&["check", help], "").exits(0).shows("-v, --verbose");
    }
}
