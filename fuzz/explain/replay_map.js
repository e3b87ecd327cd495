// Draws one map at one moment. The page's scripts are joined in the order that page.c gives.
'use strict';

const element = id => document.getElementById(id);
const data = JSON.parse(element('data').textContent);
const NEVER = 0x7fffffff;
const COLOURS = {
    open: [244, 241, 234],
    wall: [52, 58, 70],
    hazard: data.hazardName === 'water' ? [64, 140, 230] : [238, 110, 60],
    reach: [190, 228, 196],
    spent: [240, 220, 150],
    path: [20, 125, 70],
    wrong: [211, 47, 47],
    floor: [107, 79, 200],
    key: [255, 205, 40],
    door: [176, 122, 84],
    start: [112, 178, 128],
};
const BADGES = {
    S: '#5a6472',
    G: '#6b4fc8',
    B: '#a8730a',
    '!': '#a01818',
    '\u00d7': '#222222',
    P: '#d32f2f',
    W: '#0f6b3c',
    '\u21c5': '#4a36a0'
};
const css = colour => `rgb(${colour})`;

// In CSS pixels: the room for coordinates, and the least that a strip is drawn across.
const MARGIN = 30;
const THINNEST = 24;

// A cell of fewer pixels has no room for its label, and only its colour tells what it is.
const LEAST_LABELLED = 11;

// The dearest cell of a map has this share of its brightness.
const DARKEST = 0.55;

const canvas = element('map');
// `centre` is null while the view follows the walker.
const view = {
    minute: 0,
    zoom: 1,
    centre: null
};
let scene = null;

// The text has the differences between the numbers, with commas. An empty item stands for NEVER.
function unpack(text, length) {
    const items = text ? text.split(',') : [];
    const times = new Int32Array(length ?? items.length).fill(NEVER);
    let previous = 0;
    items.forEach((item, index) => {
        if (!item) return;
        previous += Number(item);
        times[index] = previous;
    });
    return times;
}

// A route that the program printed: its points, and the index of the one after its first bad step.
function loadOwnRoute({path, stepOff, why}, walker, cols) {
    const cells = unpack(path);
    const points = Array.from(cells, cell => centreOf(cell, cols));
    if (stepOff) {
        const {x, y} = points[points.length - 1];
        const [across, down] = {U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0]}[stepOff];
        points.push({x: x + across, y: y + down});
    }
    const late = cells.findIndex((cell, step) => walker[cell] < step);
    return {points, bad: why || late < 0 ? points.length - 1 : late};
}

// For each cell, the share of its brightness that its cost leaves; null if all cost the same.
function shadesOf({cells, labels}) {
    if (!labels) return null;
    const costs = Float64Array.from(cells, (code, cell) => data.symbols[code]?.cost ??
                                                           (Number(labels[cell]) || 0));
    const isGround = cell => cells[cell] !== data.wall && !data.symbols[cells[cell]]?.colour;
    const paid = costs.filter((_, cell) => isGround(cell));
    const least = paid.reduce((a, b) => Math.min(a, b), Infinity);
    const most = paid.reduce((a, b) => Math.max(a, b), -Infinity);
    if (!data.hasCosts || !(most > least)) return null;
    return costs.map((cost, cell) =>
                         isGround(cell) ? 1 - (1 - DARKEST) * (cost - least) / (most - least) : 1);
}

// Where a walker who leaves the map from this point of its border comes to stand.
function pointOutside({x, y}, rows) {
    if (y < 1) return {x, y: -0.5};
    if (y > rows - 1) return {x, y: y + 1};
    return {x: x < 1 ? -0.5 : x + 1, y};
}

function loadScene({rows, cols, replay}) {
    const [hazard, walker, spent] =
        [replay.hazard, replay.walker, replay.spent].map(text => unpack(text, rows * cols));
    const path = unpack(replay.path);
    const paid = replay.paid && unpack(replay.paid);
    const own = replay.own && loadOwnRoute(replay.own, walker, cols);
    const points = Array.from(path, cell => centreOf(cell, cols));
    if (replay.stepsOff) points.push(pointOutside(points[points.length - 1], rows));
    const bitmap = Object.assign(document.createElement('canvas'), {width: cols, height: rows});
    const lastMinute =
        Math.max(replay.lastMinute, points.length - 1, own ? own.points.length - 1 : 0);
    scene =
        {...replay, path, paid, own, rows, cols, hazard, walker, spent, points, bitmap, lastMinute};
    scene.labels = replay.labels?.split(' ');
    scene.shades = shadesOf(scene);
    scene.hasRim = replay.stepsOff || Boolean(replay.own?.stepOff);
    scene.pixels = new ImageData(cols, rows);
}

