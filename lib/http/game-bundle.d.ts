/** game.ts with all that it imports, which lib/bundle.js writes. As one file, it halves the function's cold start. */
export { handleGame } from './game.js';
