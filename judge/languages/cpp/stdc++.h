// Stands in for <bits/stdc++.h> where the library is libc++, which has none.
#pragma once

#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <compare>
#include <complex>
#include <concepts>
#include <condition_variable>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <mutex>
#include <numbers>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <random>
#include <ranges>
#include <ratio>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#if __has_include(<format>)
#include <format>
#endif

// Extensions of libstdc++ that solutions use. libc++ has a __gcd, but for unsigned types only.
namespace std {
template <class T> requires is_signed_v<T> constexpr T judge_gcd(T a, T b) { return b ? judge_gcd<T>(b, a % b) : a; }
template <class T> constexpr T judge_gcd(T a, T b) { return gcd(a, b); }
template <class T> constexpr int __lg(T n) { return bit_width(static_cast<unsigned long long>(n)) - 1; }
}  // namespace std
#define __gcd judge_gcd
