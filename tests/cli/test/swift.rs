//! The Swift driver. Few machines have `swiftc`, so CI runs these only where it is.

use super::{Learner, RIGHT, test};

#[test]
#[ignore = "needs swiftc"]
fn a_file_runs_unchanged() {
    let source = r##"let powers: [Character: Double] = ["S": 1, "D": 2, "T": 3]
func solution(dartResult: String) -> Int {
    var scores = [0]
    var points = 0.0
    for mark in dartResult.replacingOccurrences(of: "10", with: "X") {
        if let power = powers[mark] { scores.append(Int(pow(points, power))) }
        else if mark == "#" { scores[scores.count - 1] *= -1 }
        else if mark == "*" { for back in 1...2 { scores[scores.count - back] *= 2 } }
        else { points = Double(String(mark)) ?? 10 }
    }
    print("number 1")
    return scores.reduce(0, +)
}
print(solution(dartResult: readLine()!)) // with no end of line"##;
    test("다트.swift", source).gives(0, RIGHT).says_only("");
}

#[test]
#[ignore = "needs swiftc"]
fn a_trap_gives_its_reason_and_no_trace() {
    for (fault, reason) in [
        ("[0][game.count]", "Fatal error: Index out of range"),
        ("Int(game)!", "a.swift:5: Fatal error: Unexpectedly found nil while unwrapping"),
    ] {
        let source = format!(
            "import Foundation\nprint(\"at the top\")\nfunc solution(_ game: String) -> Int {{
    print(\"게임\", terminator: \"\")
    return game == \"0S0S0S\" ? 0 : {fault}\n}}"
        );
        let run = test("a.swift", source);
        run.exits(1).shows("1 right, 0 wrong, 970298 not run\n");
        run.shows(&format!("\nstopped at 0D0S0S: the solution crashed: {reason}"));
        assert!(run.out.ends_with("printed:\n  게임\n"), "{run:?}");
    }
}

#[test]
#[ignore = "needs swiftc"]
fn only_a_number_is_an_answer() {
    for (rest, deed) in [
        ("-> Double { 37 }", "right: the solution gave 37.0"),
        ("-> Int? { 37 }", "wrong: the solution gave Optional(37)"),
        ("-> String { \"37\" }", "wrong: the solution gave \"37\""),
        ("throws -> Int { throw Oops() }", "wrong: the solution raised an error: Oops()"),
    ] {
        let source = format!("struct Oops: Error {{}}\nfunc solution(_ game: String) {rest}");
        Learner::writes("a.swift", source).tests(&["--game", "1S2D*3T"]).shows(deed);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs swiftc"]
fn a_driver_that_cannot_write_blames_no_game() {
    let source =
        r#"func solution(_ game: String) -> String { String(repeating: "x", count: 200) }"#;
    Learner::writes("a.swift", source).runs_out_of_room(100_000);
}

#[test]
#[ignore = "needs swiftc"]
fn a_file_that_cannot_run_gets_its_cause() {
    for (source, cause) in [
        ("print(37)", "\n    func solution(_ dartResult: String) -> Int {\n"),
        ("func solution(_ game: Int) -> Int { 0 }", "it has no function named `solution`"),
        ("\nfunc solution(_ game: String) -> Int { game }", "does not compile\n  a.swift:2:"),
        ("print(Int(\"x\")!)", "before its first game, it crashed: a.swift:1: Fatal error"),
    ] {
        test("a.swift", source).gives(2, "").says(cause);
    }
}
