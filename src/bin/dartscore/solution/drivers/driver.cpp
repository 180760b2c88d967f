// Runs a C++ solution. `run.rs` gives the protocol.
// The user's file comes as late as it can, so that its macros change nothing here.

#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>
#include <type_traits>

namespace dartscore {

constexpr char LOADED = 0x1E;
constexpr int MAX_LINE = 300;

// A solution may take a string of C++ or of C.
struct Game : std::string {
    using std::string::string;
    operator char*() { return data(); }
};

// `::solution` finds the fallback only if the file declares none.
struct Missing {};
namespace fallback {
Missing solution(Game&) { return {}; }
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

template <class Answer> std::string line_for(const Answer& answer) {
    std::ostringstream line;
    line.precision(17);  // All the digits of a double, so that none is rounded to a total.
    if constexpr (std::is_same_v<Answer, bool>) {
        line << "value " << std::boolalpha << answer;
    } else if constexpr (std::is_arithmetic_v<Answer>) {
        line << "number " << +answer;  // The plus makes a number of a char.
    } else if constexpr (std::is_convertible_v<Answer, std::string>) {
        line << "value \"" << answer << '"';
    } else {
        line << "value an object";
    }
    return line.str();
}

template <class Solution> void serve(Solution solution) {
    using Answer = std::invoke_result_t<Solution, Game&>;
    if (std::is_same_v<Answer, Missing>) {
        say("missing");
        return;
    }
    std::cout << LOADED;
    say("ready");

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
        } catch (const std::exception& error) {
            say("raised an exception: " + std::string(error.what()));
        } catch (...) {
            say("raised an exception");
        }
    }
}

void load_and_serve();

}  // namespace dartscore

int main(int, char** arguments) {
    std::string mode = arguments[2];
    dartscore::games = std::fopen((mode + ".games").c_str(), "r");
    dartscore::answers = std::fopen((mode + ".answers").c_str(), "a");
    if (mode == "one") {
        std::setvbuf(stdout, nullptr, _IONBF, 0);
        std::cout << std::unitbuf;
    }
    dartscore::load_and_serve();
}

// To load the file is to include it.
#define main users_main
#include "dartscore_input.cpp"

using namespace dartscore::fallback;

void dartscore::load_and_serve() {
    serve([](Game& game) { return ::solution(game); });
}
