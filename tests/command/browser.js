// Appended to a replay page: the test's own script works the controls with these, and reports.
const press = (key, target = document.body) =>
    target.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true, cancelable: true}));
const point = (type, x, pointerId = 1) => element('map').dispatchEvent(
    new PointerEvent(type, {clientX: x, clientY: 100, pointerId, bubbles: true}));
const picture = () => element('map').toDataURL();
const text = id => element(id).textContent.trim();
const report = (...seen) => parent.postMessage(seen.join('|'), '*');
window.onerror = message => report(message);

// The player's timer ticks only when a test says so.
const clock = {};
window.setInterval = (tick, milliseconds) => Object.assign(clock, {tick, milliseconds});
window.clearInterval = () => {};

function drag(pixels) {
    point('pointerdown', 200);
    point('pointermove', 200 - pixels);
    point('pointerup', 200 - pixels);
}

// At a point of the canvas, in pixels from its top left corner.
function wheel(x, y, deltaX, deltaY) {
    const {left, top} = element('map').getBoundingClientRect();
    element('map').dispatchEvent(new WheelEvent(
        'wheel', {clientX: left + x, clientY: top + y, deltaX, deltaY, cancelable: true}));
}

// Where a point of the map, in cells, is on the canvas.
const pixelOf = (x, y) => [canvas.clientWidth / 2 + (x - viewCentre().x) * cellSize().x,
                           canvas.clientHeight / 2 + (y - viewCentre().y) * cellSize().y];

// The name of the colour or the badge that is drawn there; else its red, green, blue and alpha.
function paintAt(x, y) {
    const [left, top] = pixelOf(x, y).map(value => value * devicePixelRatio);
    const found = [...canvas.getContext('2d').getImageData(left, top, 1, 1).data];
    const ofBadge = hex => [1, 3, 5].map(at => parseInt(hex.substr(at, 2), 16));
    const named = [
        ...Object.entries(COLOURS),
        ...Object.entries(BADGES).map(([name, hex]) => [name, ofBadge(hex)])
    ];
    return named.find(([, colour]) => `${colour},255` === `${found}`)?.[0] ?? found;
}
