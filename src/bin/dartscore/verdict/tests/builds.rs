//! The turns of the builds and of their calls, tried on stand-ins that need no compiler.

use std::cell::RefCell;

use self::Build::{Broken, Interrupted, Right, Unbuilt, Wrong};
use crate::solution::ask::answer::{Answer, FreshCall};
use crate::solution::error::Error;
use crate::solution::plain_build::PlainBuild;
use crate::solution::process::stop::Stop;
use crate::verdict::builds::{Judged, alone_then_second, in_each_build};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Build {
    Right,
    Wrong,
    /// The compiler fails.
    Unbuilt,
    /// It is built, but an error comes as it is judged.
    Broken,
    Interrupted,
}

/// What the checked build and the two plain ones come to, and the steps that were taken.
fn trial([checked, low, high]: [Build; 3]) -> (Result<Judged<Build>, Error>, Vec<&'static str>) {
    let steps = RefCell::new(Vec::new());
    let unbuilt = || Error::CompilerStopped { stop: Stop::Exit(1), messages: String::new() };
    let built = |level, build| match build {
        Unbuilt => (PlainBuild { level }, Err(unbuilt())),
        _ => (PlainBuild { level }, Ok(build)),
    };
    let plain_builds = |_: &_| {
        steps.borrow_mut().push("compile");
        vec![built("-O0", low), built("-O2", high)]
    };
    let judge_build = |&build: &_, name: Option<PlainBuild>| {
        steps.borrow_mut().push(name.map_or("checked", |it| it.level));
        match build {
            Right | Wrong => Ok(build),
            Unbuilt | Broken => Err(Error::FailedLoading("broken".into())),
            Interrupted => Err(Error::Interrupted),
        }
    };
    let judged = in_each_build(&checked, plain_builds, judge_build, |&build| build == Right);
    (judged, steps.take())
}

fn describe(builds: [Build; 3]) -> String {
    match trial(builds).0 {
        Ok(Judged { outcome, failed_plainly: None }) => format!("{outcome:?}"),
        Ok(Judged { outcome, failed_plainly: Some(build) }) => format!("{outcome:?} when {build}"),
        Err(error) => error.to_string(),
    }
}

#[test]
fn nothing_is_built_or_judged_after_a_failure() {
    assert_eq!(trial([Wrong, Right, Right]).1, ["checked"]);
    assert_eq!(trial([Broken, Right, Right]).1, ["checked"]);
    assert_eq!(trial([Right, Wrong, Right]).1, ["checked", "compile", "-O0"]);
    assert_eq!(trial([Right, Right, Right]).1, ["checked", "compile", "-O0", "-O2"]);
}

#[test]
fn the_first_failure_wins() {
    assert_eq!(describe([Wrong, Wrong, Unbuilt]), "Wrong");
    assert_eq!(describe([Right, Wrong, Wrong]), "Wrong when built plainly with -O0");
    assert_eq!(describe([Right, Wrong, Unbuilt]), "Wrong when built plainly with -O0");
    assert_eq!(describe([Right, Right, Wrong]), "Wrong when built plainly with -O2");
}

#[test]
fn any_error_of_a_plain_build_names_it_but_an_interrupt() {
    let when = "it was right with the checks, but when built plainly with";
    for (builds, cause) in [
        ([Right, Unbuilt, Wrong], "-O0, the compiler exited with code 1"),
        ([Right, Right, Broken], "-O2, it fails to load: broken"),
    ] {
        assert_eq!(describe(builds), format!("{when} {cause}"));
    }
    assert_eq!(describe([Broken, Right, Right]), "it fails to load: broken");
    assert_eq!(describe([Right, Right, Interrupted]), "interrupted");
}

#[test]
fn a_file_passes_only_if_each_build_is_right() {
    let kinds = [Right, Wrong, Unbuilt, Broken, Interrupted];
    for checked in kinds {
        for low in kinds {
            for high in kinds {
                let builds = [checked, low, high];
                assert_eq!(describe(builds) == "Right", builds == [Right; 3], "{builds:?}");
            }
        }
    }
}

#[test]
fn a_second_call_counts_only_where_it_alone_fails() {
    let call = |after, number: Option<&'static str>| {
        move |game| {
            let answer = Answer::Number(number.ok_or(Error::Interrupted)?.into());
            Ok(FreshCall { game, after, answer, printed: String::new() })
        }
    };
    // `None` stands for an error.
    for (alone, second, outcome) in [
        (Some("37"), Some("37"), Some((true, None))),
        (Some("37"), Some("5"), Some((false, Some("before")))),
        (Some("5"), None, Some((false, None))),
        (Some("37"), None, None),
        (None, Some("37"), None),
    ] {
        let game = "1S2D*3T".parse().unwrap();
        let call = alone_then_second(game, call(None, alone), call(Some("before"), second));
        assert_eq!(call.ok().map(|call| (call.is_right(), call.after)), outcome);
    }
}
