/** Every page's script. It runs at the end of the body, before the browser returns to where the reader was. */
import { rememberFolds } from './code-folding.js';
import { offerLive } from './go-live.js';
import { fitTables } from './wide-tables.js';

/** Where there is room, styles/around.css moves the contents into the margin. */
const hasMargin = matchMedia('(min-width: 1260px)');
const placeContents = (): unknown => document.querySelector('#contents')?.toggleAttribute('open', hasMargin.matches);

rememberFolds();
offerLive();
placeContents();
hasMargin.addEventListener('change', placeContents);
fitTables();
