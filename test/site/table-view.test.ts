// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { playWithin } from '../../dist/game/play.js';
import { parseSpec } from '../../dist/game/schema.js';
import { official } from '../../dist/models/official/model.js';
import { storyOf } from '../../dist/site/playground/table/story.js';
import { focusTable, tableView } from '../../dist/site/playground/table/table-view.js';
import { dare } from '../choices/dare.ts';

function show(model, spec, names) {
  const game = playWithin({}, model, spec, {});
  const chosen = [];
  const story = storyOf(model, game.spec, names);
  document.body.replaceChildren(tableView({ model, game, story, names, choose: (answer) => chosen.push(answer) }));
  focusTable();
  return chosen;
}

it('seats a human at a game that has no board and few words', () => {
  const spec = { game: 'dare', players: 2, strategies: ['human', 'timid'], maxRounds: 2, seed: 1 };
  const chosen = show(dare, { ...spec, choices: ['keep'] }, ['Ann', 'Bob']);
  expect(document.querySelector('#question').textContent).toBe('Ann, you have $10. Keep $10, or dare for $25?');
  expect(document.querySelector('.latest').textContent).toContain('Ann keeps, and gets $10.Bob keeps, and gets $10.');
  document.activeElement.click();
  expect(chosen).toEqual(['keep']);

  show(dare, { ...spec, choices: ['keep', 'keep'] }, ['Ann', 'Bob']);
  expect(document.activeElement.textContent).toBe('Game over in round 2: that was the last round.');
  expect(document.body.textContent).toContain('Ann and Bob share the win, with the most wealth.');
});

it.each([[['human', 'trader']], [['trader', 'trader']]])('keeps names as text, with %j', (strategies) => {
  const names = ['<img src=x>', '"><i>Bob</i>'];
  show(official, parseSpec({ game: 'official', strategies }), names);
  expect(document.querySelectorAll('img, i')).toHaveLength(0);
  expect([...document.querySelectorAll('.who b')].map((name) => name.textContent)).toEqual(names);
});
