//! The rules of rows, as tables.

mod above;
mod bad_line;
mod choice;
mod damage;
mod headings;
mod judged;
mod labels;
mod likeliest;
mod padded;
mod remarks;
mod table;
mod written;

use std::collections::BTreeMap;

use dartscore::{Game, evaluate};
use fastrand::Rng;

use super::above::Above;
use super::claims::ClaimReader;
use super::games::GameReader;
use super::lines::{Line, Lines};
use super::reader::Reader;
use super::row::{Claim, Ignored, NoRow, Refusal, Row};

/// A file that is given to its reader line by line.
struct File<R> {
    reader: R,
    above: Above,
}

impl<R: Reader> File<R> {
    fn read(&mut self, text: &str) -> Result<Row<R::Claim>, NoRow> {
        self.reader.read(&Line { number: 1, bytes: text.as_bytes() }, &mut self.above)
    }

    /// For a first line. One that is held gets the outcome that it has if the file ends there.
    fn read_alone(mut self, text: &str) -> Result<Row<R::Claim>, NoRow> {
        let read = self.read(text);
        self.reader.finish(&mut self.above).unwrap();
        let held = self.above.take_settled().unwrap().outcomes.pop();
        held.map_or(read, |outcome| Err(outcome.why))
    }
}

fn checking(strict: bool) -> File<ClaimReader> {
    File { reader: ClaimReader::new(strict), above: Above::default() }
}

fn scoring() -> File<GameReader> {
    File { reader: GameReader { strict: false }, above: Above::default() }
}

fn describe(no_row: &NoRow) -> String {
    match no_row {
        NoRow::Blank => "blank".into(),
        NoRow::Held => "held".into(),
        NoRow::Heading => "heading".into(),
        NoRow::Stray => "stray".into(),
        NoRow::Mistyped { .. } => "mistyped".into(),
        NoRow::Unfinished => "unfinished".into(),
        NoRow::Unreadable(doubt) => format!("{doubt:?}"),
        NoRow::Refused(Refusal::NoHeading { headings, .. }) => format!("not in {headings:?}"),
        NoRow::Refused(Refusal::HeadingTwice { headings, .. }) => format!("twice in {headings:?}"),
        NoRow::Refused(refusal) => format!("{refusal:?}"),
    }
}

fn checked(strict: bool, text: &str) -> String {
    outcome_of(checking(strict).read_alone(text))
}

fn checked_after(first: &str, later: &str) -> String {
    let mut file = checking(false);
    checked_by(&mut file, first);
    checked_by(&mut file, later)
}

fn checked_by(file: &mut File<ClaimReader>, text: &str) -> String {
    outcome_of(file.read(text))
}

/// The outcome of each line of `file`, and then its refusal. One on the way leaves out held lines.
fn outcomes<R: Reader<Claim = Claim>>(reader: &mut R, file: &str) -> Vec<String> {
    let mut lines = Lines::new(file.as_bytes(), R::MAX_LEN);
    let mut above = Above::default();
    let mut outcomes = BTreeMap::new();
    while lines.wait().unwrap() {
        while let Some(line) = lines.next_arrived() {
            match reader.read(&line, &mut above) {
                Err(NoRow::Held) => {}
                Err(NoRow::Unfinished) => lines.join_next(),
                Err(why @ NoRow::Refused(_)) => {
                    return outcomes.into_values().chain([describe(&why)]).collect();
                }
                read => outcomes.extend([(line.number, outcome_of(read))]),
            }
        }
    }
    let refusal = reader.finish(&mut above).err().map(|refusal| describe(&refusal.into()));
    let held = above.take_settled().into_iter().flat_map(|settled| settled.outcomes);
    outcomes.extend(held.map(|outcome| (outcome.number, describe(&outcome.why))));
    outcomes.into_values().chain(refusal).collect()
}

/// The outcomes of all that is not skipped. With no `column`, there is no `--total`.
#[track_caller]
fn assert_read(column: &str, file: &str, expected: &[&str]) {
    let mut outcomes = match column {
        "" => outcomes(&mut ClaimReader::new(false), file),
        _ => table::checked(column, file),
    };
    outcomes.retain(|outcome| outcome != "heading" && outcome != "blank");
    assert_eq!(outcomes, expected, "{column:?} of:\n{file}");
}

