/** The kernel's answers, by Jupyter's messaging specification 5.3. tslab gives those about code. */

import type { CellExecutor } from './executor.js';
import type { InterruptFlags } from './interrupt-flags.js';
import type { Publish } from './output.js';
import { jupyter, ts } from './tslab.js';
import { completeness, stringCompletions } from './typing.js';
import type { WireMessage } from './wire.js';

type Content = WireMessage['content'];

/** By the type of a message, what gives the content of its reply. `skip` is set for a cell behind one that failed. */
export type Answers = Record<string, (content: Content, publish: Publish, skip: boolean) => Content>;

export function answersOf(executor: CellExecutor, flags: InterruptFlags): Answers {
  const tslab = new jupyter.JupyterHandlerImpl(executor.tslab, false);
  const history: [session: number, count: number, code: string][] = [];

  async function evaluate(expressions: Record<string, string>): Promise<object> {
    const values: Record<string, object> = {};
    for (const [key, code] of Object.entries(expressions)) {
      const { text = '', error } = await executor.execute(code, 'an expression', () => {});
      values[key] = error
        ? { status: 'error', ...error }
        : { status: 'ok', data: { 'text/plain': text }, metadata: {} };
    }
    return values;
  }

  return {
    async execute_request({ code, silent, store_history = true, user_expressions }, publishAloud, skip) {
      if (skip) return { status: 'aborted' };
      if (store_history && !silent) history.push([1, history.length + 1, code]);
      const execution_count = history.length;
      const publish: Publish = silent ? () => {} : publishAloud;
      publish('execute_input', { code, execution_count });
      const { text, error } = await executor.execute(code, `cell [${execution_count}]`, publish);
      if (error) {
        publish('error', error);
        return { status: 'error', execution_count, ...error };
      }
      if (text !== undefined)
        publish('execute_result', { execution_count, data: { 'text/plain': text }, metadata: {} });
      return { execution_count, payload: [], user_expressions: await evaluate(user_expressions ?? {}) };
    },
    kernel_info_request() {
      const info = tslab.handleKernel();
      return { ...info, language_info: { ...info.language_info, version: ts.version }, help_links: [] };
    },
    complete_request(content) {
      const request = inUtf16(content);
      const reply =
        stringCompletions(executor.tslab, request.code, request.cursor_pos) ?? tslab.handleComplete(request);
      const inCharacters = (position: number): number => [...content.code.slice(0, position)].length;
      return {
        ...reply,
        metadata: {},
        cursor_start: inCharacters(reply.cursor_start),
        cursor_end: inCharacters(reply.cursor_end),
      };
    },
    inspect_request: (content) => tslab.handleInspect(inUtf16(content)),
    is_complete_request({ code }) {
      const status = completeness(code);
      return status === 'incomplete' ? { status, indent: tslab.handleIsComplete({ code }).indent ?? '' } : { status };
    },
    history_request({ hist_access_type: access, start = 0, stop, pattern = '*', n, unique, output }) {
      const glob = new RegExp(
        `^${pattern
          .replace(/[^\w*?]/g, '\\$&')
          .replaceAll('*', '.*')
          .replaceAll('?', '.')}$`,
        's',
      );
      const latest = new Map(history.map(([, count, code]) => [code, count]));
      const matching = history.filter(([, count, code]) => glob.test(code) && (!unique || latest.get(code) === count));
      const found =
        access === 'range'
          ? history.filter(([, count]) => count >= start && count < (stop || Infinity))
          : matching.slice(Math.max(0, matching.length - (n ?? Infinity)));
      return { history: found.map(([session, count, code]) => [session, count, output ? [code, null] : code]) };
    },
    comm_info_request: () => ({ comms: {} }),
    // There are no widgets, and a client must be told so.
    comm_open: ({ comm_id }, publish) => publish('comm_close', { comm_id, data: {} }),
    interrupt_request() {
      // A loop in the cell may have seen the control thread's flag first.
      if (flags.take()) executor.interrupt();
    },
    shutdown_request: ({ restart = false }) => ({ restart }),
  };
}

/** Jupyter counts an emoji as one character, and JavaScript as two. */
function inUtf16({ code, cursor_pos }: Content): Content {
  return { code, cursor_pos: [...code].slice(0, cursor_pos).join('').length };
}
