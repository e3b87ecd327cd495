#include <stdio.h>
#define INF 9999

int N, M, cost[2][1002][1002], line[2000005][3];
char wall[1002][1002];

int main(void) {
    int last = 1;
    scanf("%d%d", &N, &M);
    for (int i = 1; i <= N; i++) {
        scanf("%1000s", wall[i] + 1);
        for (int j = 1; j <= M; j++) cost[0][i][j] = cost[1][i][j] = INF;
    }
    cost[0][1][1] = line[0][1] = line[0][2] = 1;
    for (int first = 0; first < last; first++)
        for (int k = 0; k < 4; k++) {
            const int *p = line[first];
            int i = p[1] + (k == 0) - (k == 1), j = p[2] + (k == 2) - (k == 3);
            int z = p[0] + (wall[i][j] == '1'), via = cost[p[0]][p[1]][p[2]] + 1;
            if (z > 1 || cost[z][i][j] <= via) continue;
            cost[z][i][j] = via;
            line[last][0] = z, line[last][1] = i, line[last++][2] = j;
        }
    int least = cost[0][N][M] < cost[1][N][M] ? cost[0][N][M] : cost[1][N][M];
    printf("%d", least == INF ? -1 : least);
    return 0;
}
