import { PLAYER_STOPS } from '../../models/options.js';
import { byId, element } from '../forms/dom.js';
import { sliderFor } from '../forms/slider.js';
import { Transport } from '../forms/transport.js';
import { OPENING_PLAYERS, openingHistory, openingParts, playgroundAddress } from './opening-game.js';

let history: number[][] = [];

const transport: Transport = new Transport(() => {
  for (const [id, html] of Object.entries(openingParts(history, transport.frame))) byId(id).innerHTML = html;
});
const count = element('span');
const slider = sliderFor('players', 'Players', PLAYER_STOPS, seat);

function seat(players: number): void {
  history = openingHistory(players);
  count.textContent = `${players.toLocaleString('en-US')} players`;
  byId<HTMLAnchorElement>('more-rules').href = playgroundAddress(players);
  transport.load([...history.keys()], true);
}

slider.write(OPENING_PLAYERS);
seat(OPENING_PLAYERS);
byId('opening-controls').append(transport.view, element('label', {}, count, slider.input));
