//! Validating scorers with no parser library, no tree and no error but `None`.

/// The power of each bonus byte, and 0 for any other byte.
static POWER: [u8; 256] = {
    let mut table = [0; 256];
    table[b'S' as usize] = 1;
    table[b'D' as usize] = 2;
    table[b'T' as usize] = 3;
    table
};

/// `BASE[points][power]`.
static BASE: [[i16; 4]; 11] = {
    let mut table = [[0; 4]; 11];
    let mut points = 0_u8;
    while points <= 10 {
        let n = points as i16;
        table[points as usize] = [0, n, n * n, n * n * n];
        points += 1;
    }
    table
};

/// The base for each two bytes that are a digit and a bonus, and -1 for any others: 128 KiB.
static PAIR: [i16; 1 << 16] = {
    let mut table = [-1; 1 << 16];
    let mut index = 0;
    while index < table.len() {
        let (digit, power) = ((index % 256).wrapping_sub(b'0' as usize), POWER[index / 256]);
        if digit <= 9 && power > 0 {
            table[index] = BASE[digit][power as usize];
        }
        index += 1;
    }
    table
};

/// For each byte as a modifier: its own factor, the previous throw's, its length, and padding.
static MODIFIER: [(i8, i8, u8, u8); 256] = {
    let mut table = [(1, 1, 0, 0); 256];
    table[b'*' as usize] = (2, 2, 1, 0);
    table[b'#' as usize] = (-1, 1, 1, 0);
    table
};

/// Looks up each byte.
#[inline]
pub fn with_byte_tables(game: &str) -> Option<i32> {
    total(game.as_bytes(), |game, at| {
        let mut points = game.get(at)?.wrapping_sub(b'0');
        if points > 9 {
            return None;
        }
        let (mut bonus, mut end) = (*game.get(at + 1)?, at + 2);
        if [points, bonus] == [1, b'0'] {
            (points, bonus, end) = (10, *game.get(end)?, end + 1);
        }
        Some((base(points, bonus)?, end))
    })
}

/// Checks a digit and a bonus and raises the one to the other, all in a single look-up.
#[inline]
pub fn with_a_pair_table(game: &str) -> Option<i32> {
    total(game.as_bytes(), |game, at| {
        let pair = [*game.get(at)?, *game.get(at + 1)?];
        match PAIR[usize::from(u16::from_le_bytes(pair))] {
            base @ 0.. => Some((base, at + 2)),
            _ if pair == *b"10" => Some((base(10, *game.get(at + 2)?)?, at + 3)),
            _ => None,
        }
    })
}

#[inline]
fn base(points: u8, bonus: u8) -> Option<i16> {
    let power = usize::from(POWER[usize::from(bonus)]);
    (power > 0).then(|| BASE[usize::from(points)][power & 3])
}

/// `read` takes points and a bonus at an offset, and returns their base and their end.
#[inline]
fn total(game: &[u8], read: impl Fn(&[u8], usize) -> Option<(i16, usize)>) -> Option<i32> {
    let (mut at, mut total, mut previous) = (0, 0, 0);
    for _ in 0..3 {
        let (base, end) = read(game, at)?;
        // At the end this reads the bonus again, which is no modifier, and saves a branch.
        let (own, back, length, _) = MODIFIER[usize::from(game[end.min(game.len() - 1)])];
        at = end + usize::from(length);
        total += previous * i32::from(back);
        previous = i32::from(base) * i32::from(own);
    }
    (at == game.len()).then_some(total + previous)
}
