// Fills in the words around the map. Text from the data only ever becomes textContent.

const {facts} = data;
const LONGEST_SHOWN_INPUT = 100000;

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

// Each makes one entry of the legend.
function swatch(colour, name, letter = '') {
    const mark = make('i', {textContent: letter, className: letter && 'badge'});
    mark.style.background = colour;
    const entry = make('span');
    entry.append(mark, name);
    return entry;
}

const coloured = (colour, name) => swatch(css(COLOURS[colour]), name);
const badge = (letter, name) => swatch(BADGES[letter], name, letter);
function labelled(labels, colour, name) {
    const entry = colour ? coloured(colour, name) : make('span', {textContent: name});
    entry.lastChild.before(make('b', {textContent: labels}));
    return entry;
}

// The symbols on the map that mean the same share an entry.
function explainLabels() {
    const present = Object.keys(data.symbols)
                        .filter(code => scene.cells.includes(code))
                        .map(code => data.symbols[code]);
    const meanings = new Set(present.map(symbol => symbol.meaning));
    return [...meanings].map(meaning => {
        const alike = present.filter(symbol => symbol.meaning === meaning);
        return labelled(alike.map(symbol => symbol.text).join(' '), alike[0].colour, meaning);
    });
}

function explainLocation() {
    return scene.located && coloured('wrong', 'where the program goes wrong');
}

function explainFrames() {
    const hasWalker = scene.frames.some(frame => frame.walker >= 0);
    const hasColours = scene.frames.some(frame => frame.colours);
    return [
        hasWalker && badge('W', 'who moves, or where it starts'),
        hasColours && swatch(css(regionColour(1)), 'cells of one colour belong together'),
        explainLocation()
    ].filter(Boolean);
}

function fillLegend() {
    if (scene.frames) return element('legend').replaceChildren(...explainFrames());

    const {hasWalker, own} = scene;
    const hasLayers = scene.height < scene.rows;

    // An entry that does not apply is false, and is filtered out below.
    const walker = [
        hasWalker && badge('W', 'walker'),
        hasWalker && badge('S', 'start'),
        hasWalker && data.hasRules && coloured('path', scene.pathName),
    ];
    const program = [
        own && badge('P', 'the program'),
        own && badge('\u00d7', 'its first bad step'),
        own && coloured('wrong', "the program's wrong route"),
    ];
    const events = [
        scene.goals.length && badge('G', 'goal'),
        scene.broken.length && hasWalker && badge('B', 'broken wall'),
        scene.closingCell >= 0 && badge('!', 'where the route is cut'),
        hasLayers && hasWalker && badge('\u21c5', 'a step to or from another layer'),
        explainLocation()
    ];
    const ground = [
        hasLayers && coloured('floor', 'between two layers'),
        data.hasRules && coloured('reach', 'within reach'),
        data.spentName && coloured('spent', data.spentName),
        data.hazardName && coloured('hazard', data.hazardName),
        data.wallName && coloured('wall', data.wallName), coloured('open', 'open'),
        data.hasValues && labelled('7', null, "a number is its cell's value"),
        scene.shades && make('span', {textContent: 'a darker cell has a greater value'})
    ];
    element('legend').replaceChildren(
        ...[...walker, ...program, ...events, ...ground, ...explainLabels()].filter(Boolean));
}

// The time and, where the rules have them, the walker's layer, what he has paid and what he
// carries.
function describeMoment() {
    if (scene.frame) return `${scene.frame.caption} (${view.minute + 1} of ${scene.frames.length})`;

    const step = Math.min(view.minute, scene.path.length - 1);
    const cellsSoFar = scene.path.subarray(0, step + 1);
    const carried = data.keys.filter(key => cellsSoFar.some(cell => scene.labels[cell] === key));
    return [
        `${data.tick} ${view.minute} of ${scene.lastMinute}`,
        scene.hasWalker && scene.height < scene.rows &&
            `layer ${Math.floor(scene.path[step] / scene.cols / scene.height) + 1}`,
        scene.paid && `cost ${scene.paid[step]}`, carried.length && `carrying ${carried.join(' ')}`
    ].filter(Boolean)
        .join(', ');
}

function describeCase({replay}, index) {
    if (!replay) return `This case is too large for the page: make one with --case ${index + 1}.`;
    if (replay.located?.why)
        return `The nearest wrong cell is marked: ${replay.located.why}. ${replay.summary}`;
    if (!replay.own) return replay.summary;
    const why = replay.own.why || 'it is too long, and first reaches a cell late at the mark';
    return `The program's route is wrong: ${why}. ${replay.summary}`;
}