/// The outcome of the last line of each file, with no `--total`.
#[track_caller]
fn assert_ends(outcome: &str, files: &[&str]) {
    for file in files {
        assert_eq!(outcomes(&mut ClaimReader::new(false), file).last().unwrap(), outcome, "{file}");
    }
}

fn outcome_of(read: Result<Row<Claim>, NoRow>) -> String {
    read.map_or_else(
        |no_row| describe(&no_row),
        |row| if row.claim.total == Some(evaluate(row.game)) { "right" } else { "wrong" }.into(),
    )
}

/// After a first row, an exact one takes a path of its own, so each is also read there.
#[track_caller]
fn assert_checked(outcome: &str, lines: &[&str]) {
    for text in lines {
        assert_eq!(checked(false, text), outcome, "{text}");
        if ["right", "wrong"].contains(&checked(true, text).as_str()) {
            assert_eq!(checked_after("1D2S0T 3", text), outcome, "{text}");
        }
    }
}

#[track_caller]
fn assert_scored(outcome: &str, lines: &[&str]) {
    for text in lines {
        let scored = scoring().read_alone(text);
        assert_eq!(
            scored.map_or_else(|no_row| describe(&no_row), |row| row.game.to_string()),
            outcome,
            "{text}"
        );
    }
}

#[track_caller]
fn assert_both(outcome: &str, lines: &[&str]) {
    assert_checked(outcome, lines);
    assert_scored(outcome, lines);
}

#[test]
fn rows_as_printed_and_pasted_are_right() {
    assert_checked(
        "right",
        &[
            "1S2D*3T\t37.0",
            "\"1S2D*3T\";37",
            "'1S2D*3T' ' 37 '",
            "| 6 | `1T2D3D#` | −4 |",
            "#6. 1T2D3D# –4",
            "1s, 2d*, 3t, +37",
            "1 S 2 D * 3 T 37",
            "7 \" 1 S * 1 S * 1 S * \" 10",
            "1 0S2D3T 31",
            "1S2D*3T,\t37",
            "1S2D*3T 3.700000000000000000e+01",
            "1S2D*3T ３７",
            "0S0S0S# -0",
            "10T1S2S,\"1,003\"",
            "10T#10T#10T#;-3\u{A0}000,0",
            "10T0S0S 1e3",
            "1D2S3T \\* 59",
        ],
    );
}

#[test]
fn punctuation_may_come_before_the_total() {
    assert_checked(
        "right",
        &[
            "1S2D*3T -> 37",
            "1S2D*3T =>\t37",
            "1S2D*3T = 37",
            "1S2D*3T=37",
            "1S2D*3T: 37",
            "1S2D*3T → 37",
            "1S2D*3T - 37",
            "1T2D3D# - -4",
            "1T2D3D# -> -4",
            "\"1S2D*3T\", // 37",
            "1S2D*3T ==> 37",
            "1S2D*3T ⟶ 37",
            "1S2D*3T：37",
            "1S2D*3T—37",
            "1S2D*3T #37",
        ],
    );
    assert_checked(
        "wrong",
        &[
            "1S2D*3T -> 38",
            "1S2D*3T -37",
            "1T2D3D# - 4",
            "1S2D*3T -> None",
            "1S2D*3T: NaN",
            "1S2D*3T-37",
            "1S2D*3T -.37e2",
        ],
    );
}

#[test]
fn a_label_may_come_before_the_game() {
    assert_checked(
        "right",
        &[
            "# 1\t1S2D*3T\t37",
            "// 1S2D*3T 37",
            " * 1S2D*3T 37",
            "> | 1 | 1S2D\\*3T | 37 |",
            "- 1S2D*3T 37",
            "blue team,1S2D*3T,37",
            "\u{FEFF}1S2D*3T,37",
            "1st,1S2D*3T,37",
            "1차 1S2D*3T 37",
            "1,A,1S2D*3T,37",
            "game: 1S2D*3T 37",
            "game=1S2D*3T 37",
            "TEST1 1S2D*3T 37",
            "1.0e+00,1S2D*3T,37",
            "Tom's,1S2D*3T,\"37\"",
        ],
    );
    assert_checked("wrong", &["# | 5 | 1D#2S3S | 5 |", "\"\",1S2D*3T,\"37,5\""]);
}

