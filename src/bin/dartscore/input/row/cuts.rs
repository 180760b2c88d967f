//! Whether a game is cut as people cut one on purpose.
//!
//! They give the throws columns of their own, or the numbers and the letters, but then they cut all
//! three alike. So `7,S2D*3T` and `1S2D*,3D` may be a broken game beside an index or a class.
//! A modifier may have a cell of its own, as in `1S2D3T,*`, since not every throw has one.

use std::array;

use super::marks::{DELIMITERS, QUOTES, is_bonus, is_modifier};

/// `typed` reads as a game. Quotes around it show that it is one.
pub fn is_cut_unevenly(typed: &str) -> bool {
    // Most games are in one piece, which bytes show sooner than characters do.
    let is_in_one_piece =
        typed.bytes().all(|byte| byte.is_ascii_graphic() && !DELIMITERS.contains(&byte.into()));
    if is_in_one_piece || typed.starts_with(QUOTES) {
        return false;
    }
    // Each piece has a throw's number, and ends where that throw's letter stands.
    let mut pieces = typed.split(is_bonus);
    let [first, second, third] = array::from_fn(|_| pieces.next().unwrap_or_default());
    let in_throws = [first, second, third].map(seam_after_number);
    let between_throws = [second, third].map(seam_before_number);

    // Spaces may fall anywhere, but this is how an index stands before a game that lost its number.
    let is_only_first_number_apart = matches!(in_throws, [seam, "", ""] if !seam.is_empty());
    is_only_first_number_apart || !are_alike(&in_throws) || !are_alike(&between_throws)
}

fn seam_after_number(piece: &str) -> &str {
    piece.rsplit(char::is_numeric).next().unwrap_or_default()
}

/// It starts after the modifier of the throw before.
fn seam_before_number(piece: &str) -> &str {
    let before_number = piece.split(char::is_numeric).next().unwrap_or_default();
    before_number.rsplit(is_modifier).next().unwrap_or_default()
}

fn are_alike(seams: &[&str]) -> bool {
    let first = seams[0];
    seams.iter().all(|&seam| seam == first || delimiters_in(seam).eq(delimiters_in(first)))
}

/// Each kind once, as an empty cell for a modifier doubles one. A tab beside another is padding.
fn delimiters_in(seam: &str) -> impl Iterator<Item = char> {
    let is_tab_padding = seam.contains(|c| c != '\t' && DELIMITERS.contains(&c));
    DELIMITERS.into_iter().filter(move |&c| seam.contains(c) && !(c == '\t' && is_tab_padding))
}
