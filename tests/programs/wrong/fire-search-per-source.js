const input = require('fs').readFileSync('/dev/stdin').toString().split('\n');

function distances(plan, w, from) {
    const far = new Int32Array(plan.length).fill(2e9), list = [from];
    far[from] = 0;
    for (const here of list)
        for (const there
                 of [here + w, here - w, here % w > 0 && here - 1, here % w + 1 < w && here + 1]) {
            if (there === false || far[there] !== 2e9 || plan[there] === '#') continue;
            far[there] = far[here] + 1;
            list.push(there);
        }
    return far;
}

for (let n = 0, line = 1; n < input[0]; n++) {
    const [w, h] = input[line].split(' ').map((v) => parseInt(v));
    const plan = input.slice(line + 1, line += h + 1).join('');
    const walk = distances(plan, w, plan.indexOf('@'));
    let doors = [...walk.keys()].filter((p) => walk[p] < 2e9 &&
                                               (p < w || p >= w * (h - 1) || (p + 1) % w < 2));
    for (const {index} of plan.matchAll(/\*/g)) {
        const burn = distances(plan, w, index);
        doors = doors.filter((p) => walk[p] < burn[p]);
    }
    console.log(doors.length ? Math.min(...doors.map((p) => walk[p])) + 1 : 'IMPOSSIBLE');
}
