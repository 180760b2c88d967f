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

// A solution may take a string of C++ or of C. To give it the latter takes no call, even at `-O0`.
template <class String> struct __either : String {
    using String::String;
    char* __text = String::data();
    [[gnu::always_inline]] operator char*() { return __text; }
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

// Calls the solution with each of the games, and says what the last call came to.
template <class Solution, class... Games> void call(Solution solution, Games&... games) {
    try {
        if constexpr (is_same<decltype(solution(games...)), void>) {
            solution(games...);
            say("value nothing");
        } else {
            __dartscore::say_answer(solution(games...));
        }
    } catch (...) {
        say_current_exception();
    }
}

// The third parameter rules this out unless `solution` takes a game.
template <class Game, class Solution>
void __serve(Solution solution, Game* none = nullptr, decltype(void(solution(*none)))* = nullptr) {
    say_ready();
#ifdef __DARTSCORE_PLAIN
    if (char* text = game_before()) {
        Game before(text), game(next_game());
        return __dartscore::call(solution, before, game);
    }
#endif
    while (char* text = next_game()) {
        Game game(text);
        __dartscore::call(solution, game);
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
    // Any code between two calls may wipe what the first left on the stack. In one expression, not
    // even the destructor of a string that is taken by value runs there, but only its copying.
    __dartscore::__serve<__Game>([](auto&... __games) -> decltype((::solution(__games), ...)) {
        return (::solution(__games), ...);
    });
}

#endif
