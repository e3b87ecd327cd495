// Plays the story that page.c has put in the page. Text from the data only ever becomes
// textContent.
'use strict';

const element = id => document.getElementById(id);
const data = JSON.parse(element('data').textContent);
const {facts, rows, cols, lastMinute} = data;
const NEVER = 0x7fffffff, LONGEST_SHOWN_INPUT = 100000;
const COLOURS = {
    open : [ 244, 241, 234 ],
    wall : [ 52, 58, 70 ],
    hazard : data.hazardName === 'water' ? [ 64, 140, 230 ] : [ 238, 110, 60 ],
    reach : [ 190, 228, 196 ],
    spent : [ 240, 220, 150 ],
    path : [ 20, 125, 70 ],
};
const css = colour => `rgb(${colour})`;

function unpack(text, length) {
    const items = text ? text.split(',') : [];
    const times = new Int32Array(length ?? items.length).fill(NEVER);
    let previous = 0;
    items.forEach((item, index) => {
        if (item) times[index] = previous += Number(item);
    });
    return times;
}

const [hazard, walker, spent] =
    [ data.hazard, data.walker, data.spent ].map(text => unpack(text, rows * cols));
const path = unpack(data.path);
const canvas = element('map');
const bitmap = Object.assign(document.createElement('canvas'), {width : cols, height : rows});
const pixels = new ImageData(cols, rows);
const view = {
    minute : 0,
    zoom : 1,
    centre : null,
    timer : 0
};

const walkerCell = () => path[Math.min(view.minute, path.length - 1)];
const centreOf = cell => ({x : cell % cols + 0.5, y : Math.floor(cell / cols) + 0.5});
const cellSize = () => Math.min(canvas.width / cols, canvas.height / rows) * 0.96 * view.zoom;

function colourOf(cell) {
    if (data.cells[cell] === data.wall) return COLOURS.wall;
    if (hazard[cell] <= view.minute) return COLOURS.hazard;
    if (walker[cell] <= view.minute) return COLOURS.reach;
    return spent[cell] <= view.minute ? COLOURS.spent : COLOURS.open;
}

function paintBitmap() {
    const bytes = pixels.data;
    for (let cell = 0; cell < rows * cols; cell++) {
        const colour = colourOf(cell);
        bytes[4 * cell] = colour[0];
        bytes[4 * cell + 1] = colour[1];
        bytes[4 * cell + 2] = colour[2];
        bytes[4 * cell + 3] = 255;
    }
    bitmap.getContext('2d').putImageData(pixels, 0, 0);
}

// Everything below is drawn in units of cells.
function drawGrid(pen, size) {
    pen.beginPath();
    for (let row = 0; row <= rows; row++) pen.rect(0, row, cols, 0);
    for (let col = 0; col <= cols; col++) pen.rect(col, 0, 0, rows);
    Object.assign(pen, {strokeStyle : '#8886', lineWidth : 1 / size}).stroke();
}

function drawTrail(pen, size) {
    const last = Math.min(view.minute, path.length - 1);
    pen.beginPath();
    // Only the recent part of a very long trail can be told apart, or drawn quickly.
    for (let minute = Math.max(0, last - 20000); minute <= last; minute++) {
        const {x, y} = centreOf(path[minute]);
        pen.lineTo(x, y);
    }
    Object
        .assign(pen, {
            strokeStyle : css(COLOURS.path),
            lineWidth : Math.max(0.14, 2 / size),
            lineJoin : 'round'
        })
        .stroke();
}

function drawBadge(pen, size, cell, colour, letter) {
    const {x, y} = centreOf(cell), radius = Math.max(0.33, 9 * devicePixelRatio / size);
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    Object.assign(pen, {fillStyle : colour}).fill();
    pen.save();
    pen.translate(x, y);
    pen.scale(radius / 16, radius / 16);
    Object
        .assign(pen, {
            fillStyle : '#fff',
            font : 'bold 20px sans-serif',
            textAlign : 'center',
            textBaseline : 'middle'
        })
        .fillText(letter, 0, 1);
    pen.restore();
}

// Where the middle of the canvas is: on the walker, or where the user dragged, but within the map.
function viewCentre(size) {
    const wanted = view.centre ?? centreOf(walkerCell());
    const keep = (value, extent, half) =>
        extent <= 2 * half ? extent / 2 : Math.min(Math.max(value, half), extent - half);
    return {
        x : keep(wanted.x, cols, canvas.width / size / 2.1),
        y : keep(wanted.y, rows, canvas.height / size / 2.1)
    };
}

function draw() {
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const pen = canvas.getContext('2d'), size = cellSize(), centre = viewCentre(size);
    pen.setTransform(size, 0, 0, size, canvas.width / 2 - centre.x * size,
                     canvas.height / 2 - centre.y * size);
    pen.imageSmoothingEnabled = size < 1;
    pen.drawImage(bitmap, 0, 0);
    if (size >= 10) drawGrid(pen, size);
    drawTrail(pen, size);
    if (data.goal >= 0) drawBadge(pen, size, data.goal, '#6b4fc8', 'G');
    if (facts.broken_wall)
        drawBadge(pen, size, (facts.broken_wall.row - 1) * cols + facts.broken_wall.column - 1,
                  '#a8730a', 'B');
    if (data.closingCell >= 0 && view.minute >= facts.closes_at)
        drawBadge(pen, size, data.closingCell, '#a01818', '!');
    drawBadge(pen, size, walkerCell(), css(COLOURS.path), 'W');
}

