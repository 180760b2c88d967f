//! The message that a failed check prints as it ends a program.

pub struct Trap {
    /// Where the message starts in what was printed.
    pub start: usize,
    pub reason: String,
}

pub fn none(_printed: &str) -> Option<Trap> {
    None
}

/// Without the checks the program might have gone on, as it does for a judge.
const BY_A_CHECK: &str = "(a check stopped it)";

const CPP_COPY: &str = "dartscore_input.cpp";
const CPP_DRIVER: &str = "driver.cpp";
const CPP_PATHS: &[&str] = &["./", "/", "C:/", CPP_COPY, CPP_DRIVER];

/// What libstdc++ says only of an iterator that has left its container. An unsorted range or a
/// stale iterator keeps the library's own words.
const OUTSIDE: [&str; 4] = [
    "falls outside",
    "dereference a past-the-end",
    "increment a past-the-end",
    "decrement a dereferenceable",
];

pub fn in_cpp(printed: &str) -> Option<Trap> {
    let Some(message) = Message::find(printed, ": runtime error: ", CPP_PATHS) else {
        return in_libstdcpp(printed);
    };
    let place = message.before.trim_start_matches("./");
    if !place.starts_with(CPP_DRIVER) {
        let reason = format!("{place}: {} {BY_A_CHECK}", message.after);
        return Some(Trap { start: message.start, reason });
    }

    // The driver has failed a check on purpose, for the stack of an abort.
    let (before, stack) = printed.split_at(message.start);
    let mut trap =
        in_libstdcpp(before).unwrap_or(Trap { start: message.start, reason: "it aborted".into() });
    if let Some(place) = stack.lines().find_map(|frame| Some(&frame[frame.find(CPP_COPY)?..])) {
        trap.reason = format!("{place}: {}", trap.reason);
    }
    Some(trap)
}

/// It gives its own line, long type names, and the condition that failed or a sentence.
fn in_libstdcpp(printed: &str) -> Option<Trap> {
    let (start, fault) = if let Some(message) = Message::find(printed, ": Assertion '", CPP_PATHS) {
        (message.start, format!("the standard library's check '{}", message.after))
    } else {
        let message = Message::find(printed, ":\nIn function:\n", CPP_PATHS)?;
        let (_, rest) = printed[message.start..].split_once("\nError: ")?;
        let sentence = rest.lines().take_while(|line| !line.is_empty()).collect();
        (message.start, sentence)
    };
    let reason = if fault.contains("size()") || fault.contains("subscript container") {
        "an index is out of range".into()
    } else if fault.contains("empty") {
        "it uses an element of an empty container".into()
    } else if OUTSIDE.iter().any(|words| fault.contains(words)) {
        format!("an iterator is outside its container ({})", fault.trim_end_matches('.'))
    } else {
        fault
    };
    Some(Trap { start, reason: format!("{reason} {BY_A_CHECK}") })
}

pub fn in_swift(printed: &str) -> Option<Trap> {
    let message = Message::find(printed, ".swift:", &["dartscore/", "Swift/", "Foundation"])?;
    let (line, reason) = message.after.split_once(": ")?;
    let reason = match message.before {
        "dartscore/main" => format!("main.swift:{line}: {reason}"),
        // A line of the standard library would tell the user nothing.
        _ => reason.into(),
    };
    Some(Trap { start: message.start, reason })
}

/// A line that has a certain sign, and starts with the path of a source file.
struct Message<'a> {
    start: usize,
    before: &'a str,
    after: &'a str,
}

impl<'a> Message<'a> {
    /// The solution's own last line may have no end, so the message starts at one of `paths`.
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
    fn assert_found(find: fn(&str) -> Option<Trap>, message: &str, reason: &str) {
        for own in ["", "1/2\n", "a\nno end"] {
            let trap = find(&format!("{own}{message}\nmore\n")).unwrap();
            assert_eq!((trap.start, trap.reason.as_str()), (own.len(), reason));
        }
    }

    #[track_caller]
    fn assert_check(message: &str, reason: &str) {
        assert_found(in_cpp, message, &format!("{reason} (a check stopped it)"));
    }

    #[test]
    fn swift_gives_a_line_of_the_users_only() {
        let reason = "Fatal error: Index out of range";
        assert_found(in_swift, &format!("Swift/Array.swift:675: {reason}"), reason);
        let own = "main.swift:3: Precondition failed";
        assert_found(in_swift, &format!("dartscore/{own}"), own);
        assert!(in_swift("no message").is_none());
    }

    #[test]
    fn a_message_with_an_unknown_path_starts_with_its_line() {
        let trap = in_swift("own\nOther.swift:1: Fatal error").unwrap();
        assert_eq!(trap.start, "own\n".len());
    }

    #[test]
    fn the_messages_of_cpp_are_made_short() {
        for copy in ["dartscore_input.cpp", "./dartscore_input.cpp"] {
            let message = format!("{copy}:4:5: runtime error: index 3 out of bounds");
            assert_check(&message, "dartscore_input.cpp:4:5: index 3 out of bounds");
        }
        for (condition, reason) in [
            ("__pos <= size()", "an index is out of range"),
            ("!this->empty()", "it uses an element of an empty container"),
            ("__lo < __hi", "the standard library's check '__lo < __hi' failed."),
        ] {
            let message = format!(
                "/usr/include/a.h:12: T f() [with T = int]: Assertion '{condition}' failed."
            );
            assert_check(&message, reason);
        }
        assert!(
            in_cpp("driver: dartscore_input.cpp:3: int f(): Assertion `own' failed.").is_none()
        );
    }

    #[test]
    fn the_debug_mode_of_libstdcpp_is_made_short() {
        for (sentence, reason) in [
            ("attempt to subscript container \nwith index 3.", "an index is out of range"),
            ("attempt to access an empty container.", "it uses an element of an empty container"),
            (
                "attempt to increment a \npast-the-end iterator.",
                "an iterator is outside its container (attempt to increment a past-the-end iterator)",
            ),
            ("the iterator range is not \nsorted.", "the iterator range is not sorted."),
            ("attempt to use a singular iterator.", "attempt to use a singular iterator."),
        ] {
            let message = format!(
                "/usr/include/debug/vector:4:\nIn function:\n    f()\n\nError: {sentence}\n\nObjects"
            );
            assert_check(&message, reason);
        }
    }

    #[test]
    fn the_stack_of_an_abort_gives_the_innermost_line_of_the_users() {
        let stack = "driver.cpp:64:40: runtime error: index 2 out of bounds\n/t/driver.cpp:64\n";
        let own = format!("{stack}<null>:0\n/t/dartscore_input.cpp:7\n/t/dartscore_input.cpp:9");
        assert_found(in_cpp, &own, "dartscore_input.cpp:7: it aborted");
        let check = "/usr/include/a.h:12: T f(): Assertion '__pos <= size()' failed.\n";
        let reason = "an index is out of range";
        assert_check(&format!("{check}{own}"), &format!("dartscore_input.cpp:7: {reason}"));
        assert_check(&format!("{check}{stack}"), reason);
    }
}
