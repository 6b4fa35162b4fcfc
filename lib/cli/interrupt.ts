/**
 * Aborts on Ctrl-C, SIGTERM or a closed terminal, so that work can stop in good order.
 * A second Ctrl-C or SIGTERM ends the process at once.
 */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  const abort = (): void => controller.abort(new DOMException('Interrupted.', 'AbortError'));
  // One closed terminal can send two hang-ups: its own, and the shell's.
  process.once('SIGINT', abort).once('SIGTERM', abort).on('SIGHUP', abort);
  return controller.signal;
}
