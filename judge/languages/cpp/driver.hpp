// The part of the C++ driver that follows the signature. The rest is built once, from driver.cpp.
#pragma once

#include <string>
#include <tuple>
#include <vector>

namespace judge_driver {

using a_int = int;
using a_long = long long;
using a_float = double;
using a_bool = bool;
using a_char = char;
using a_string = std::string;
template <class T> using list_of = std::vector<T>;

// Reads one case's arguments, calls the solution and writes its value. The binding defines it.
void answer();

void read(int&);
void read(long long&);
void read(double&);
void read(bool&);
void read(char&);
void read(std::string&);
void open_list();
bool more_items();

void write(int);
void write(long);
void write(long long);
void write(unsigned);
void write(unsigned long);
void write(unsigned long long);
void write(double);
void write(bool);
void write(char);
void write(const char*);
void write(const std::string&);
void write_mark(char);

template <class T> void read(std::vector<T>& items) {
    for (open_list(); more_items();) {
        T item;
        read(item);
        items.push_back(std::move(item));
    }
}

template <class T> void write(const std::vector<T>& items) {
    write_mark('[');
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i) write_mark(',');
        write(static_cast<const T&>(items[i]));
    }
    write_mark(']');
}

template <class... Parameters, class Function> void call(Function function) {
    std::tuple<Parameters...> arguments;
    open_list();
    std::apply([](auto&... each) { ((more_items(), read(each)), ...); }, arguments);
    write(std::apply(function, arguments));
}

// The common types are compiled in driver.cpp, which shortens every submission's build.
#define JUDGE_LISTS(prefix, T)                      \
    prefix template void read(list_of<T>&);         \
    prefix template void write(const list_of<T>&);  \
    prefix template void read(list_of<list_of<T>>&); \
    prefix template void write(const list_of<list_of<T>>&);
#define JUDGE_COMMON_LISTS(prefix) \
    JUDGE_LISTS(prefix, int) JUDGE_LISTS(prefix, char) JUDGE_LISTS(prefix, std::string)
JUDGE_COMMON_LISTS(extern)

}  // namespace judge_driver
