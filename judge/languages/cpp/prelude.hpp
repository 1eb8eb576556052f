// What LeetCode gives a C++ solution. It is precompiled once.
#include <bits/stdc++.h>

#include "driver.hpp"

using namespace std;
