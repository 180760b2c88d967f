//! Reads a claimed total as programs and spreadsheets print it.

/// Whether `claim` is exactly the number `total`.
pub fn equals(claim: &str, total: i32) -> bool {
    let claim = plain(claim);
    let mantissa = claim.split(['e', 'E']).next().unwrap_or_default();
    // A float alone would round `37.00000000000000001` to 37.
    claim.parse() == Ok(f64::from(total))
        && significant_digits(mantissa) == significant_digits(&total.to_string())
}

/// Whether `text`, which follows a comma or a space, starts with a group of thousands' digits.
pub fn starts_with_group(text: &str) -> bool {
    text.chars().take_while(|c| c.is_numeric()).count() == 3
}

/// `claim` in ASCII, with no thousands separator, and a point for a decimal comma.
fn plain(claim: &str) -> String {
    let claim: String = claim.chars().map(to_ascii).collect();
    match claim.split_once(|c: char| c == ',' || c.is_whitespace()) {
        Some((thousands, units))
            if !significant_digits(thousands).is_empty() && starts_with_group(units) =>
        {
            [thousands, units].concat()
        }
        _ => claim.replace(',', "."),
    }
}

fn to_ascii(c: char) -> char {
    match c {
        '−' | '–' | '‑' | '－' => '-',
        '０'..='９' => char::from_digit(u32::from(c) - u32::from('０'), 10).unwrap_or(c),
        _ => c,
    }
}

fn significant_digits(number: &str) -> String {
    let digits: String = number.matches(char::is_numeric).collect();
    digits.trim_matches('0').into()
}
