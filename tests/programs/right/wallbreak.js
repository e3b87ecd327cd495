const [size, ...rows] = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M] = size.split(' ').map(Number);
const walls = rows.map((row) => row.split('').map(Number));
const steps = Array.from({length: N}, () => Array.from({length: M}, () => [0, 0]));

function search() {
    const queue = [[0, 0, 0]];
    steps[0][0][0] = 1;
    for (let i = 0; i < queue.length; i++) {
        const [y, x, broke] = queue[i];
        if (y === N - 1 && x === M - 1) return steps[y][x][broke];
        for (const [ny, nx] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]) {
            if (ny < 0 || ny >= N || nx < 0 || nx >= M) continue;
            const next = broke + walls[ny][nx];
            if (next < 2 && !steps[ny][nx][next]) {
                steps[ny][nx][next] = steps[y][x][broke] + 1;
                queue.push([ny, nx, next]);
            }
        }
    }
    return -1;
}
console.log(search());