#[test]
fn a_line_of_test_code_is_a_row() {
    assert_checked(
        "right",
        &[
            "('1S2D*3T', 37),",
            "[\"1T2D3D#\", -4],",
            "\"1S2D*3T, 37\",",
            "assert f(\"1S2D*3T\") == 37",
            "show(f('1S2D*3T'))  # 37",
            "{\"1S2D*3T\": 37}",
            "{\"1S2D*3T\":\"37\"}",
            "f(1S2D*3T) = 37",
            "\"\"\"1S2D*3T\"\"\",37",
        ],
    );
    assert_checked("wrong", &["('1S2D*3T', 3),", "assert f(\"1S2D*3T\") == -37"]);
}

#[test]
fn what_splits_the_cells_ends_the_total() {
    assert_checked("right", &["1S2D*3T;37,00", "10T0S0S 1,000", "10T0S0S;1 000"]);
    assert_checked("wrong", &["1S2D*3T;37,5", "1S2D*3T 37,5", "10T0S0S;1 000,5", "1S0S0S;1 000;"]);
    assert_checked("NoRemark", &["10T0S0S,1,000", "1S0S0S,1,000", "10T0S0S 1 000", "1S0S0S 1 000"]);
}

#[test]
fn a_total_whose_quote_is_not_closed_is_unreadable() {
    assert_checked(
        "OpenTotal",
        &["1S2D*3T,\"37", "1S2D*3T,\"36", "1S2D*3T '37", "\"1S2D*3T\",\"None", "1S2D*3T,\"37,"],
    );
    assert_eq!(checked_after("37,1S2D*3T", "\"3,1D2S0T"), "OpenTotal");
}

#[test]
fn a_malformed_number_never_passes() {
    assert_checked(
        "WordThenNumber",
        &[
            "1S2D*3T,\"37\"\"5\"",
            "1S2D*3T,\"37\"\".5\"",
            "1S2D*3T,\"37'5\"",
            "1S0S0S;\"1’000\"",
            "1S2D*3T 37.0,000",
            "1S2D*3T 3.7,000e1",
        ],
    );
    assert_checked("wrong", &["1S1S2S 4-", "1S2D*3T .37"]);
}

#[test]
fn a_row_in_doubt_is_unreadable() {
    assert_checked(
        "NoTotal",
        &[
            "1S2D*3T",
            "37 1S2D*3T",
            "1S2D*3T \"\" ",
            "1S2D*3T ->",
            "1S1S2S (4)",
            "입력값 〉\t\"1S2D*3T\"",
            "<td> 1S2D*3T </td>",
        ],
    );
    assert_checked("EmptyCell", &["1S2D*3T,,37", "| 1S2D*3T | | 37 |", "1S2D*3T\t\t37"]);
    assert_checked(
        "WordThenNumber",
        &[
            "1S2D*3T answer: 37",
            "expect(f(\"1S2D*3T\")).toBe(37);",
            "1S2D*3T -> 1¹ * 2 + 2² * 2 + 3³ -> 37",
            "1S2D*3T answer=37",
            "1S2D*3T \"\" 37",
            "1S2D3T& 32",
            "1S2D*3T != 37",
            "1S2D*3T > 37",
        ],
    );
}

#[test]
fn a_first_row_may_have_its_total_alone_in_the_cell_before_the_game() {
    assert_checked(
        "right",
        &[
            "37,1S2D*3T",
            "37.0\t1s2d*3t",
            "| −4 | `1T2D3D#` |",
            "> | 37 | 1S2D*3T | ",
            "\"37\",\"1S2D*3T\" ",
            " \"1,003\", 10T1S2S",
            "1,003;10T1S2S",
            "\u{FEFF}37;1S2D*3T",
        ],
    );
    assert_checked("wrong", &["38,1S2D*3T", "3,37;1S2D*3T", "\"3,37\",1S2D*3T"]);
    assert_checked(
        "MoreThanTotalAndGame",
        &[
            "None,37,1S2D*3T",
            "37,37,1S2D*3T",
            ",37,1S2D*3T",
            "1,003,10T1S2S",
            "a,\"1,003\",10T1S2S",
            "| six | −4 | `1T2D3D#` |",
        ],
    );
    assert_checked("wrong", &["37,1S2D*3T,38", "37,1S2D*3T,None"]);
    assert_checked(
        "NoTotal",
        &[
            "1. 1S0S0S",
            "1.\t1S0S0S",
            "1 1S0S0S",
            "1,- 1S0S0S",
            "1,,1S0S0S",
            "5,1,003;10T1S2S",
            "game 1,1S0S0S",
            "\"5\"\"1\",1S0S0S",
            "None,1S0S0S",
            "1,1S0S0S,(2)",
        ],
    );
    assert_checked(
        "NoTotal",
        &[
            "37,1S2D*3T,",
            "37;1S2D*3T; ",
            "37\t1S2D*3T\t",
            "37|1S2D*3T|",
            "\"37\",\"1S2D*3T\",\"\"",
            "37,1S2D*3T,-",
            "37,1S2D*3T,?",
        ],
    );
    assert_checked("EmptyCell", &["| 37 | 1S2D*3T | |"]);
    assert_eq!(checked(true, "37\t1S2D*3T"), "NotExact");
}

