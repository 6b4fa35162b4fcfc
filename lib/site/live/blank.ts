import { KERNELSPEC } from '../../notebook/running/ipynb-facts.js';
import type { Work } from './data.js';

const TEXT = `# My notebook

Write what you want to find out here, and the code for it below.`;

const CODE = `import { lorenzChart, play, show } from 'monopoly-lab';

const game = play({ players: 15, seed: 1 });
await show(lorenzChart(game));`;

export const BLANK: Work = {
  fileName: 'my-notebook.ipynb',
  files: {},
  notebook: {
    nbformat: 4,
    nbformat_minor: 5,
    metadata: { kernelspec: KERNELSPEC },
    cells: [
      { id: 'title', cell_type: 'markdown', metadata: {}, source: TEXT },
      { id: 'first', cell_type: 'code', metadata: {}, source: CODE, execution_count: null, outputs: [] },
    ],
  },
};
