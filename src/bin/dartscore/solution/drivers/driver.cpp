// Runs a C++ solution. `run.rs` gives the protocol.
// The user's file comes as late as it can, so that its macros change nothing here.

#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 7
#error "dartscore needs g++ 7 or later"
#else

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <new>
#include <sstream>
#include <string>
#include <type_traits>

namespace dartscore {

constexpr char LOADED = 0x1E;
constexpr int MAX_LINE = 300;
// The checked build fills an unset variable with a pattern of bits that is larger than this.
constexpr double FAR_FROM_ANY_TOTAL = 1e7;
constexpr int WINDOWS_FATAL_EXIT = static_cast<int>(0xC0000409);

// A solution may take a string of C++ or of C.
struct Game : std::string {
    using std::string::string;
    operator char*() { return data(); }
};

// So that `::solution` names something even if the file declares none.
namespace fallback {
void solution();
}

std::FILE* games;
std::FILE* answers;

void say(std::string line) {
    for (char& c : line) {
        if (c == '\n') c = ' ';
    }
    std::fprintf(answers, "%.*s\n", MAX_LINE, line.c_str());
    std::fflush(answers);
}

// The checks of libc++ end in a bare trap, and so do the sanitizer's where it has no library.
void on_trap(int) {
    say("trapped an index is out of range, a container is empty, or a `return` is missing");
    std::_Exit(1);
}

template <class Answer> std::string line_for(const Answer& answer) {
    std::ostringstream line;
    line.precision(17);  // All the digits of a double, so that none is rounded to a total.
    if constexpr (std::is_same_v<Answer, bool>) {
        line << "value " << std::boolalpha << answer;
    } else if constexpr (std::is_arithmetic_v<Answer>) {
        auto number = +answer;  // The plus makes a number of a char.
        if (number > FAR_FROM_ANY_TOTAL || number < -FAR_FROM_ANY_TOTAL) {
            line << "value " << number << ", perhaps from a variable that was never set";
        } else {
            line << "number " << number;
        }
    } else if constexpr (std::is_convertible_v<Answer, std::string>) {
        line << "value \"" << answer << '"';
    } else {
        line << "value an object";
    }
    return line.str();
}

template <class Solution> void serve(Solution solution) {
    using Answer = std::invoke_result_t<Solution, Game&>;
    char text[16];
    while (std::fscanf(games, "%15s", text) == 1) {
        Game game(text);
        try {
            if constexpr (std::is_void_v<Answer>) {
                solution(game);
                say("value nothing");
            } else {
                say(line_for(solution(game)));
            }
        } catch (const std::bad_alloc& error) {
            say("out-of-memory " + std::string(error.what()));
            return;
        } catch (const std::exception& error) {
            say("raised an exception: " + std::string(error.what()));
        } catch (...) {
            say("raised an exception");
        }
    }
}

template <class Solution> void serve_if_callable(Solution solution) {
    if constexpr (std::is_invocable_v<Solution, Game&>) {
        std::cout << LOADED;
        say("ready");
        serve(solution);
    } else {
        say("missing");
    }
}

void load_and_serve();

}  // namespace dartscore

// The command line renames every other `main`.
#undef main
int main(int, char** arguments) {
    std::string mode = arguments[2];
    std::string name = arguments[3];
    dartscore::games = std::fopen((name + ".games").c_str(), "r");
    dartscore::answers = std::fopen((name + ".answers").c_str(), "a");
    if (mode == "one") {
        std::setvbuf(stdout, nullptr, _IONBF, 0);
        std::cout << std::unitbuf;
    }
    std::signal(SIGILL, dartscore::on_trap);
#ifdef SIGTRAP
    std::signal(SIGTRAP, dartscore::on_trap);  // What a trap raises on Arm.
#endif
#ifdef _WIN32
    // Left alone, `abort` exits with 3, which could not be told from `exit(3)`.
    std::signal(SIGABRT, [](int) { std::_Exit(dartscore::WINDOWS_FATAL_EXIT); });
#endif
    dartscore::load_and_serve();
}

// To load the file is to include it.
#define main users_main
#include "dartscore_input.cpp"

using namespace dartscore::fallback;

void dartscore::load_and_serve() {
    serve_if_callable([](auto& game) -> decltype(::solution(game)) { return ::solution(game); });
}

#endif
