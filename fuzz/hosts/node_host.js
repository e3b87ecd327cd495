// A server in the sense of fuzz/warden/protocol.h for a user's CommonJS program. Each run gets
// globals and streams of its own, and lasts until the event loop is empty.
'use strict';

// Taken now, since the program gets the same module and may change it.
const {readFileSync, readSync, writeSync} = require('fs');
const {createRequire, wrap} = require('module');
const {dirname, extname, isAbsolute} = require('path');
const {Readable, Writable} = require('stream');
const vm = require('vm');
require('./node_beside.js');

const ORDERS_FD = 200, REPORTS_FD = 201;
const EXITED = Symbol('process.exit');
const file = process.argv[2];

// The program and its own modules, by their paths. Each is compiled once.
const scripts = new Map();

function scriptOf(path) {
    if (!scripts.has(path)) {
        const text = readFileSync(path, 'utf8').replace(/^\ufeff?#!.*/, '');
        const code = extname(path) === '.json' ? `module.exports = ${text}` : text;
        scripts.set(path, new vm.Script(wrap(code), path));
    }
    return scripts.get(path);
}

// A run's output is dropped once it has an exit status, so what it leaves cannot reach the next.
let current = {status: 0};

function end(run, status) {
    if (run.status === undefined) run.status = Number(status) || 0;
}

function streamTo(run, descriptor) {
    return new Writable({
        write(chunk, encoding, done) {
            if (run.status === undefined) writeSync(descriptor, chunk);
            done();
        },
    });
}

function freshProcess(run) {
    const stdin = new Readable({
        read() {
            this.push(readFileSync(0));
            this.push(null);
        },
    });
    const exit = (code = run.process.exitCode) => {
        end(run, code);
        throw EXITED;
    };
    return Object.create(process, {
        stdin: {value: Object.assign(stdin, {fd: 0})},
        stdout: {value: streamTo(run, 1)},
        stderr: {value: streamTo(run, 2)},
        exit: {value: exit},
        exitCode: {value: undefined, writable: true},
    });
}

// Node's own modules and the rig's libraries keep no state of a run, so they are loaded just once.
const isShared = path => !isAbsolute(path) || path.startsWith(`${__dirname}/`);

// Runs a module in the run's context, unless this run has loaded it already.
function load(run, path) {
    if (run.modules.has(path)) return run.modules.get(path).exports;
    const module = {exports: {}};
    run.modules.set(path, module);

    const usual = createRequire(path);
    const require = name => {
        if (/^(node:)?process$/.test(name)) return run.process;
        const found = usual.resolve(name);
        return isShared(found) ? usual(name) : load(run, found);
    };
    require.main = run.modules.get(file);
    const body = scriptOf(path).runInContext(run.context);
    body.call(module.exports, module.exports, require, module, path, dirname(path));
    return module.exports;
}

function runOnce() {
    current = {modules: new Map()};
    const own = current.process = freshProcess(current);
    const console = new globalThis.console.Console(
        {stdout: own.stdout, stderr: own.stderr, ignoreErrors: false});
    current.context = vm.createContext({process: own, console, Buffer, setImmediate, setTimeout});
    load(current, file);
}

process.on('uncaughtException', error => {
    if (current.status === undefined) writeSync(2, `${error && error.stack}\n`);
    end(current, 1);
});
process.on('beforeExit', () => {
    end(current, current.process && current.process.exitCode);
    writeSync(REPORTS_FD, Int32Array.of((current.status & 255) << 8, 0, 0));
    if (readSync(ORDERS_FD, Buffer.alloc(1))) setImmediate(runOnce);
});