#[test]
fn the_first_row_fixes_the_order() {
    for (first, later, outcome) in [
        ("37,1S2D*3T", "3,1D2S0T", "right"),
        ("37,1S2D*3T", "3,1D2S0T,NaN", "MoreThanTotalAndGame"),
        ("37,1S2D*3T", "3,1D2S0T,", "MoreThanTotalAndGame"),
        ("| 37 | 1S2D*3T |", "| 3 | 1D2S0T |", "right"),
        ("| 37 | 1S2D*3T |", "| 3 | 1D2S0T ||", "MoreThanTotalAndGame"),
        ("37,1S2D*3T,", "3,1D2S0T,NaN", "wrong"),
        ("37,1S2D*3T", "NaN,1D2S0T", "wrong"),
        ("37,1S2D*3T", "1D2S0T", "NoTotalBefore"),
        ("37,1S2D*3T", "3,,1D2S0T", "NoTotalBefore"),
        ("37,1S2D*3T", "\"\",1D2S0T", "NoTotalBefore"),
        ("37,1S2D*3T", "answer: 3,1D2S0T", "NoTotalBefore"),
        ("37,1S2D*3T", "3,1 0S2D0T", "SharedCell"),
        ("37,1S2D*3T", "1D2S0T,3", "MoreThanTotalAndGame"),
        ("37,1S2D*3T", "3,1D2S0T,99", "MoreThanTotalAndGame"),
        ("37,1S2D*3T", "3,1D2S0T,ok,1S2D3T", "MoreThanTotalAndGame"),
        ("total,game", "3,1D2S0T", "right"),
        ("0,1S2D*3T,37", "1,1S0S0S", "NoTotal"),
        ("1S2D*3T", "1,1S0S0S", "NoTotal"),
        ("1S2D*3T 37", "1,1S0S0S", "NoTotal"),
        ("37,1S2D*3T", "1D2S0T 3", "MoreThanTotalAndGame"),
    ] {
        assert_eq!(checked_after(first, later), outcome, "{first}, then {later}");
    }
}

#[test]
fn a_detached_hash_is_a_modifier_unless_only_a_comment_fits() {
    assert_checked("right", &["1 S 2 D 3 T # -22", "1S2D3T # -22", "1S2D0T # 5", "1S2D3T# # -22"]);
    assert_checked("wrong", &["1S2D3T # 33", "1S2D3T# 32", "1S2D3T \\# 32"]);
    assert_checked("DetachedHash", &["1S2D3T # 32"]);
}

#[test]
fn a_detached_minus_is_in_doubt_behind_another_mark() {
    for gap in [",- ", " = - ", "=- ", "\t- ", " | − ", ": - ", " -> - ", " - - ", ",-- ", " = -\t"]
    {
        let rows = ["1S1S2S{}4", "1T2D3D#{}4", "1S1S2S{}4.0", "f(1S1S2S){}\"4\""];
        let rows = rows.map(|row| row.replace("{}", gap));
        assert_checked("DetachedMinus", &rows.each_ref().map(String::as_str));
    }
    assert_checked("DetachedMinus", &["1S1S2S,-\"4\""]);
    for gap in [" - ", " -- ", " :- ", "：－ ", " --> ", ") - ", " -\t", " - = "] {
        assert_checked("right", &[&format!("1S1S2S{gap}4"), &format!("1T2D3D#{gap}-4")]);
    }
    assert_checked("right", &["1T2D3D#, - -4", "1T2D3D#, - −4", "1S1S2S, - +4", "1T2D3D#, -4"]);
    assert_checked("wrong", &["1S1S2S,- None"]);
}

