// The page's controls.

// A press that moves less than this many pixels is no drag.
const LEAST_DRAG = 6;

const pointers = new Map();
let timer = 0;

// A notch of a mouse's wheel is about 100 pixels, and zooms by about a tenth.
const ZOOM_PER_PIXEL = 0.001;
// By a wheel event's deltaMode: pixels, lines or pages.
const PIXELS_PER_UNIT = [1, 33, 100];

function show(minute) {
    view.minute = Math.min(Math.max(minute, 0), scene.lastMinute);
    loadFrame();
    element('slider').value = view.minute;
    element('clock').textContent = describeMoment();
    paintBitmap();
    draw();
}

function pause() {
    clearInterval(timer);
    timer = 0;
    element('play').textContent = 'Play';
}

function jump(minute) {
    pause();
    show(minute);
}

// At the normal speed, a story of any length plays in at most about twenty seconds.
function play() {
    const normal = Math.max(2.2, scene.lastMinute / 15);
    const perSecond = {slow: 1, normal, fast: 4 * normal}[element('speed').value];
    pause();
    if (view.minute === scene.lastMinute) show(0);
    element('play').textContent = 'Pause';
    const step = Math.ceil(perSecond / 16);
    timer = setInterval(() => {
        show(view.minute + step);
        if (view.minute === scene.lastMinute) pause();
    }, 1000 * step / perSecond);
}

function lookAt(centre) {
    view.centre = centre;
    element('follow').disabled = !centre;
    draw();
}

function zoom(factor) {
    const closest = Math.max(1, scene.rows / 6, scene.cols / 6);
    view.zoom = Math.min(Math.max(view.zoom * factor, 1), closest);
    canvas.classList.toggle('zoomed', view.zoom > 1);
    lookAt(view.zoom > 1 ? view.centre : null);
}

// The point of the map that is at (x, y) of the window stays there. Returns whether the zoom
// changed.
function zoomAbout(x, y, factor) {
    const box = canvas.getBoundingClientRect();
    const offset = {x: x - box.left - box.width / 2, y: y - box.top - box.height / 2};
    const shifted = (point, sign) => (
        {x: point.x + sign * offset.x / cellSize().x, y: point.y + sign * offset.y / cellSize().y});

    const before = view.zoom;
    const pointed = shifted(viewCentre(), 1);
    zoom(factor);
    if (view.zoom > 1 && view.zoom !== before) lookAt(shifted(pointed, -1));
    return view.zoom !== before;
}

function turnWheel(event) {
    if (Math.abs(event.deltaX) >= Math.abs(event.deltaY)) return;
    const factor = Math.exp(-event.deltaY * PIXELS_PER_UNIT[event.deltaMode] * ZOOM_PER_PIXEL);
    if (zoomAbout(event.clientX, event.clientY, factor)) event.preventDefault();
}

function chooseCase(index) {
    pause();
    fillCase(index);
    if (!data.cases[index].replay) return;
    loadScene(data.cases[index]);
    fillLegend();
    element('slider').max = scene.lastMinute;
    show(0);
    zoom(0);
}

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

// One pointer drags the map, and two pinch it.
function movePointer(event) {
    const last = pointers.get(event.pointerId);
    if (!last) return;

    const now = {x: event.clientX, y: event.clientY};
    const other = [...pointers.values()].find(pointer => pointer !== last);
    if (other) {
        pointers.set(event.pointerId, now);
        const factor = apart(now, other) / apart(last, other) || 1;
        zoomAbout((now.x + other.x) / 2, (now.y + other.y) / 2, factor);
        return;
    }

    const isOnlyPress = !view.centre && apart(now, last) < LEAST_DRAG;
    if (view.zoom === 1 || isOnlyPress) return;

    pointers.set(event.pointerId, now);
    const size = cellSize();
    const centre = viewCentre();
    lookAt({x: centre.x - (now.x - last.x) / size.x, y: centre.y - (now.y - last.y) / size.y});
}

const KEYS = {
    ' ': () => timer ? pause() : play(),
    'ArrowLeft': () => jump(view.minute - 1),
    'ArrowRight': () => jump(view.minute + 1),
    'Home': () => jump(0),
    'End': () => jump(scene.lastMinute),
    '+': () => zoom(2),
    '=': () => zoom(2),
    '-': () => zoom(0.5),
    'f': () => lookAt(null),
    'F': () => lookAt(null),
};
const BUTTONS = {
    'play': ' ',
    'back': 'ArrowLeft',
    'forward': 'ArrowRight',
    'zoom-in': '+',
    'zoom-out': '-',
    'follow': 'f'
};

// The space belongs to a button or a list that has the focus.
function isOurs(event) {
    const owners = event.key === ' ' ? 'textarea, button, select' : 'textarea';
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (event.target.matches(owners) || hasModifier) return false;
    return KEYS[event.key] && !element('player').hidden;
}

for (const [id, key] of Object.entries(BUTTONS)) element(id).onclick = KEYS[key];
element('copy').onclick = copyInput;

// A button that a pointer has pressed gives up the focus, so that the space plays.
document.onclick = event => {
    if (event.detail) event.target.closest('button')?.blur();
};
element('slider').oninput = event => jump(Number(event.target.value));
element('speed').onchange = () => timer && play();
document.onkeydown = event => {
    if (!isOurs(event)) return;
    event.preventDefault();
    KEYS[event.key]();
};
canvas.onpointerdown =
    event => { pointers.set(event.pointerId, {x: event.clientX, y: event.clientY}); };
window.onpointerup = event => { pointers.delete(event.pointerId); };
window.onpointercancel = window.onpointerup;
canvas.onpointermove = movePointer;
canvas.onwheel = turnWheel;
window.onresize = draw;

listCases(chooseCase);
element('rules').textContent = data.rules;
fillReasons();
fillInput();
chooseCase(facts['case'] - 1);
