// The libraries that LeetCode gives JavaScript and TypeScript: Lodash and datastructures-js.
'use strict';
const {readFileSync} = require('fs');
const {loadPackage} = require('./node_packages.js');
const {dependencies} = require('./package.json');

const PRIORITY_QUEUES = '@datastructures-js/priority-queue';

// The site has these without a `require`. Trees, tries and graphs need one there too.
const GLOBAL_CLASSES = {
    '@datastructures-js/deque': ['Deque'],
    '@datastructures-js/heap': ['Heap', 'MinHeap', 'MaxHeap'],
    '@datastructures-js/linked-list':
        ['LinkedList', 'LinkedListNode', 'DoublyLinkedList', 'DoublyLinkedListNode'],
    [PRIORITY_QUEUES]: ['PriorityQueue', 'MinPriorityQueue', 'MaxPriorityQueue'],
    '@datastructures-js/queue': ['Queue'],
    '@datastructures-js/set': ['EnhancedSet'],
    '@datastructures-js/stack': ['Stack'],
};

// The site has had older priority queues. A solution for those would now crash or give wrong
// answers, whatever the map. So each class watches for the calls that only they understood.
function refusingOldCalls(Queue, path, refuse) {
    const refuseAsOld = (call, advice) =>
        refuse(`it is written for an older version of ${PRIORITY_QUEUES}, which had ${call}. ` +
               `LeetCode now has version ${dependencies[PRIORITY_QUEUES]}: ${advice}`);
    const unwrapsEntries = /\belement\b/.test(readFileSync(path, 'utf8'));
    const takesKey = Queue.name !== 'PriorityQueue';
    const unkeyed = new WeakSet();

    return class extends Queue {
        constructor(order, values) {
            const isOptions = order && typeof order === 'object';
            if (isOptions && order.priority)
                refuseAsOld('the option {priority}',
                            'pass that function itself, and drop .element after dequeue()');
            if (isOptions && order.compare && !takesKey)
                refuseAsOld('the option {compare}', 'pass that function itself');
            super(order, values);
            if (!order) unkeyed.add(this);
        }

        enqueue(value, priority) {
            const needsOldEntries = typeof priority === 'number'
                                        ? priority !== value || unwrapsEntries
                                        : typeof value === 'number' && unwrapsEntries;
            if (needsOldEntries && arguments.length <= 2 && unkeyed.has(this))
                refuseAsOld('enqueue(element, priority) and entries with an .element',
                            'give the constructor a function from an element to its priority');
            return super.enqueue(value);
        }
    };
}

// The value is computed when it is first read, and a program may assign its own.
function defineLazily(scope, name, compute) {
    const set = value => {
        Object.defineProperty(scope, name, {value, writable: true, configurable: true});
        return value;
    };
    Object.defineProperty(scope, name, {get: () => set(compute()), set, configurable: true});
}

// Adds the globals to `scope`. Returns a function that gives a package by its name, or undefined.
exports.addLibraries = (scope, path, refuse) => {
    const library = name => {
        if (name === 'typescript' || !dependencies[name]) return undefined;
        const loaded = loadPackage(name, refuse);
        if (name !== PRIORITY_QUEUES) return loaded;

        const guarded = {};
        for (const key of GLOBAL_CLASSES[name])
            defineLazily(guarded, key, () => refusingOldCalls(loaded[key], path, refuse));
        return guarded;
    };

    defineLazily(scope, '_', () => library('lodash'));
    for (const [name, classes] of Object.entries(GLOBAL_CLASSES))
        for (const key of classes) defineLazily(scope, key, () => library(name)[key]);
    return library;
};
