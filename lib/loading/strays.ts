import { createHook, executionAsyncResource } from 'node:async_hooks';
import { gameFailure, type OwnCall, surroundOwnCode } from '../models/failure.js';

// A user's code can also fail where no `catch` sees it: in a promise or a timer that it leaves behind, or by ending
// the process. Node can still tell which game it was playing.

const LEFT_BEHIND = 'in a promise or timer that your code left behind';

const leftBy = new WeakMap<object, OwnCall>();
let running: OwnCall | undefined;
let isHookOn = false;
let hasLeftWork = false;

const currentCall = (): OwnCall | undefined => running ?? leftBy.get(executionAsyncResource());

/** It slows every promise in the process. So it is on only during games, unless one has left work to follow. */
const hook = createHook({
  init(_id, type, _trigger, resource) {
    const call = currentCall();
    if (call === undefined) return;
    leftBy.set(resource, call);
    // Not any type, since a mere console.log leaves ticks and pipes.
    hasLeftWork ||= type === 'PROMISE' || type === 'Timeout' || type === 'Immediate';
  },
});

function turnHookOn(): void {
  queueMicrotask(() => {
    // An interrupt in a notebook skips `finally`.
    running = undefined;
    isHookOn = false;
    if (!hasLeftWork) hook.disable();
  });
  isHookOn = true;
  hook.enable();
}

let atExit = (): void => {
  if (process.exitCode || !currentCall()) return;
  console.error(earlyExit());
  process.exitCode = 1;
};

/** From now on, such a failure names its game and seed, and cannot pass for success. */
export function watchOwnCode(): void {
  surroundOwnCode((call, step) => {
    if (!isHookOn) turnHookOn();
    const outer = running;
    running = call;
    try {
      return step();
    } finally {
      running = outer;
    }
  });
}

process
  .on('exit', () => atExit())
  .on('uncaughtExceptionMonitor', (error) => {
    const named = strayFailure(error) ?? error;
    // Node is about to print what was thrown, and that could not be added to.
    if (named !== error && process.listenerCount('uncaughtException') === 0) console.error(named.message);
  });

/** For a command or a thread, which knows whether its work is done and has its own way to report. */
export function takeOverExit(listener: () => void): void {
  atExit = listener;
}

/** For that listener: why the process or thread is ending in the middle of its work. */
export function earlyExit(): Error {
  return (
    strayFailure(new Error('Your code called process.exit. To stop, throw an error.')) ??
    new Error(
      'The work was left unfinished. A file of yours may call process.exit, or await something that never comes.',
    )
  );
}

/** For a listener to uncaught errors: the error with its game and seed, or undefined if no game caused it. */
export function strayFailure(thrown: unknown): Error | undefined {
  const call = currentCall();
  return call && gameFailure(thrown, call, call === running ? call.where() : LEFT_BEHIND);
}
