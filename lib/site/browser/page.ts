/** Every page's script. It runs at the end of the body, before the browser returns to where the reader was. */
import { rememberFolds } from './code-folding.js';
import { offerLive } from './go-live.js';
import { hasMargin } from './margin.js';
import { fitTables } from './wide-tables.js';

const placeContents = (): unknown => document.querySelector('#contents')?.toggleAttribute('open', hasMargin.matches);

rememberFolds();
offerLive();
placeContents();
hasMargin.addEventListener('change', placeContents);
fitTables();
