"""Royal Knight Duel, solved plainly."""

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
TRAP, WALL = 1, 2

side, knight_count, command_count = map(int, input().split())
ground = {}
for row in range(1, side + 1):
    for column, value in enumerate(map(int, input().split()), 1):
        ground[row, column] = value

squares, health, damage = {}, {}, {}
for knight in range(1, knight_count + 1):
    r, c, h, w, health[knight] = map(int, input().split())
    squares[knight] = {(r + i, c + j) for i in range(h) for j in range(w)}
    damage[knight] = 0


def ahead(knight, direction):
    down, right = STEPS[direction]
    return {(row + down, column + right) for row, column in squares[knight]}


def obey(commanded, direction):
    pushed = [commanded]
    for pusher in pushed:
        target = ahead(pusher, direction)
        if any(ground.get(square, WALL) == WALL for square in target):
            return
        for other in squares:
            if other not in pushed and squares[other] & target:
                pushed.append(other)
    for knight in set(pushed):
        squares[knight] = ahead(knight, direction)
    for knight in pushed[1:]:
        damage[knight] += sum(ground[square] == TRAP for square in squares[knight])
    for knight in set(pushed):
        if damage[knight] >= health[knight]:
            del squares[knight]


for _ in range(command_count):
    commanded, direction = map(int, input().split())
    if commanded in squares:
        obey(commanded, direction)
print(sum(damage[knight] for knight in squares))
