// Translates a user's TypeScript, with the files that it imports, to CommonJS below "out". Types
// are not checked: that would need the declarations of the judge's own libraries, and a wrong guess
// at those would refuse a right program.
'use strict';
const {mkdirSync, readFileSync, writeFileSync} = require('fs');
const {dirname, extname, join, relative, resolve} = require('path');
const {loadPackage} = require('./node_packages.js');

const OUT = resolve('out');

function optionsFor(ts, isTypeScript) {
    const isRecentNode = parseInt(process.versions.node) >= 18;
    return {
        target: isRecentNode ? ts.ScriptTarget.ES2022 : ts.ScriptTarget.ES2019,
        module: ts.ModuleKind.CommonJS,
        moduleResolution: ts.ModuleResolutionKind.Node10,
        alwaysStrict: isTypeScript,
        esModuleInterop: true,
        allowJs: true,
        noLib: true,
        types: [],
        sourceMap: true,
        rootDir: '/',
        outDir: OUT,
    };
}

// `standIn` is where the compiler takes the copy to lie: beside the original, so that its imports
// are found. `onScript` gets the path of each script that is written, and of its source.
function hostFor(ts, options, copy, standIn, onScript) {
    const host = ts.createCompilerHost(options), readAsUsual = host.readFile;
    host.readFile = path => path === standIn ? readFileSync(copy, 'utf8') : readAsUsual(path);

    host.writeFile = (path, text, hasMark, onError, [{fileName}]) => {
        mkdirSync(dirname(path), {recursive: true});
        if (extname(path) !== '.map') {
            onScript(path, fileName);
            return writeFileSync(path, text);
        }

        // The build's folder is renamed later, so the way to the copy must be relative.
        const source = fileName === standIn ? relative(dirname(path), resolve(copy)) : fileName;
        writeFileSync(path, JSON.stringify({...JSON.parse(text), sources: [source]}));
    };
    return host;
}

function describe(ts, diagnostic, copy, standIn) {
    const {file, start, messageText} = diagnostic;
    const {line, character} = file.getLineAndCharacterOfPosition(start);
    const name = file.fileName === standIn ? copy : file.fileName;
    return `${name}:${line + 1}:${character + 1}: SyntaxError: ` +
           ts.flattenDiagnosticMessageText(messageText, '\n');
}

// `fail` gets a message for the user, and does not return.
exports.translate = (copy, original, fail) => {
    const ts = loadPackage('typescript', fail);
    const options = optionsFor(ts, extname(copy) === '.ts');
    const standIn = join(dirname(original), `gridfuzz-entry${extname(copy)}`);

    const onScript = (script, source) => {
        if (source === standIn) return writeFileSync('translated', relative('.', script));
        console.log(source);

        // Newer programs import a file by its own name, extension and all.
        const ownName = join(OUT, source);
        if (ownName !== script)
            writeFileSync(ownName, `module.exports = require(__filename.replace(/ts$/, 'js'));\n`);
    };
    const host = hostFor(ts, options, copy, standIn, onScript);
    const program = ts.createProgram([standIn], options, host);

    const errors = program.getSyntacticDiagnostics();
    if (errors.length) fail(errors.map(error => describe(ts, error, copy, standIn)).join('\n'));
    program.emit();
};
