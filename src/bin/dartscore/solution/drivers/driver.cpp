// Runs a C++ solution. `run.rs` gives the protocol.
// The user's file comes as late as it can, so that its macros change nothing here.

#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>
#include <type_traits>

namespace dartscore {
// A solution may take a string of C++ or of C.
struct Game : std::string {
    using std::string::string;
    operator char*() { return data(); }
};

// `::solution` finds this only if the file declares none.
struct Missing {};
namespace fallback { Missing solution(Game&) { return {}; } }

template <class T> std::string describe(const T& answer) {
    std::ostringstream line;
    line.precision(17);
    if constexpr (std::is_same_v<T, bool>) line << "value " << std::boolalpha << answer;
    else if constexpr (std::is_arithmetic_v<T>) line << "number " << +answer;
    else if constexpr (std::is_convertible_v<T, std::string>) line << "value \"" << answer << '"';
    else line << "value an object";
    return line.str();
}

template <class Solution> void serve(const std::string& mode, Solution solution) {
    FILE* games = std::fopen((mode + ".games").c_str(), "r");
    FILE* answers = std::fopen((mode + ".answers").c_str(), "a");
    auto say = [&](std::string line) {
        for (char& c : line) c = c == '\n' ? ' ' : c;
        std::fprintf(answers, "%.300s\n", line.c_str());
        std::fflush(answers);
    };
    using Answer = std::invoke_result_t<Solution, Game&>;
    if (std::is_same_v<Answer, Missing>) return say("missing");
    if (mode == "one") {
        std::setvbuf(stdout, nullptr, _IONBF, 0);
        std::cout << std::unitbuf << '\x1e';
    }
    say("ready");
    for (char text[16]; std::fscanf(games, "%15s", text) == 1;) {
        Game game(text);
        try {
            if constexpr (std::is_void_v<Answer>) solution(game), say("value nothing");
            else say(describe(solution(game)));
        }
        catch (std::exception& error) { say("raised an exception: " + std::string(error.what())); }
        catch (...) { say("raised an exception"); }
    }
}

void run(const std::string& mode);
}  // namespace dartscore

int main(int, char** arguments) { dartscore::run(arguments[1]); }

#define main users_main
#include "dartscore_input.cpp"

using namespace dartscore::fallback;
void dartscore::run(const std::string& mode) {
    serve(mode, [](Game& game) { return ::solution(game); });
}
