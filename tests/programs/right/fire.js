const lines = [];
require('readline')
    .createInterface({input: process.stdin})
    .on('line', (l) => lines.push(l))
    .on('close', () => {
        let at = 1;
        while (at < lines.length) {
            const [w, h] = lines[at++].split(' ').map(Number);
            console.log(run(lines.slice(at, at += h).map((l) => [...l]), w, h));
        }
        process.exit();
    });

function run(grid, w, h) {
    let wave = [];
    for (const who of '*@')
        grid.forEach((row, y) => row.forEach((v, x) => v === who && wave.push([y, x])));
    for (let time = 1; wave.length; time++) {
        const next = [];
        for (const [y, x] of wave) {
            if (grid[y][x] === '@' && (y * x === 0 || y === h - 1 || x === w - 1)) return time;
            for (const [v, u] of [[y, x + 1], [y + 1, x], [y, x - 1], [y - 1, x]]) {
                if ((grid[v] || [])[u] !== '.') continue;
                grid[v][u] = grid[y][x];
                next.push([v, u]);
            }
        }
        wave = next;
    }
    return 'IMPOSSIBLE';
}
