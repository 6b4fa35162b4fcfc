import { AsyncLocalStorage } from 'node:async_hooks';
import { gameFailure, type OwnCall, surroundOwnCode } from '../models/failure.js';

// A user's code can also fail where no `catch` sees it: in a promise or a timer that it leaves behind, or by ending
// the process. Node can still tell which game it was playing.

const LEFT_BEHIND = 'in a promise or timer that your code left behind';

const calls = new AsyncLocalStorage<OwnCall>();
let running: OwnCall | undefined;
let isWatching = false;

/** From now on, such an error names its game and seed. What Node does about it stays the same. */
export function watchOwnCode(): void {
  surroundOwnCode((call, step) => {
    if (!isWatching) process.on('uncaughtExceptionMonitor', withItsGame);
    isWatching = true;
    const outer = running;
    running = call;
    try {
      return calls.run(call, step);
    } finally {
      running = outer;
    }
  });
}

/** For an `exit` listener: why a process or a thread is ending in the middle of its work. */
export function earlyExit(): Error {
  if (calls.getStore()) return withItsGame(new Error('Your code called process.exit. To stop, throw an error.'));
  return new Error(
    'The work was left unfinished. A file of yours may call process.exit, or await something that never comes.',
  );
}

function withItsGame(error: Error): Error {
  const call = calls.getStore();
  return call ? gameFailure(error, call, call === running ? call.where() : LEFT_BEHIND) : error;
}
