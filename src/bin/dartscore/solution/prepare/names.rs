//! Names in the text of a file. They word a note or an error, and never decide a verdict.

use std::collections::BTreeSet;

use nom::Offset;

/// Each name such as `solution2`, `solution_old` or `solutionB` that is called or given a value.
pub fn other_tries(text: &str) -> Vec<&str> {
    let tries = words(text).filter(|&(name, after)| {
        let suffix = name.strip_prefix("solution").unwrap_or_default();
        // In Java, `solution2 = new Solution2()` is how a `main` begins.
        let is_set = after.strip_prefix('=').is_some_and(|value| !value.trim().starts_with("new "));
        suffix.starts_with(|c: char| !c.is_lowercase()) && (after.starts_with('(') || is_set)
    });
    tries.map(|(name, _)| name).collect::<BTreeSet<_>>().into_iter().collect()
}

/// Beside a `solution`, only such a name is surely a try: `solution_total` may be a part of it.
pub fn is_numbered(name: &str) -> bool {
    name.trim_start_matches("solution").trim_start_matches('_').parse::<u32>().is_ok()
}

/// The first class that has `solution(` between its braces.
pub fn class_with_solution(text: &str) -> Option<&str> {
    let mut classes = words(text).filter(|(word, _)| matches!(*word, "class" | "struct"));
    classes.find_map(|(_, after)| {
        let (name, rest) = words(after).next()?;
        let body = &rest[rest.find(['{', '(', ';'])?..];
        let mut depth = 0;
        let end = body.find(|c| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            depth == 0
        })?;
        let mut inside = words(&body[..end]);
        inside.any(|(word, after)| word == "solution" && after.starts_with('(')).then_some(name)
    })
}

/// Each word, and the text from the next mark or word on.
fn words(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    let after = move |word: &str| text[text.offset(word) + word.len()..].trim_start();
    words.filter(|word| !word.is_empty()).map(move |word| (word, after(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_try_is_named_solution_and_more() {
        let text = "def solution2(game): solution2 (game); solution_old = lambda; solutionB()";
        assert_eq!(other_tries(text), ["solution2", "solutionB", "solution_old"]);
        for text in [
            "solution(game)",
            "solutions = []",
            "resolution2()",
            "test_solution()",
            "# solution2.py",
            "Solution2 solution2 = new Solution2();",
        ] {
            assert_eq!(other_tries(text), [""; 0], "{text}");
        }
    }

    #[test]
    fn a_numbered_try_ends_in_its_number() {
        let names = ["solution2", "solution_10", "solution_total", "solutionB", "solution_2d"];
        assert_eq!(names.map(is_numbered), [true, true, false, false, false]);
    }

    #[test]
    fn a_method_is_between_the_braces_of_its_class() {
        let text = "struct Dart { int a; };\nclass Game : Base\n{ int f() {} int solution (S); };";
        assert_eq!(class_with_solution(text), Some("Game"));
        for text in [
            "struct Dart { int a; }; int solution(int) {}",
            "class Game; namespace a { int solution(S); }",
            "// class work\nint main() { solution(1); }",
            "class Game { int solution; };",
        ] {
            assert_eq!(class_with_solution(text), None, "{text}");
        }
    }
}
