//! Several files, or a folder.

use std::fs;
use std::path::MAIN_SEPARATOR;

use super::{Learner, PATIENCE, javascript};
use crate::{Run, command, feed};

fn test_in(learner: &Learner, paths: &[&str]) -> Run {
    feed(command(&["test"]).args(PATIENCE).args(paths).current_dir(&learner.folder), b"")
}

#[test]
#[ignore = "needs node"]
fn a_folder_gets_a_line_for_each_source_file_in_name_order() {
    let learner = Learner::writes("e.js", javascript("") + "absent()");
    learner.adds("d.JS", javascript("if (calls == 3) return -1"));
    learner.adds("c.js", javascript("if (game == '0D0S0S') process.exit(4)"));
    learner.adds("b.js", javascript("if (game == '10T#10T#7D#' || game == '0S0S0S') return 5"));
    learner.adds("a.js", "");
    learner.adds("notes.md", "");
    fs::create_dir(learner.folder.path().join("inner.js")).unwrap();
    learner.adds("inner.js/f.js", "");

    let run = test_in(&learner, &["."]);
    let out = run.out.replace(&format!(".{MAIN_SEPARATOR}"), "");
    let lines: Vec<_> = out.lines().collect();
    let [empty, wrong, stopped, stateful, right] = lines[..] else { panic!("{run:?}") };
    assert_eq!(
        empty,
        "a.js: cannot run: at its top level, it has no function named `solution` that takes a string"
    );
    assert_eq!(wrong, "b.js: 10T#10T#7D# is -2049, but the solution gave 5");
    assert_eq!(stopped, "c.js: stopped at 0D0S0S: the solution exited with code 4");
    assert!(stateful.starts_with("d.JS: keeps state"), "{stateful}");
    assert!(stateful.ends_with("but gave -1 in the long run"), "{stateful}");
    assert_eq!(right, "e.js: right on all 970299 games");
    run.exits(2).says("e.js: top-level code failed");
    assert_eq!(run.err.matches("note: ").count(), 2, "{run:?}");
}

#[test]
#[ignore = "needs node"]
fn each_file_stops_at_its_first_wrong_game() {
    // Only a run that went on would find the state.
    let body = "if (game == '0S0S0D') return 5; if (game == '1S1S1S' && calls > 1) process.exit()";
    let learner = Learner::writes("wrong.js", javascript(body));
    learner.adds("right.js", javascript(""));
    let lines = "\
wrong.js: 0S0S0D is 0, but the solution gave 5
right.js: right on all 970299 games
";
    test_in(&learner, &["wrong.js", "right.js"]).gives(1, lines).says_only("");
}

#[test]
fn a_folder_with_no_source_file_is_an_error_that_stops_nothing() {
    let learner = Learner::writes("notes.md", "");
    test_in(&learner, &["."]).gives(2, "").says("cannot run .: the folder holds no .py");
    let run = test_in(&learner, &[".", "notes.md", "missing\x1B\n.py"]);
    run.exits(2).shows("notes.md: cannot run: ").shows("\nmissing<U+001B><U+000A>.py: cannot run");
    assert_eq!(run.out.lines().count(), 2);
}

#[test]
fn one_note_names_what_a_folder_leaves_out() {
    let learner = Learner::writes("kim.rb", "");
    for folder in ["lee", "park.py"] {
        fs::create_dir(learner.folder.path().join(folder)).unwrap();
    }
    learner.adds("lee/a.py", "");
    learner.adds("park.py/b\u{200B}.txt", "");
    let notes = |paths| test_in(&learner, paths).gives(2, "").err.replace(MAIN_SEPARATOR, "/");

    let note = "\
note: subfolders, and files of other kinds, are left out:
    ./kim.rb
    ./lee
    ./park.py
  To test the files of a subfolder, name it too. In a Unix shell, this names them all:
    dartscore test \".\" \".\"/*/
";
    assert!(notes(&["."]).ends_with(note), "{}", notes(&["."]));
    assert!(notes(&["park.py"]).ends_with("left out:\n    park.py/b<U+200B>.txt\n"));
    let both = notes(&[".", "./park.py/"]);
    assert!(both.contains("out:\n    ./kim.rb\n    ./lee\n    ./park.py/b<U+200B>"), "{both}");
}

#[test]
fn what_is_hidden_is_left_out_without_a_word() {
    let learner = Learner::writes("._a.py", "");
    fs::create_dir(learner.folder.path().join(".git")).unwrap();
    let run = test_in(&learner, &["."]);
    run.gives(2, "").says("the folder holds no .py");
    assert_eq!(run.err.lines().count(), 1, "{run:?}");
}

#[test]
#[ignore = "needs node"]
fn a_folder_of_subfolders_is_no_error_if_one_is_named_too() {
    let learner = Learner::writes(".hidden", "");
    fs::create_dir(learner.folder.path().join("lee")).unwrap();
    learner.adds("lee/a.js", javascript(""));
    test_in(&learner, &[".", "./lee/"]).gives(0, "./lee/a.js: right on all 970299 games\n");
    test_in(&learner, &["."]).gives(2, "").says("the folder holds no .py");
}

#[test]
fn a_game_in_place_of_a_file_gets_a_hint() {
    let learner = Learner::writes("notes.md", "");
    let hint = "it is a game, not a file: to try a file on it, add --game \"1S2D*3T\"\n";
    test_in(&learner, &["1s2d*3t"]).gives(2, "").says(hint);
    test_in(&learner, &["notes.md", "1S2D*3T"]).exits(2).shows(hint);
}
