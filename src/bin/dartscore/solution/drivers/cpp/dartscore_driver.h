// What the two units of a C++ program share. Since the user's file sees it, it includes no header,
// and its only global names are reserved ones. Under `-fwhole-program`, only what is `used` is
// seen outside its unit.

// The call of the solution, in `call.cpp`.
[[gnu::used]] void __dartscore_serve(bool is_output_read);

// The protocol, in `driver.cpp`.
namespace __dartscore {

// It formats a line as `printf` does.
[[gnu::used]] void say(const char* format, ...);
[[gnu::used]] void say_ready();
[[gnu::used]] void say_number(long double number);
[[gnu::used]] void say_current_exception();

// Returns null after the last one.
[[gnu::used]] char* next_game();
// The game of the first call in the mode `second-call`, and otherwise null.
[[gnu::used]] char* game_before();

}  // namespace __dartscore
