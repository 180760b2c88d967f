//! The report that a failed check prints as it ends a program.

pub struct Trap {
    /// Where the report starts in what was printed.
    pub start: usize,
    pub reason: String,
}

pub fn none(_printed: &str) -> Option<Trap> {
    None
}

pub fn in_cpp(printed: &str) -> Option<Trap> {
    const PATHS: &[&str] = &["./", "/", "dartscore_input.cpp"];
    if let Some(report) = Report::find(printed, ": runtime error: ", PATHS) {
        let place = report.before.trim_start_matches("./");
        return Some(Trap { start: report.start, reason: format!("{place}: {}", report.after) });
    }
    // libstdc++ gives its own line, a long type name, and the condition that failed.
    let report = Report::find(printed, ": Assertion '", PATHS)?;
    let reason = if report.after.contains("size()") {
        "an index is out of range".into()
    } else if report.after.contains("empty()") {
        "it uses an element of an empty container".into()
    } else {
        format!("the standard library's check '{}", report.after)
    };
    Some(Trap { start: report.start, reason })
}

pub fn in_swift(printed: &str) -> Option<Trap> {
    let report = Report::find(printed, ".swift:", &["dartscore/", "Swift/", "Foundation"])?;
    let (line, reason) = report.after.split_once(": ")?;
    let reason = match report.before {
        "dartscore/main" => format!("main.swift:{line}: {reason}"),
        // A line of the standard library would tell the user nothing.
        _ => reason.into(),
    };
    Some(Trap { start: report.start, reason })
}

/// A line that has a certain sign, and starts with the path of a source file.
struct Report<'a> {
    start: usize,
    before: &'a str,
    after: &'a str,
}

impl<'a> Report<'a> {
    /// The solution's own last line may have no end, so the report starts where one of `paths` does.
    fn find(printed: &'a str, sign: &str, paths: &[&str]) -> Option<Self> {
        let (before, after) = printed.rsplit_once(sign)?;
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        let path_start = paths.iter().filter_map(|path| before[line_start..].find(path)).min();
        let start = line_start + path_start.unwrap_or(0);
        Some(Self { start, before: &before[start..], after: after.lines().next()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_found(find: fn(&str) -> Option<Trap>, report: &str, reason: &str) {
        for own in ["", "1/2\n", "a\nno end"] {
            let trap = find(&format!("{own}{report}\nmore\n")).unwrap();
            assert_eq!((trap.start, trap.reason.as_str()), (own.len(), reason));
        }
    }

    #[test]
    fn swift_gives_a_line_of_the_users_only() {
        let reason = "Fatal error: Index out of range";
        assert_found(in_swift, &format!("Swift/Array.swift:675: {reason}"), reason);
        let own = "main.swift:3: Precondition failed";
        assert_found(in_swift, &format!("dartscore/{own}"), own);
        assert!(in_swift("no report").is_none());
    }

    #[test]
    fn a_report_with_an_unknown_path_starts_with_its_line() {
        let trap = in_swift("own\nOther.swift:1: Fatal error").unwrap();
        assert_eq!(trap.start, "own\n".len());
    }

    #[test]
    fn the_reports_of_cpp_are_made_short() {
        for copy in ["dartscore_input.cpp", "./dartscore_input.cpp"] {
            let report = format!("{copy}:4:5: runtime error: index 3 out of bounds");
            assert_found(in_cpp, &report, "dartscore_input.cpp:4:5: index 3 out of bounds");
        }
        for (condition, reason) in [
            ("__pos <= size()", "an index is out of range"),
            ("!this->empty()", "it uses an element of an empty container"),
            ("__lo < __hi", "the standard library's check '__lo < __hi' failed."),
        ] {
            let report = format!(
                "/usr/include/a.h:12: T f() [with T = int]: Assertion '{condition}' failed."
            );
            assert_found(in_cpp, &report, reason);
        }
        assert!(
            in_cpp("driver: dartscore_input.cpp:3: int f(): Assertion `own' failed.").is_none()
        );
    }
}
