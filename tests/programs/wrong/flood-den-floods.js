const text = require('fs').readFileSync('/dev/stdin', 'utf8');
let picture = text.trim().split('\n').slice(1);
const beside = (y, x, what) => [(picture[y - 1] || [])[x], (picture[y + 1] || [])[x],
                                picture[y][x - 1], picture[y][x + 1]]
                                   .includes(what);
const redraw = (rule) => picture.map((row, y) => row.replace(/./g, (v, x) => rule(v, y, x)));

for (let minute = 1;; minute++) {
    const before = picture.join();
    picture = redraw((v, y, x) => {
        if (v === 'X' || v === '*') return v;
        if (beside(y, x, '*')) return '*';
        if (!beside(y, x, 'S')) return v;
        return v === 'D' ? '!' : 'S';
    });
    if (picture.join().includes('!') || picture.join() === before) {
        console.log(picture.join() === before ? 'KAKTUS' : String(minute));
        break;
    }
}
