// Runs a C++ solution. `ask/protocol.rs` gives the protocol.
// The user's file is in another unit, `call.cpp`, so it meets none of these names and headers.

#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>

#include "dartscore_driver.h"

namespace {

constexpr char LOADED = 0x1E;
constexpr int MAX_LINE = 300;
constexpr double FAR_FROM_ANY_TOTAL = 1e7;

std::FILE* games;
std::FILE* answers;
bool is_second_call;

std::FILE* open_file(const char* name, const char* extension, const char* mode) {
    char path[FILENAME_MAX];
    std::snprintf(path, sizeof path, "%s.%s", name, extension);
    return std::fopen(path, mode);
}

char* read_game(char (&text)[16]) {
    return std::fscanf(games, "%15s", text) == 1 ? text : nullptr;
}

#ifndef __DARTSCORE_PLAIN
// The checks of libc++ end in a bare trap, and so do the sanitizer's where it has no library.
void on_trap(int) {
    __dartscore::say(
        "trapped an index is out of range, an iterator is outside its container, "
        "a container is empty, or a `return` is missing (a check stopped it)");
    std::_Exit(1);
}

#ifdef _WIN32
void handle_failed_checks() {
    std::signal(SIGILL, on_trap);
}
#else
// Not `signal`, in whose place the linker would put a variable of that name in the user's file.
void handle_once(int number, void (*handler)(int)) {
    struct sigaction action = {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESETHAND;
    sigaction(number, &action, nullptr);
}

void handle_failed_checks() {
    handle_once(SIGILL, on_trap);
    handle_once(SIGTRAP, on_trap);  // What a trap raises on Arm.
#if defined(__linux__) && !defined(__clang__) && !defined(__DARTSCORE_NO_RUNTIME)
    // The checks of libstdc++ abort, and give no line of the user's. To fail a check on purpose
    // is the one way to make the sanitizer print the stack.
    handle_once(SIGABRT, [](int) {
        volatile int outside[1] = {2};
        outside[0] = outside[outside[0]];
    });
#endif
}
#endif
#endif

}  // namespace

void __dartscore::say(const char* format, ...) {
    char line[MAX_LINE + 1];
    std::va_list arguments;
    va_start(arguments, format);
    std::vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    while (char* end = std::strchr(line, '\n')) *end = ' ';
    std::fprintf(answers, "%s\n", line);
    if (std::fflush(answers) != 0) std::_Exit(1);
}

void __dartscore::say_ready() {
    std::putchar(LOADED);
    say("ready");
}

// A double has 17 digits. With fewer, one might be rounded to a total.
void __dartscore::say_number(long double number) {
    if (number > FAR_FROM_ANY_TOTAL || number < -FAR_FROM_ANY_TOTAL) {
        say("value %.17Lg, perhaps from a variable that was never set", number);
    } else if (number == int(number)) {
        say("number %d", int(number));  // The same text as below, but much sooner.
    } else {
        say("number %.17Lg", number);
    }
}

void __dartscore::say_current_exception() {
    try {
        throw;
    } catch (const std::bad_alloc& error) {
        say("out-of-memory %s", error.what());
        std::_Exit(1);
    } catch (const std::exception& error) {
        say("raised an exception: %s", error.what());
    } catch (...) {
        say("raised an exception");
    }
}

char* __dartscore::next_game() {
    static char text[16];
    return read_game(text);
}

char* __dartscore::game_before() {
    static char text[16];
    return is_second_call ? read_game(text) : nullptr;
}

#ifndef __DARTSCORE_PLAIN
// It is weak, since the user's file may have its own. MinGW would ignore a weak one, and there
// `-fwhole-program` keeps the two apart.
#ifndef _WIN32
[[gnu::weak]]
#endif
[[gnu::used]] void* operator new(std::size_t size) {
    // g++ fills an unset variable with this byte too. An int of it is huge.
    constexpr int UNSET = 0xFE;
    // To fill more than a page would slow a solution that asks for much memory and uses little.
    constexpr std::size_t MAX_FILLED = 4096;
    void* block = std::malloc(size ? size : 1);
    if (!block) throw std::bad_alloc();
    return std::memset(block, UNSET, size < MAX_FILLED ? size : MAX_FILLED);
}
#endif

// The command line renames every other `main`.
#undef main
int main(int, char** arguments) {
    bool is_output_read = std::strcmp(arguments[2], "long-run") != 0;
    is_second_call = std::strcmp(arguments[2], "second-call") == 0;
    games = open_file(arguments[3], "games", "r");
    answers = open_file(arguments[3], "answers", "a");
    if (is_output_read) std::setvbuf(stdout, nullptr, _IONBF, 0);
#ifdef _WIN32
    // Left alone, `abort` exits with 3, which could not be told from `exit(3)`.
    std::signal(SIGABRT, [](int) { std::_Exit(static_cast<int>(0xC0000409)); });
#endif
#ifndef __DARTSCORE_PLAIN
    handle_failed_checks();
#endif
    // An older libc++ ignores the macros that ask for these checks.
#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 180000
    __dartscore::say("missing-checks the indexes of containers");
#endif
#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 190000
    __dartscore::say("missing-checks iterators");
#endif
    __dartscore_serve(is_output_read);
}