const centreOf = (cell, cols = scene.cols) =>
    ({x: cell % cols + 0.5, y: Math.floor(cell / cols) + 0.5});
const pointNow = points => points[Math.min(view.minute, points.length - 1)];
const walkerPoint = () =>
    scene.frame?.walker >= 0 ? centreOf(scene.frame.walker) : pointNow(scene.points);

// The width and height of a cell. They differ only on a strip that would else be too thin to see.
function cellSize() {
    const spare = scene.hasRim ? 2 : 0;
    const size = view.zoom * Math.min((canvas.clientWidth - 2 * MARGIN) / (scene.cols + spare),
                                      (canvas.clientHeight - 2 * MARGIN) / (scene.rows + spare));
    return {x: Math.max(size, THINNEST / scene.cols), y: Math.max(size, THINNEST / scene.rows)};
}

// Where the middle of the canvas is. Following the walker keeps as much of the map in view as can
// be. A view that the user has chosen only keeps its middle on the map.
function viewCentre() {
    const middle = {x: scene.cols / 2, y: scene.rows / 2};
    const within = (value, least, most) => Math.min(Math.max(value, least), most);
    if (view.zoom === 1) return middle;
    if (view.centre)
        return {x: within(view.centre.x, 0, scene.cols), y: within(view.centre.y, 0, scene.rows)};

    const follow = (value, extent, half) =>
        extent + 1 <= 2 * half ? extent / 2 : within(value, half - 1, extent - half + 1);
    const size = cellSize();
    return {
        x: follow(walkerPoint().x, scene.cols, (canvas.clientWidth / 2 - MARGIN) / size.x),
        y: follow(walkerPoint().y, scene.rows, (canvas.clientHeight / 2 - MARGIN) / size.y)
    };
}

// Neighbouring numbers get hues that lie far apart, all pale enough for black labels.
function regionColour(number) {
    const hue = number * 2.4;
    return [0, 1, 2].map(channel =>
                             Math.round(195 + 55 * Math.cos(hue + channel * 2 * Math.PI / 3)));
}

// Where a problem's own reference has drawn frames, each moment has labels and colours of its own.
function loadFrame() {
    const frame = scene.frames?.[view.minute];
    if (!frame) return;
    scene.frame = frame;
    scene.labels = frame.labels.split(' ');
    scene.regions = unpack(frame.colours, scene.rows * scene.cols);
    scene.shades = null;
}

function colourOf(cell) {
    if (scene.frame)
        return scene.regions[cell] === NEVER ? COLOURS.open : regionColour(scene.regions[cell]);
    if (scene.cells[cell] === data.wall) return COLOURS.wall;
    if (scene.hazard[cell] <= view.minute) return COLOURS.hazard;
    const own = data.symbols[scene.cells[cell]]?.colour;
    if (own) return COLOURS[own];
    if (scene.walker[cell] <= view.minute) return COLOURS.reach;
    return scene.spent[cell] <= view.minute ? COLOURS.spent : COLOURS.open;
}

function paintBitmap() {
    const bytes = scene.pixels.data;
    for (let cell = 0; cell < scene.rows * scene.cols; cell++) {
        const colour = colourOf(cell);
        const shade = scene.shades?.[cell] ?? 1;
        bytes[4 * cell] = colour[0] * shade;
        bytes[4 * cell + 1] = colour[1] * shade;
        bytes[4 * cell + 2] = colour[2] * shade;
        bytes[4 * cell + 3] = 255;
    }
    scene.bitmap.getContext('2d').putImageData(scene.pixels, 0, 0);
}

// Below, `placement` has the map's top left corner on the canvas, and the size of a cell.
const place = ({left, top, size}, {x, y}) => [left + x * size.x, top + y * size.y];

function drawGrid(pen, {left, top, size}) {
    pen.beginPath();
    for (let row = 0; row <= scene.rows; row++)
        pen.rect(left, top + row * size.y, scene.cols * size.x, 0);
    for (let col = 0; col <= scene.cols; col++)
        pen.rect(left + col * size.x, top, 0, scene.rows * size.y);
    Object.assign(pen, {strokeStyle: '#8886', lineWidth: 1}).stroke();
}

function drawLine(pen, from, to, lineWidth, colour) {
    pen.beginPath();
    pen.moveTo(...from);
    pen.lineTo(...to);
    Object.assign(pen, {strokeStyle: css(colour), lineWidth}).stroke();
}

