// Royal Knight Duel, solved plainly.
#include <bits/stdc++.h>
using namespace std;

struct Knight { int row, column, height, width, health, damage; };
const int TRAP = 1, WALL = 2, DOWN[] = {-1, 0, 1, 0}, RIGHT[] = {0, 1, 0, -1};
int ground[42][42];
vector<Knight> knights;

Knight moved(Knight knight, int direction) {
    knight.row += DOWN[direction];
    knight.column += RIGHT[direction];
    return knight;
}

int under(const Knight& knight, int kind) {
    int count = 0;
    for (int i = 0; i < knight.height; i++)
        for (int j = 0; j < knight.width; j++) count += ground[knight.row + i][knight.column + j] == kind;
    return count;
}

bool alive(const Knight& knight) { return knight.damage < knight.health; }

bool overlap(const Knight& a, const Knight& b) {
    return a.row < b.row + b.height && b.row < a.row + a.height &&
           a.column < b.column + b.width && b.column < a.column + a.width;
}

void obey(int commanded, int direction) {
    vector<int> pushed{commanded};
    for (size_t next = 0; next < pushed.size(); next++) {
        Knight target = moved(knights[pushed[next]], direction);
        if (under(target, WALL)) return;
        for (int other = 0; other < (int)knights.size(); other++)
            if (alive(knights[other]) && overlap(target, knights[other]) &&
                !count(pushed.begin(), pushed.end(), other))
                pushed.push_back(other);
    }
    for (int index : pushed) {
        knights[index] = moved(knights[index], direction);
        if (index != commanded) knights[index].damage += under(knights[index], TRAP);
    }
}

int main() {
    int side, knightCount, commandCount;
    cin >> side >> knightCount >> commandCount;
    for (auto& row : ground) fill(begin(row), end(row), WALL);
    for (int i = 1; i <= side; i++)
        for (int j = 1; j <= side; j++) cin >> ground[i][j];
    knights.resize(knightCount);
    for (auto& k : knights) cin >> k.row >> k.column >> k.height >> k.width >> k.health;
    while (commandCount--) {
        int number, direction;
        cin >> number >> direction;
        if (alive(knights[number - 1])) obey(number - 1, direction);
    }
    int answer = 0;
    for (auto& knight : knights) answer += alive(knight) ? knight.damage : 0;
    cout << answer << '\n';
}