#[test]
fn part_of_a_bad_game_is_no_game() {
    assert_both(
        "mistyped",
        &[
            "11S 2D 3T 4S 35",
            "1S 2D 3T 4S 32",
            "1.5S2D3T 36",
            "-1S2D3T 32",
            "x1S2D3T 32",
            "1S2X3T,1D2S0T,3",
            "1S,2D,3T,4S",
            "11S,2D,3T,4S",
            "1.5S2D3T",
            "-1S2D3T",
            "1D2S3T** 59",
            "1S2D3Tx 32",
            "1S2D3T#32",
            "1,S,2,D,3,T,4,S",
            "1S2D*3T,1D2S0T",
            "1 x 1S2D3T 32",
        ],
    );
}

#[test]
fn scoring_takes_a_game_that_fills_its_cell() {
    assert_scored(
        "1S2D*3T",
        &[
            "0,1S2D*3T",
            "1. 1S2D*3T",
            "- 1S2D*3T",
            "\"1S2D*3T\",\"\"",
            "1S2D*3T,first try",
            "| 1 | 1S2D*3T | 37 |",
            "1S2D*3T\t37",
            "7) 1S2D*3T",
            "* `1S2D*3T`",
            "1,\" 1s, 2d*, 3t \",x",
            "\u{FEFF}1S2D*3T",
        ],
    );
    assert_scored(
        "SharedCell",
        &["1S2D3T # first game", "# 1S2D*3T", "1 0S2D3T", "game: 1S2D3T", "\"1S2D3T", "\"1S2D3T'"],
    );
    assert_scored("NumberAfterGame", &["1S2D*3T 37", "1T2D3D# -> -4"]);
    assert_scored("SecondGame", &["games = [\"1S2D*3T\", \"1D2S0T\"]", "1S2D*3T,37,1D2S0T"]);
}

#[test]
fn a_nul_before_the_first_game_refuses_the_file() {
    let long = format!("PK\0{}", "x".repeat(5000));
    for text in ["\0", "1\0S\u{0}2\0D\0", "PK\u{3}\u{4}\u{14}\0", "\0,1S2D*3T,37", &long] {
        assert_eq!(checked(false, text), "NotText", "{text}");
        assert_eq!(checked(true, text), "NotText", "{text}");
        assert_scored("NotText", &[text]);
    }
    assert_checked("NoRemark", &["1S2D*3T,37,\0"]);
    assert_eq!(checked_after("1S2D*3T,37", "1\0S"), "stray");
}

#[test]
fn a_wrong_claim_is_kept_as_given() {
    let claims = ["NaN", "-inf", "37.5", "-37", "37점", "0x25", "37L", "#N/A", "4294967333"];
    for claim in claims {
        for (before, after) in [("", " "), ("", ","), ("\u{FEFF}", ";"), ("[", ", ")] {
            let text =
                format!("{before}1S2D*3T{after}{claim}{}", if before == "[" { "]," } else { "" });
            let read = checking(false).read(&text).ok().expect(&text).claim;
            assert!(&text[read.span] == claim && read.total != Some(37), "{text}");
        }
    }
}

#[test]
fn a_mistyped_game_is_cut_from_its_row() {
    for (text, game) in [
        ("1S2D 37", "1S2D"),
        ("| 3 | `1S2X3T` | NaN |", "1S2X3T"),
        ("1S  2X  3T  37", "1S  2X  3T"),
        ("f(-1S2D3T)=32", "-1S2D3T"),
        ("2026-03-01T10:22:33,1S2X3T,37", "1S2X3T"),
        ("T1, 1S2D!3T, 37", "1S2D!3T"),
        ("Kim,3A,1S2X3T,37", "1S2X3T"),
        ("4S5S,1S2X3T,37", "4S5S,1S2X3T"),
        // The second cell starts as two throws do, and yet holds nothing throw-like.
        ("T1,1e2e3", "T1"),
    ] {
        let read = checking(false).read(text);
        assert!(
            matches!(read, Err(NoRow::Mistyped { typed, .. }) if typed == game.as_bytes()),
            "{text}"
        );
    }
}

#[test]
fn what_is_ignored_is_noted() {
    for (text, ignored) in [
        ("7. 1S2D3T,\"\"", None),
        ("7,1S2D3T", Some(Ignored::OtherCells)),
        ("1S2D3T,ok", Some(Ignored::OtherCells)),
        ("1S2D3T,32", Some(Ignored::NumberAfterGame)),
    ] {
        assert_eq!(scoring().read(text).ok().unwrap().ignored, ignored, "{text}");
    }
}

