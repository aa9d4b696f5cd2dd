// Royal Knight Duel, solved plainly.
import java.io.*;
import java.util.*;

class Main {
    static final int TRAP = 1, WALL = 2;
    static final int[] DOWN = {-1, 0, 1, 0}, RIGHT = {0, 1, 0, -1};
    static final StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static final int[][] ground = new int[42][42];
    static final List<Knight> knights = new ArrayList<>();

    static class Knight {
        int row = next(), column = next(), height = next(), width = next(), health = next(), damage;

        int ahead(int direction, int kind) {
            int count = 0;
            for (int i = 0; i < height; i++)
                for (int j = 0; j < width; j++)
                    if (ground[row + DOWN[direction] + i][column + RIGHT[direction] + j] == kind) count++;
            return count;
        }

        boolean pushes(Knight other, int direction) {
            int r = row + DOWN[direction], c = column + RIGHT[direction];
            return other.damage < other.health && r < other.row + other.height && other.row < r + height
                    && c < other.column + other.width && other.column < c + width;
        }
    }

    static int next() {
        try {
            input.nextToken();
            return (int) input.nval;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static void obey(Knight commanded, int direction) {
        if (commanded.damage >= commanded.health) return;
        List<Knight> pushed = new ArrayList<>(List.of(commanded));
        for (int i = 0; i < pushed.size(); i++) {
            if (pushed.get(i).ahead(direction, WALL) > 0) return;
            for (Knight other : knights)
                if (pushed.get(i).pushes(other, direction) && !pushed.contains(other)) pushed.add(other);
        }
        for (Knight knight : pushed) {
            if (knight != commanded) knight.damage += knight.ahead(direction, TRAP);
            knight.row += DOWN[direction];
            knight.column += RIGHT[direction];
        }
    }

    public static void main(String[] arguments) {
        int side = next(), knightCount = next(), commandCount = next();
        for (int[] row : ground) Arrays.fill(row, WALL);
        for (int i = 1; i <= side; i++)
            for (int j = 1; j <= side; j++) ground[i][j] = next();
        for (int i = 0; i < knightCount; i++) knights.add(new Knight());
        for (int i = 0; i < commandCount; i++) obey(knights.get(next() - 1), next());
        int answer = 0;
        for (Knight knight : knights) if (knight.damage < knight.health) answer += knight.damage;
        System.out.println(answer);
    }
}
