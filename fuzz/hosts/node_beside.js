// A user's program runs as a copy in the build's folder. Loaded first, this lets the copy find the
// modules that lie beside the original.
'use strict';
const Module = require('module');
const {dirname, join, relative} = require('path');

const {GRIDFUZZ_COPY: COPY, GRIDFUZZ_SOURCE: SOURCE} = process.env;
const resolveAsUsual = Module._resolveFilename;

function besideSource(request) {
    if (/^\.\.?(\/|$)/.test(request)) return join(dirname(SOURCE), request);

    // The program has built the path from __dirname.
    const isBelowCopy = request.startsWith(`${dirname(COPY)}/`);
    return isBelowCopy ? join(dirname(SOURCE), relative(dirname(COPY), request)) : request;
}

Module._resolveFilename = (request, parent, ...rest) => {
    const isFromCopy = parent && parent.filename === COPY;
    const found =
        resolveAsUsual.call(Module, isFromCopy ? besideSource(request) : request, parent, ...rest);
    return found === SOURCE ? COPY : found;
};
