// The part of the C++ driver that follows the interface. The rest is built once, from driver.cpp.
#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

namespace judge_driver {

using a_void = void;
using a_int = int;
using a_long = long long;
using a_float = double;
using a_bool = bool;
using a_char = char;
using a_string = std::string;
template <class T> using list_of = std::vector<T>;

// Reads one case, calls the solution and writes its answer. The binding defines it.
void answer();

void read(int&);
void read(long&);
void read(long long&);
void read(double&);
void read(bool&);
void read(char&);
void read(std::string&);
bool more_items();

void write(int);
void write(long);
void write(long long);
void write(unsigned);
void write(unsigned long);
void write(unsigned long long);
void write(double);
void write(long double);
void write(bool);
void write(char);
void write(const char*);
void write(const std::string&);
void write_raw(const char*);

// The seconds since this was first called, for the alarms of a debugging build.
double now();

// Counts the time from its construction to its end as the solution's.
struct Timer {
    Timer();
    ~Timer();
};

template <class N> concept tree_node = requires(N* node) { node->val, node->left, node->right; };
template <class N> concept list_node = requires(N* node) { node->val, node->next; };
template <class N> concept nary_node = requires(N* node) { node->val, node->children; };
template <class N> concept graph_node = requires(N* node) { node->val, node->neighbors; };
template <class N> concept node_with_list = !tree_node<N> && (nary_node<N> || graph_node<N>);
template <class N> concept any_node = tree_node<N> || list_node<N> || node_with_list<N>;

extern int argument_count;  // of the call being made, which may leave out the defaults
extern bool tells_given;    // an answer says which of its nodes the case gave

template <node_with_list N> auto& list_in(void* node) {
    if constexpr (nary_node<N>) return static_cast<N*>(node)->children;
    else return static_cast<N*>(node)->neighbors;
}

// The single links of a node, in the order in which they are sent. The binding adds those of its problem's `Node`.
template <class N> struct Links {
    static auto of(N* node) {
        if constexpr (node_with_list<N>) return std::array<void*, 0>{};
        else if constexpr (tree_node<N>) return std::array<void*, 2>{&node->left, &node->right};
        else return std::array<void*, 1>{&node->next};
    }
};
template <class N> inline constexpr int link_count = std::tuple_size_v<decltype(Links<N>::of(nullptr))>;

// How to handle one class of node, which may be the student's own.
struct NodeType {
    int links;  // 0 where it has one list of nodes instead
    void* (*make)(int value);
    long long (*value)(void* node);
    void* (*link)(void* node, int index);  // the address of that pointer, or null past the last
    void (*append)(void* node, void* other);
};
void* read_nodes(const NodeType&);
void write_nodes(const NodeType&, const void* root);

template <any_node N> inline constexpr NodeType node_type{
    link_count<N>,
    [](int value) -> void* {
        N* node;
        if constexpr (std::is_constructible_v<N, int>) node = new N(value);
        else if constexpr (std::is_default_constructible_v<N>) node = new N();
        else if constexpr (node_with_list<N>) node = new N(value, {});
        else if constexpr (link_count<N> == 3) node = new N(value, nullptr, nullptr, nullptr);
        else if constexpr (link_count<N> == 2) node = new N(value, nullptr, nullptr);
        else node = new N(value, nullptr);
        node->val = value;
        return node;
    },
    [](void* node) -> long long { return static_cast<N*>(node)->val; },
    [](void* node, int index) -> void* {
        N* own = static_cast<N*>(node);
        if constexpr (node_with_list<N>) return index < int(list_in<N>(own).size()) ? &list_in<N>(own)[index] : nullptr;
        else return index < link_count<N> ? Links<N>::of(own)[index] : nullptr;
    },
    [](void* node, void* other) {
        if constexpr (node_with_list<N>) list_in<N>(node).push_back(static_cast<N*>(other));
    },
};

template <any_node N> void read(N*& root) { root = static_cast<N*>(read_nodes(node_type<std::remove_const_t<N>>)); }
template <any_node N> void write(N* root) { write_nodes(node_type<std::remove_const_t<N>>, root); }

template <class T> void read(std::vector<T>& items) {
    while (more_items()) {
        T item;
        read(item);
        items.push_back(std::move(item));
    }
}

template <class T> void write(const std::vector<T>& items) {
    write_raw("[");
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i) write_raw(",");
        write(static_cast<const T&>(items[i]));
    }
    write_raw("]");
}

// How many levels of vector lie above a node, or -1 if there is none. A node must not pass for an array.
template <class T> inline constexpr int node_depth = -1;
template <class N> requires std::is_class_v<N> inline constexpr int node_depth<N*> = 0;
template <class T> inline constexpr int node_depth<std::vector<T>> = node_depth<T> < 0 ? -1 : node_depth<T> + 1;

// Whether a parameter that is declared as D can take the problem's type W.
template <class W, class D> inline constexpr bool takes =
    std::is_same_v<W, D> || (std::is_integral_v<W> && std::is_integral_v<D> && sizeof(D) >= sizeof(W) && sizeof(W) >= sizeof(int));
template <class W, any_node D> inline constexpr bool takes<W*, D*> = tree_node<W> == tree_node<D>;
template <class W, class D> inline constexpr bool takes<std::vector<W>, std::vector<D>> = takes<W, D>;

template <class R, class... P> std::tuple<std::decay_t<P>...> parameters_of(R (*)(P...));
template <class R, class C, class... P> std::tuple<std::decay_t<P>...> parameters_of(R (C::*)(P...));
template <class R, class C, class... P> std::tuple<std::decay_t<P>...> parameters_of(R (C::*)(P...) const);

// The type of a function's parameter, where it is another spelling of W.
template <class W, int index, auto function, class D = std::tuple_element_t<index, decltype(parameters_of(function))>>
using declared = std::conditional_t<takes<W, D>, D, W>;

template <class Returns, int in_place, class... Parameters, class Function> void call(Function function) {
    std::tuple<Parameters...> arguments;
    bool is_open = true;
    argument_count = 0;
    auto read_if_given = [&](auto& argument) {
        if ((is_open = is_open && more_items())) read(argument), ++argument_count;
    };
    std::apply([&](auto&... each) { (read_if_given(each), ...); }, arguments);
    if (is_open) more_items();
    auto timed = [&] { return Timer(), std::apply(function, arguments); };
    if constexpr (std::is_void_v<Returns>) {
        timed();
        if (in_place < 0) write_raw("null");
    } else {
        static_assert(node_depth<Returns> == node_depth<decltype(timed())>);
        if (in_place >= 0) write_raw("[");
        write(timed());
        if (in_place >= 0) write_raw(",");
    }
    if constexpr (in_place >= 0) write(std::get<in_place>(arguments));
    if (in_place >= 0 && !std::is_void_v<Returns>) write_raw("]");
}

// Returns the number of the next call to a class, or -1 after the last.
int next_call();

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
