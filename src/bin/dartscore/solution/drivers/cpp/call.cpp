// The unit that holds the user's file, and calls its `solution` whatever types that has.

#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 7
#error "dartscore needs g++ 7 or later"
#else

#include "dartscore_driver.h"

namespace __dartscore {

template <class A, class B> constexpr bool is_same = false;
template <class A> constexpr bool is_same<A, A> = true;

template <class T, class = long double> constexpr bool is_number = false;
template <class T> constexpr bool is_number<T, decltype(T() * 1.0L)> = true;

template <class T, class = const char*> constexpr bool is_string = false;
template <class T> constexpr bool is_string<T, decltype(T().c_str())> = true;

// A solution may take a string of C++ or of C.
template <class String> struct __either : String {
    using String::String;
    operator char*() { return String::data(); }
};

template <class Answer> void say_answer(Answer answer) {
    if constexpr (is_same<Answer, bool>) {
        say(answer ? "value true" : "value false");
    } else if constexpr (is_number<Answer>) {
        __dartscore::say_number(answer * 1.0L);
    } else if constexpr (is_string<Answer>) {
        say("value \"%s\"", answer.c_str());
    } else if constexpr (is_same<Answer, char*> || is_same<Answer, const char*>) {
        say("value \"%s\"", answer);
    } else {
        say("value an object");
    }
}

// The third parameter rules this out unless `solution` takes a game.
template <class Game, class Solution>
void __serve(Solution solution, Game* none = nullptr, decltype(void(solution(*none)))* = nullptr) {
    say_ready();
    while (char* text = next_game()) {
        Game game(text);
        try {
            if constexpr (is_same<decltype(solution(game)), void>) {
                solution(game);
                say("value nothing");
            } else {
                __dartscore::say_answer(solution(game));
            }
        } catch (...) {
            say_current_exception();
        }
    }
}

template <class Game> void __serve(...) {
    say("missing");
}

// So that `::solution` names something even if the file declares none.
namespace __fallback {
void solution();
}

}  // namespace __dartscore

// To load the file is to include it. What follows has reserved names, since the file's macros
// reach it, and uses only those headers that the file has included.
#include "dartscore_input.cpp"
#undef cout
#undef flush
#undef string

using namespace __dartscore::__fallback;

void __dartscore_serve([[maybe_unused]] bool __is_output_read) {
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
    if (__is_output_read) ::std::cout << ::std::unitbuf << ::std::flush;
#endif
#if defined(_GLIBCXX_STRING) || defined(_LIBCPP_STRING)
    using __Game = __dartscore::__either<::std::string>;
#else
    using __Game = char*;
#endif
    __dartscore::__serve<__Game>(
        [](auto& __game) -> decltype(::solution(__game)) { return ::solution(__game); });
}

#endif
