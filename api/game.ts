import { handleGame } from '../lib/http/game-bundle.js';

export default { fetch: handleGame };
