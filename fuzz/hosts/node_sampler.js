// Loaded before a user's program, this writes down the lines that V8's profiler finds it on, as
// fuzz/profile/hot_lines.c expects. A thread of its own asks, since the program may never yield.
'use strict';

const {appendFileSync} = require('fs');
const {basename} = require('path');
const {Session} = require('inspector');
const {Worker, isMainThread, workerData} = require('worker_threads');

function writeSamples({nodes}) {
    const ticks = nodes.filter(node => basename(node.callFrame.url) === workerData.name)
                      .flatMap(node => node.positionTicks || []);
    appendFileSync(process.env.GRIDFUZZ_SAMPLES,
                   ticks.map(({line, ticks}) => `${line}\n`.repeat(ticks)).join(''));
}

if (isMainThread) {
    const started = new Int32Array(new SharedArrayBuffer(4));
    const name = encodeURIComponent(basename(process.argv[1]));
    new Worker(__filename, {execArgv: [], workerData: {name, started}}).unref();
    Atomics.wait(started, 0, 0, 1000);
} else {
    const session = new Session();
    session.connectToMainThread();
    session.post('Profiler.enable');
    session.post('Profiler.start');
    Atomics.store(workerData.started, 0, 1);
    Atomics.notify(workerData.started, 0);
    // There is one round: a profiler that starts again loses the function that is running.
    setTimeout(() => session.post('Profiler.stop',
                                  (error, result) => error || writeSamples(result.profile)),
               1000 * process.env.GRIDFUZZ_SAMPLE_SECONDS);
    setInterval(() => {}, 1000); // keeps this thread until the answer comes
}
