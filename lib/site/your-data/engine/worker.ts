import { tailChart } from '../../../charts/tails/tail.js';
import { inspectTable, type TableData } from '../../../data/read-table.js';
import type { TableView } from '../../../data/view.js';
import { InputError } from '../../../input/input-error.js';
import { placeAmongCountries } from '../../../report/among-countries.js';
import { type AmongGames, placeAmongGames } from '../../../report/among-games.js';
import { headlineOf } from '../../../report/headline.js';
import { measureTable } from '../../../report/measure-table.js';
import type { TableMeasures } from '../../../report/measured.js';
import { rowsOf } from '../../../report/rows.js';
import { detailTables } from '../../../report/tables.js';
import type { WorkOptions } from '../../../report/work.js';
import type { Job, Refusal, Reply, Request } from './messages.js';
import { readingOf } from './reading.js';

let running = new AbortController();
/** Kept, so that another country or rule does not measure a large table again. */
let known: { view?: TableView; measured?: TableMeasures } = {};

async function work(job: Job, signal: AbortSignal, reply: (reply: Reply) => void): Promise<void> {
  const table = known;
  // This throws if the file has changed since it was chosen, when what is known of it would be out of date.
  if (table.view && job.source instanceof File) await job.source.slice(0, 1).arrayBuffer();
  table.view ??= await inspectTable(job.source, job.options);
  reply({ type: 'read', reading: readingOf(table.view) });
  const { data } = table.view;
  if (!data) return;

  const watch: WorkOptions = { signal, onProgress: ({ fraction }) => reply({ type: 'progress', fraction }) };
  table.measured ??= await measureTable(data, watch);
  const { measured } = table;
  const { figure, curves, table: ranks } = placeAmongCountries(data, job.countries);
  reply({
    type: 'measured',
    findings: {
      headline: headlineOf(measured),
      isGrouped: measured.bounds !== undefined,
      figure: measured.figure,
      table: measured.table,
      countries: { figure, curves, table: ranks },
    },
  });

  const games = await amongGames(data, job, watch);
  const tail = measured.tail && tailChart(data.values, { weights: data.weights });
  const rows = rowsOf(measured, 'places' in games ? games : undefined);
  reply({ type: 'placed', games, details: { tables: detailTables(measured), tail, rows } });
}

/** Or why the table cannot be placed, which spoils nothing else. */
async function amongGames(data: TableData, { games }: Job, watch: WorkOptions): Promise<AmongGames | Refusal> {
  if (typeof games === 'string') return { message: games };
  try {
    return await placeAmongGames(data, { ...games, ...watch });
  } catch (error) {
    if (error instanceof InputError) return refusalOf(error);
    throw error;
  }
}

function refusalOf(error: Error): Refusal {
  if (error instanceof DOMException) return { message: 'The file has changed or moved. Choose it again.' };
  return { field: error instanceof InputError ? error.field : undefined, message: error.message };
}

self.onmessage = ({ data: { ticket, job, isSameTable } }: MessageEvent<Request>) => {
  running.abort();
  running = new AbortController();
  if (!isSameTable) known = {};
  const reply = (message: Reply): void => postMessage({ ticket, ...message });
  work(job, running.signal, reply).catch((error) => reply({ type: 'refused', refusal: refusalOf(error) }));
};
