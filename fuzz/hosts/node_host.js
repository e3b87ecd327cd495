// A server in the sense of fuzz/warden/protocol.h for a user's CommonJS program. Each run gets
// globals and streams of its own, and lasts until the event loop is empty.
'use strict';

// Taken now, since the program gets the same module and may change it.
const {readFileSync, readSync, writeSync} = require('fs');
const {createRequire, wrap} = require('module');
const {dirname} = require('path');
const {Readable, Writable} = require('stream');
const vm = require('vm');

const ORDERS_FD = 200, REPORTS_FD = 201;
const EXITED = Symbol('process.exit');
const file = process.argv[2];
const script = new vm.Script(wrap(readFileSync(file, 'utf8').replace(/^#!.*/, '')), file);

// A run's output is dropped once it has an exit status, so what it leaves cannot reach the next.
let current = {status : 0};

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
        stdin : {value : Object.assign(stdin, {fd : 0})},
        stdout : {value : streamTo(run, 1)},
        stderr : {value : streamTo(run, 2)},
        exit : {value : exit},
        exitCode : {value : undefined, writable : true},
    });
}

function runOnce() {
    current = {};
    const own = current.process = freshProcess(current), module = {exports : {}},
          load = createRequire(file);
    const console = new globalThis.console.Console(
        {stdout : own.stdout, stderr : own.stderr, ignoreErrors : false});
    const require = name => /^(node:)?process$/.test(name) ? own : load(name);
    require.main = module;
    const globals = {process : own, console, Buffer, setImmediate, setTimeout};
    script.runInNewContext(globals)(module.exports, require, module, file, dirname(file));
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
