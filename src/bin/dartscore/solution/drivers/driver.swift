// Runs a Swift solution. `ask/protocol.rs` gives the protocol.
// The user's file shares this module, so all is inside one type, where no name can clash.

// Exported, because solutions use Foundation without importing it.
@_exported import Foundation

/// So that `solution` names something even if the file declares none that takes a string.
@_disfavoredOverload
func solution(_: DartscoreDriver.Missing) {}

// swift-format-ignore: AmbiguousTrailingClosureOverload
enum DartscoreDriver {
    struct Missing {}

    static let loaded = "\u{1E}"
    static let maxLine = 300

    static let mode = CommandLine.arguments[2]
    static let name = CommandLine.arguments[3]
    static let answers = open(name + ".answers", O_WRONLY | O_APPEND)

    // The file is loaded by the time that its last line calls one of these two.
    static func main(_: (Missing) -> Void) {
        say("missing")
    }

    static func main<Answer>(_ solution: (String) throws -> Answer) {
        if mode == "fresh" {
            fflush(stdout)
            setvbuf(stdout, nil, _IONBF, 0)
        }
        fputs(loaded, stdout)
        say("ready")
        serve(solution)
    }

    static func serve<Answer>(_ solution: (String) throws -> Answer) {
        let games = FileManager.default.contents(atPath: name + ".games") ?? .init()
        for game in [UInt8](games).split(separator: UInt8(ascii: "\n")) {
            do {
                say(line(for: try solution(String(decoding: game, as: UTF8.self))))
            } catch {
                say("raised an error: \(error)")
            }
        }
    }

    static func line<Answer>(for answer: Answer) -> String {
        // The type is tested, since a cast of the value would unwrap an optional.
        if Answer.self is any Numeric.Type {
            return "number \(answer)"
        }
        return "value \(String(reflecting: answer))"
    }

    static func say(_ line: String) {
        let newline = UInt8(ascii: "\n")
        let bytes = line.utf8.prefix(maxLine).map { $0 == newline ? UInt8(ascii: " ") : $0 }
        if write(answers, bytes + [newline], bytes.count + 1) <= bytes.count { exit(1) }
    }
}
