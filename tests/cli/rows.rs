//! How `dartscore check` reads a row.

use dartscore::{Game, evaluate};
use fastrand::Rng;

use crate::run;

#[test]
fn rows_as_printed_and_pasted_are_right() {
    for row in [
        "1S2D*3T\t37.0",
        "\"1S2D*3T\";37",
        "'1S2D*3T' ' 37 '",
        "| 6 | `1T2D3D#` | −4 | example 6 |",
        "#6. 1T2D3D# –4",
        "1s, 2d*, 3t, +37",
        "1 S 2 D * 3 T 37",
        "7 \" 1 S * 1 S * 1 S * \" 10",
        "1 0S2D3T 31",
        "1S2D*3T,\t37",
        "1S2D*3T 37 100",
        "1S2D*3T; 37;100",
        "1S2D*3T;37 5 ms",
        "1S2D*3T 37, as expected",
        "1S2D*3T,37,",
        "1S2D*3T,37,1^1*2 + 2^2*2 + 3^3",
        "1S2D*3T,\"37\",5",
        "1S2D*3T;37,00",
        "1S2D*3T 3.700000000000000000e+01",
        "1S2D*3T ３７",
        "0S0S0S# -0",
        "10T1S2S,\"1,003\"",
        "10T#10T#10T#;-3\u{A0}000,0",
    ] {
        let run = run(&["check"], row);
        assert_eq!((run.code, &*run.out), (0, "1 right, 0 wrong\n"), "{row}");
    }
}

#[test]
fn other_claims_are_wrong_and_shown_as_given() {
    for (game, total, claims) in [
        ("1S2D*3T", 37, &["NaN", "None", "37.5", "37,5", "-37", "370", "37점", "3.7", "0,037"][..]),
        ("1S2D*3T", 37, &["37.00000000000000001", "4294967333", "0x25", "\"37"]),
        ("1S0S0S", 1, &["1,000", "inf"]),
        ("10T0S0S", 1000, &["1,000,000", "1.000"]),
        ("0S0S0S", 0, &["1e-400", "-", "#N/A"]),
    ] {
        for claim in claims {
            for separator in [" ", ",", ";"] {
                let run = run(&["check"], format!("{game}{separator}{claim}"));
                let verdict = format!("0 right, 1 wrong\nline 1: {game} is {total}, not {claim}\n");
                assert!(run.code == 1 && run.out.starts_with(&verdict), "{claim}: {run:?}");
                assert_eq!(run.err.contains("after a comma"), claim.contains(','));
            }
        }
    }
    for row in ["10T0S0S;1 000,5", "1S2D*3T 37,5 points"] {
        assert!(run(&["check"], row).out.starts_with("0 right, 1 wrong"), "{row}");
    }
    assert!(run(&["check"], "1S0S0S;1 000;x").out.contains("is 1, not 1 000\n"));
}

#[test]
fn a_remark_never_stands_in_for_a_missing_total() {
    for row in
        ["1S2D*3T,,37", "| 1S2D*3T | | 37 |", "1S2D*3T\t\t37", "1S2D*3T \"\" 37", "37 1S2D*3T"]
    {
        let run = run(&["check"], row);
        run.gives(1, "0 right, 0 wrong, 1 unreadable\n")
            .says("no total in the cell after `1S2D*3T`");
    }
}

#[test]
fn a_bad_game_is_shown_without_the_rest_of_its_row() {
    for (row, game) in [
        ("1S2D 37", "1S2D"),
        ("| 3 | `1S2X3T` | NaN |", "`1S2X3T`"),
        ("1S  2X  3T  37", "1S  2X  3T"),
        ("123 6", "123"),
    ] {
        run(&["check"], row).says(&format!("1 | {game}\n"));
    }
}

/// A row in a random style, of which only the claim decides the verdict.
fn random_row(game: Game, claim: &str, rng: &mut Rng) -> String {
    let quotes = [("", ""), ("\"", "\""), ("'", "'"), ("`", "`"), ("“", "”")];
    let mut cells = Vec::new();
    if rng.bool() {
        cells.push(rng.u32(..2_000).to_string());
    }
    let throws = game.throws.map(|throw| throw.to_string());
    cells.push(throws.join(rng.choice(["", "", " ", ", "]).unwrap()));
    cells.push(claim.into());
    cells.extend(
        rng.choice([None, Some("ok"), Some("example 7"), Some("1S2D3T")])
            .unwrap()
            .map(String::from),
    );
    for cell in &mut cells {
        let (open, close) = rng.choice(quotes).unwrap();
        *cell = format!("{open}{cell}{close}");
    }
    let separator = rng.choice([" ", "   ", "\t", ",", ", ", ";", "|", " | "]).unwrap();
    let edge = rng.choice(["", separator]).unwrap();
    format!("{edge}{}{edge}\n", cells.join(separator))
}

/// Checks thousands of rows whose claims `claim` makes from the right totals.
fn check_random_rows(seed: u64, claim: fn(i32, &mut Rng) -> String) -> (usize, String) {
    let mut rng = Rng::with_seed(seed);
    let games: Vec<_> = Game::all().filter(|_| rng.u8(..50) == 0).collect();
    let row = |&game| random_row(game, &claim(evaluate(game), &mut rng), &mut rng);
    (games.len(), run(&["check"], games.iter().map(row).collect::<String>()).out)
}

#[test]
fn a_right_total_passes_in_any_style() {
    let (rows, verdict) = check_random_rows(1, |total, rng| {
        let minus = rng.choice(["-", "−"]).unwrap();
        total.to_string().replace('-', minus) + rng.choice(["", ".0", ".000"]).unwrap()
    });
    assert_eq!(verdict, format!("{rows} right, 0 wrong\n"));
}

#[test]
fn a_wrong_total_fails_in_any_style() {
    let (rows, verdict) = check_random_rows(2, |total, rng| match rng.u8(..4) {
        0 => (total + 1).to_string(),
        1 => format!("{total}.5"),
        2 => format!("{total},5"),
        _ => "None".into(),
    });
    assert!(verdict.starts_with(&format!("0 right, {rows} wrong\n")), "{verdict}");
}

#[test]
fn each_row_of_noise_gets_a_verdict() {
    let mut rng = Rng::with_seed(3);
    let noise =
        ["1S", "10T*", "37", "-", ".", ",", " ", "\u{3000}", "\t", "|", "\"", "”", "e", "한"];
    let mut rows = String::from("0S0S0S 0\n");
    for _ in 0..20_000 {
        rows += rng.choice(["1S", "1S2D*3T"]).unwrap();
        rows.extend((0..rng.u8(..10)).map(|_| rng.choice(noise).unwrap()));
        rows += "\n";
    }
    let run = run(&["check"], rows);
    let counts = run.out.lines().next().unwrap().split(' ').flat_map(str::parse::<u32>);
    assert_eq!((run.code, counts.sum()), (1, 20_001));
}