function show(minute) {
    view.minute = Math.min(Math.max(minute, 0), lastMinute);
    element('slider').value = view.minute;
    element('clock').textContent = `${data.tick} ${view.minute} of ${lastMinute}`;
    paintBitmap();
    draw();
}

function pause() {
    clearInterval(view.timer);
    view.timer = 0;
    element('play').textContent = 'Play';
}

function jump(minute) {
    pause();
    show(minute);
}

// A story of any length plays in at most about twenty seconds.
function togglePlay() {
    if (view.timer) return pause();
    view.centre = null;
    if (view.minute === lastMinute) show(0);
    element('play').textContent = 'Pause';
    view.timer = setInterval(() => {
        show(view.minute + Math.ceil(lastMinute / 300));
        if (view.minute === lastMinute) pause();
    }, Math.min(450, Math.max(60, 12000 / lastMinute)));
}

function zoom(factor) {
    view.zoom = Math.min(Math.max(view.zoom * factor, 1), Math.max(1, rows / 6, cols / 6));
    canvas.classList.toggle('zoomed', view.zoom > 1);
    draw();
}

async function copyInput() {
    try {
        await navigator.clipboard.writeText(facts.input);
    } catch {
        Object.assign(element('input'), {value : facts.input}).select();
        document.execCommand('copy');
    }
    element('copy').textContent = 'Copied';
}

function fillText() {
    const place = facts.cases > 1 ? `, case ${facts.case} of ${facts.cases}` : '';
    const verdict =
        facts.verdict ? ` \u2014 ${facts.subject}: ${facts.verdict.replace('-', ' ')}` : '';
    document.title = element('title').textContent =
        `${facts.problem} ${rows}\u00d7${cols}${place}${verdict}`;
    element('expected').textContent = facts.expected;
    element('actual').textContent = facts.actual || '(nothing)';
    element('actual').classList.toggle('wrong', facts.verdict !== 'agree');
    element('actual-box').hidden = !facts.verdict;
    element('summary').textContent = facts.summary;
    element('diagnosis').textContent =
        facts.diagnosis ? `Behaves like ${facts.diagnosis.name}: ${facts.diagnosis.wrong}`
                        : facts.cause;
    element('fix').textContent = facts.diagnosis ? `Fix: ${facts.diagnosis.fix}` : '';
    element('diagnosis-box').hidden = !facts.diagnosis && !facts.cause;
    element('input').value =
        facts.input.length <= LONGEST_SHOWN_INPUT
            ? facts.input
            : `${facts.input.slice(0, 4000)}\n\u2026 the button copies all of it`;
    const legend = [
        [ COLOURS.path, facts.has_route ? 'best path' : 'longest walk' ],
        [ COLOURS.reach, 'within reach' ], [ COLOURS.wall, 'wall' ]
    ];
    if (data.mayBreak) legend.push([ COLOURS.spent, 'reached with a break' ]);
    if (data.hazardName) legend.push([ COLOURS.hazard, data.hazardName ]);
    for (const [colour, name] of legend) {
        const item = document.createElement('span'), swatch = document.createElement('i');
        swatch.style.background = css(colour);
        item.append(swatch, name);
        element('legend').append(item);
    }
}

const KEYS = {
    ' ' : togglePlay,
    'ArrowLeft' : () => jump(view.minute - 1),
    'ArrowRight' : () => jump(view.minute + 1),
    'Home' : () => jump(0),
    'End' : () => jump(lastMinute),
    '+' : () => zoom(2),
    '=' : () => zoom(2),
    '-' : () => zoom(0.5),
};
const BUTTONS = {
    'play' : ' ',
    'back' : 'ArrowLeft',
    'forward' : 'ArrowRight',
    'zoom-in' : '+',
    'zoom-out' : '-'
};
for (const [id, key] of Object.entries(BUTTONS)) element(id).onclick = KEYS[key];
element('copy').onclick = copyInput;
element('slider').max = lastMinute;
element('slider').oninput = event => jump(Number(event.target.value));
document.onkeydown = event => {
    const tag = event.target.tagName;
    const isTaken = tag === 'TEXTAREA' || (tag === 'BUTTON' && event.key === ' ');
    if (isTaken || event.ctrlKey || event.metaKey || event.altKey || !KEYS[event.key]) return;
    event.preventDefault();
    KEYS[event.key]();
};
canvas.onpointermove = event => {
    if (!event.buttons) return;
    const size = cellSize(), centre = viewCentre(size), scale = devicePixelRatio / size;
    view.centre = {x : centre.x - event.movementX * scale, y : centre.y - event.movementY * scale};
    draw();
};
window.onresize = draw;
fillText();
show(0);
