// Appended to a replay page: the test's own script works the controls with these, and reports.
const press = (key, target = document.body) =>
    target.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles : true, cancelable : true}));
const point = (type, x, pointerId = 1) => element('map').dispatchEvent(
    new PointerEvent(type, {clientX : x, clientY : 100, pointerId, bubbles : true}));
const picture = () => element('map').toDataURL();
const text = id => element(id).textContent.trim();
const report = (...seen) => document.title = seen.join('|');

function drag(pixels) {
    point('pointerdown', 200);
    point('pointermove', 200 - pixels);
    point('pointerup', 200 - pixels);
}
