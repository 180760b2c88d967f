//! One anchored regular expression, compiled once, with its captures reused.

use dartscore::{Bonus, Game, Modifier, Points, Throw};
use regex::Regex;

use crate::plain_nom::evaluate;

pub fn scorer() -> impl FnMut(&str) -> Option<i32> {
    let throws = "(10|[0-9])([SDT])([*#]?)".repeat(3);
    let regex = Regex::new(&format!("^{throws}$")).unwrap();
    let mut captures = regex.capture_locations();
    move |game| {
        regex.captures_read(&mut captures, game)?;
        let group = |index| captures.get(index).map(|(start, end)| &game[start..end]);
        let throw = |first| {
            let bonus = match group(first + 1)? {
                "S" => Bonus::Single,
                "D" => Bonus::Double,
                _ => Bonus::Triple,
            };
            let modifier = match group(first + 2)? {
                "*" => Some(Modifier::Star),
                "#" => Some(Modifier::Acha),
                _ => None,
            };
            Some(Throw { points: Points::new(group(first)?.parse().ok()?)?, bonus, modifier })
        };
        Some(evaluate(Game { throws: [throw(1)?, throw(4)?, throw(7)?] }))
    }
}
