// A server in the sense of fuzz/warden/protocol.h for a user's CommonJS program. Each run gets
// globals and streams of its own, and lasts until the event loop is empty.
'use strict';

const fs = require('fs');
const {createRequire, wrap} = require('module');
const {dirname} = require('path');
const {Readable, Writable} = require('stream');
const vm = require('vm');

const ORDERS_FD = 200, STATUS_FD = 201;
const EXITED = Symbol('process.exit');
const file = process.argv[2];
const script = new vm.Script(wrap(fs.readFileSync(file, 'utf8').replace(/^#!.*/, '')), file);

// The exit status of the run, once it has one. From then on its output is dropped.
let status = 0;

function streamTo(descriptor) {
    return new Writable({
        write(chunk, encoding, done) {
            if (status === undefined) fs.writeSync(descriptor, chunk);
            done();
        },
    });
}

function freshProcess() {
    const stdin = new Readable({
        read() {
            this.push(fs.readFileSync(0));
            this.push(null);
        },
    });
    const exit = (code = 0) => {
        status ??= code;
        throw EXITED;
    };
    return Object.create(process, {
        stdin : {value : Object.assign(stdin, {fd : 0})},
        stdout : {value : streamTo(1)},
        stderr : {value : streamTo(2)},
        exit : {value : exit},
    });
}

function runOnce() {
    status = undefined;
    const own = freshProcess(), module = {exports : {}}, load = createRequire(file);
    const console = new globalThis.console.Console(
        {stdout : own.stdout, stderr : own.stderr, ignoreErrors : false});
    const require = name => /^(node:)?process$/.test(name) ? own : load(name);
    require.main = module;
    const globals = {process : own, console, Buffer, setImmediate, setTimeout};
    script.runInNewContext(globals)(module.exports, require, module, file, dirname(file));
}

// The cold run that confirms a failure supplies its details.
process.on('uncaughtException', () => status ??= 1);
process.on('beforeExit', () => {
    fs.writeSync(STATUS_FD, Int32Array.of(((status ?? 0) & 255) << 8));
    if (fs.readSync(ORDERS_FD, Buffer.alloc(1))) setImmediate(runOnce);
});
