//! Reads a claimed total as programs and spreadsheets print it.

/// Whether `claim` is exactly the number `total`.
pub fn equals(claim: &str, total: i32) -> bool {
    let claim = plain(claim);
    let mantissa = claim.split(['e', 'E']).next().unwrap_or_default();
    // A float alone would round `37.00000000000000001` to 37.
    claim.parse() == Ok(f64::from(total))
        && significant_digits(mantissa) == significant_digits(&total.to_string())
}

/// Whether `text`, which follows a comma or a space, starts with three digits and no more.
pub fn starts_with_group(text: &str) -> bool {
    text.chars().take_while(|c| c.is_numeric()).count() == 3
}

/// `claim` in ASCII, with no thousands separator, and a point for a decimal comma.
fn plain(claim: &str) -> String {
    let mut plain = String::new();
    for (at, c) in claim.char_indices() {
        let marks_thousands = (c == ',' || c.is_whitespace())
            && starts_with_group(&claim[at + c.len_utf8()..])
            && !significant_digits(&plain).is_empty();
        if !marks_thousands {
            plain.push(plain_char(c));
        }
    }
    plain
}

fn plain_char(c: char) -> char {
    match c {
        ',' => '.',
        '−' | '–' | '‑' | '－' => '-',
        '０'..='９' => char::from_digit(u32::from(c) - u32::from('０'), 10).unwrap_or(c),
        _ => c,
    }
}

fn significant_digits(number: &str) -> String {
    let digits: String = number.matches(char::is_numeric).collect();
    digits.trim_matches('0').into()
}
