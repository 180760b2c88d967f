//! `dartscore test FILE --game GAME`.

use super::{Learner, javascript, returning_text};
use crate::run;

const WORKING: &str = "\
1S2D*3T
  1S    1^1 = 1, doubled to 2 by the * on throw 2
  2D*   2^2 = 4, doubled to 8 by the * on throw 2
  3T    3^3 = 27
  total 2 + 8 + 27 = 37

";

#[test]
#[ignore = "needs node"]
fn the_working_comes_with_the_answer_and_the_prints() {
    for (body, code, ending) in [
        ("if (calls > 1) return 0", 0, "right: the solution gave 37\n"),
        (
            "console.log(game); total++",
            1,
            "wrong: the solution gave 38\n\non that game, the solution printed:\n  1S2D*3T\n",
        ),
        ("throw Error('\\x07')", 1, "wrong: the solution raised Error on line 8: <U+0007>\n"),
        ("process.exit(0)", 1, "wrong: the solution exited with code 0\n"),
    ] {
        let run = Learner::writes("a.js", javascript(body)).tests(&["--game", "1s 2d* 3t"]);
        run.gives(code, &format!("{WORKING}{ending}")).says_only("");
    }
}

#[test]
fn a_bad_game_gets_its_report() {
    run(&["test", "a.py", "--game", "1S2X3T"], "").gives(2, "").says("unexpected `X`");
}

#[test]
fn it_takes_one_file() {
    for files in [&["a.py", "b.py"][..], &["."]] {
        let args = [&["test", "--game", "1S2D3T"], files].concat();
        run(&args, "").gives(2, "").says("--game takes one file");
    }
    run(&["test", "missing.py", "--game", "1S2D3T"], "").gives(2, "").says("cannot run missing.py");
}

#[test]
#[ignore = "needs python3, node, javac and c++"]
fn a_long_answer_is_cut_to_300_bytes() {
    for (file, source) in returning_text(&"가".repeat(400)) {
        let run = Learner::writes(file, source).tests(&["--game", "1S2D*3T"]);
        // The protocol's tag and the quote take seven bytes, and each letter three.
        assert_eq!((run.code, run.out.matches('가').count()), (1, 97), "{run:?}");
    }
}
