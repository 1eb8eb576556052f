// The part of the C++ driver that is the same for every signature.
#include "driver.hpp"

#include <cxxabi.h>
#include <signal.h>
#include <unistd.h>

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <iostream>
#include <typeinfo>

namespace judge_driver {
namespace {

constexpr int REQUESTS = 3, REPLIES = 4, MESSAGE_BYTES = 1000;
FILE *requests, *replies;
char* cursor;
std::string* reply;
std::uintptr_t stack_top;

void send(const char* tag, const char* text) {
    std::cout.flush();
    std::fflush(stdout);
    std::fprintf(replies, "%s %s\n", tag, text);
    std::fflush(replies);
}

void receive() {
    static char* line;
    static std::size_t capacity;
    if (getline(&line, &capacity, requests) < 0) std::_Exit(0);
    cursor = line;
}

void send_error(const char* kind, const std::string& message) {
    reply->clear();
    write(message.substr(0, MESSAGE_BYTES));
    send("error", ("{\"kind\":\"" + std::string(kind) + "\",\"message\":" + *reply + "}").c_str());
}

// Saves what was printed, then dies of the same signal.
void on_crash(int number, siginfo_t* fault, void*) {
    std::fflush(stdout);
    auto below_top = stack_top - reinterpret_cast<std::uintptr_t>(fault->si_addr);
    if (number == SIGSEGV && below_top < (128u << 20)) std::fputs("judge: stack overflow\n", stderr);
    raise(number);
}

// Runs before the submission's globals are constructed, so that they count as loading.
__attribute__((constructor(101))) void start() {
    static char signal_stack[1 << 16];
    stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    stack_t spare{};
    spare.ss_sp = signal_stack;
    spare.ss_size = sizeof signal_stack;
    sigaltstack(&spare, nullptr);
    struct sigaction action {};
    action.sa_sigaction = on_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (int number : {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGBUS}) sigaction(number, &action, nullptr);
    requests = fdopen(REQUESTS, "r");
    replies = fdopen(REPLIES, "w");
    std::fputs("ready null\n", replies);
    std::fflush(replies);
    receive();
}

std::string thrown_type() {
    int status;
    const char* name = abi::__cxa_current_exception_type()->name();
    const char* readable = abi::__cxa_demangle(name, nullptr, nullptr, &status);
    return readable ? readable : name;
}

}  // namespace

void open_list() { ++cursor; }

bool more_items() {
    if (*cursor == ']') return ++cursor, false;
    if (*cursor == ',') ++cursor;
    return true;
}

void read(int& value) { value = std::strtol(cursor, &cursor, 10); }
void read(long long& value) { value = std::strtoll(cursor, &cursor, 10); }
void read(double& value) { value = std::strtod(cursor, &cursor); }
void read(bool& value) { cursor += (value = *cursor == 't') ? 4 : 5; }

void read(char& value) {
    std::string text;
    read(text);
    value = text[0];
}

void read(std::string& value) {
    static const char letters[] = "\"\\bfnrt", meanings[] = "\"\\\b\f\n\r\t";
    for (++cursor; *cursor != '"'; ++cursor) {
        if (*cursor != '\\') {
            value += *cursor;
        } else if (*++cursor == 'u') {  // The judge escapes only control characters this way.
            value += static_cast<char>(std::stoi(std::string(cursor + 1, 4), nullptr, 16));
            cursor += 4;
        } else {
            value += meanings[std::strchr(letters, *cursor) - letters];
        }
    }
    ++cursor;
}

void write_mark(char mark) { *reply += mark; }
void write(int value) { *reply += std::to_string(value); }
void write(long value) { *reply += std::to_string(value); }
void write(long long value) { *reply += std::to_string(value); }
void write(unsigned value) { *reply += std::to_string(value); }
void write(unsigned long value) { *reply += std::to_string(value); }
void write(unsigned long long value) { *reply += std::to_string(value); }
void write(bool value) { *reply += value ? "true" : "false"; }
void write(char value) { write(std::string(1, value)); }
void write(const char* value) { write(std::string(value)); }

void write(double value) {
    char text[40];
    std::snprintf(text, sizeof text, "%.17e", value);
    *reply += std::isfinite(value) ? text : "NaN";
}

void write(const std::string& value) {
    *reply += '"';
    for (unsigned char byte : value) {
        if (byte < ' ' || byte == '"' || byte == '\\') {
            char escape[8];
            std::snprintf(escape, sizeof escape, "\\u%04x", byte);
            *reply += escape;
        } else {
            *reply += byte;
        }
    }
    *reply += '"';
}

JUDGE_COMMON_LISTS()

}  // namespace judge_driver

int main() {
    using namespace judge_driver;
    reply = new std::string;
    send("loaded", "null");
    for (;;) {
        receive();
        reply->clear();
        try {
            answer();
            send("value", reply->c_str());
        } catch (const std::bad_alloc&) {
            send_error("memory", "std::bad_alloc");
        } catch (const std::exception& error) {
            send_error("runtime", thrown_type() + ": " + error.what());
        } catch (...) {
            send_error("runtime", "An exception of type " + thrown_type() + " was not caught.");
        }
    }
}
