//! What a C++ compiler says of unset variables.

/// Each different warning that gives a line of the `file`. It ends in the name of its flag.
pub fn of_unset_variables<'a>(messages: &'a str, file: &str) -> Vec<&'a str> {
    let mut warnings = Vec::new();
    for line in messages.lines() {
        let is_in_file = line.trim_start_matches("./").starts_with(file);
        if is_in_file && line.ends_with("uninitialized]") && !warnings.contains(&line) {
            warnings.push(line);
        }
    }
    warnings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_warning_counts_once_if_it_is_of_an_unset_variable_in_the_file() {
        let [gcc, clang] = [
            "a.cpp:7:14: warning: ‘i’ may be used uninitialized [-Wmaybe-uninitialized]",
            "./a.cpp:9:5: warning: variable 'n' is uninitialized when used here [-Wuninitialized]",
        ];
        let messages = [
            "a.cpp: In function ‘int solution(char*)’:",
            gcc,
            "    7 |     for (int i; i < 3; i++) // a.cpp: [-Wuninitialized]",
            "a.cpp:7:14: note: ‘i’ was declared here",
            "a.cpp:8:1: warning: control reaches end of non-void function [-Wreturn-type]",
            "/usr/include/a.h:235:7: warning: ‘n’ is used uninitialized [-Wuninitialized]",
            clang,
            gcc,
        ];
        assert_eq!(of_unset_variables(&messages.join("\n"), "a.cpp"), [gcc, clang]);
    }
}
