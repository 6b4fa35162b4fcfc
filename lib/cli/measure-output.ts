import { toCsv } from '../files/csv.js';
import { tableText } from '../notebook/display/table.js';
import type { AmongCountries } from '../report/among-countries.js';
import type { AmongGames } from '../report/among-games.js';
import type { TableMeasures } from '../report/measured.js';
import { rowsOf } from '../report/rows.js';
import { detailTables } from '../report/tables.js';

interface Report {
  notes: string[];
  measured: TableMeasures;
  games?: AmongGames;
  countries?: AmongCountries;
}

export const FORMATS = {
  text({ notes, measured, games, countries }: Report): string {
    const tables = [measured.table, games?.table, countries?.table, ...detailTables(measured)].flatMap((table) =>
      table ? tableText({ ...table, caption: table.caption && wrapped(table.caption) }) : [],
    );
    return `${[notes.map(wrapped).join('\n'), ...(games ? [wrapped(games.verdict)] : []), ...tables].join('\n\n')}\n`;
  },
  json({ notes, measured: { figure: _, table: __, notes: assumed, ...numbers }, games, countries }: Report): string {
    const amongGames = games && { places: games.places, verdict: games.verdict, notes: games.notes };
    const amongCountries = countries && {
      places: countries.places,
      countries: countries.countries,
      notes: countries.notes,
    };
    return `${JSON.stringify({ formatVersion: 1, ...numbers, amongGames, amongCountries, notes: [...notes, ...assumed] })}\n`;
  },
  csv: ({ measured, games }: Report): string => toCsv(rowsOf(measured, games)),
};

/** To the width of a terminal, at spaces. */
function wrapped(text: string): string {
  return text.replace(/(.{1,80})(?: |$)|(\S+) ?/g, '$1$2\n').trimEnd();
}