#[test]
fn strict_takes_the_exact_game_one_tab_or_space_and_a_plain_integer() {
    for (outcome, lines) in [
        ("right", &["1S2D*3T 37", "1T2D3D#\t-4", "0S0S0S 0"][..]),
        ("wrong", &["1S2D*3T 38", "1S2D*3T 4294967333"]),
        ("blank", &[""]),
        ("mistyped", &["1s2d*3t 37", "1S2D*3T  37", " 1S2D*3T 37", "\u{FEFF}1S2D*3T 37"]),
        ("NotExact", &["1S2D*3T", "1S2D*3T,37", "1S2D*3T 37 ", "1S2D*3T 37 ok", "game total", " "]),
        ("NotExact", &["1S2D*3T 37.0", "1S2D*3T +37", "1S2D*3T 037", "0S0S0S -0", "1S2D*3T NaN"]),
        ("NotExact", &["1T2D3D# -04", "1T2D3D# --4", "1T2D3D# -+4", "0S0S0S 00", "0S0S0S +0"]),
        ("TooLong", &[&format!("{:4094} 37", "1S2D*3T")]),
    ] {
        for text in lines {
            assert_eq!(checked(true, text), outcome, "{text}");
        }
    }
}

/// A row in a random style, of which only the claim decides the verdict.
fn random_row(game: Game, claim: &str, rng: &mut Rng) -> String {
    let quotes = [("", ""), ("\"", "\""), ("'", "'"), ("`", "`"), ("“", "”")];
    let typed =
        game.throws.map(|throw| throw.to_string()).join(rng.choice(["", "", " ", ", "]).unwrap());
    let label = rng.choice([None, Some("7"), Some("blue team"), Some("#")]).unwrap();
    let remark = rng.choice([None, Some("// 7"), Some("# 1S2D3T"), Some("2 + 8 + 27")]).unwrap();
    let cells = [label, Some(&typed), Some(claim), remark].into_iter().flatten().map(|cell| {
        let (open, close) = rng.choice(quotes).unwrap();
        format!("{open}{cell}{close}")
    });
    let cells: Vec<_> = cells.collect();
    let separator = rng.choice([" ", "   ", "\t", ",", ", ", ";", "|", " | ", " -> "]).unwrap();
    let edge = rng.choice(["", separator]).unwrap();
    format!("{edge}{}{edge}", cells.join(separator))
}

#[test]
fn in_any_style_a_right_total_passes_and_a_wrong_one_fails() {
    let mut rng = Rng::with_seed(1);
    for game in Game::all().step_by(47) {
        let total = evaluate(game);
        let right = total.to_string().replace('-', rng.choice(["-", "−"]).unwrap())
            + rng.choice(["", ".0", ".000"]).unwrap();
        let wrong = rng.choice([(total + 1).to_string(), format!("{total}.5"), "None".into()]);
        assert_checked("right", &[&random_row(game, &right, &mut rng)]);
        let row = random_row(game, &wrong.unwrap(), &mut rng);
        assert!(["wrong", "WordThenNumber"].contains(&&*checked(false, &row)), "{row}");
    }
}

#[test]
fn an_exact_row_reads_as_the_row_grammar_reads_it() {
    let mut rng = Rng::with_seed(2);
    let seen = |read: Result<Row<Claim>, NoRow>| {
        let row = read.map_err(|no_row| describe(&no_row))?;
        Ok::<_, String>((row.game, row.claim.span, row.claim.total, row.respelled, row.ignored))
    };
    for game in Game::all().step_by(47) {
        let total = i128::from(evaluate(game));
        let claims = [total, -total, rng.i128(-5000..5000), rng.i128(..)];
        let claim = rng.choice(claims).unwrap();
        let text = format!("{game}{}{claim}", rng.choice([' ', '\t']).unwrap());
        let exact = seen(checking(true).read(&text));
        assert!(exact.is_ok(), "{text} is not exact");

        // A first row goes through the row grammar, and a later one takes the fast path.
        let mut file = checking(false);
        assert_eq!(seen(file.read(&text)), exact, "{text}");
        assert_eq!(seen(file.read(&text)), exact, "{text}");
        // Both of these depend on the rows above them.
        let next = rng.choice(["3,1D2S0T", "title"]).unwrap();
        assert_eq!(checked_by(&mut file, next), checked_after(&text, next), "{text}, {next}");
    }
}
