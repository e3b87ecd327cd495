// The driver of a user's JavaScript function, as fuzz/program/call.h describes it. The user's file
// calls `begin` first, and the `run` of the `require` that it returns last.
'use strict';
const {readFileSync, writeFileSync} = require('fs');
const {Writable} = require('stream');
const {addLibraries} = require('./node_libraries.js');

const [SITE, NAME, RESULT, ...PARAMETERS] = process.env.GRIDFUZZ_CALL.split(' ');
const EXIT_CANNOT_CALL = 126;

// As in fuzz/warden/protocol.h.
const RESULTS_FD = 206;

const silentConsole = new console.Console(new Writable({write: (chunk, _, done) => done()}));

// A default value, a rest parameter or `arguments` lets a function take more than its length says.
const takesTooFew = callee =>
    callee.length < PARAMETERS.length && !/^[^)]*(=[^>]|\.\.\.)|arguments/.test(callee.toString());

// Typed arrays count as arrays, and Infinity is not printed as null.
function asJson(value) {
    if (Array.isArray(value) || ArrayBuffer.isView(value))
        return `[${Array.from(value, asJson).join(',')}]`;
    return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

// No map is to blame if the file fails before its function is called. A host has a process of its
// own, and needs no such guard, since each of its failures is repeated in a real one.
function guardLoading(refuse) {
    const onError = error => refuse(`the file fails as it is loaded: ${error}`);
    const onExit = () => refuse('the file ends the process as it is loaded');
    process.once('uncaughtException', onError).once('exit', onExit);
    return () => process.off('uncaughtException', onError).off('exit', onExit);
}

// `scope`, `own` and `load` are the program's own globals, process and `require`.
exports.begin = (scope, own, load, path) => {
    const refuse = cause => {
        stopGuarding();
        writeFileSync(2, `cannot call the function: ${cause}\n`);
        own.exit(EXIT_CANNOT_CALL);
    };
    const stopGuarding = own === process ? guardLoading(refuse) : () => {};
    const library = SITE === 'leetcode' ? addLibraries(scope, path, refuse) : () => undefined;
    Object.assign(scope, {console: silentConsole, structuredClone: globalThis.structuredClone});
    const lines = readFileSync(0, 'utf8').split('\n').slice(0, -1);

    const run = callee => {
        stopGuarding();
        if (typeof callee !== 'function') refuse(`there is no function ${NAME}`);
        if (takesTooFew(callee)) refuse(`${NAME} takes too few arguments`);

        const results = [];
        while (lines.length) {
            const values = lines.splice(0, PARAMETERS.length).map(line => scope.JSON.parse(line));
            const result = callee(...values);
            results.push(`${asJson(RESULT === 'void' ? values[0] : result)}\n`);
        }
        writeFileSync(RESULTS_FD, results.join(''));
    };
    return Object.assign(name => library(name) || load(name), {run});
};
