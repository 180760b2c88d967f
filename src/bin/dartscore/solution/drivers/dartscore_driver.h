// What the two units of a C++ program share. Since the user's file sees it, it includes no header,
// and its only global names are reserved ones.

// The call of the solution, in `call.cpp`.
void __dartscore_serve();

// The protocol, in `driver.cpp`.
namespace __dartscore {

void say(const char* line);
void say_ready();
void say_number(long double number);
void say_text(const char* text);
void say_current_exception();

// Returns null after the last one.
char* next_game();

}  // namespace __dartscore
