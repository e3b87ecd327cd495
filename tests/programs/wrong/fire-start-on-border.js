const tokens = require('fs').readFileSync(0, 'ascii').trim().split(/\s+/).reverse();

function leave(width, height, house) {
    const movers = ['*', '@'].flatMap((c) => house.flatMap((v, p) => v === c ? [{p, t: 0}] : []));
    for (const {p, t} of movers) {
        const x = p % width, y = (p - x) / width;
        for (const [nx, ny] of [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]) {
            if (nx < 0 || nx >= width || house[ny * width + nx] !== '.') continue;
            house[ny * width + nx] = house[p];
            const atEdge = nx === 0 || ny === 0 || nx === width - 1 || ny === height - 1;
            if (atEdge && house[p] === '@') return t + 2;
            movers.push({p: ny * width + nx, t: t + 1});
        }
    }
    return 'IMPOSSIBLE';
}

for (let left = Number(tokens.pop()); left > 0; left--) {
    const width = Number(tokens.pop()), height = Number(tokens.pop());
    console.log(
        `${leave(width, height, Array.from({length: height}, () => [...tokens.pop()]).flat())}`);
}
