//! The working behind a total.

use std::io::{self, Write};

use dartscore::{Game, ThrowScore, breakdown, evaluate};

pub fn explain(game: Game, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{game}")?;
    let scores = breakdown(game);
    for (index, (throw, score)) in game.throws.into_iter().zip(scores).enumerate() {
        let mut value = score.base;
        write!(out, "  {throw:4}  {}^{} = {value}", throw.points, throw.bonus as u32)?;
        let modifiers = game.throws.map(|throw| throw.modifier);
        for (cause, modifier) in modifiers.into_iter().enumerate() {
            let factor = factor(game, cause, index);
            if let Some(modifier) = modifier
                && factor != 1
            {
                value *= factor;
                let verb = if factor.is_negative() { "negated" } else { "doubled" };
                write!(out, ", {verb} to {value} by the {modifier} on throw {}", cause + 1)?;
            }
        }
        writeln!(out)?;
    }
    let [first, second, third] = scores.map(ThrowScore::value);
    writeln!(out, "  total {first} + {second} + {third} = {}", evaluate(game))
}

/// What the modifier on throw `cause` multiplies throw `target` by. Scoring the game with that
/// modifier alone finds this out without stating the rules again.
fn factor(mut game: Game, cause: usize, target: usize) -> i32 {
    for (index, throw) in game.throws.iter_mut().enumerate() {
        if index != cause {
            throw.modifier = None;
        }
    }
    breakdown(game)[target].multiplier
}
