from quintain.problem import Statement
from quintain.text import Text, same

SAMPLE = """\
4 3 3
0 0 1 0
0 0 1 0
1 1 0 1
0 0 2 0
1 2 2 1 5
2 1 2 1 1
3 2 1 2 3
1 2
2 1
3 3
"""

STATEMENT = Statement(
    title=Text("왕실의 기사 대결", "Royal Knight Duel"),
    summary=Text("서로 밀치는 기사들의 대미지 합", "Total the damage as knights push each other"),
    rules=(
        Text(
            "L×L 판의 각 칸은 빈칸(0), 함정(1), 벽(2) 중 하나이고 판 바깥은 모두 벽입니다. "
            "맨 왼쪽 위 칸이 (1, 1)입니다.",
            "Each square of an L×L board is empty (0), a trap (1) or a wall (2), and all around "
            "the board is wall. The top-left square is (1, 1).",
        ),
        Text(
            "기사는 왼쪽 위가 (r, c)이고 세로 h, 가로 w인 직사각형이며 체력은 k입니다. "
            "처음에는 다른 기사나 벽과 겹치지 않지만, 함정 위에 있을 수는 있습니다.",
            "A knight is a rectangle h high and w wide with its top-left at (r, c), and has "
            "health k. None starts on another knight or a wall, though it may start on traps.",
        ),
        Text(
            "명령 'i d'를 받으면 i번 기사가 d 방향(0 위, 1 오른쪽, 2 아래, 3 왼쪽)으로 한 칸 "
            "갑니다. 이미 사라진 기사에게 내린 명령은 무시합니다.",
            "The command 'i d' sends knight i one square in direction d (0 up, 1 right, 2 down, "
            "3 left). If that knight has been removed, nothing happens.",
        ),
        Text(
            "가는 길에 있는 기사는 함께 한 칸 밀리고, 밀린 기사도 다른 기사를 밉니다. "
            "여럿이 같이 밀어도 한 칸만 밀립니다.",
            "Any knight in its way is pushed along one square, and pushes those in its own way. "
            "A knight pushed by several still moves one square.",
        ),
        Text(
            "그중 하나라도 벽에 막히면 아무도 움직이지 않고 아무도 대미지를 받지 않습니다.",
            "If a wall stops even one of them, none moves and none is hurt.",
        ),
        Text(
            "모두 움직인 뒤, 밀린 기사는 자기 직사각형 전체에 놓인 함정 수만큼 체력을 잃습니다. "
            "명령을 받은 기사와 가만히 있던 기사는 대미지를 받지 않습니다.",
            "Once all have moved, each pushed knight loses one health for every trap under its "
            "whole rectangle. The commanded knight is not hurt, nor is any that stood still.",
        ),
        Text(
            "체력이 0 이하가 된 기사는 판에서 사라지고 그 자리는 비워집니다.",
            "A knight left with zero health or less is removed, which frees its squares.",
        ),
    ),
    input=Text(
        "첫 줄에 'L N Q', 이어서 판 L줄, 기사 'r c h w k' N줄, 명령 'i d' Q줄",
        "'L N Q', then L rows of the board, N lines 'r c h w k' and Q lines 'i d'.",
    ),
    output=Text(
        "끝까지 살아남은 기사들이 받은 대미지의 합",
        "The sum of the damage taken by the knights that are left at the end.",
    ),
    ranges=same("3 ≤ L ≤ 40, 1 ≤ N ≤ 30, 1 ≤ Q ≤ 100, 1 ≤ k ≤ 100"),
    samples=(SAMPLE,),
    source=Text(
        "삼성 SW 역량테스트 2023년 하반기, 코드트리 royal-knight-duel: https://www.codetree.ai",
        "Samsung SW test, second half of 2023; royal-knight-duel at https://www.codetree.ai",
    ),
)