// What a program printed before it broke off is no answer to any one case.
function describeOutput() {
    const hasEnded =
        ['agree', 'wrong-answer', 'nondeterministic', 'right-by-luck'].includes(facts.verdict);
    return hasEnded ? facts.actual || '(nothing)' : `(no answer: ${facts.verdict})`;
}

function fillCase(index) {
    const entry = data.cases[index];
    const {replay} = entry;
    const which = data.cases.length > 1 ? `, case ${index + 1} of ${data.cases.length}` : '';
    const fails = entry.fails ?? facts.verdict !== 'agree';
    const layers = replay?.height < entry.rows ? `${entry.rows / replay.height} layers of ` : '';
    element('size').textContent =
        `${facts.problem} ${layers}${replay?.height ?? entry.rows}\u00d7${entry.cols}${which}`;
    element('verdict').textContent =
        facts.verdict ? `${fails ? facts.verdict.replace('-', ' ') : 'passes'}: ${facts.subject}`
                      : '';
    document.title = element('title').textContent;

    element('why-box').hidden = !fails || !data.reasons.length;
    element('expected').textContent = entry.expected ?? facts.expected;
    element('actual').textContent = entry.actual ?? describeOutput();
    element('actual').className = fails ? 'wrong' : 'right';
    for (const id of ['expected', 'actual']) element(id).classList.toggle('table', data.hasTables);
    element('actual-box').hidden = !facts.verdict;
    element('summary').textContent = describeCase(entry, index);
    element('player').hidden = !replay;
    [...element('cases').children].forEach(
        (button, other) => button.setAttribute('aria-pressed', other === index));

    const list = element('cases');
    const chosen = list.children[index];
    list.scrollLeft = chosen.offsetLeft - list.offsetLeft - list.clientWidth / 2;
}

function listCases(choose) {
    element('cases').hidden = data.cases.length === 1;
    element('cases').append(
        ...data.cases.map(({fails}, index) => make('button', {
                              textContent: fails ? `${index + 1} \u2717` : index + 1,
                              className: fails ? 'wrong' : '',
                              onclick: () => choose(index)
                          })));
}

// Both axes are logarithmic, so a power of the cells is a straight line.
function drawGrowth(ladder) {
    const rungs = ladder.filter(rung => rung.seconds >= 0.005);
    const chart = element('growth');
    chart.hidden = rungs.length < 2;
    if (chart.hidden) return;

    // Places each value between 0 and 1.
    const spread = values => {
        const logs = values.map(Math.log);
        const least = Math.min(...logs);
        return logs.map(value => (value - least) / (Math.max(...logs) - least || 1));
    };
    const across = spread(rungs.map(rung => rung.rows * rung.columns));
    const up = spread(rungs.map(rung => rung.seconds));
    const points = rungs.map((_, i) => [60 + 580 * across[i], 230 - 190 * up[i]]);

    const pen = Object.assign(chart.getContext('2d'), {
        strokeStyle: '#d33f3f',
        fillStyle: '#888',
        lineWidth: 4,
        font: '22px sans-serif',
        textAlign: 'center'
    });
    points.forEach(point => pen.lineTo(...point));
    pen.stroke();
    points.forEach(([x, y], i) => {
        pen.fillRect(x - 5, y - 5, 10, 10);
        pen.fillText(`${rungs[i].stopped ? 'over ' : ''}${rungs[i].seconds.toFixed(2)} s`, x,
                     y - 14);
        pen.fillText(`${rungs[i].rows}\u00d7${rungs[i].columns}`, x, 266 + 24 * (i % 2));
    });
}

function fillReasons() {
    const {edit, profile} = facts;
    const capitalized = sentence => sentence[0].toUpperCase() + sentence.slice(1);
    element('reasons').append(
        ...data.reasons.map(sentence => make('p', {textContent: capitalized(sentence)})));
    element('edit').hidden = !edit;
    element('old').textContent = `- ${edit?.old.trim()}`;
    element('new').textContent = `+ ${edit?.new.trim()}`;
    drawGrowth(profile?.ladder ?? []);
}

// It is the whole input, since a failure may need several of its cases.
function fillInput() {
    const {input = ''} = facts;
    element('input-box').hidden = !input;
    element('input').value = input.length <= LONGEST_SHOWN_INPUT
                                 ? input
                                 : `${input.slice(0, 4000)}\n\u2026 the button copies all of it`;
}

async function copyInput() {
    let isCopied = true;
    try {
        await navigator.clipboard.writeText(facts.input);
    } catch {
        Object.assign(element('input'), {value: facts.input}).select();
        isCopied = document.execCommand('copy');
    }
    element('copy').textContent = isCopied ? 'Copied' : 'Selected: copy it by hand';
}
