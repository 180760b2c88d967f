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

template <class T> T& any();
template <class Function, class Game, class = void> constexpr bool takes = false;
template <class Function, class Game>
constexpr bool takes<Function, Game, decltype(void(any<Function>()(any<Game>())))> = true;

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

// Gives a solution that takes its string by value the game itself, with no copying. The language
// has no way to do that, but in the ABI of g++ and clang such a parameter is a reference to the
// caller's own string. `volatile` keeps the optimiser from seeing through the cast.
template <class Answer, class String>
Answer __call_uncopied(Answer (*solution)(String), __either<String>& game) {
    void (*volatile address)() = reinterpret_cast<void (*)()>(solution);
    return reinterpret_cast<Answer (*)(String&)>(address)(game);
}

// Calls the solution with each of the games in turn, and says what the last call came to.
template <class Solution, class... Games> void call(Solution solution, Games&... games) {
    try {
        if constexpr (is_same<decltype((solution(games), ...)), void>) {
            (solution(games), ...);
            say("value nothing");
        } else {
            __dartscore::say_answer((solution(games), ...));
        }
    } catch (...) {
        say_current_exception();
    }
}

// Any code between the two calls may wipe what the first left on the stack: even a copy does.
template <class Game, class Solution, class Uncopied>
void call_twice(Solution solution, Uncopied uncopied, char* first_text) {
    Game first(first_text), second(next_game());
    if constexpr (takes<Uncopied, Game>) {
        __dartscore::call(uncopied, first, second);
    } else {
        __dartscore::call(solution, first, second);
    }
}

template <class Game, class Solution, class Uncopied>
void __serve([[maybe_unused]] Solution solution, [[maybe_unused]] Uncopied uncopied) {
    if constexpr (takes<Solution, Game>) {
        say_ready();
#ifdef __DARTSCORE_PLAIN
        if (char* text = game_before()) __dartscore::call_twice<Game>(solution, uncopied, text);
#endif
        while (char* text = next_game()) {
            Game game(text);
            __dartscore::call(solution, game);
        }
    } else {
        say("missing");
    }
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
        [](auto& __game) -> decltype(::solution(__game)) { return ::solution(__game); },
        [](auto& __game) -> decltype(__dartscore::__call_uncopied(::solution, __game)) {
            return __dartscore::__call_uncopied(::solution, __game);
        });
}

#endif
