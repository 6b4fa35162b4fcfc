import { board } from './board/model.js';
import { exchange } from './exchange/model.js';
import { official } from './official/model.js';
import { ring } from './ring/model.js';

/** Every built-in game. The first is the default. */
export const MODELS = [ring, board, official, exchange] as const;
