const data = require('fs').readFileSync(0, 'utf8').split(/\s+/);
const n = +data[0], m = +data[1], cells = data.slice(2).join('');
const dist = [new Int32Array(n * m), new Int32Array(n * m)];
const todo = [0];
dist[0][0] = 1;
for (const state of todo) {
    const p = state >> 1, used = state & 1;
    for (const q of [p - m, p + m, p % m ? p - 1 : -1, (p + 1) % m ? p + 1 : -1]) {
        if (q < 0 || q >= n * m) continue;
        const layer = used + +cells[q];
        if (layer > 1 || dist[layer][q]) continue;
        dist[layer][q] = dist[used][p] + 1;
        todo.push(q * 2 + layer);
    }
}
console.log(dist[1][n * m - 1] || -1);
