//! The reader for `check` with no `--total`.

use dartscore::{Game, evaluate};
use fastrand::Rng;

use crate::input::testing::{
    assert_checked, assert_scored, checked, checked_after, checked_by, checking, describe,
};
use crate::input::{Claim, NoRow, Row};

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
fn strict_takes_the_exact_game_one_tab_or_space_and_a_plain_integer() {
    for (outcome, lines) in [
        ("right", &["1S2D*3T 37", "1T2D3D#\t-4", "0S0S0S 0"][..]),
        ("wrong", &["1S2D*3T 38", "1S2D*3T 4294967333"]),
        ("blank", &[""]),
        ("mistyped", &["1s2d*3t 37", "1S2D*3X  37", " 1S2D*3T 37", "\u{FEFF}1S2D*3T 37"]),
        ("NotExact", &["1S2D*3T", "1S2D*3T,37", "1S2D*3T 37 ", "1S2D*3T 37 ok", "game total", " "]),
        ("NotExact", &["1S2D*3T 37.0", "1S2D*3T +37", "1S2D*3T 037", "0S0S0S -0", "1S2D*3T NaN"]),
        ("NotExact", &["1T2D3D# -04", "1T2D3D# --4", "1T2D3D# -+4", "0S0S0S 00", "0S0S0S +0"]),
        ("NotExact", &["1S2D*3T  37", "1S2D*3T, 37", "1S2D*3T\t\t37", "1S2D*3T | 37"]),
        ("NotExact", &["1S2D*3T 37 36", "1S2D*3T # 37", "1S2D*3T,ok 37", "1S2D3T * 37"]),
        ("mistyped", &["1S 2D* 3T 37", "1S2D*3X 37 36", "1S2D*3T4S 37"]),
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