// Layers lie one below the other.
function drawFloors(pen, placement) {
    for (let y = scene.height; y < scene.rows; y += scene.height)
        drawLine(pen, place(placement, {x: 0, y}), place(placement, {x: scene.cols, y}), 3,
                 COLOURS.floor);
}

// Keys, doors and values stand in a corner of their cell, clear of the trail and the badges.
function drawLabels(pen, placement) {
    const {x: width, y: height} = placement.size;
    pen.save();
    Object.assign(pen, {
        fillStyle: '#222',
        font: `${Math.min(Math.max(0.4 * height, 9), 20)}px sans-serif`,
        textAlign: 'left',
        textBaseline: 'top'
    });
    scene.labels.forEach((label, cell) => {
        if (!label) return;
        const [x, y] = place(placement, {x: cell % scene.cols, y: Math.floor(cell / scene.cols)});
        if (x > -width && x < canvas.clientWidth && y > -height && y < canvas.clientHeight)
            pen.fillText(label, x + 2, y + 2, width - 3);
    });
    pen.restore();
}

const layerOf = ({y}) => Math.floor(y / scene.height);
const isOnMap = ({y}) => y > 0 && y < scene.rows;
const changesLayer = (from, to) => isOnMap(to) && layerOf(from) !== layerOf(to);

// The index of the point at which the straight run that begins with `step` ends, at most `last`.
function endOfRun(points, step, last, fixedAxis) {
    const heading = to =>
        Math.sign(points[to].x + points[to].y - points[to - 1].x - points[to - 1].y);

    let end = step;
    while (end < last) {
        const staysInLine = points[end + 1][fixedAxis] === points[end][fixedAxis];
        const turnsBack = heading(end + 1) !== heading(end);
        if (!staysInLine || turnsBack || changesLayer(points[end], points[end + 1])) break;
        end++;
    }
    return end;
}

// Draws the first `steps` of a route. Boxes are far quicker to draw than a line with half a million
// corners.
function drawTrail(pen, placement, points, steps, colour) {
    const width = Math.max(0.14 * Math.min(placement.size.x, placement.size.y), 1.5);
    const last = Math.min(steps, points.length - 1);
    pen.fillStyle = css(colour);

    for (let step = 1; step <= last; step++) {
        const from = points[step - 1];
        if (changesLayer(from, points[step])) continue;

        // A slanting step is a line of its own.
        const fixedAxis = from.x === points[step].x ? 'x' : 'y';
        if (from[fixedAxis] !== points[step][fixedAxis]) {
            drawLine(pen, place(placement, from), place(placement, points[step]), width, colour);
            continue;
        }

        step = endOfRun(points, step, last, fixedAxis);
        const [fromX, fromY] = place(placement, from);
        const [toX, toY] = place(placement, points[step]);
        pen.fillRect(Math.min(fromX, toX) - width / 2, Math.min(fromY, toY) - width / 2,
                     Math.abs(fromX - toX) + width, Math.abs(fromY - toY) + width);
    }
}

const badgeRadius = ({size}) => Math.max(0.33 * Math.min(size.x, size.y), 9);

// The same placement, moved across and down. The unit is the radius of a badge.
const nudged = (placement, across, down) => ({
    ...placement,
    left: placement.left + across * badgeRadius(placement),
    top: placement.top + down * badgeRadius(placement)
});

function drawBadge(pen, placement, point, letter, scale = 1) {
    const radius = Math.max(scale * badgeRadius(placement), 7);
    pen.beginPath();
    pen.arc(...place(placement, point), radius, 0, 2 * Math.PI);
    Object.assign(pen, {fillStyle: BADGES[letter]}).fill();
    Object.assign(pen, {fillStyle: '#fff', font: `bold ${1.2 * radius}px sans-serif`})
        .fillText(letter, ...place(placement, point));
}

// A mark stands in a corner of its cell, where it hides nobody.
const drawMark = (pen, placement, point, letter) =>
    drawBadge(pen, nudged(placement, 1, -1), point, letter, 0.5);

// The program's route runs a little beside the right one, so that both show where they coincide.
const besideRoute = placement => ({
    ...placement,
    left: placement.left + 0.2 * placement.size.x,
    top: placement.top + 0.2 * placement.size.y
});

function drawRoutes(pen, placement) {
    if (scene.hasWalker)
        drawTrail(pen, placement, scene.points, scene.own ? Infinity : view.minute, COLOURS.path);
    if (scene.own)
        drawTrail(pen, besideRoute(placement), scene.own.points, Infinity, COLOURS.wrong);
}

