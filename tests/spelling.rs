//! `parse_lenient` reads the listed spellings and nothing else.

use dartscore::ErrorKind::{
    ExtraModifier, InvalidUtf8, LeadingZero, PointsOutOfRange, TooManyThrows, UnexpectedCharacter,
    UnexpectedEnd,
};
use dartscore::{Game, parse, parse_lenient};
use fastrand::Rng;

/// Each character of the notation, followed by its other spellings.
const SPELLINGS: [&str; 15] = [
    "0０",
    "1１",
    "2２",
    "3３",
    "4４",
    "5５",
    "6６",
    "7７",
    "8８",
    "9９",
    "SsＳｓㄴ",
    "DdＤｄㅇ",
    "TtＴｔㅅㅆ",
    "*＊",
    "#＃",
];

#[test]
fn typed_forms_read_as_the_game_they_mean() {
    for (typed, game) in [
        ("1s2d*3t", "1S2D*3T"),
        ("1S 2D* 3T", "1S2D*3T"),
        ("1S, 2D*, 3T", "1S2D*3T"),
        ("1S | 2D* | 3T", "1S2D*3T"),
        ("1 S 2 D * 3 T", "1S2D*3T"),
        (" 1S2D*3T\r\n", "1S2D*3T"),
        ("\"1S2D*3T\"", "1S2D*3T"),
        ("'1S2D*3T\t'", "1S2D*3T"),
        ("`1S2D*3T`", "1S2D*3T"),
        ("“1S2D*3T”", "1S2D*3T"),
        ("1S2D\\*3T", "1S2D*3T"),
        ("１Ｓ２Ｄ＊３Ｔ", "1S2D*3T"),
        ("1ㄴ2ㅇ*3ㅆ", "1S2D*3T"),
        ("1ㄴ2ㅇ*3ㅅ", "1S2D*3T"),
        ("１０ｓ 10d＃ 0t", "10S10D#0T"),
        (" ‘10T\\# 10T\\* 10T*’, ", "10T#10T*10T*"),
    ] {
        assert_eq!(parse_lenient(typed), parse(game), "{typed}");
        assert_eq!(parse(typed).unwrap_err().suggestion(), parse(game).ok());
    }
}

#[test]
fn refusals_point_into_the_original_bytes() {
    for (typed, kind, span) in [
        ("1 0S2D3T", UnexpectedCharacter, 1..2),
        ("1,0S2D3T", UnexpectedCharacter, 1..2),
        ("１, ０S2D3T", UnexpectedCharacter, 3..4),
        ("T10 D5 S1", UnexpectedCharacter, 0..1),
        ("²S2D3T", UnexpectedCharacter, 0..2),
        ("1S2\\D3T", UnexpectedCharacter, 3..4),
        ("1S2D\\\\*3T", UnexpectedCharacter, 4..5),
        ("1OS2D3T", UnexpectedCharacter, 1..2),
        ("1s 2x 3t", UnexpectedCharacter, 4..5),
        ("１Ｓ２Ｘ３Ｔ", UnexpectedCharacter, 9..12),
        ("“1s 2x 3t”", UnexpectedCharacter, 7..8),
        ("\"1S2D3T", UnexpectedCharacter, 0..1),
        ("\"1S2D3T'", UnexpectedCharacter, 0..1),
        ("”1S2D3T“", UnexpectedCharacter, 0..3),
        ("\"'1S2D3T'\"", UnexpectedCharacter, 1..2),
        ("\"", UnexpectedCharacter, 0..1),
        ("10t* 10t* 10t* x", UnexpectedCharacter, 15..16),
        ("1S2D3T 4S", TooManyThrows, 7..9),
        ("1S2D3T 32", TooManyThrows, 7..9),
        ("1S2D", UnexpectedEnd, 4..4),
        ("1s 2d ", UnexpectedEnd, 6..6),
        ("'1s 2d' ", UnexpectedEnd, 6..6),
        ("1s １１ 2d", PointsOutOfRange, 3..9),
        ("1s 12345678901234567890d", PointsOutOfRange, 3..23),
        ("1s ０2d", LeadingZero, 3..7),
        ("1s* ＃", ExtraModifier, 4..7),
    ] {
        let error = parse_lenient(typed).unwrap_err();
        assert_eq!((error.kind(), error.span()), (kind, span), "{typed}");
        assert_eq!(error.suggestion(), None);
        assert_eq!(parse(typed).unwrap_err().suggestion(), None);
    }
    let error = parse_lenient(b"1s \xE3\x84 2d").unwrap_err();
    assert_eq!((error.kind(), error.span()), (InvalidUtf8, 3..5));
}

