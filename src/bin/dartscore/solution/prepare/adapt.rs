//! Changes to the copy of a file, so that it compiles here as it does for a judge. None moves a line.

/// `javac` wants a public type in a file of its name. Spaces keep the columns of its messages.
pub fn without_public_types(source: &str) -> String {
    let mut adapted = source.to_owned();
    for (at, public) in source.match_indices("public") {
        let mut words = source[at..].split_whitespace().skip(1);
        let kind = words.find(|word| !matches!(*word, "final" | "abstract"));
        if matches!(kind, Some("class" | "interface" | "enum" | "record")) {
            adapted.replace_range(at..at + public.len(), "      ");
        }
    }
    adapted
}

/// g++ lets `main` go without a return type, but only under that name.
pub fn with_typed_main(source: &str) -> String {
    const TYPES: [&str; 5] = ["int", "void", "signed", "int32_t", "auto"];
    let mut adapted = source.to_owned();
    for (at, main) in source.rmatch_indices("main") {
        let (before, after) = (&source[..at], &source[at + main.len()..]);
        let before_on_line = before.rsplit('\n').next().unwrap_or_default().trim();
        let starts_statement = before_on_line.is_empty() || before_on_line.ends_with([';', '}']);
        let has_type = before.split_whitespace().last().is_some_and(|word| TYPES.contains(&word));
        if starts_statement && !has_type && after.trim_start().starts_with('(') {
            adapted.insert_str(at, "int ");
        }
    }
    adapted
}

/// The driver's turn comes after the file's top-level code, which sets its globals.
pub fn with_call_of_swift_driver(source: &str) -> String {
    format!("{source}\nDartscoreDriver.main(solution)\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_type_loses_its_public() {
        let source = "import a; public final class A { public int a; }";
        assert_eq!(
            without_public_types(source),
            "import a;        final class A { public int a; }"
        );
    }

    #[test]
    fn only_a_main_with_no_type_gets_one() {
        for (source, adapted) in [
            ("main() {}", "int main() {}"),
            ("// a test\n  main (void) {}", "// a test\n  int main (void) {}"),
            ("using namespace std; main() {}", "using namespace std; int main() {}"),
        ] {
            assert_eq!(with_typed_main(source), adapted);
        }
        for source in ["void main() {}", "int\r\nmain() {}", "; remain();", "; main_part();"] {
            assert_eq!(with_typed_main(source), source);
        }
    }
}
