import { handleSquares } from '../lib/http/squares.js';

export default { fetch: handleSquares };
