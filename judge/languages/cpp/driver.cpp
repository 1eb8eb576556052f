// The part of the C++ driver that is the same for every signature.
#include "driver.hpp"

#include <cxxabi.h>
#include <execinfo.h>
#include <signal.h>
#include <unistd.h>

#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <iostream>
#include <typeinfo>
#include <unordered_map>

namespace judge_driver {
namespace {

constexpr int REQUESTS = 3, REPLIES = 4, MESSAGE_BYTES = 1000;
FILE *requests, *replies;
char* cursor;
std::string* reply;
std::vector<void*>* given;  // the nodes that this case has made
std::uintptr_t stack_top;
bool is_debugging;
std::chrono::nanoseconds elapsed;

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
    if (is_debugging) {
        void* frames[256];
        std::fputs("\njudge: frames", stderr);
        for (int i = 0, count = backtrace(frames, 256); i < count; ++i) std::fprintf(stderr, " %p", frames[i]);
    }
    raise(number);
}

// Runs before the submission's globals are constructed, so that they count as loading.
__attribute__((constructor(101))) void start() {
    static char signal_stack[1 << 16];
    stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    is_debugging = std::getenv("JUDGE_DEBUGGING");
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

int argument_count;
bool tells_given;

double now() {
    static const auto first = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - first).count();
}

Timer::Timer() { elapsed -= std::chrono::steady_clock::now().time_since_epoch(); }
Timer::~Timer() { elapsed += std::chrono::steady_clock::now().time_since_epoch(); }

// Steps over the bracket or comma before an item, or over the closing bracket.
bool more_items() {
    if (cursor[0] == '[' && cursor[1] == ']') ++cursor;
    return *cursor++ != ']';
}

int next_call() {
    *reply += *cursor;
    return more_items() ? std::strtol(cursor + 1, &cursor, 10) : -1;
}

// The form is described in judge/values/linked.py.
void* read_nodes(const NodeType& type) {
    void* root = nullptr;
    std::vector<void*> slots{&root};  // each the address of a pointer, or else a node with a list
    for (std::size_t next = 0; more_items();) {
        if (*cursor == 'n') {
            cursor += 4;
            ++next;
            continue;
        }
        void* node;
        if (*cursor == '[') {
            node = given->end()[-std::strtol(cursor + 1, &cursor, 10)];
            ++cursor;
        } else {
            node = given->emplace_back(type.make(std::strtol(cursor, &cursor, 10)));
            if (!type.links) slots.push_back(node);
            for (int link = 0; link < type.links; ++link) {
                slots.push_back(std::memset(type.link(node, link), 0, sizeof node));
            }
        }
        if (next && !type.links) type.append(slots[next], node);
        else std::memcpy(slots[next++], &node, sizeof node);
    }
    return root;
}

// Level by level. A node that comes up again is named by its number, which ends a cycle.
void write_nodes(const NodeType& type, const void* root) {
    std::vector<void*> nodes{const_cast<void*>(root)};
    std::unordered_map<void*, int> numbers, places;
    for (std::size_t i = 0; tells_given && i < given->size(); ++i) places[(*given)[i]] = i;
    std::size_t end = (*reply += '[').size();
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        void* node = nodes[i];
        if (i) *reply += ',';
        if (!node) {
            *reply += "null";
            continue;
        }
        std::string value = std::to_string(type.value(node));
        if (places.count(node)) {
            *reply += "{\"$given\":" + std::to_string(places[node]) + ",\"val\":" + value + "}";
        } else if (auto [known, is_new] = numbers.emplace(node, numbers.size()); !is_new) {
            *reply += "{\"$node\":" + std::to_string(known->second) + "}";
        } else {
            *reply += value;
            for (int link = 0; void* address = type.link(node, link); ++link) {
                std::memcpy(&nodes.emplace_back(), address, sizeof address);
            }
            if (!type.links) nodes.push_back(nullptr);
        }
        end = reply->size();
    }
    reply->resize(end);
    *reply += ']';
}

void read(int& value) { value = std::strtol(cursor, &cursor, 10); }
void read(long& value) { value = std::strtol(cursor, &cursor, 10); }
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

void write_raw(const char* text) { *reply += text; }
void write(long double value) { write(static_cast<double>(value)); }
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
    given = new std::vector<void*>;
    send("loaded", "null");
    for (;;) {
        receive();
        reply->clear();
        given->clear();
        if (is_debugging) {
            // With no handler, an exception ends the process where it was thrown.
            answer();
            send("value", reply->c_str());
            continue;
        }
        try {
            if (*cursor == '\n') {
                write(elapsed.count());
            } else {
                elapsed = {};
                answer();
            }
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
