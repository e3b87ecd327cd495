// `node_build.js COPY ORIGINAL function|program` reports a syntax error in a user's JavaScript or
// TypeScript. Otherwise it leaves the records that fuzz/program/languages/javascript.c reads, and
// prints the paths of the further files that it has translated.
'use strict';
const {readFileSync, writeFileSync} = require('fs');
const vm = require('vm');

const [COPY, ORIGINAL, KIND] = process.argv.slice(2);
const TEXT = readFileSync(COPY, 'utf8');

// What judges may have and an older Node lacks: an object that has each name, and since when.
const NEWER_NAMES = [
    [String.prototype, 'replaceAll', 15],
    [Array.prototype, 'at', 16],
    [Object, 'hasOwn', 16],
    [globalThis, 'structuredClone', 17],
    [Array.prototype, 'findLast findLastIndex', 18],
    [Array.prototype, 'toSorted toReversed toSpliced with', 20],
    [Object, 'groupBy', 21],
    [Set.prototype, 'union intersection difference symmetricDifference isSubsetOf', 22],
    [[].values(), 'toArray take drop', 22],
];

function recordLacks() {
    const lines = [];
    for (const [owner, names, version] of NEWER_NAMES)
        for (const name of names.split(' ').filter(name => !(name in owner)))
            lines.push(`Error: (.*\\.)?${name} is not (a function|defined)\t` +
                       `${name} needs Node ${version}, and this machine has ${process.version}.\n`);
    writeFileSync('lacks', lines.join(''));
}

// Returns what `parse` throws, or undefined.
function errorOf(parse) {
    try {
        parse();
    } catch (error) {
        return error;
    }
}

function fail(message) {
    writeFileSync(2, `${message}\n`);
    process.exit(1);
}

function translate() {
    return require('./typescript_build.js').translate(COPY, ORIGINAL, fail);
}

// A module's imports are resolved from where it lies, so one that has its own runs in place.
function recordModule() {
    const imports = new vm.SourceTextModule(TEXT).dependencySpecifiers;
    if (imports.some(name => name.startsWith('.'))) writeFileSync('in-place', '');
    writeFileSync('is-module', '');
    writeFileSync('package.json', '{"type": "module"}\n');
}

function checkJavaScript() {
    const body = TEXT.replace(/^#!/, '//');
    const asScript = errorOf(() => vm.compileFunction(body, [], {filename: COPY}));
    if (!asScript) return;

    // A function may have imports, exports, or syntax that only the site's newer Node knows.
    if (KIND === 'function') return translate();
    if (!errorOf(() => new vm.SourceTextModule(TEXT))) return recordModule();
    fail(asScript.stack.replace(/\n +at .*/g, ''));
}

recordLacks();
writeFileSync('package.json', '{"type": "commonjs"}\n');
if (COPY.endsWith('.ts'))
    translate();
else
    checkJavaScript();
