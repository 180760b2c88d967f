//! One anchored regular expression, compiled once, with its captures reused.

use regex::Regex;

use crate::plain_nom::total;

pub fn scorer() -> impl FnMut(&str) -> Option<i32> {
    let throws = "(10|[0-9])([SDT])([*#]?)".repeat(3);
    let regex = Regex::new(&format!("^{throws}$")).unwrap();
    let mut captures = regex.capture_locations();
    move |game| {
        regex.captures_read(&mut captures, game)?;
        let group = |index| captures.get(index).map(|(start, end)| &game[start..end]);
        let throw = |first| {
            let power = match group(first + 1)? {
                "S" => 1,
                "D" => 2,
                _ => 3,
            };
            Some((group(first)?.parse().ok()?, power, group(first + 2)?.chars().next()))
        };
        total([throw(1)?, throw(4)?, throw(7)?])
    }
}
