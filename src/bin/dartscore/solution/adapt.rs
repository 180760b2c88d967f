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
