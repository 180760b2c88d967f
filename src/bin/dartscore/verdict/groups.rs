//! What the wrong games have in common.
//!
//! The property, or pair of properties, that best tells wrong games from right ones names a group.
//! Its games are set aside, and the next group is sought among the rest.

use std::collections::HashMap;

use super::properties::PropertySet;

const MAX_NAMED: usize = 3;
const MIN_WRONG: u32 = 20;
/// Five standard deviations, so that chance earns none of the few hundred names.
const MIN_FIT: f64 = 25.0;
/// A second property must improve the fit by more than a little.
const PAIR_DISCOUNT: f64 = 0.93;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub games: u32,
    pub wrong: u32,
}

#[derive(Clone, Copy)]
pub struct Group {
    /// The properties that name it, which all its games have. The remainder has none.
    pub shared: PropertySet,
    pub counts: Counts,
}

/// The named groups, and then the remainder. No game is in two.
pub fn groups(mut left: HashMap<PropertySet, Counts>) -> Vec<Group> {
    let mut groups = Vec::new();
    while groups.len() < MAX_NAMED
        && let Some(group) = best_group(&left)
    {
        left.retain(|properties, _| !properties.contains(group.shared));
        groups.push(group);
    }
    groups.push(Group::within(&left, PropertySet::NONE));
    groups
}

fn best_group(left: &HashMap<PropertySet, Counts>) -> Option<Group> {
    let all = Group::within(left, PropertySet::NONE).counts;
    let groups = PropertySet::singles_and_pairs().map(|shared| Group::within(left, shared));
    let earned = groups.filter_map(|group| Some((group.fit(all)?, group)));
    // `min_by` keeps the first of equals, where `max_by` would keep the last.
    earned.min_by(|(a, _), (b, _)| b.total_cmp(a)).map(|(_, group)| group)
}

impl Group {
    fn within(left: &HashMap<PropertySet, Counts>, shared: PropertySet) -> Self {
        let mut counts = Counts::default();
        for (_, more) in left.iter().filter(|(properties, _)| properties.contains(shared)) {
            counts.games += more.games;
            counts.wrong += more.wrong;
        }
        Self { shared, counts }
    }

    /// Pearson's chi-square for being in the group and being wrong, if the name is earned.
    fn fit(&self, all: Counts) -> Option<f64> {
        let inside = self.counts;
        let outside = Counts { games: all.games - inside.games, wrong: all.wrong - inside.wrong };
        if inside.wrong < MIN_WRONG || outside.games == 0 || inside.rate() < 2.0 * outside.rate() {
            return None;
        }
        let variance = all.rate() * (1.0 - all.rate());
        let sizes = 1.0 / f64::from(inside.games) + 1.0 / f64::from(outside.games);
        let fit = (inside.rate() - outside.rate()).powi(2) / (variance * sizes);
        let is_pair = self.shared.words().len() > 1;
        (fit >= MIN_FIT).then_some(if is_pair { fit * PAIR_DISCOUNT } else { fit })
    }
}

impl Counts {
    fn rate(self) -> f64 {
        f64::from(self.wrong) / f64::from(self.games)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_earned_by_count_rate_and_chi_square() {
        // Wrong and right games inside are a and b, and outside c and d. The textbook has
        // chi-square as n(ad - bc)^2 / ((a + b)(c + d)(a + c)(b + d)).
        for (properties, [a, b, c, d], expected) in [
            (1, [400, 600, 600, 2400], Some(160.0)),
            (2, [400, 600, 600, 2400], Some(149.0)), // discounted
            (1, [399, 601, 600, 2400], None),        // under twice the rate
            (1, [40, 60, 60, 240], None),            // chi-square is 16
            (1, [20, 0, 0, 100], Some(120.0)),
            (1, [19, 0, 0, 100], None),
            (1, [400, 600, 0, 0], None),
        ] {
            let shared = PropertySet::singles_and_pairs()
                .find(|set| set.words().len() == properties)
                .unwrap();
            let group = Group { shared, counts: Counts { games: a + b, wrong: a } };
            let fit = group.fit(Counts { games: a + b + c + d, wrong: a + c });
            assert_eq!(fit.map(f64::round), expected, "{a} {b} {c} {d}");
        }
    }
}
