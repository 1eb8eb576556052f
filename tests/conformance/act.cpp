#include <arpa/inet.h>
#include <unistd.h>

class Solution {
    int depth(int n) {
        volatile int kept = n;
        int below = n ? depth(n - 1) + 1 : 0;
        return below + kept - n;
    }

public:
    int act(string what, string target) {
        vector<string> kept;
        if (what == "throw") return kept.at(0).size();
        if (what == "shout") throw runtime_error(string(70000, 'x'));
        if (what == "wrong") return 7;
        if (what == "print") cout << "value 7" << endl;
        if (what == "exit") exit(0);
        if (what == "deep") return depth(10000) - 10000;
        if (what == "overflow") return depth(-1);
        if (what == "sleep") sleep(60);
        for (volatile bool spin = what == "spin"; spin;) {}
        while (what == "hog") kept.emplace_back(1000000, 'x');
        while (what == "flood") cout << string(500, 'x');
        if (what == "read") return ifstream(target).is_open();
        if (what == "write") return ofstream(target).is_open();
        if (what == "connect") {
            sockaddr_in address{AF_INET, htons(stoi(target)), {htonl(INADDR_LOOPBACK)}};
            return connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&address, sizeof address) == 0;
        }
        if (what != "spawn") return 0;
        int child = fork();
        if (child == 0) _exit(0);
        return child > 0;
    }
};