// Both cells of a step between layers are marked, since no line can join them.
function drawLayerSteps(pen, placement) {
    const last = Math.min(view.minute, scene.points.length - 1);
    for (let step = 1; step <= last && scene.height < scene.rows; step++) {
        const ends = scene.points.slice(step - 1, step + 1);
        if (changesLayer(...ends)) ends.forEach(end => drawMark(pen, placement, end, '\u21c5'));
    }
}

function drawLocation(pen, placement) {
    const {from, cell} = scene.located;
    const [x, y] = place(placement, centreOf(cell));
    const width = Math.max(placement.size.x, 10);
    const height = Math.max(placement.size.y, 10);
    Object.assign(pen, {strokeStyle: css(COLOURS.wrong), lineWidth: 4})
        .strokeRect(x - width / 2, y - height / 2, width, height);

    if (from < 0 || changesLayer(centreOf(from), centreOf(cell))) return;
    drawTrail(pen, besideRoute(placement), [centreOf(from), centreOf(cell)], 1, COLOURS.wrong);
}

function drawBadges(pen, placement) {
    if (scene.frame?.walker >= 0) drawBadge(pen, placement, centreOf(scene.frame.walker), 'W');
    if (scene.hasWalker) drawBadge(pen, placement, scene.points[0], 'S');
    for (const cell of scene.goals) drawBadge(pen, placement, centreOf(cell), 'G');
    for (const cell of scene.hasWalker ? scene.broken : [])
        drawBadge(pen, placement, centreOf(cell), 'B');
    if (scene.hasWalker) drawBadge(pen, placement, walkerPoint(), 'W');
    if (scene.closingCell >= 0 && view.minute >= scene.closesAt)
        drawMark(pen, placement, centreOf(scene.closingCell), '!');
    if (!scene.own) return;
    drawBadge(pen, nudged(placement, 0.9, 0.9), pointNow(scene.own.points), 'P', 0.5);
    drawMark(pen, placement, scene.own.points[scene.own.bad], '\u00d7');
}

function drawCoordinates(pen, {left, top, size}) {
    const stepFor =
        pixels => [1, 2, 5, 10, 20, 50, 100, 200].find(step => step * pixels >= 34) ?? 500;
    const x = Math.max(left - (scene.hasRim ? size.x : 0), MARGIN);
    const y = Math.max(top - (scene.hasRim ? size.y : 0), MARGIN);
    if (view.zoom > 1) {
        pen.clearRect(0, 0, canvas.clientWidth, MARGIN - 6);
        pen.clearRect(0, 0, MARGIN, canvas.clientHeight);
    }

    Object.assign(pen, {fillStyle: '#888', font: '11px sans-serif'});
    for (let col = 1; col <= scene.cols; col++)
        if (col === 1 || col % stepFor(size.x) === 0)
            pen.fillText(col, left + (col - 0.5) * size.x, y - 16);
    for (let row = 1; row <= scene.rows; row++)
        if (row === 1 || row % stepFor(size.y) === 0)
            pen.fillText((row - 1) % scene.height + 1, x - 17, top + (row - 0.5) * size.y);
}

function draw() {
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const pen = canvas.getContext('2d');
    const size = cellSize();
    const centre = viewCentre();
    const placement = {
        size,
        left: canvas.clientWidth / 2 - centre.x * size.x,
        top: canvas.clientHeight / 2 - centre.y * size.y
    };
    pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(pen, {
        textAlign: 'center',
        textBaseline: 'middle',
        imageSmoothingEnabled: size.x < 1 && size.y < 1
    });

    // The ground, and then what lies on it.
    pen.drawImage(scene.bitmap, placement.left, placement.top, scene.cols * size.x,
                  scene.rows * size.y);
    Object.assign(pen, {strokeStyle: '#777', lineWidth: 2})
        .strokeRect(placement.left - 1, placement.top - 1, scene.cols * size.x + 2,
                    scene.rows * size.y + 2);
    if (Math.min(size.x, size.y) >= 10) drawGrid(pen, placement);
    drawFloors(pen, placement);
    drawRoutes(pen, placement);
    if (scene.labels && Math.min(size.x, size.y) >= LEAST_LABELLED) drawLabels(pen, placement);
    drawBadges(pen, placement);
    if (scene.hasWalker) drawLayerSteps(pen, placement);
    if (scene.located) drawLocation(pen, placement);
    drawCoordinates(pen, placement);
}