#[test]
fn a_message_counts_characters_and_quotes_what_was_typed() {
    assert_eq!(
        parse_lenient("１Ｓ＊ ｄ").unwrap_err().to_string(),
        "at position 5: unexpected `ｄ`; expected points (0 to 10)",
    );
}

/// Puts each character that there is in place of the `_`.
fn assert_only_listed_characters_fit(template: &str) {
    for c in '\0'..=char::MAX {
        let meaning = match SPELLINGS.iter().find(|all| all.contains(c)) {
            Some(all) => &all[..1],
            None if c.is_whitespace() || ",;|".contains(c) => "",
            None => "?",
        };
        let typed = template.replace('_', c.encode_utf8(&mut [0; 4]));
        let meant = template.replace('_', meaning);
        assert_eq!(parse_lenient(&typed).ok(), parse(meant).ok(), "{typed:?}");
    }
}

#[test]
fn nothing_unlisted_is_a_digit() {
    assert_only_listed_characters_fit("_S2D3T");
}

#[test]
fn nothing_unlisted_is_a_bonus() {
    assert_only_listed_characters_fit("1_2D3T");
}

#[test]
fn nothing_unlisted_is_a_modifier_or_a_separator() {
    assert_only_listed_characters_fit("1S_2D3T");
}

fn gap(rng: &mut Rng) -> String {
    let separators = [" ", "\t", "\r\n", "\u{A0}", "\u{3000}", ",", ";", "|"];
    (0..rng.usize(..3)).map(|_| rng.choice(separators).unwrap()).collect()
}

fn respell(game: Game, rng: &mut Rng) -> String {
    let quotes = [("", ""), ("\"", "\""), ("'", "'"), ("`", "`"), ("“", "”"), ("‘", "’")];
    let (open, close) = rng.choice(quotes).unwrap();
    let mut typed = gap(rng) + open + &gap(rng);
    let text = game.to_string();
    for (at, c) in text.char_indices() {
        let all = SPELLINGS.iter().find(|all| all.starts_with(c)).unwrap();
        let spelling = rng.choice(all.chars().collect::<Vec<_>>()).unwrap();
        if "*#".contains(spelling) && rng.bool() {
            typed.push('\\');
        }
        typed.push(spelling);
        if !text[at..].starts_with("10") {
            typed += &gap(rng);
        }
    }
    typed + close + &gap(rng)
}

fn some_games(rng: &mut Rng) -> Vec<Game> {
    Game::all().filter(|_| rng.u8(..50) == 0).collect()
}

#[test]
fn any_respelled_game_reads_as_itself() {
    let mut rng = Rng::with_seed(1);
    for game in some_games(&mut rng) {
        let typed = respell(game, &mut rng);
        assert_eq!(parse_lenient(&typed), Ok(game), "{typed:?}");
    }
}

#[test]
fn the_lenient_reading_is_the_strict_one_or_its_suggestion() {
    let mut rng = Rng::with_seed(2);
    let [mut accepted, mut suggested, mut refused] = [0; 3];
    for game in some_games(&mut rng) {
        for text in [game.to_string(), respell(game, &mut rng)] {
            let mut input = text.into_bytes();
            let at = rng.usize(..input.len());
            input[at] = rng.choice(*b"019SDTs*# ,\\\"x\xFF").unwrap();

            let (reading, tally) = match parse(&input).map_err(|error| error.suggestion()) {
                Ok(game) => (Some(game), &mut accepted),
                Err(Some(game)) => (Some(game), &mut suggested),
                Err(None) => (None, &mut refused),
            };
            assert_eq!(parse_lenient(&input).ok(), reading, "{}", input.escape_ascii());
            *tally += 1;
        }
    }
    assert!(accepted.min(suggested).min(refused) > 1_000);
}
