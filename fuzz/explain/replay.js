// The page's controls.

// A press that moves less than so many pixels is no drag.
const LEAST_DRAG = 6;

const pointers = new Map();
let timer = 0;

function show(minute) {
    view.minute = Math.min(Math.max(minute, 0), scene.lastMinute);
    element('slider').value = view.minute;
    element('clock').textContent = `${data.tick} ${view.minute} of ${scene.lastMinute}`;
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

// At the usual speed, a story of any length plays in at most about twenty seconds.
function play() {
    const perSecond = Math.max(2.2, scene.lastMinute / 15) * element('speed').value;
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
    view.zoom =
        Math.min(Math.max(view.zoom * factor, 1), Math.max(1, scene.rows / 6, scene.cols / 6));
    canvas.classList.toggle('zoomed', view.zoom > 1);
    lookAt(view.zoom > 1 ? view.centre : null);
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

function movePointer(event) {
    const last = pointers.get(event.pointerId), now = {x : event.clientX, y : event.clientY};
    if (!last) return;
    const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    const other = [...pointers.values() ].find(pointer => pointer !== last);
    if (!other && (view.zoom === 1 || (!view.centre && apart(now, last) < LEAST_DRAG))) return;
    pointers.set(event.pointerId, now);
    if (other) return zoom(apart(now, other) / apart(last, other) || 1);
    const size = cellSize(), centre = viewCentre();
    lookAt({x : centre.x - (now.x - last.x) / size.x, y : centre.y - (now.y - last.y) / size.y});
}

const KEYS = {
    ' ' : () => timer ? pause() : play(),
    'ArrowLeft' : () => jump(view.minute - 1),
    'ArrowRight' : () => jump(view.minute + 1),
    'Home' : () => jump(0),
    'End' : () => jump(scene.lastMinute),
    '+' : () => zoom(2),
    '=' : () => zoom(2),
    '-' : () => zoom(0.5),
    'f' : () => lookAt(null),
};
const BUTTONS = {
    'play' : ' ',
    'back' : 'ArrowLeft',
    'forward' : 'ArrowRight',
    'zoom-in' : '+',
    'zoom-out' : '-',
    'follow' : 'f'
};
const isOurs = event => event.target.tagName !== 'TEXTAREA' && !event.ctrlKey && !event.metaKey &&
                        !event.altKey && KEYS[event.key] && !element('player').hidden;

for (const [id, key] of Object.entries(BUTTONS)) element(id).onclick = KEYS[key];
element('copy').onclick = copyInput;
element('slider').oninput = event => jump(Number(event.target.value));
element('speed').onchange = () => timer && play();
document.onkeydown = event => {
    if (!isOurs(event)) return;
    event.preventDefault();
    KEYS[event.key]();
};
// A focused button would take the space for a click.
document.onkeyup = event => void (isOurs(event) && event.preventDefault());
canvas.onpointerdown = event =>
    void pointers.set(event.pointerId, {x : event.clientX, y : event.clientY});
window.onpointerup = window.onpointercancel = event => void pointers.delete(event.pointerId);
canvas.onpointermove = movePointer;
canvas.onwheel = event => {
    const before = view.zoom;
    zoom(event.deltaY < 0 ? 1.25 : 0.8);
    if (view.zoom !== before) event.preventDefault();
};
window.onresize = draw;
listCases(chooseCase);
fillReasons();
chooseCase(facts.case -1);
