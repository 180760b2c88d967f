// Runs a C++ solution. `run.rs` gives the protocol.
// The user's file is in another unit, `call.cpp`, so it meets none of these names and headers.

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <new>
#include <string>

#include "dartscore_driver.h"

namespace {

constexpr char LOADED = 0x1E;
constexpr int MAX_LINE = 300;
// g++ fills an unset variable with this byte, and `new` below does the same. An int of it is huge.
constexpr int UNSET = 0xFE;
constexpr double FAR_FROM_ANY_TOTAL = 1e7;
// To fill more than a page would slow a solution that asks for much memory and uses little.
constexpr std::size_t MAX_FILLED = 4096;

std::FILE* games;
std::FILE* answers;

void write_line(std::string line) {
    for (char& c : line) {
        if (c == '\n') c = ' ';
    }
    std::fprintf(answers, "%.*s\n", MAX_LINE, line.c_str());
    std::fflush(answers);
}

// All the digits of a double, so that none is rounded to a total.
std::string digits(long double number) {
    char text[32];
    std::snprintf(text, sizeof text, "%.17Lg", number);
    return text;
}

// The checks of libc++ end in a bare trap, and so do the sanitizer's where it has no library.
void on_trap(int) {
    write_line("trapped an index is out of range, an iterator is outside its container, "
               "a container is empty, or a `return` is missing");
    std::_Exit(1);
}

#ifdef _WIN32
void handle_signals() {
    std::signal(SIGILL, on_trap);
    // Left alone, `abort` exits with 3, which could not be told from `exit(3)`.
    std::signal(SIGABRT, [](int) { std::_Exit(static_cast<int>(0xC0000409)); });
}
#else
// Not `signal`, in whose place the linker would put a variable of that name in the user's file.
void handle_once(int number, void (*handler)(int)) {
    struct sigaction action = {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESETHAND;
    sigaction(number, &action, nullptr);
}

void handle_signals() {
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

}  // namespace

void __dartscore::say(const char* line) {
    write_line(line);
}

void __dartscore::say_ready() {
    std::cout << LOADED;
    write_line("ready");
}

void __dartscore::say_number(long double number) {
    if (number > FAR_FROM_ANY_TOTAL || number < -FAR_FROM_ANY_TOTAL) {
        write_line("value " + digits(number) + ", perhaps from a variable that was never set");
    } else {
        write_line("number " + digits(number));
    }
}

void __dartscore::say_text(const char* text) {
    write_line("value \"" + std::string(text) + '"');
}

void __dartscore::say_current_exception() {
    try {
        throw;
    } catch (const std::bad_alloc& error) {
        write_line("out-of-memory " + std::string(error.what()));
        std::_Exit(1);
    } catch (const std::exception& error) {
        write_line("raised an exception: " + std::string(error.what()));
    } catch (...) {
        write_line("raised an exception");
    }
}

char* __dartscore::next_game() {
    static char text[16];
    return std::fscanf(games, "%15s", text) == 1 ? text : nullptr;
}

// It is weak, so that the user's file may have its own. The library's `delete` calls `free`.
__attribute__((weak)) void* operator new(std::size_t size) {
    void* block = std::malloc(size ? size : 1);
    if (!block) throw std::bad_alloc();
    return std::memset(block, UNSET, size < MAX_FILLED ? size : MAX_FILLED);
}

// The command line renames every other `main`.
#undef main
int main(int, char** arguments) {
    std::string mode = arguments[2];
    std::string name = arguments[3];
    games = std::fopen((name + ".games").c_str(), "r");
    answers = std::fopen((name + ".answers").c_str(), "a");
    if (mode == "one") {
        std::setvbuf(stdout, nullptr, _IONBF, 0);
        std::cout << std::unitbuf;
    }
    handle_signals();
    __dartscore_serve();
}
