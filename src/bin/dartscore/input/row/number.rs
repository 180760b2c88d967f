//! A number, as programs and spreadsheets print it.
//!
//! ```text
//! number  = sign? integer (("." | ",") digit*)? exponent?
//! integer = digit* (("," | space) digit<3>)*
//! ```
//!
//! So `1,000` is a thousand, while `1.000` and `1,0` are one. No group follows a lone 0.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::{i32, one_of, satisfy};
use nom::combinator::{all_consuming, opt, recognize, verify};
use nom::multi::many0_count;
use nom::sequence::preceded;

use super::marks::{MINUSES, QUOTES, is_space};

pub fn is_number(word: &str) -> bool {
    word.parse::<i32>().is_ok() || Number::parse(&ascii(word)).is_some()
}

/// The integer that `word` is exactly. A float would round `37.00000000000000001` to 37.
pub fn integer(word: &str) -> Option<i32> {
    word.parse().ok().or_else(|| Number::parse(&ascii(word))?.integer())
}

/// `text` without the space and the pairs of quotes around it.
pub fn unquoted(text: &str) -> &str {
    let mut text = text.trim();
    while let Some(inside) = text.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES)) {
        text = inside.trim();
    }
    text
}

struct Number<'a> {
    is_negative: bool,
    whole: &'a str,
    fraction: &'a str,
    exponent: i32,
}

impl<'a> Number<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let digits = || take_while::<_, _, ()>(|c: char| c.is_ascii_digit());
        let lead = verify(digits(), |lead: &str| lead.contains(|c| c != '0'));
        let group = verify(digits(), |group: &str| group.len() == 3);
        let groups = many0_count((satisfy(|c| c == ',' || is_space(c)), group));
        let number = (
            opt(one_of("+-")),
            alt((recognize((lead, groups)), digits())),
            opt(preceded(one_of(".,"), digits())),
            opt(preceded(one_of("eE"), i32)),
        );
        let (_, (sign, whole, fraction, exponent)) = all_consuming(number).parse(text).ok()?;
        let fraction = fraction.unwrap_or("");
        if whole.is_empty() && fraction.is_empty() {
            return None;
        }
        let is_negative = sign == Some('-');
        Some(Self { is_negative, whole, fraction, exponent: exponent.unwrap_or(0) })
    }

    /// The number is its significant digits times a power of ten, which must not be negative.
    fn integer(&self) -> Option<i32> {
        let digits = self.whole.replace(|c: char| !c.is_ascii_digit(), "") + self.fraction;
        let significant = digits.trim_end_matches('0');
        if significant.is_empty() {
            return Some(0);
        }
        let zeros = i64::try_from(digits.len() - significant.len()).ok()?;
        let decimals = i64::try_from(self.fraction.len()).ok()?;
        let power = u32::try_from(zeros - decimals + i64::from(self.exponent)).ok()?;
        let significant: i32 = significant.parse().ok()?;
        let size = significant.checked_mul(10_i32.checked_pow(power)?)?;
        Some(if self.is_negative { -size } else { size })
    }
}

fn ascii(word: &str) -> String {
    let narrow = |c| match c {
        '０'..='９' => char::from_digit(u32::from(c) - u32::from('０'), 10).unwrap_or(c),
        '．' => '.',
        _ if MINUSES.contains(&c) => '-',
        _ => c,
    };
    word.chars().map(narrow).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_integer_has_many_spellings() {
        for (value, words) in [
            (
                37,
                &["37", "+37", "037", "37.", "37.0", "37,00", "３７．０", "370e-1", ".37E+02"][..],
            ),
            (-4, &["-4", "−4", "–4", "‑4.0", "－４"]),
            (0, &["-0", ".0", "0,000", "0e-400"]),
            (1, &["1.000", "1,0", "1,0000"]),
            (1000, &["1,000", "1 000", "1\u{A0}000,0", "1,000.00", "1e3"]),
            (1_000_000, &["1,000,000"]),
        ] {
            for word in words {
                assert_eq!((is_number(word), integer(word)), (true, Some(value)), "{word}");
            }
        }
    }

    #[test]
    fn other_numbers_are_never_rounded_or_wrapped() {
        for word in ["37.5", "0,037", "37.00000000000000001", "4294967333", "1e-400", "9e9", "1e99"]
        {
            assert_eq!((is_number(word), integer(word)), (true, None), "{word}");
        }
    }

    #[test]
    fn the_rest_are_no_numbers() {
        for word in
            ["", "-", ".", "e1", "inf", "4-", "0x25", "37.0,000", "3.7,000e1", "1 00", "1\t000"]
        {
            assert_eq!((is_number(word), integer(word)), (false, None), "{word}");
        }
    }
}
